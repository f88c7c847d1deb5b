"""Numbers as people type them, and as the game writes them."""

import re
from collections.abc import Callable
from functools import lru_cache
from math import inf, isfinite, sqrt
from typing import Literal

from game.formats.expressions import ExpressionError, Number, evaluate
from game.physics.problem import Problem

MAX_LENGTH = 100

Reason = Literal["empty", "not_a_number", "ambiguous", "out_of_range"]

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_SPELLINGS = _FULL_WIDTH | str.maketrans("−–—‐ー。、×·÷", "-----.,**/")
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")

_GROUPED = re.compile(r"(?<![0-9.,])[1-9][0-9]{0,2}([,_'’\s])[0-9]{3}(?:\1[0-9]{3})*(?![0-9,])")


class NumberError(Problem):
    def __init__(self, reason: Reason, key: str, /, **values: object) -> None:
        super().__init__(key, **values)
        self.reason = reason


def read_number(
    text: str, numeral: Callable[[str], Number], root: Callable[[Number], Number]
) -> Number:
    """Read `1e8`, `100,000`, `−5×10^3` or `168+57*sqrt(3)/20`, with any kind of arithmetic."""
    try:
        return evaluate(_normalised(text), numeral, root)
    except ExpressionError:
        raise NumberError("not_a_number", "not_a_number", text=text) from None
    except ZeroDivisionError:
        raise NumberError("not_a_number", "zero_divisor", text=text) from None


def parse_number(text: str, low: float = -inf, high: float = inf) -> float:
    value = read_number(text, float, _real_root) + 0.0  # adding zero turns −0 into 0
    if not (isfinite(value) and low <= value <= high):
        raise NumberError("out_of_range", "out_of_range", text=text)
    return value


def _real_root(square: float) -> float:
    if square < 0:
        raise ExpressionError
    return sqrt(square)


def _normalised(text: str) -> str:
    if not text.strip():
        raise NumberError("empty", "no_number")
    if len(text) > MAX_LENGTH:
        raise NumberError("not_a_number", "long_number", most=MAX_LENGTH)
    clean = text.translate(_SPELLINGS).lower()
    clean = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺]+", lambda power: "^" + power[0].translate(_SUPERSCRIPTS), clean)
    clean = _GROUPED.sub(lambda number: number[0].replace(number[1], ""), clean)
    if re.search(r"[0-9],[0-9]|[0-9]\s+[0-9]|[0-9]\.[0-9]{3}\.[0-9]", clean):
        raise NumberError("ambiguous", "ambiguous_number", text=text)
    clean = re.sub(r"\s", "", clean)
    return re.sub(r"(?<![0-9.])10\^", "1e", re.sub(r"(?<=[0-9.])[*x]10\^", "e", clean))


@lru_cache(maxsize=256)  # the Lab's tables ask for the same ones at every frame
def format_number(value: float, digits: int = 6) -> str:
    """A short form that `parse_number` reads back, such as `2.5e7` or `−500`."""
    rounded = float(f"{value:.{digits - 1}e}") + 0.0
    if rounded and not 1e-3 <= abs(rounded) < 1e5:
        mantissa, exponent = f"{rounded:.{digits - 1}e}".split("e")
        text = f"{float(mantissa):.{digits}g}e{int(exponent)}"
    else:
        text = f"{rounded:.{max(digits, 5)}g}"
    return text.replace("-", "−")
