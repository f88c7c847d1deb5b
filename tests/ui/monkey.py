"""Random input of every kind. A long run: python -m tests.ui.monkey 100000"""

import os
import sys
from collections import Counter
from itertools import cycle
from random import Random

from game.formats import bundled, codes, voyage
from game.formats.courses import level_challenge
from game.play.challenge import Replay
from game.play.modes.campaign import CAMPAIGN
from game.play.ship import Steer
from game.ui.screens.editor.set_ups import SetUpsDialog
from game.ui.shell.places import PLACES
from game.ui.toolkit.actions import RESERVED
from game.ui.toolkit.inputs import BackPressed, FileOpened, FocusLost, Key, Pasted, Pointer, Typed
from tests.ui.clocks import steady_clocks
from tests.ui.player import Player

KEYS = [*RESERVED, "KeyW", "KeyA", "KeyR", "KeyP", "KeyB", "KeyM", "KeyH", "Space", "Backspace"]
SIZES = [(360, 640), (844, 390), (640, 640, 1.5), (1120, 680), (200, 90), (1, 1), (300, 1200)]


@steady_clocks()
def run(events, seed, home="title"):
    """Returns how many frames each screen was shown for. It keeps to `home`, unless the title."""
    rng, player, seen = Random(seed), Player(size=SIZES[0]), Counter()
    host = player.host
    player.session.navigator.go(home)
    player.session.change_settings(full_editor=home != "title")
    layout = bundled.read(bundled.stage_files(3)[0])
    level = voyage.levels()[0].scene
    shared = [
        Replay(CAMPAIGN.challenge([layout] * 3).only(3), (Steer(16),) * 20),
        Replay(level_challenge(level), level.route),
        codes.SetUp(level),
        codes.SetUp(level, dodge=True),
    ]
    links = list(map(codes.encode, shared))
    places = cycle(PLACES if home == "title" else [home])
    files = list(bundled.scene_files().values())

    def somewhere():
        if rng.random() < 0.8 and (controls := player.app.dispatcher.controls()):
            x, y, w, h = (part * player.app.display.page.zoom for part in rng.choice(controls).box)
            return x + w * rng.random(), y + h * rng.random()
        return rng.uniform(-20, host.size[0] + 20), rng.uniform(-20, host.size[1] + 20)

    for _ in range(events):
        player.app.dispatcher.update(rng.choice([0, 1, 1]))  # one press in three is hasty
        if home != "title" and rng.random() < 0.1:
            if player.back.name != home:
                player.session.navigator.go(home)
            elif player.top.name in ("keypad", "pause", "settings", "keys"):  # slow to leave
                player.session.navigator.close()
            elif player.top is player.back and rng.random() < 0.2:
                player.session.navigator.open(SetUpsDialog(player.session))
        roll, finger = rng.random(), rng.randrange(3)
        if roll < 0.4:
            place = somewhere()
            host.inputs += [Pointer(finger, phase, *place, finger > 0) for phase in ("down", "up")]
        elif roll < 0.65:
            phase = rng.choice(["down", "move", "move", "up", "cancel"])
            host.inputs.append(Pointer(finger, phase, *somewhere(), finger > 0))
        elif roll < 0.92:
            host.inputs.append(Key(rng.choice(KEYS), rng.random() < 0.6))
        elif roll < 0.97:
            host.inputs.append(Typed(rng.choice("0123456789.-e,９ー\x00{😀")))
        elif roll < 0.98:
            host.size = rng.choice(SIZES)
        elif roll < 0.985:
            host.inputs.append(rng.choice([FocusLost(), BackPressed()]))
        elif roll < 0.99:
            link = rng.choice(links)
            host.inputs.append(Pasted(link[: rng.choice([None, None, rng.randrange(len(link))])]))
        elif roll < 0.993:
            file = rng.choice(files)
            content = file.read_bytes()
            host.inputs.append(FileOpened(file.name, content[: rng.choice([None, -1, -14, 99])]))
        elif roll < 0.996:
            player.session.navigator.go(next(places))
        else:
            player.wait(rng.choice([1, 12]), rate=4)
        if rng.random() < 0.7:  # otherwise the next event arrives in the same frame
            player.app.frame(rng.choice([0, 1 / 60, 0.1]))
            seen[host.screen] += 1
    return seen


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    print(dict(run(int(sys.argv[1]), seed=1)))
