"""Where everything is in the window, in pixels."""

from collections.abc import Collection

from pygame import Rect

from monkeyspin_sim.box import Box

Point = tuple[int, int]

HEIGHT = 690

BODY = Rect(60, 14, 600, 630)
EARS = ((60, 186), (660, 186))
EAR_RADIUS = 52
OLED_SCALE = 4
OLED = Rect(104, 54, 128 * OLED_SCALE, 64 * OLED_SCALE)
BEZEL = OLED.inflate(32, 32)
MUZZLE = Rect(84, 388, 552, 236)

NAME = (360, 356)
GRILLE = (612, 357)
KNOB = (360, 486)
"""Or the joystick, on a box with no knob."""
KNOB_RADIUS = 76
CAP_RADIUS = 34
PADS = {"red": (146, 450), "blue": (574, 450), "yellow": (146, 562), "green": (574, 562)}
PAD_RADIUS = 40
HEADINGS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

LED_PITCH = 18
BOARD = Rect(766, 54, 16 * LED_PITCH, 16 * LED_PITCH)
BOARD_FRAME = BOARD.inflate(32, 32)
CABLE_START = (BODY.right - 4, 520)
PLUG = Rect(BOARD.centerx - 14, BOARD_FRAME.bottom - 4, 28, 40)
PLUG_PULLED = PLUG.move(0, 40)
PLUG_REACH = PLUG.union(PLUG_PULLED)

BATTERY = Rect(BOARD_FRAME.left, 566, 168, 64)
CHARGE = BATTERY.inflate(-16, -16)

FOOTER_Y = 668

_FAULT_COLUMNS = 3
_FAULT_ROW_HEIGHT = 36
_ARROW_RADIUS = 21


def size(box: Box) -> Point:
    """The LED board and the battery lie on the table to the right."""
    return (1090 if box.board or box.battery else 720), HEIGHT


def switches(controls: Collection[str]) -> dict[str, Rect]:
    """The place of each switch among these controls."""
    x, y = KNOB
    places = {name: _around(centre, PAD_RADIUS) for name, centre in PADS.items()}
    places["push"] = _around(KNOB, CAP_RADIUS)
    if any(pad in controls for pad in PADS):
        places |= {"back": Rect(96, 341, 76, 32), "confirm": Rect(476, 341, 56, 32)}
    else:
        places |= {"back": _around((160, y), 38), "confirm": _around((560, y), 38)}
    for name, (across, down) in HEADINGS.items():
        if "knob" in controls:  # To the side that it turns the knob to.
            centre = (x + 112 * (across - down), y + (-28 if down else 28))
        else:
            centre = (x + 56 * across, y + 56 * down)
        places[name] = _around(centre, _ARROW_RADIUS)
    return {name: place for name, place in places.items() if name in controls}


def fault_row(index: int, count: int) -> Rect:
    """The place of a fault in the list, which covers the controls and leaves the screen in view."""
    rows = -(-count // _FAULT_COLUMNS)
    area = MUZZLE.inflate(-48, -60).move(0, 16)
    width, height = area.width // _FAULT_COLUMNS, min(_FAULT_ROW_HEIGHT, area.height // rows)
    column, row = divmod(index, rows)
    return Rect(area.left + column * width, area.top + row * height, width, height)


def _around(centre: Point, radius: int) -> Rect:
    return Rect(centre, (0, 0)).inflate(2 * radius, 2 * radius)
