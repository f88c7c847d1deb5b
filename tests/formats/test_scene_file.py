"""Scene files as people write them."""

from dataclasses import replace
from math import sqrt
from random import Random

import pytest

from game.formats import bundled
from game.formats.fields import SceneError
from game.formats.scene_file import format_scene, parse_scene
from game.physics import Ball, Wall, World

TEXT = """\
box = [20, 10]

[[ball]]
x = -3
y = 0
vx = 1.5
mass = 1
radius = 1

[[ball]]
x = 4
y = 1
mass = 2
radius = 2

[[wall]]
from = [9, 0]
to = [8, 5]
"""
WORLD = World(
    balls=(Ball(x=-3, y=0, vx=1.5, mass=1, radius=1), Ball(x=4, y=1, mass=2, radius=2)),
    walls=(Wall((9, 0), (8, 5)),),
    box=(20, 10),
)


def parse(text):
    return parse_scene(text.encode(), "mine.toml")


def refusal(content):
    with pytest.raises(SceneError) as caught:
        parse_scene(content, "mine.toml")
    (line,) = str(caught.value).splitlines()
    assert line.startswith("mine.toml: ")
    return line


def test_what_is_left_out_has_its_default():
    scene = parse(TEXT)
    assert (scene.world, scene.title, scene.time_scale) == (WORLD, "mine", 1)
    assert type(scene.world.balls[0].mass) is float


@pytest.mark.parametrize(
    "text", ["\ufeff" + TEXT, TEXT.replace("\n", "\r\n"), TEXT.replace(" = ", "\t="), TEXT.strip()]
)
def test_other_editors_habits_change_nothing(text):
    assert parse(text).world == WORLD


@pytest.mark.parametrize(
    "title", ["二体問題", "Столкновение", "تصادم", 'a "b" \\ $c$ 🎱', "\x7f\n", "a." * 99]
)
def test_a_title_in_any_script_survives_saving(title):
    scene = replace(parse(TEXT), title=title)
    assert parse(format_scene(scene)) == scene


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ('"2/3"', 2 / 3),
        ('"sqrt(2)"', sqrt(2)),
        ('"-5*sqrt(3)/2"', -5 * sqrt(3) / 2),
        ('"−１２"', -12),
        ("1_000", 1000),
    ],
)
def test_a_number_may_be_an_expression(written, value):
    assert parse(TEXT.replace("1.5", written)).world.balls[0].vx == value


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("mass = 2", "mas = 2", "ball 2: unknown key 'mas'; did you mean 'mass'?"),
        ("mass = 2", "", "ball 2: mass is missing"),
        ("mass = 2", "mass = nan", "ball 2: mass must be a finite number"),
        ("mass = 2", "mass = -1", "ball 2: mass must be greater than 0"),
        ("mass = 2", "mass = true", "ball 2: mass must be a number"),
        ("mass = 2", "mass = " + "9" * 400, "ball 2: mass must be no larger"),
        ("mass = 2", 'mass = "1,5"', "ball 2: mass: '1,5' is ambiguous"),
        ("mass = 2", 'mass = "1/0"', "ball 2: mass: '1/0' divides by zero"),
        ("mass = 2", 'mass = "2**3"', "ball 2: mass: '2**3' is not a number"),
        ("mass = 2", "mass = 1,5", "line 13, column 9)"),
        ("mass = 2", "mass =\u00a02", "line 13, column 7)"),
        ("radius = 2", "radius = -2", "ball 2: radius must be greater than 0"),
        ("x = 4", "x = -2", "ball 1 overlaps ball 2"),
        ("x = 4", "x = 40", "ball 2 is outside the box"),
        ("x = 4", "x = 7.5", "ball 2 overlaps wall 1"),
        ("to = [8, 5]", "to = [9, 0]", "wall 1 has no length"),
        ("to = [8, 5]", "to = 8", "wall 1: to must be two numbers"),
        ("to = [8, 5]", "to = [8, 5]\nuniform_gravity = 1", "move it above the first [[ball]]"),
        ("[[wall]]", "[wall]", "write [[wall]], with two brackets"),
        ("[[ball]]", "[[balls]]", "did you mean 'ball'?"),
        ("box = [20, 10]", "time_scale = 0", "time_scale must be between"),
        ("box = [20, 10]", "box = " + "[" * 5000, "nested too deeply"),
        ("box = [20, 10]", "#" * 1_000_001, "larger than 1 MB"),
        ("box = [20, 10]", "a." * 20_000 + "a = 1", "too many dots"),
        ("box = [20, 10]", "x = {" + '"=\\"" . 1.' * 20_000 + "a = 1}", "too many dots"),
        ("box = [20, 10]", "gravity = 9.8", "'uniform_gravity' (downward) or 'mutual_gravity'"),
        ("box = [20, 10]", 'title = "open', "not valid TOML"),
        ("box = [20, 10]", "title = “curly”", "(at line 1, column 9); write key = value"),
        ("mass = 2", "mass = 2\nmass = 3", "(at line 14"),
        ("mass = 2", "mass\u3000= 2", "(at line 13"),
        ("\n", "\r", "not valid TOML"),
        (TEXT, "", "balls, not 0"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_gets_one_line_with_the_file_the_ball_and_the_cause(old, new, cause):
    assert cause in refusal(TEXT.replace(old, new).encode())


def test_another_encoding_is_named_as_the_cause():
    assert "save it as UTF-8" in refusal(TEXT.encode("utf-16"))


def test_a_damaged_file_is_read_or_refused_but_never_crashes():
    rng, refused = Random(0), 0
    for _ in range(1000):
        content = bytearray(TEXT.encode())
        for _ in range(rng.randint(1, 3)):
            content[rng.randrange(len(content))] = rng.choice(b'[]{}"=,.-e09 \r\n\0\xff')
        try:
            parse_scene(bytes(content), "mine.toml")
        except SceneError as error:
            refused += 1
            assert len(str(error).splitlines()) == 1
    assert refused > 500


@pytest.mark.parametrize("name", bundled.scene_files())
def test_a_bundled_scene_survives_saving(name):
    assert parse(format_scene(bundled.scene(name))) == bundled.scene(name)


AIMED = """stick = true
ball = [
    {x = 0, y = 0, speed = 2, angle = 150, mass = 1, radius = 1, name = "火星 "},
    {x = 5, y = 0, speed = 3, mass = 0, radius = 1},
]"""


def test_names_aims_probes_and_sticking_are_read_and_written():
    scene = parse_scene(AIMED.encode(), "aimed.toml")
    first, probe = scene.world.balls
    assert (first.name, first.vx, first.vy) == ("火星", -(3**0.5), 1)
    assert (probe.mass, probe.vx, probe.vy, scene.world.stick) == (0, 3, 0, True)
    assert parse_scene(format_scene(scene).encode(), "again.toml") == scene


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("speed = 3", "speed = 3, vy = 1", "ball 2: give either vx and vy, or speed and angle"),
        ("speed = 3", "angle = 3", "ball 2: speed is missing"),
        ("speed = 3", "speed = -3", "ball 2: speed cannot be negative"),
        ("true", '"no"', "stick must be true or false"),
        ('"火星 "', "4", "ball 1: name must be text"),
    ],
)
def test_a_mistake_in_those_keys_is_named(old, new, cause):
    assert cause in refusal(AIMED.replace(old, new).encode())
