"""Films, read back: the balls are where they should be, and each collision sounds on time."""

from dataclasses import replace

import av
import numpy as np
import pytest
from PIL import Image

from game.analysis import LimitError, load_scene
from game.export.command import export
from game.export.film import PAGE, VIEW
from game.formats.scene_file import format_scene
from game.physics import Wall, World
from game.play.bullets import Volley
from game.play.scene import Scene
from game.ui.graphics import skies, theme
from tests.physics.worlds import ball, gas

HEAD_ON = World(balls=(ball(-6, 0, 4), ball(0, 0)), box=(20, 10))
"""The balls meet at t = 1, and the second meets the wall at t = 3.25."""


def filmed(folder, name, until, world=HEAD_ON, time_scale=4, **more):
    scene = folder / "scene.toml"
    scene.write_text(format_scene(Scene(world=world, time_scale=time_scale)))
    export(str(scene), str(until), film=folder / name, **more)
    return folder / name


def places_of(colour, image):
    """The x of each pixel of the view that has about this colour."""
    x, y, w, h = (round(length * image.width / PAGE.w) for length in VIEW)
    view = np.asarray(image.convert("RGB"), int)[y + h // 10 : y + h, x : x + w]
    return np.nonzero(np.abs(view - skies.SKIES["lab"].palette.shown(colour)).sum(axis=2) < 60)[1]


def assert_shows_the_head_on(first, last):
    walls = places_of(theme.MUTED, first)
    left, width = walls.min(), np.ptp(walls)
    for image, expected in (first, [-6, 0]), (last, [-2, 6]):
        seen = [np.median(places_of(colour, image)) for colour in theme.BALLS[:2]]
        assert (np.array(seen) - left) / width * 20 - 10 == pytest.approx(expected, abs=0.4)


@pytest.mark.parametrize("exact", [False, True])
def test_an_mp4_shows_the_run_and_sounds_each_collision(tmp_path, exact):
    path = filmed(tmp_path, "a.mp4", 4, exact=exact)
    with av.open(path) as film:
        frames = [frame.to_image() for frame in film.decode(video=0)]
    assert len(frames) == 31
    assert_shows_the_head_on(frames[0], frames[-1])

    with av.open(path) as film:
        sound = np.concatenate([frame.to_ndarray()[0] for frame in film.decode(audio=0)])
    loud = np.nonzero(np.abs(sound) > 0.1)[0] / 48_000
    onsets = loud[np.diff(loud, prepend=-1) > 0.05]
    assert onsets == pytest.approx([1 / 4, 3.25 / 4], abs=0.002)


def test_a_gif_shows_the_run_loops_and_reports_progress(tmp_path):
    told = []
    with Image.open(filmed(tmp_path, "a.GIF", 4, on_progress=lambda *a: told.append(a))) as film:
        assert (film.n_frames, film.info["duration"], film.info["loop"]) == (26, 40, 0)
        first = film.convert("RGB")
        film.seek(25)
        assert_shows_the_head_on(first, film)
    assert told[-1] == (1, "filmed")


@pytest.mark.parametrize(
    "world",
    [
        gas(100),
        World(balls=(ball(0, 0),)),
        World(balls=(ball(1e30, 0, 1e29, radius=1e-20),), walls=(Wall((0, 0), (0, 1)),)),
        replace(HEAD_ON, walls=(Wall((-3, 0), (-3, 1)),)),
    ],
    ids=["gas", "at rest", "far off", "divided"],
)
def test_any_world_can_be_filmed(tmp_path, world):
    with av.open(filmed(tmp_path, "a.mp4", 0.3, world)) as film:
        picture = next(film.decode(video=0)).to_ndarray(format="rgb24")
    assert picture[90:680, 40:920].max() > 200


@pytest.mark.parametrize(
    ("name", "until", "cause"),
    [("a.mp4", 1e9, "stop by t = 2400"), ("a.gif", 250, "60 s"), ("a.mp4", 0, "than a frame")],
)
def test_a_film_too_long_or_too_short_is_refused(tmp_path, name, until, cause):
    with pytest.raises(LimitError, match=cause):
        filmed(tmp_path, name, until)
    assert [path.name for path in tmp_path.iterdir()] == ["scene.toml"]


def test_a_film_marks_the_time_past_which_it_is_not_trusted(tmp_path):
    world = load_scene("chaotic").world
    with av.open(filmed(tmp_path, "a.mp4", 6, world, time_scale=30)) as film:
        marked = [len(places_of(theme.YELLOW, f.to_image())) > 500 for f in film.decode(video=0)]
    assert marked == [False] * 4 + [True] * 3  # a frame a second, and trusted until about 3.3


def test_a_film_draws_the_bullets_where_they_fly(tmp_path):
    # A quarter of a circular orbit takes the bullet from x = 100 to x = 0.
    world = World(balls=(ball(0, 0, mass=1e6, radius=10),), box=(400, 400), mutual_gravity=1)
    scene = Scene(world=world, time_scale=1.5, bullets=(Volley(radius=100),))
    (tmp_path / "scene.toml").write_text(format_scene(scene))
    export(str(tmp_path / "scene.toml"), "1.5708", film=tmp_path / "a.gif", check=False)
    with Image.open(tmp_path / "a.gif") as film:
        walls = places_of(theme.MUTED, film)
        for frame, x in (20, 100 * np.cos(np.pi / 2 * 20 / 26)), (26, 0):
            film.seek(frame)
            seen = np.median(places_of(theme.BULLET, film))
            assert (seen - walls.min()) / np.ptp(walls) * 400 - 200 == pytest.approx(x, abs=4)


def test_another_format_is_refused(tmp_path):
    with pytest.raises(ValueError, match=r"must end in \.mp4 or \.gif"):
        filmed(tmp_path, "a.avi", 1)
