"""Flies a run through the real keys."""

from itertools import groupby

from game.play.ship import TICKS_PER_SECOND, Steer
from game.ui.screens.play.run_screen import RunScreen
from game.ui.toolkit.inputs import Key

SMALL = (360, 560)


def keys_for(steer):
    wanted = {"ArrowRight": steer.x > 0, "ArrowLeft": steer.x < 0}
    wanted |= {"ArrowUp": steer.y > 0, "ArrowDown": steer.y < 0}
    return wanted | {"ShiftLeft": steer.focus or steer.slow}


def fly(player, inputs=None):
    """Hold the keys of `inputs`, or of the stage's proven route, each for its exact ticks.

    Keys make a half stride only on an empty Focus meter, so it is emptied for each of those.
    """
    player.start_playing()
    screen, held = player.back, keys_for(Steer())
    for steer, ticks in groupby(screen.run.layout.route if inputs is None else inputs):
        wanted = keys_for(steer)
        player.host.inputs += [Key(key, down) for key, down in wanted.items() if down != held[key]]
        held, count = wanted, len(list(ticks))
        for length in [1] * count if steer.focus else [count]:
            if steer.focus:
                screen.run.dodge.meter = screen.run.dodge.meter._replace(ticks=0)
            if screen.player.playing:
                _play_ticks(player, length, 0.5 if steer.slow else 1)
    player.host.inputs += [Key(key, False) for key, down in held.items() if down]


def _play_ticks(player, count, rate):
    """The frame ends half way through a tick, where rounding cannot add or lose one."""
    pacer = player.back.player.pacer
    player.app.frame(((1 - pacer.owed) / pacer.rate + (count - 0.5) / rate) / TICKS_PER_SECOND)


def lose(player):
    """Sit on blue until no life is left."""
    player.start_playing()
    run = player.back.run
    while not run.is_over:
        run.dodge.ship, run.dodge.grace = run.dodge.state[0][:2], 0
        player.app.frame(1 / TICKS_PER_SECOND)


def result(player):
    """Wait for the result, staying put if the run is still on."""
    if isinstance(player.back, RunScreen) and player.back.player.waits_for_steering:
        player.start_playing()
    player.wait_for(lambda: player.host.screen == "result", rate=4)
    return player.top.result
