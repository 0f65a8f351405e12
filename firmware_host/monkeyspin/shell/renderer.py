"""Turns the screen that is up into a frame for the outputs, with any signs of trouble on top."""

import math
from typing import NamedTuple

from PIL.Image import Image

from monkeyspin.shell.director import Director
from monkeyspin.shell.overlays import Overlays, Troubles
from monkeyspin.ui.drawing.canvas import DARK, Canvas
from monkeyspin.ui.drawing.controls import sprite_swaps
from monkeyspin.ui.drawing.leds import LedCanvas
from monkeyspin.ui.drawing.stopwatch import Stopwatch
from monkeyspin.ui.screen import Scene

DIMMED = 0.1


class Frame(NamedTuple):
    picture: tuple[Image, float, bool]
    """The image, its brightness, and whether to turn it over."""
    lights: bytes
    lamps: frozenset[str]


class Renderer:
    def __init__(self, director: Director, has_board: bool, notice: str | None) -> None:
        self._director = director
        self._has_board = has_board
        self._sprite_swaps = sprite_swaps(director.context.controls)
        self._wall = Stopwatch()
        self._overlays = Overlays(director, self._wall, notice)
        self._lights = LedCanvas().image.tobytes()
        self._last: Frame | None = None
        self.stale_at = -math.inf
        """When the last frame will have to be drawn again, even if nothing happens."""

    def notice_input(self) -> None:
        if self._last is not None and self._last.picture[1] > 0:
            self._overlays.dismiss_notice()

    def notice_troubles(self, troubles: Troubles) -> None:
        if troubles != self._overlays.troubles:
            self._overlays.report(troubles)
            self.stale_at = -math.inf

    def render(self) -> Frame:
        director, timeline = self._director, self._director.timeline
        context, input_filter = director.context, director.input_filter
        self._wall.now = timeline.now
        canvas = Canvas(context.settings.language, timeline.hesitation, self._sprite_swaps)
        leds = LedCanvas()
        brightness, lights, lamps = 0.0, leds.image.tobytes(), frozenset[str]()
        if not self._wall.past(input_filter.last_activity + context.config.play.sleep_after):
            dim = self._wall.past(input_filter.last_activity + context.config.play.dim_after)
            brightness = context.settings.brightness / 100 * (DIMMED if dim else 1)
            if director.waiting_for_disk and self._last and not isinstance(timeline.screen, Scene):
                (image, _, _), lights, lamps = self._last
                if timeline.screen.secret:
                    canvas.centre("card-back", 64, 28)
                else:
                    canvas.image.paste(image)
                _draw_acknowledgement(canvas)
            else:
                timeline.screen.draw(canvas)
                self._overlays.draw(canvas)
                lamps = timeline.screen.lamps
                if self._has_board:
                    timeline.screen.light(leds)
                    if not leds.stays_as_it_was:
                        self._lights = leds.image.tobytes()
                    lights = self._lights
        self.stale_at = timeline.next_change(self._wall)
        self._last = Frame((canvas.image, brightness, context.settings.flip), lights, lamps)
        return self._last


def _draw_acknowledgement(canvas: Canvas) -> None:
    """Shows at once that a press was felt, while its outcome waits for the disk."""
    canvas.fill(55, 59, 19, 5, DARK)
    for x in (57, 63, 69):
        canvas.fill(x, 61, 3, 3)
