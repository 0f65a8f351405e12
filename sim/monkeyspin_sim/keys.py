"""Which key of the computer works which part of the box, in the window and the terminal alike."""

import string

from monkeyspin_hw.config import PADS, TURN_BUTTONS
from monkeyspin_sim.box import Box

PAD_KEYS = dict(zip(PADS, "1234", strict=True))
SWITCH_BY_KEY = {
    "enter": "push",
    "c": "confirm",
    "escape": "back",
    "backspace": "back",
    **{key: pad for pad, key in PAD_KEYS.items()},
    **{arrow: arrow for arrow in TURN_BUTTONS},
}
TURN_KEYS = {"left": -1, "up": -1, "right": 1, "down": 1}
"""For an arrow that the box has no button for."""
FAULT_KEYS = [key for key in string.ascii_lowercase if key not in "bcfhqsu"]
"""The letters that have no other job."""


def switch_keys(box: Box) -> dict[str, str]:
    """The keys of the switches that this box has. Enter always has one."""
    fitted = {key: switch for key, switch in SWITCH_BY_KEY.items() if switch in box.switches}
    return {"enter": "confirm"} | fitted
