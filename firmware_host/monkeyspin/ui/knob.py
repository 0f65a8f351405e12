"""Telling a flick of the knob from a turn, and one flick from the next."""

import math
from collections import deque
from typing import NamedTuple

FLICK_DETENTS = 3
FLICK_SECONDS = 0.6
HARDEST_FLICK_SECONDS = 0.02
STILLNESS_TO_REARM = 0.4


class Flick(NamedTuple):
    direction: int
    """1 is clockwise, and -1 the other way."""
    strength: float
    """From 0 to 1."""


PLAIN_FLICK = Flick(1, 0.5)
"""How a bot spins, or a person who pushes to spin."""


class Knob:
    def __init__(self) -> None:
        self._run: deque[float] = deque(maxlen=FLICK_DETENTS)
        self._direction = 0
        self._last_detent = -math.inf
        self._armed = True

    def turn(self, direction: int, at: float, stillness: float = STILLNESS_TO_REARM) -> bool:
        """Note a detent. False if it is only the rest of a gesture that has had its effect."""
        self._armed = self._armed or at - self._last_detent >= stillness
        self._last_detent = at
        if direction != self._direction or not self._armed:
            self._run.clear()
        self._direction = direction
        if self._armed:
            self._run.append(at)
        return self._armed

    def take_flick(self) -> Flick | None:
        """The flick that the last detent completed, if it did."""
        if len(self._run) < FLICK_DETENTS or self._run[-1] - self._run[0] > FLICK_SECONDS:
            return None
        seconds = max(self._run[-1] - self._run[0], HARDEST_FLICK_SECONDS)
        self.disarm()
        hardest = math.log(FLICK_SECONDS / HARDEST_FLICK_SECONDS)
        return Flick(self._direction, math.log(FLICK_SECONDS / seconds) / hardest)

    def disarm(self) -> None:
        """Ignore the knob until it has been still."""
        self._armed = False
        self._run.clear()

    def rearm(self) -> None:
        self._armed = True
        self._run.clear()
