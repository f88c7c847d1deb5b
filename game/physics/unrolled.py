"""RK4 for a few attracting balls, written out in full for each number of them.

Loops over pairs, and lists of accelerations, take Python longer than the arithmetic does. So the
step is made as source text with a variable for everything. To read it, print `source(3)`.
Released replays rest on the order of every operation.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations
from math import sqrt
from typing import Any

from game.physics.world import State

Rk4 = Callable[[State, float, Sequence[float]], State]
"""Takes a state, the step's length h, and G times each mass."""

# In each line, q stands for x and then y. i and j are a pair of balls.
_SEPARATIONS = {
    1: ["q = q{j} - q{i}", "dq{i}{j} = half * (vq{j} - vq{i})", "mid_q{i}{j} = q + dq{i}{j}"],
    2: ["q = mid_q{i}{j}"],
    3: ["q = mid_q{i}{j} + half_half * (a1q{j} - a1q{i})"],
    4: ["q = mid_q{i}{j} + dq{i}{j} + h_half * (a2q{j} - a2q{i})"],
}
"""From ball i to ball j at each stage, with the velocity's own stages substituted in."""
_DISTANCE = ["square = x * x + y * y", "cube = square * sqrt(square)"]
_INVERSE_SQUARE = ["fq{i}{j} = q / cube"]
_ADVANCE = [
    "middle = a2q{i} + a3q{i}",
    "three = a1q{i} + middle",
    "q{i} += h * (vq{i} + sixth * three)",
    "vq{i} += sixth * (three + middle + a4q{i})",
]


@cache
def rk4_for(count: int) -> Rk4:
    names: dict[str, Any] = {"sqrt": sqrt}
    exec(source(count), names)
    step: Rk4 = names["rk4"]
    return step


def source(count: int) -> str:
    return "\n    ".join(["def rk4(state, h, pulls):", *_body(range(count))])


def _body(balls: range) -> Iterator[str]:
    state = ", ".join(f"(x{i}, y{i}, vx{i}, vy{i})" for i in balls)
    yield f"{state} = state"
    yield f"{', '.join(f'pull{i}' for i in balls)} = pulls"
    yield "half, sixth = h / 2, h / 6"
    yield "half_half, h_half = half * half, h * half"
    for stage, separation in _SEPARATIONS.items():
        for i, j in combinations(balls, 2):
            yield from _on_both_axes(separation, i, j)
            yield from _DISTANCE
            yield from _on_both_axes(_INVERSE_SQUARE, i, j)
        for i in balls:
            from_earlier = "".join(f" - pull{j} * fq{j}{i}" for j in balls[:i])
            from_later = "".join(f" + pull{j} * fq{i}{j}" for j in balls[i + 1 :])
            yield from _on_both_axes([f"a{stage}q{i} = 0.0{from_earlier}{from_later}"], i)
    for i in balls:
        yield from _on_both_axes(_ADVANCE, i)
    yield f"return {state}"


def _on_both_axes(lines: Sequence[str], i: int, j: int = 0) -> list[str]:
    return [line.replace("q", axis).format(i=i, j=j) for axis in "xy" for line in lines]
