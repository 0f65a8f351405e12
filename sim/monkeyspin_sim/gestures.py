"""What a hand does to the box. Each gesture acts, and yields the seconds until it acts again.

So the same gestures serve in virtual time and in real time.
"""

from collections.abc import Iterator

from monkeyspin_sim.box import Box

Gesture = Iterator[float]

PRESS_SECONDS = 0.08
SHORTEST_PRESS_SECONDS = 0.003
"""Any shorter, and the box would take it for interference."""
LIFT_SECONDS = 0.05
SHORTEST_LIFT_SECONDS = 0.021
"""Any shorter would be a bounce."""
TURN_SECONDS = 0.35
"""Between the detents of a turn: too slow to be taken for a flick."""

_TAP_SECONDS = 0.03


def turn(box: Box, detents: int, seconds_each: float = TURN_SECONDS) -> Gesture:
    """With the knob, or on a box that has none by tapping the buttons that stand in for it."""
    direction = 1 if detents > 0 else -1
    for _ in range(abs(detents)):
        if box.knob is not None:
            box.knob.click(direction)
            yield seconds_each
        else:
            yield from hold(box, box.turn_button(direction), _TAP_SECONDS)
            yield max(0.0, seconds_each - _TAP_SECONDS - LIFT_SECONDS)


def flick(box: Box, direction: int = 1, strength: float = 0.5) -> Gesture:
    """From 4 detents 80 ms apart at strength 0, to 12 detents 10 ms apart at strength 1."""
    return turn(box, direction * (4 + round(8 * strength)), 0.08 - 0.07 * strength)


def hold(box: Box, control: str, seconds: float = PRESS_SECONDS) -> Gesture:
    box.switches[control].hold(True)
    yield max(seconds, SHORTEST_PRESS_SECONDS)
    box.switches[control].hold(False)
    yield LIFT_SECONDS
