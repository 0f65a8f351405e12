"""Screenshots and GIFs: the OLED enlarged and, if there is one, the LED board beside it."""

from os import PathLike
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageOps

from monkeyspin_sim.box import Box

FilePath = str | PathLike[str]

SCALE = 4
MARGIN = 12
MAX_GIF_FRAMES = 2000
GIF_FRAME_SECONDS = 0.04

_BEZEL = (34, 36, 44)
_GLASS = (4, 6, 12)
_GLOW = (214, 240, 255)
_UNLIT_LED = (20, 21, 26)
_DIMMEST = 0.3  # An OLED at its lowest contrast is still plain to see.
_THINNING = 1.25  # By how much the shortest frame grows, each time that a GIF has too many.
_GIF_LAST_FRAME_SECONDS = 1.0
_GIF_LONGEST_FRAME_SECONDS = 600.0  # The format counts hundredths of a second in 16 bits.


class CaptureError(Exception):
    """A picture could not be written. The message is one line."""


class View(NamedTuple):
    """What the box shows at one moment. Views that look the same are equal."""

    oled: Image.Image
    brightness: float
    board: Image.Image | None


def look(box: Box) -> View:
    return View(box.oled.image(), box.oled.brightness, box.board.image() if box.board else None)


def glow(brightness: float) -> tuple[int, int, int]:
    """The colour of a lit pixel."""
    red, green, blue = (round(full * (_DIMMEST + (1 - _DIMMEST) * brightness)) for full in _GLOW)
    return red, green, blue


def draw_oled(view: View, scale: int) -> Image.Image:
    tinted = ImageOps.colorize(view.oled.convert("L"), _GLASS, glow(view.brightness))
    return tinted.resize((tinted.width * scale, tinted.height * scale), Image.Resampling.NEAREST)


def draw_board(leds: Image.Image, pitch: int) -> Image.Image:
    picture = Image.new("RGB", (leds.width * pitch, leds.height * pitch), _GLASS)
    draw = ImageDraw.Draw(picture)
    levels = leds.tobytes()
    for index in range(leds.width * leds.height):
        y, x = (pitch * place for place in divmod(index, leds.width))
        colour = tuple(map(max, levels[3 * index : 3 * index + 3], _UNLIT_LED))
        draw.rounded_rectangle((x + 1, y + 1, x + pitch - 2, y + pitch - 2), pitch // 4, colour)
    return picture


def draw(view: View) -> Image.Image:
    parts = [draw_oled(view, SCALE)]
    height = parts[0].height
    if view.board is not None:
        parts.append(draw_board(view.board, height // view.board.height))
    width = sum(part.width + MARGIN for part in parts) + MARGIN
    picture = Image.new("RGB", (width, height + 2 * MARGIN), _BEZEL)
    left = MARGIN
    for part in parts:
        picture.paste(part, (left, MARGIN))
        left += part.width + MARGIN
    return picture


def save_screenshot(box: Box, path: FilePath) -> None:
    try:
        draw(look(box)).save(Path(path), "PNG")
    except (OSError, ValueError) as error:
        raise _cannot_write(path, error) from error


class Recording:
    """Keeps a frame when the view changes: up to 25 a second, and fewer if it grows long."""

    def __init__(self, box: Box, path: FilePath) -> None:
        self._box = box
        self._path = path
        self._frames = [(box.clock(), look(box))]
        self._shortest = GIF_FRAME_SECONDS

    def sample(self) -> None:
        self._add(self._box.clock(), look(self._box))
        while len(self._frames) > MAX_GIF_FRAMES:
            self._shortest *= _THINNING
            frames, self._frames = self._frames, self._frames[:1]
            for frame in frames[1:]:
                self._add(*frame)

    def _add(self, now: float, view: View) -> None:
        began, latest = self._frames[-1]
        if view == latest:
            return
        if now - began < self._shortest:
            self._frames[-1] = (began, view)
        else:
            self._frames.append((now, view))

    def save(self) -> None:
        starts = [began for began, _ in self._frames]
        ends = [*starts[1:], max(self._box.clock(), starts[-1] + _GIF_LAST_FRAME_SECONDS)]
        milliseconds = [
            10 * (round(100 * min(end, start + _GIF_LONGEST_FRAME_SECONDS)) - round(100 * start))
            for start, end in zip(starts, ends, strict=True)
        ]
        pictures = (draw(view) for _, view in self._frames)
        try:
            next(pictures).save(
                Path(self._path),
                "GIF",
                save_all=True,
                append_images=pictures,
                duration=milliseconds,
                loop=0,
            )
        except (OSError, ValueError) as error:
            raise _cannot_write(self._path, error) from error


def _cannot_write(path: FilePath, error: Exception) -> CaptureError:
    return CaptureError(f"cannot write {path}: {getattr(error, 'strerror', None) or error}")
