"""The campaign of rules version 1, which is only ever read from a replay. Never change it."""

import hashlib
import struct
from datetime import date

from game.physics import World
from game.play.challenge import Challenge
from game.play.courses import pick
from game.play.modes.campaign import Campaign
from game.play.results import Measure
from game.play.rules import Goal, Rules, Scoring
from game.play.scene import Scene


class FirstCampaign(Campaign):
    record_version = 1
    rules = Rules(
        version=1,
        goal=Goal.SURVIVE,
        scoring=Scoring.STAKE,
        in_ring=True,
        lives=3,
        stage_ticks=1800,
        stages=3,
    )
    ranks = (("S", 12_000), ("A", 9_000), ("B", 6_500), ("C", 3_800), ("D", 0))

    def measure(self, challenge: Challenge) -> Measure:
        """A dare is flown under today's rules, whose score is another."""
        return Measure.PROGRESS


FIRST_CAMPAIGN = FirstCampaign()

_FINGERPRINTS = (
    """
    c500122b3ac910fe566b 3f65fbed6cfc16cbced0 2a86a00a4866f7fee19b 0f205a151d7dac370cc3
    f907d5c32b1257beffad 1d442c1c8b2f0027eca2 b539a22f32c73292f6e0 5d003f5b2e92e7600a72
    f89779654137c7a7368a fb829f256a6bbf970ff6 eda84a909f38cc5c8719 a6e3de1ba6887826da31
    """,
    """
    7a5d1a5a70912870c7d6 733a6a71615445637c7a 3e20fe17f29a6ca28f69 b279c7d8a1b04b4616a3
    eaeac3afa08671cabc49 ad55a096f99b3432422a 93bf43ad4f0428a3c673 b87448106d6762deb269
    d5dabc930d76a484c1c6 90e9108f9ab99dc4d291 8cf00ab78f12a8b2ae06 6c3e291b162bd9ae1a08
    """,
    """
    ece60e09614ab299207a 3f5ea6f9c736517b0ca1 d4e0681aa5c5feb4e7a3 91e2f2c6f23b13ae1d32
    d4cb831df4a48ab7a441 f0f2bf61fe7b35417ef1 9b6a7624de066cc886ec 0deedd5459adbf9667b7
    da30e034455e3e752f79 7937c65db4d6ea1b8136 33f9f8b712d175bb3b5e f59fed7c7f160597b4aa
    """,
)
"""Of the 12 layouts that each stage shipped with, in their order."""


def allows(layout: Scene) -> bool:
    """Whether version 1 could play `layout`: two balls of radius 20 in the box, and no stars."""
    world = layout.world
    plain = World(balls=world.balls, box=(400, 400), mutual_gravity=1, collisions=world.collisions)
    return world == plain and [b.radius for b in world.balls] == [20, 20] and not layout.stars


def shipped_number(stage: int, layout: Scene) -> int | None:
    """Which of the stage's layouts this was, counting from Classic's 0, if it was one."""
    fingerprints = _FINGERPRINTS[stage - 1].split()
    found = _fingerprint(layout)
    return fingerprints.index(found) if allows(layout) and found in fingerprints else None


def daily_number(stage: int, day: date) -> int:
    return pick(12, day.isoformat(), stage)


def _fingerprint(layout: Scene) -> str:
    numbers = [layout.time_scale, *(layout.ship_start or ())]
    for ball in layout.world.balls:
        numbers += [ball.x, ball.y, ball.vx, ball.vy, ball.mass]
    packed = struct.pack(f"<{len(numbers)}d", *numbers)
    return hashlib.sha256(packed + layout.world.collisions.encode()).hexdigest()[:20]
