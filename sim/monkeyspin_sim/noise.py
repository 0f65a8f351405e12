"""Interference, as from a motor or a relay near the controls' wires."""

import math
import random
from collections.abc import Sequence

from monkeyspin_sim.clock import Clock
from monkeyspin_sim.pins import SimPin

_GAP_SECONDS = (0.004, 0.03)
_WIDTH_SECONDS = (0.000_02, 0.001)


class Noise:
    """Spikes on one pin after another, the same in every run."""

    def __init__(self, pins: Sequence[SimPin], clock: Clock) -> None:
        self.spikes = 0
        self._pins = pins
        self._clock = clock
        self._random = random.Random(0)
        self._due = math.inf

    def switch(self, on: bool) -> None:
        self._due = self._clock() if on else math.inf

    def step(self) -> float:
        """Make the spike that is due, if one is, and return when the next will be."""
        now = self._clock()
        if now >= self._due:
            self._random.choice(self._pins).spike(self._random.uniform(*_WIDTH_SECONDS))
            self.spikes += 1
            self._due = now + self._random.uniform(*_GAP_SECONDS)
        return self._due
