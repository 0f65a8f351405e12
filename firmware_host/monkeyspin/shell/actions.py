"""What a person can do to the box. Any source may report these: the pins are one."""

from typing import Literal

from monkeyspin.frozen import Frozen

Button = Literal["push", "back", "red", "blue", "yellow", "green"]
"""The knob's own switch, Back, and the four pads."""


class Turn(Frozen):
    """One detent of the knob."""

    direction: int
    """1 is clockwise, and -1 the other way."""
    at: float


class Press(Frozen):
    button: Button
    at: float


class Release(Frozen):
    button: Button
    at: float


Action = Turn | Press | Release
