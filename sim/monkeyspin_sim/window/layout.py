"""Where everything is in the window, in pixels."""

from pygame import Rect

Point = tuple[int, int]

HEIGHT = 690
WIDTH = 720
WIDTH_WITH_BOARD = 1090

BODY = Rect(60, 14, 600, 630)
EARS = ((60, 186), (660, 186))
EAR_RADIUS = 52
OLED_SCALE = 4
OLED = Rect(104, 54, 128 * OLED_SCALE, 64 * OLED_SCALE)
BEZEL = OLED.inflate(32, 32)
MUZZLE = Rect(84, 388, 552, 236)

BACK = Rect(96, 341, 76, 32)
NAME = (360, 356)
GRILLE = (604, 357)
KNOB = (360, 486)
KNOB_RADIUS = 76
CAP_RADIUS = 34
PADS = {"red": (146, 450), "blue": (574, 450), "yellow": (146, 562), "green": (574, 562)}
PAD_RADIUS = 40

LED_PITCH = 18
BOARD = Rect(766, 54, 16 * LED_PITCH, 16 * LED_PITCH)
BOARD_FRAME = BOARD.inflate(32, 32)
CABLE_START = (BODY.right - 4, 520)
PLUG = Rect(BOARD.centerx - 14, BOARD_FRAME.bottom - 4, 28, 40)
PLUG_PULLED = PLUG.move(0, 40)
PLUG_REACH = PLUG.union(PLUG_PULLED)

FOOTER_Y = 668

_FAULT_COLUMNS = 3


def fault_row(index: int, count: int) -> Rect:
    """The place of a fault in the list, which covers the controls and leaves the screen in view."""
    rows = -(-count // _FAULT_COLUMNS)
    area = MUZZLE.inflate(-48, -60).move(0, 16)
    width, height = area.width // _FAULT_COLUMNS, area.height // rows
    column, row = divmod(index, rows)
    return Rect(area.left + column * width, area.top + row * height, width, height)
