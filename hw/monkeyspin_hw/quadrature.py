"""What the edges of a rotary encoder mean. No pins, threads or clock: only edges and times."""

import math

STILL_SECONDS = 0.006
"""A quarter-step knob that has been still for this long has stopped bouncing."""

# Clockwise, the levels of A and B go 11, 01, 00, 10. This is each pair's place in that cycle.
_PHASES = {(True, True): 0, (False, True): 1, (False, False): 2, (True, False): 3}

# By the edges in a click, how many of them make it count. It is never one, so that a bounce, which
# is an edge forward and one back, counts nothing. Nor is it all four: on many knobs the last edge
# lies in the detent itself, and may not come until the next click.
_EDGES_TO_COUNT = {4: 3, 2: 2, 1: 2}


class Quadrature:
    """Counts the detents of a rotary encoder, from the order of its edges.

    Only a quarter-step knob needs time too, since its one edge looks like the start of a bounce.
    That counts when the next edge the same way follows it, or once the knob is still.
    Each method returns the detents that it found, as (1 for clockwise or -1, time).
    """

    def __init__(self, edges_per_click: int, reverse: bool) -> None:
        self.due = math.inf
        """When `check` should be called."""
        self._edges_per_click = edges_per_click
        self._reverse = reverse
        self._levels = (True, True)
        self._detent_phase = 0
        self._offset = 0  # In edges, clockwise from the detent that was last counted.
        self._last_edge = -math.inf

    def begin(self, levels: tuple[bool, bool]) -> None:
        """Take the levels of A and B at which the knob rests."""
        self._levels = levels
        phase = _PHASES[levels]
        # Knobs rest with both pins high or both low. One that is found between the two has an edge
        # in its detent, and is taken to rest as it last did, or else high as most do.
        if phase % 2 == 0:
            self._detent_phase = phase
        offset = (phase - self._detent_phase + 1) % 4 - 1
        self._offset = 0 if self._edges_per_click == 1 else offset
        self.due = math.inf

    def configure(self, edges_per_click: int, reverse: bool) -> None:
        self._reverse = reverse
        if edges_per_click != self._edges_per_click:
            self._edges_per_click = edges_per_click
            self.begin(self._levels)

    def edge(self, line: int, level: bool, time: float, arrived: float) -> list[tuple[int, float]]:
        """Take an edge of A (line 0) or B (line 1) that happened at `time`, perhaps a while ago."""
        before = self._levels
        if before[line] == level:
            return []
        detents = self._come_to_rest() if time - self._last_edge >= STILL_SECONDS else []
        self._levels = (before[0], level) if line else (level, before[1])
        self._offset += 1 if (_PHASES[self._levels] - _PHASES[before]) % 4 == 1 else -1
        self._last_edge = time
        if abs(self._offset) >= _EDGES_TO_COUNT[self._edges_per_click]:
            detents.append(self._count())
        if self._edges_per_click == 1:
            self.due = arrived + STILL_SECONDS
        return detents

    def check(self, levels: tuple[bool, bool]) -> list[tuple[int, float]]:
        """Take the levels that the pins have now. If they are news, an edge is still on its way."""
        self.due = math.inf
        return self._come_to_rest() if levels == self._levels else []

    def _come_to_rest(self) -> list[tuple[int, float]]:
        return [self._count()] if self._edges_per_click == 1 and self._offset else []

    def _count(self) -> tuple[int, float]:
        direction = 1 if self._offset > 0 else -1
        self._offset -= direction * self._edges_per_click
        return -direction if self._reverse else direction, self._last_edge
