"""The box as lines of text: the OLED with the pads to its right, and the keys and board below."""

from PIL import Image

from monkeyspin_sim import capture
from monkeyspin_sim.live import PAD_KEYS, Bench

_SIDE_WIDTH = 16
_FOOT_HEIGHT = 8
_FAULT_COLUMNS = 3

_PLAIN, _BOLD, _DIM, _REVERSE, _ALARM = (f"\x1b[{code}m" for code in (0, 1, 2, 7, "1;31"))
_PAD_LOOKS = {"red": ("♥", 196), "blue": ("■", 33), "yellow": ("★", 214), "green": ("▲", 34)}
_CUBE_LEVELS = (0, 95, 135, 175, 215, 255)
_BLACK, _UNLIT_LED = 16, 235

# For a character cell: its size in pixels, and its character for each pattern of them. A pattern
# has a bit for each pixel, row by row, with the top left one lowest.
_BRAILLE_DOTS = (0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80)
_BRAILLE = "".join(
    chr(0x2800 + sum(dot for bit, dot in enumerate(_BRAILLE_DOTS) if pattern >> bit & 1))
    for pattern in range(256)
)
_CELLS = ((1, 2, " ▀▄█"), (2, 4, _BRAILLE))

Span = tuple[str, str]
"""An escape code and its text."""


def lines(bench: Bench, columns: int, rows: int) -> list[str]:
    """Draw with the largest pixels that fit. Each line overwrites all of the one before."""
    view = capture.look(bench.box)
    for across, down, characters in _CELLS:
        width, height = view.oled.width // across, view.oled.height // down
        if columns >= width + _SIDE_WIDTH and rows >= height + _FOOT_HEIGHT:
            style = _colours(_palette(capture.glow(view.brightness)), _BLACK)
            oled = [[(style, text)] for text in _cells(view.oled, across, down, characters)]
            left = _block(oled, width, height) + _block(_foot(bench), width, _FOOT_HEIGHT)
            board = _board(view.board) if view.board else []
            right = _block(_side(bench, height), _SIDE_WIDTH, height)
            right += _block(board, _SIDE_WIDTH, _FOOT_HEIGHT)
            return [a + b for a, b in zip(left, right, strict=True)]
    return [f"Make this terminal 80x24 or more (it is {columns}x{rows}). Q quits."]


def _block(content: list[list[Span]], width: int, height: int) -> list[str]:
    """Cut or pad to exactly this size."""
    block = []
    for spans in (content + [[]] * height)[:height]:
        line, room = "", width
        for style, text in spans:
            line += f"{style}{text[:room]}{_PLAIN}"
            room = max(0, room - len(text))
        block.append(line + " " * room)
    return block


def _cells(image: Image.Image, across: int, down: int, characters: str) -> list[str]:
    bits = image.convert("L").point(bool).tobytes()
    rows = []
    for top in range(0, image.height, down):
        # One big integer with a byte for each cell, so that a whole row is built at once.
        patterns = 0
        for bit in range(across * down):
            y, x = divmod(bit, across)
            start = (top + y) * image.width
            patterns |= int.from_bytes(bits[start + x : start + image.width : across]) << bit
        rows.append("".join([characters[p] for p in patterns.to_bytes(image.width // across)]))
    return rows


def _board(leds: Image.Image) -> list[list[Span]]:
    levels = leds.tobytes()

    def colour(x: int, y: int) -> int:
        at = 3 * (y * leds.width + x)
        index = _palette((levels[at], levels[at + 1], levels[at + 2]))
        return _UNLIT_LED if index == _BLACK else index

    return [
        [(_colours(colour(x, y), colour(x, y + 1)), "▀") for x in range(leds.width)]
        for y in range(0, leds.height, 2)
    ]


def _side(bench: Bench, height: int) -> list[list[Span]]:
    box = bench.box
    side: list[list[Span]] = [[(_BOLD, "  monkeyspin")], []]
    for pad, key in PAD_KEYS.items():
        shape, colour = _PAD_LOOKS[pad]
        style = f"\x1b[38;5;{colour}m"
        pressed = _REVERSE if box.switches[pad].is_down else ""
        lamp = " ●" if pad in box.lamps else ""
        side.append([(_BOLD, f"  {key} "), (style + pressed, f"{shape} {pad}"), (style, lamp)])
    side.append([])
    for name in ("push", "back"):
        side.append([("", "  "), (_REVERSE if box.switches[name].is_down else _DIM, name)])
    if box.knob:
        side.append([(_DIM, f"  knob {'↑↗→↘↓↙←↖'[box.knob.position % 8]}")])
    side.append([("", f"  ♪ {box.tone:.0f} Hz" if box.tone else "")])
    if box.board is not None:
        side += [[]] * (height - len(side) - 1)
        side.append([(_DIM, "  LED board")] if box.board.plugged else [(_ALARM, "  unplugged")])
    return side


def _foot(bench: Bench) -> list[list[Span]]:
    if bench.showing_faults:
        return _faults(bench)
    board = ("U", "unplug" if "board" not in bench.broken else "plug in")
    keys = [
        [("← →", "turn"), ("Space", "flick"), ("Enter", "push")],
        [("Esc", "back"), ("1-4", "pads"), ("H", "hold the next key")],
        [("S", "screenshot"), ("F", "faults"), board if bench.box.board else ("", "")],
        [("Q", "quit")],
    ]
    foot = [
        [span for key, does in row for span in ((_BOLD, f"{key:>5} "), ("", f"{does:<13}"))]
        for row in keys
    ]
    style = _ALARM if bench.broken and not bench.message else _BOLD
    return [[], *foot, [], [(style, f"  {bench.status}")]]


def _faults(bench: Bench) -> list[list[Span]]:
    entries = [
        [(_BOLD, f"  {key.upper()} "), (_ALARM if name in bench.broken else "", f"{name:<16}")]
        for key, name in bench.fault_keys.items()
    ]
    rows = -(-len(entries) // _FAULT_COLUMNS)
    table = [[span for entry in entries[row::rows] for span in entry] for row in range(rows)]
    return [[(_DIM, "  A letter breaks or mends. F closes this list.")], *table]


def _palette(colour: tuple[int, int, int]) -> int:
    """The nearest in the 256-colour cube, which more terminals have than true colour."""
    red, green, blue = (
        min(range(6), key=lambda step: abs(_CUBE_LEVELS[step] - level)) for level in colour
    )
    return 16 + 36 * red + 6 * green + blue


def _colours(foreground: int, background: int) -> str:
    return f"\x1b[38;5;{foreground};48;5;{background}m"
