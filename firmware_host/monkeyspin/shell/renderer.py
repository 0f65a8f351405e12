"""Turns the screen that is up into a frame for the outputs, with any signs of trouble on top."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from PIL.Image import Image

from monkeyspin.shell.director import Director
from monkeyspin.shell.input_filter import SWITCH_OFF_HOLD
from monkeyspin.ui.drawing.battery import draw_battery, draw_battery_sign
from monkeyspin.ui.drawing.canvas import DARK, Canvas
from monkeyspin.ui.drawing.controls import stand_ins
from monkeyspin.ui.drawing.leds import LedCanvas
from monkeyspin.ui.drawing.stopwatch import Stopwatch
from monkeyspin.ui.play.phones import draw_handover
from monkeyspin.ui.screen import Scene
from monkeyspin.ui.words import common as words
from monkeyspin.ui.words.phrase import Phrase

DIMMED = 0.1
STUCK_AFTER = 10.0
BANNER_SECONDS = 3.0
RING_SECONDS = SWITCH_OFF_HOLD - 0.5


class Frame(NamedTuple):
    picture: tuple[Image, float, bool]
    """The image, its brightness, and whether to turn it over."""
    lights: bytes
    lamps: frozenset[str]


@dataclass(frozen=True)
class Troubles:
    unsaved: bool = False
    board_missing: bool = False


class Renderer:
    def __init__(self, director: Director, has_board: bool, notice: str | None) -> None:
        self._director = director
        self._has_board = has_board
        self._stand_ins = stand_ins(director.context.controls)
        self._wall = Stopwatch()
        self._troubles = Troubles()
        self._lights = LedCanvas().image.tobytes()
        self._last: Frame | None = None
        self._banner = words.NOTICES[notice] if notice else None
        self._banner_until = math.inf
        self.stale_at = -math.inf
        """When the last frame will have to be drawn again, even if nothing happens."""

    def notice_input(self) -> None:
        """A notice from start-up stays until somebody is there to have seen it."""
        was_lit = self._last is not None and self._last.picture[1] > 0
        if was_lit and self._banner_until == math.inf:
            self._banner = None

    def notice_troubles(self, troubles: Troubles) -> None:
        if troubles == self._troubles:
            return
        if troubles.unsaved != self._troubles.unsaved:
            self._banner = words.NOT_SAVED if troubles.unsaved else words.SAVED_AGAIN
            self._banner_until = self._director.timeline.now + BANNER_SECONDS
        self._troubles = troubles
        self.stale_at = -math.inf

    def shoot(self) -> Frame:
        director, timeline = self._director, self._director.timeline
        context, input_filter = director.context, director.input_filter
        self._wall.now = timeline.now
        canvas, leds = (
            Canvas(context.settings.language, timeline.hesitation, self._stand_ins),
            LedCanvas(),
        )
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
                self._draw_overlays(canvas)
                lamps = timeline.screen.lamps
                if self._has_board:
                    timeline.screen.light(leds)
                    if not leds.stays_as_it_was:
                        self._lights = leds.image.tobytes()
                    lights = self._lights
        self.stale_at = timeline.next_change(self._wall)
        self._last = Frame((canvas.image, brightness, context.settings.flip), lights, lamps)
        return self._last

    def _draw_overlays(self, canvas: Canvas) -> None:
        context, wall = self._director.context, self._wall
        signs = {
            "sign-unsaved": self._troubles.unsaved,
            "sign-board": self._troubles.board_missing,
            "sign-stuck": any(wall.past(since + STUCK_AFTER) for since in context.held.values()),
        }
        screen, charge = self._director.timeline.screen, context.charge
        x, y = screen.signs_at
        if charge and screen.shows_charge:
            x -= draw_battery_sign(canvas, charge, x + 9, y)
        elif charge:
            signs["sign-battery"] = charge.low and not charge.empty
        for place, sign in enumerate(sign for sign, shown in signs.items() if shown):
            canvas.fill(x - 11 * place - 1, y - 1, 11, 11, DARK)
            canvas.sprite(sign, x - 11 * place, y)
        handover = context.room and context.room.handover
        if handover and not wall.past(handover.at + BANNER_SECONDS):
            draw_handover(canvas, handover)
        if self._banner and not wall.past(self._banner_until):
            _draw_banner(canvas, self._banner)
        if not wall.past(self._director.warned_at + BANNER_SECONDS):
            _draw_low_battery(canvas)
        ring_from = self._director.input_filter.switch_off_at - RING_SECONDS
        if wall.past(ring_from):
            canvas.fill(0, 0, 128, 64, DARK)
            canvas.ring(64, 32, 26, wall.progress(ring_from, RING_SECONDS))
            canvas.centre("power", 65, 32)


def _draw_acknowledgement(canvas: Canvas) -> None:
    """Shows at once that a press was felt, while its outcome waits for the disk."""
    canvas.fill(55, 59, 19, 5, DARK)
    for x in (57, 63, 69):
        canvas.fill(x, 61, 3, 3)


def _draw_low_battery(canvas: Canvas) -> None:
    canvas.fill(0, 36, 128, 28, DARK)
    canvas.box(0, 37, 128, 27)
    draw_battery(canvas, 10, 5, 43, 28, 15)
    canvas.say(words.BATTERY_LOW, 80, 39)


def _draw_banner(canvas: Canvas, phrase: Phrase) -> None:
    canvas.fill(0, 36, 128, 28, DARK)
    canvas.box(0, 37, 128, 27)
    canvas.sprite("tick" if phrase is words.SAVED_AGAIN else "sign-unsaved", 4, 46)
    canvas.say(phrase, 70, 39)
