"""A Voyage of two worlds whose levels take a second or two, in place of the shipped one."""

from dataclasses import replace

import pytest

from game.formats import voyage
from game.formats.scene_file import format_scene
from game.physics import Ball
from game.play import arena
from game.play.bullets import Volley
from game.play.rules import Goal
from game.play.scene import Scene
from game.play.ship import FULL, Steer
from game.play.stars import FixedStar
from game.ui.toolkit.strings import languages, strings

RIGHT, REST = Steer(FULL, 0), Steer()
DASH = Scene(
    world=arena.arena_world(*(Ball(x=x, y=110, mass=1, radius=20) for x in (-60, 60))),
    ship_start=(-64, -60),
    stars=(FixedStar(72, -60),),
    route=(RIGHT,) * 30,
    par=1,
)
"""At 4 units a tick, the ship comes within 16 of the star in 30 ticks."""
WAIT = replace(
    DASH,
    goal=Goal.OUTLAST,
    time_limit=1.5,
    stars=(*DASH.stars, FixedStar(-120, 0)),
    bullets=(Volley(radius=150, angle=270),),
    route=(REST,) * 90,
    par=None,
    par_score=1000,
)
"""Its one bullet hangs at (0, −40), 20 from the way to the star, which is then a graze."""
PHASES = WAIT, replace(DASH, time_limit=2, par=None, par_score=1100), WAIT


def _forget_levels():
    voyage.levels.cache_clear()
    voyage._by_name.cache_clear()


@pytest.fixture
def short_voyage(tmp_path, monkeypatch):
    """Each world's third level is a survival level. Yields the levels."""
    words = {}
    for world in 1, 2:
        folder, keys = tmp_path / "voyage" / str(world), [f"{world}-{n}" for n in range(1, 11)]
        *plain, boss = keys
        (folder / boss).mkdir(parents=True)
        (folder / "order.txt").write_text("\n".join(keys))
        for key in plain:
            scene = replace(WAIT if key == keys[2] else DASH, title=key)
            (folder / f"{key}.toml").write_text(format_scene(scene))
        for number, phase in enumerate(PHASES, 1):
            (folder / boss / f"{number}.toml").write_text(format_scene(phase))
            words[f"phase_name.{boss}-{number}"] = f"Act {number}"
        words[f"boss_title.{boss}"] = "The terrible"
        words |= {f"level_name.{key}": "Big" if key == boss else "Small" for key in keys}
        words |= {f"level_seen.{key}": "So it goes." for key in keys}
    for language in languages():
        for key, text in words.items():
            monkeypatch.setitem(strings(language), key, text)
    monkeypatch.setattr(voyage, "ASSETS", tmp_path)
    _forget_levels()
    yield voyage.levels()
    _forget_levels()
