"""The builder's checks of each control, the knob's kind, the screen and the LED board."""

from collections.abc import Sequence

from monkeyspin.ui import tunes
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import DARK, LIT, Canvas
from monkeyspin.ui.drawing.leds import PLAYER_COLOURS, WHITE, LedCanvas, dimmed
from monkeyspin.ui.drawing.players import PADS, draw_pad
from monkeyspin.ui.drawing.sprites import arrow
from monkeyspin.ui.effects import Chirp, Set
from monkeyspin.ui.screen import Reply, Screen
from monkeyspin.ui.widgets.carousel import Carousel, Item
from monkeyspin.ui.widgets.notice import Notice
from monkeyspin.ui.words import common as words

CLICKS = 6


class SelfTest(Carousel):
    def items(self) -> Sequence[Item]:
        context = self.context
        return [
            Item("by-hand", words.TEST_CONTROLS, lambda: ControlsTest(context, self)),
            Item("knob-turn", words.TEST_KNOB, lambda: KnobTest(context, self)),
            Item("flip", words.TEST_FLIP, Set({"flip": not context.settings.flip})),
            Item("brightness", words.TEST_SCREEN, lambda: ScreenPattern(context, self)),
            Item("dice", words.TEST_BOARD, lambda: BoardPattern(context, self)),
        ]


class _Test(Screen):
    def __init__(self, context: Context, menu: Screen) -> None:
        super().__init__(context)
        self.menu = menu

    def pushed(self) -> Reply:
        return self.menu

    def back(self) -> Reply:
        return self.menu


class ControlsTest(_Test):
    _detents = 0
    _back_was_last = False

    def turned(self, direction: int) -> Reply:
        self._detents += direction
        return self._worked()

    def pushed(self) -> Reply:
        return self._worked()

    def tapped(self, pad: str) -> Reply:
        self.lamps = frozenset({pad})
        return self._worked()

    def released(self, control: str) -> Reply:
        self.lamps -= {control}
        return None

    def back(self) -> Reply:
        if self._back_was_last:
            return self.menu
        self._back_was_last = True
        return Chirp(tunes.CONFIRM)

    def _worked(self) -> Reply:
        self._back_was_last = False
        return Chirp(tunes.CONFIRM)

    def draw(self, canvas: Canvas) -> None:
        held = self.context.held
        for place, pad in enumerate(PADS):
            draw_pad(canvas, pad, 13 + 101 * (place % 2), 12 + 27 * (place // 2), pad in held)
        canvas.disc(64, 15, 15, LIT if "push" in held else DARK)
        canvas.stamp(arrow(self._detents % 8), 58, 9, DARK if "push" in held else LIT)
        canvas.text(self._detents, 83, 10)
        canvas.box(53, 35, 23, 15, LIT if "back" in held else DARK)
        canvas.centre("back-small", 64, 42, DARK if "back" in held else LIT)
        canvas.say(words.BACK_TWICE, 64, 53)


class KnobTest(_Test):
    """Only a person can feel the clicks. A full-step knob gives two half steps for each."""

    counts_half_steps = True
    _half_steps = 0

    def turned(self, direction: int) -> Reply:
        self._half_steps += direction
        return None

    def pushed(self) -> Reply:
        count, reverse = abs(self._half_steps), self._half_steps < 0
        half_step = abs(count - CLICKS) <= 1
        if not half_step and abs(count - 2 * CLICKS) > 2:
            return Notice(
                self.context, "warning", words.KNOB_UNCLEAR, KnobTest(self.context, self.menu)
            )
        found = Notice(self.context, "monkey-happy", words.KNOB_KEPT[half_step, reverse], self.menu)
        return Set({"half_step": half_step, "reverse": reverse}), found

    def draw(self, canvas: Canvas) -> None:
        canvas.say(words.TURN_CLICKS(CLICKS), 64, 0)
        canvas.sprite("knob-flick", 22, 29)
        canvas.text(f"×{CLICKS}", 42, 29, font="big")  # noqa: RUF001
        canvas.centre("chevron-right", 78, 37)
        canvas.prompt("knob-push", 88, 29)
        canvas.fill(4, 56, min(120, 8 * abs(self._half_steps)), 4)


class ScreenPattern(_Test):
    """An SH1106 driven as an SSD1306, or the reverse, loses a side or shows specks."""

    def draw(self, canvas: Canvas) -> None:
        canvas.pen.rectangle((0, 0, 127, 63), DARK, LIT)
        for x, y in ((2, 2), (122, 2), (2, 58), (122, 58)):
            canvas.fill(x, y, 4, 4)
        canvas.say(words.FOUR_SIDES, 64, 10)


class BoardPattern(_Test):
    """An F reads wrong if the panel is mirrored, turned, or wired in the other kind of rows."""

    _STROKES = ((4, 3, 2, 10), (4, 3, 8, 2), (4, 7, 6, 2))
    _CORNERS = ((0, 0, "red"), (14, 0, "green"), (0, 14, "blue"))

    def draw(self, canvas: Canvas) -> None:
        canvas.box(0, 0, 64, 64)
        for x, y, width, height in self._STROKES:
            canvas.fill(4 * x, 4 * y, 4 * width, 4 * height)
        for x, y, colour in self._CORNERS:
            canvas.text(colour[0].upper(), 4 * x + (3 if x == 0 else 0), 4 * y - (3 if y else -1))
        canvas.say(words.BOARD_LIKE_THIS, 97, 4)

    def light(self, leds: LedCanvas) -> None:
        for stroke in self._STROKES:
            leds.fill(*stroke, dimmed(WHITE, 0.7))
        for x, y, colour in self._CORNERS:
            leds.fill(x, y, 2, 2, PLAYER_COLOURS[colour])
