"""How each controller is set up, and how it is told where the next pixels go."""

from collections.abc import Callable
from typing import NamedTuple

from luma.oled.const import ssd1306 as op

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

# Each set-up is the one that luma.oled's class sends, and a test holds it to that. Those classes
# are not built here, since importing them loads fonts and a CBOR parser that the box never uses.
_SSD130X_SET_UP = (
    *(op.SETDISPLAYCLOCKDIV, 0x80),
    *(op.SETMULTIPLEX, 63),  # 64 rows.
    *(op.SETDISPLAYOFFSET, 0, op.SETSTARTLINE),
    *(op.CHARGEPUMP, 0x14),  # On.
    *(op.MEMORYMODE, 0),  # Pixels fill a window page by page.
    *(op.SETSEGMENTREMAP, op.COMSCANDEC, op.SETCOMPINS, 0x12),  # How the glass is wired.
    *(op.SETPRECHARGE, 0xF1, op.SETVCOMDETECT, 0x40),
    *(op.DISPLAYALLON_RESUME, op.NORMALDISPLAY),
)
_SH1106_SET_UP = (
    *(op.MEMORYMODE, op.SETHIGHCOLUMN, _SET_PAGE, op.COMSCANDEC),
    *(op.SETLOWCOLUMN, op.SETHIGHCOLUMN, op.SETSTARTLINE, op.SETSEGMENTREMAP),
    *(op.NORMALDISPLAY, op.SETMULTIPLEX, 63, op.DISPLAYALLON_RESUME),
    *(op.SETDISPLAYOFFSET, 0, op.SETDISPLAYCLOCKDIV, 0xF0, op.SETPRECHARGE, 0x22),
    *(op.SETCOMPINS, 0x12, op.SETVCOMDETECT, 0x20, op.CHARGEPUMP, 0x14),
)


class Controller(NamedTuple):
    set_up: tuple[int, ...]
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


_SSD130X = Controller(_SSD130X_SET_UP, Planner(_FRAMING + 6, spans_pages=True), _address_rectangle)
_SH1106 = Controller(_SH1106_SET_UP, Planner(_FRAMING + 3, spans_pages=False), _address_run)

CONTROLLERS = {"ssd1306": _SSD130X, "ssd1309": _SSD130X, "sh1106": _SH1106}
"""Keyed by the name of luma.oled's class for it."""
