"""Working the switches from a terminal, which never says when a key is let go."""

import math

from monkeyspin_sim import gestures
from monkeyspin_sim.live import Bench

LONG_HOLD_SECONDS = 3.5

REPEAT_SECONDS = 0.11
"""A held key repeats faster than this, and a finger taps more slowly."""
_PASTE_SECONDS = 0.005


class Fingers:
    """A key that repeats is being held. For keyboards that do not repeat, H asks for a hold."""

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._key = ""
        self._seen_at = -math.inf
        self._holding = False

    def press(self, key: str) -> None:
        bench, now = self._bench, self._bench.box.clock()
        previous, gap = self._key, now - self._seen_at
        self._key, self._seen_at = key, now
        repeats = key == previous and gap < REPEAT_SECONDS
        self._holding = self._holding and repeats
        if key == "h":
            bench.say("Hold which? Press its key")
        elif key not in bench.switch_keys:
            bench.key(key)
        elif previous == "h":
            bench.say(f"Holding {bench.switch_keys[key]}")
            bench.other_hand.add(
                gestures.hold(bench.box, bench.switch_keys[key], LONG_HOLD_SECONDS)
            )
        elif self._holding:
            return
        elif repeats and gap > _PASTE_SECONDS:
            self._holding = True
            bench.hands.add(self._hold_while_it_repeats(key))
        else:
            bench.hands.add(gestures.hold(bench.box, bench.switch_keys[key]))

    def _hold_while_it_repeats(self, key: str) -> gestures.Gesture:
        box = self._bench.box
        switch = box.switches[self._bench.switch_keys[key]]
        switch.hold(True)
        yield gestures.PRESS_SECONDS
        while self._key == key and box.clock() < self._seen_at + REPEAT_SECONDS:
            yield REPEAT_SECONDS / 2
        switch.hold(False)
        yield gestures.LIFT_SECONDS
