"""Sounds for what a run's events leave out: Focus, and the birth of bullets."""

from math import inf

from game.play.bullets import HOLLOW_TICKS, Swarm
from game.play.ship import Steer, ticks_in
from game.ui.audio.listener import Span, pan_of
from game.ui.audio.speaker import Speaker

VOLLEY_REST = ticks_in(1.25)
LARGE_VOLLEY = 6
"""This many bullets at once are announced even in the middle of a stream."""


class Cues:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._steer, self._said_spent = Steer(), False
        self._forget_bullets()

    def _forget_bullets(self) -> None:
        self._tick, self._last_birth, self._announced, self._pan = -1, -inf, -inf, 0.0

    def follow(self, steer: Steer, bullets: Swarm, span: Span) -> None:
        """Take a tick's input, as the meter left it, and the bullets at its end."""
        self._follow_focus(steer)
        if bullets.tick < self._tick:  # a new wave or phase, or a replay wound back
            self._forget_bullets()
        if bullets.tick != self._tick:
            self._follow_bullets(bullets, span)
            self._tick = bullets.tick

    def _follow_focus(self, steer: Steer) -> None:
        """Grazing on an empty meter slows the game in short bursts, which get no sound."""
        speaker, before, self._steer = self._speaker, self._steer, steer
        speaker.music.slowed = steer.slow
        if steer.slow:
            if not (before.slow or before.focus):
                speaker.play("slow")
        elif steer.focus:
            if not self._said_spent:
                speaker.play("spent")
            self._said_spent = True
        else:
            if before.slow:
                speaker.play("resume")
            self._said_spent = False

    def _follow_bullets(self, bullets: Swarm, span: Span) -> None:
        """A stream is announced once, as it starts. What was announced ticks as it turns solid."""
        tick, tags = bullets.tick, bullets.tags
        if tick - self._announced == HOLLOW_TICKS and bullets.solid:
            self._speaker.play("solid", pan=self._pan)
        if not tags or tags[-1].born <= self._tick:
            return
        born = tags[-1].born
        xs = [x for x, _, _, _, tag in bullets.each() if tag.born == born]
        quiet_since = self._announced if len(xs) >= LARGE_VOLLEY else self._last_birth
        self._last_birth = born
        if tick - born <= 1 and born - quiet_since >= VOLLEY_REST:
            self._announced, self._pan = born, pan_of((sum(xs) / len(xs), 0), span)
            self._speaker.play("volley", pan=self._pan)
