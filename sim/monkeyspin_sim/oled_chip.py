"""The OLED controllers, as far as a picture depends on them. Shares no code with the driver."""

import random

from PIL import Image

WIDTH, HEIGHT = 128, 64
PAGES = HEIGHT // 8

_PAGE_MODE = 2
_COMMON_ARGUMENTS = dict.fromkeys((0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
_WINDOW_ARGUMENTS = {0x20: 1, 0x21: 2, 0x22: 2}

# The commands that take arguments, and how many. A chip ignores a command that it does not have,
# and so reads that command's arguments as commands.
_ARGUMENTS = {
    "ssd1306": {**_COMMON_ARGUMENTS, **_WINDOW_ARGUMENTS, 0x8D: 1},
    "ssd1309": {**_COMMON_ARGUMENTS, **_WINDOW_ARGUMENTS, 0xFD: 1},
    "sh1106": {**_COMMON_ARGUMENTS, 0xAD: 1},
}

MODELLED = tuple(_ARGUMENTS)


class Chip:
    """A controller that has just been given power: off, with noise in its RAM."""

    def __init__(self, driver: str, noise: random.Random) -> None:
        self.on = False
        self.contrast = 0x7F
        self._arguments = _ARGUMENTS[driver]
        self._columns = 132 if driver == "sh1106" else WIDTH
        self._ram = bytearray(noise.randbytes(PAGES * self._columns))
        self._has_voltage = driver != "ssd1306"  # Its charge pump starts switched off.
        self._mode = _PAGE_MODE
        self._page = self._column = 0
        self._page_range = (0, PAGES - 1)
        self._column_range = (0, self._columns - 1)
        self._mirrored = self._upside_down = True
        self._inverted = False
        self._unfinished = b""

    @property
    def lit(self) -> bool:
        return self.on and self._has_voltage

    @property
    def status(self) -> int:
        return 0x03 if self.on else 0x43

    def take_commands(self, received: bytes) -> None:
        stream = self._unfinished + received
        while stream and len(stream) >= (length := 1 + self._arguments.get(stream[0], 0)):
            self._obey(*stream[:length])
            stream = stream[length:]
        self._unfinished = stream

    def take_data(self, pixels: bytes) -> None:
        paged = self._mode == _PAGE_MODE
        first, last = (0, self._columns - 1) if paged else self._column_range
        while pixels:
            if self._column > last:
                self._column = first
            run, pixels = pixels[: last + 1 - self._column], pixels[last + 1 - self._column :]
            start = self._page * self._columns + self._column
            self._ram[start : start + len(run)] = run
            self._column += len(run)
            if self._column > last and not paged:
                top, bottom = self._page_range
                self._column = first
                self._page = top if self._page >= bottom else self._page + 1

    def image(self, column_offset: int) -> Image.Image:
        """The glass, with the module's pins at the top. It shows only 128 of the columns."""
        if not self.lit:
            return Image.new("1", (WIDTH, HEIGHT))
        # Each column's eight bytes, low bit first, are one row of the transposed picture.
        columns = bytearray(len(self._ram))
        for page in range(PAGES):
            columns[page::PAGES] = self._ram[page * self._columns : (page + 1) * self._columns]
        bits = "1;IR" if self._inverted else "1;R"
        image = Image.frombytes("1", (HEIGHT, self._columns), bytes(columns), "raw", bits)
        margin = min(column_offset, self._columns - WIDTH)
        image = image.transpose(Image.Transpose.TRANSPOSE).crop((margin, 0, margin + WIDTH, HEIGHT))
        if self._mirrored:
            image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        if self._upside_down:
            image = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        return image

    def _obey(self, *command: int) -> None:
        match command:
            case (0x21, first, last):
                self._column_range = (first % WIDTH, max(first % WIDTH, last % WIDTH))
                self._column = first % WIDTH
            case (0x22, first, last):
                self._page_range = (first % PAGES, last % PAGES)
                self._page = first % PAGES
            case (0x20, mode):
                self._mode = mode
            case (0x81, contrast):
                self.contrast = contrast
            case (0x8D, pump):
                self._has_voltage = bool(pump & 0x04)
            case (0xAE | 0xAF as code,):
                self.on = code == 0xAF
            case (0xA0 | 0xA1 as code,):
                self._mirrored = code == 0xA0
            case (0xC0 | 0xC8 as code,):
                self._upside_down = code == 0xC0
            case (0xA6 | 0xA7 as code,):
                self._inverted = code == 0xA7
            case (code,) if self._mode == _PAGE_MODE:
                self._point(code)

    def _point(self, code: int) -> None:
        kind, nibble = code & 0xF0, code & 0x0F
        if kind == 0x00:
            self._column = self._column & 0xF0 | nibble
        elif kind == 0x10:
            self._column = nibble << 4 | self._column & 0x0F
        elif kind == 0xB0:
            self._page = nibble % PAGES
