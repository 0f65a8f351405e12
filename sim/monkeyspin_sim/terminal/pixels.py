"""Pictures as characters, with several pixels to each."""

from typing import NamedTuple

from PIL import Image


class Cell(NamedTuple):
    """A way to fill a character cell with pixels."""

    across: int
    down: int
    characters: str
    """One for each pattern: a bit for each pixel, row by row, with the top left one lowest."""


_BRAILLE_DOTS = (0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80)
_BRAILLE_CHARACTERS = "".join(
    chr(0x2800 + sum(dot for bit, dot in enumerate(_BRAILLE_DOTS) if pattern >> bit & 1))
    for pattern in range(256)
)
HALF_BLOCKS = Cell(1, 2, " ▀▄█")
BRAILLE = Cell(2, 4, _BRAILLE_CHARACTERS)


def as_text(image: Image.Image, cell: Cell) -> list[str]:
    """Any pixel that is not black is drawn."""
    bits = image.point(lambda level: 255 * bool(level)).convert("L").point(bool).tobytes()
    rows = []
    for top in range(0, image.height, cell.down):
        # One big integer with a byte for each cell, so that a whole row is built at once.
        patterns = 0
        for bit in range(cell.across * cell.down):
            y, x = divmod(bit, cell.across)
            start = (top + y) * image.width
            patterns |= int.from_bytes(bits[start + x : start + image.width : cell.across]) << bit
        columns = image.width // cell.across
        rows.append("".join([cell.characters[pattern] for pattern in patterns.to_bytes(columns)]))
    return rows
