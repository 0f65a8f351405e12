"""What the edges of mechanical contacts mean. No pins, threads or clock: only edges and times."""

import math

SETTLE_SECONDS = 0.02
"""A contact that has been still for this long has stopped bouncing."""

# Clockwise, the levels of A and B go 11, 01, 00, 10. This is each pair's place in that cycle.
_PHASES = {(True, True): 0, (False, True): 1, (False, False): 2, (True, False): 3}


class Quadrature:
    """Counts the detents of a rotary encoder.

    A bounce is a quarter step forward and one back, so it cancels itself and needs no timer.
    """

    def __init__(self, *, half_step: bool, reverse: bool) -> None:
        self._half_step = half_step
        self._reverse = reverse
        self._levels = [True, True]
        self._phase = 0
        self._quarters = 0

    def begin(self, a: bool, b: bool) -> None:
        """Take the levels at which the knob was found."""
        self._levels = [a, b]
        self._phase = _PHASES[a, b]
        self._quarters = 0

    def configure(self, *, half_step: bool, reverse: bool) -> None:
        if half_step != self._half_step:
            self._quarters = 0
        self._half_step = half_step
        self._reverse = reverse

    def edge(self, line: int, level: bool) -> int:
        """Take an edge of A (line 0) or B (line 1). Return 1 or -1 at a detent, and otherwise 0."""
        if self._levels[line] == level:
            return 0
        self._levels[line] = level
        phase = _PHASES[self._levels[0], self._levels[1]]
        self._quarters += 1 if (phase - self._phase) % 4 == 1 else -1
        self._phase = phase
        if phase % (2 if self._half_step else 4):
            return 0
        quarters, self._quarters = self._quarters, 0
        if abs(quarters) < 2:
            return 0
        return 1 if (quarters > 0) != self._reverse else -1


class Switch:
    """Believes a switch's first edge at once, and then nothing until it has settled.

    Each method returns the changes that it found, as (pressed, time).
    """

    def __init__(self, closed: bool) -> None:
        self.settles_at: float | None = None
        self._closed = closed
        self._believed = closed
        self._stuck = closed
        self._last_edge = -math.inf

    def edge(self, closed: bool, time: float) -> list[tuple[bool, float]]:
        changes = []
        if self.settles_at is not None and self.settles_at <= time:
            changes = self.settle(self._closed)
        # By the edges' own times, since the rest of a bounce may arrive after `settle` was called.
        if time >= self._last_edge + SETTLE_SECONDS:
            changes += self._believe(closed, time)
        self._closed = closed
        self._last_edge = time
        self.settles_at = time + SETTLE_SECONDS
        return changes

    def settle(self, closed: bool) -> list[tuple[bool, float]]:
        """Take the level at which the contact came to rest."""
        self.settles_at = None
        self._closed = closed
        return self._believe(closed, self._last_edge)

    def _believe(self, closed: bool, time: float) -> list[tuple[bool, float]]:
        if closed == self._believed:
            return []
        self._believed = closed
        if self._stuck:  # It was found closed, so there is no press for this release to end.
            self._stuck = False
            return []
        return [(closed, time)]
