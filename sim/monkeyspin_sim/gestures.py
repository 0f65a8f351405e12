"""What a hand does to the box. Each gesture acts, and yields the seconds until it acts again.

So the same gestures serve in virtual time and in real time.
"""

from collections.abc import Iterator

from monkeyspin_sim.box import Box

Gesture = Iterator[float]

PRESS_SECONDS = 0.08
LIFT_SECONDS = 0.05
TURN_SECONDS = 0.35
"""Between the detents of a turn: too slow to be taken for a flick."""


def turn(box: Box, detents: int, seconds_each: float = TURN_SECONDS) -> Gesture:
    for _ in range(abs(detents)):
        box.knob.click(1 if detents > 0 else -1)
        yield seconds_each


def flick(box: Box, direction: int = 1, strength: float = 0.5) -> Gesture:
    """From 4 detents 80 ms apart at strength 0, to 12 detents 10 ms apart at strength 1."""
    return turn(box, direction * (4 + round(8 * strength)), 0.08 - 0.07 * strength)


def hold(box: Box, control: str, seconds: float = PRESS_SECONDS) -> Gesture:
    box.switches[control].hold(True)
    yield seconds
    box.switches[control].hold(False)
    yield LIFT_SECONDS
