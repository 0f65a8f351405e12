"""How each controller is set up, and how it is told where the next pixels go."""

import functools
from collections.abc import Callable
from dataclasses import dataclass

from monkeyspin_hw.oled.windows import Planner, Window

DISPLAY_OFF = 0xAE
DISPLAY_ON = 0xAF
SET_CONTRAST = 0x81
STATUS_OFF = 0x40

_SET_COLUMNS = 0x21
_SET_PAGES = 0x22
_SET_PAGE = 0xB0
_SET_COLUMN_HIGH = 0x10

# What a window costs besides its command. On I2C, the command and the data each begin with an
# address and a control byte. Each is also a system call, which we price at seven bytes: that halves
# the windows in a busy frame, for a twentieth more on the bus.
_FRAMING = 2 * (2 + 7)


@dataclass(frozen=True)
class Controller:
    planner: Planner
    address: Callable[[Window, int], tuple[int, ...]]
    """The command that points the controller at a window, given the glass's column offset."""


def _address_rectangle(window: Window, _column_offset: int) -> tuple[int, ...]:
    """These controllers have no more columns than the glass, so there is no offset."""
    top, left, bottom, right = window
    return _SET_COLUMNS, left, right - 1, _SET_PAGES, top, bottom - 1


def _address_run(window: Window, column_offset: int) -> tuple[int, ...]:
    page, left, _, _ = window
    high, low = divmod(left + column_offset, 16)
    return _SET_PAGE | page, low, _SET_COLUMN_HIGH | high


_SSD130X = Controller(Planner(_FRAMING + 6, spans_pages=True), _address_rectangle)
_SH1106 = Controller(Planner(_FRAMING + 3, spans_pages=False), _address_run)

CONTROLLERS = {"ssd1306": _SSD130X, "ssd1309": _SSD130X, "sh1106": _SH1106}
"""Keyed by the name of luma.oled's class for it."""


@functools.cache
def set_up_command(driver: str) -> tuple[int, ...]:
    """What luma.oled sends to set this controller up, less its switching the panel off.

    luma keeps every device that it builds alive in an exit hook, even one whose panel did not
    answer. So we build one, once, on a link that only listens, and replay what it said.
    """
    from luma.oled import device

    listener = _Listener()
    # Its display() is the slow loop that pack() replaces, and would only draw blank screens.
    type(driver, (getattr(device, driver),), {"display": lambda *_: None})(listener)
    set_up = listener.commands[0]
    return set_up[1:] if set_up[0] == DISPLAY_OFF else set_up


class _Listener:
    def __init__(self) -> None:
        self.commands: list[tuple[int, ...]] = []

    def command(self, *command: int) -> None:
        self.commands.append(command)

    def cleanup(self) -> None:
        self.commands.clear()
