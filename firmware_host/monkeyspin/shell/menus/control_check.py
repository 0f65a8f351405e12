"""The part of the self-test that shows each control of this box as it is worked."""

from collections.abc import Callable, Sequence
from functools import partial

from monkeyspin.ui import tunes
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import DARK, LIT, Canvas
from monkeyspin.ui.drawing.players import PADS, draw_pad
from monkeyspin.ui.drawing.rows import in_a_row
from monkeyspin.ui.drawing.sprites import arrow
from monkeyspin.ui.effects import Chirp
from monkeyspin.ui.screen import Reply, Screen
from monkeyspin.ui.widgets.footer import prompt_push
from monkeyspin.ui.words import common as words

_WAYS = {"up": (0, 0, -1), "right": (2, 1, 0), "down": (4, 0, 1), "left": (6, -1, 0)}
"""For each button that stands in for the knob: its arrow, and where it lies from the middle."""

_Part = tuple[int, Callable[[Canvas, int], None]]
"""A width, and a function that draws round a middle column."""


class ControlsTest(Screen):
    """The same control twice running leaves it: Back, or the push on a box that has no Back."""

    def __init__(self, context: Context, menu: Screen) -> None:
        super().__init__(context, back=menu)
        self._way_out = "back" if "back" in context.controls else "push"
        self._last_worked = ""
        self._detents = 0

    def turned(self, direction: int) -> Reply:
        self._detents += direction
        return self._worked("knob")

    def pushed(self) -> Reply:
        return self._worked("push")

    def back(self) -> Reply:
        return self._worked("back")

    def tapped(self, pad: str) -> Reply:
        self.lamps = frozenset({pad})
        return self._worked(pad)

    def released(self, control: str) -> Reply:
        self.lamps -= {control}
        return None

    def _worked(self, control: str) -> Reply:
        if control == self._last_worked == self._way_out:
            return self.way_back
        self._last_worked = control
        return Chirp(tunes.CONFIRM)

    def draw(self, canvas: Canvas) -> None:
        fitted, down = self.context.controls, self.context.switches.down
        pads = [pad for pad in PADS if pad in fitted]
        for pad in pads:
            row, column = divmod(PADS.index(pad), 2)
            draw_pad(canvas, pad, 13 + 101 * column, 12 + 27 * row, pad in down)
        parts = self._parts_between_the_pads()
        gap = 2 if pads else 14
        x = 64 - (sum(width + gap for width, _ in parts) - gap) // 2
        for width, draw in parts:
            draw(canvas, x + width // 2)
            x += width + gap
        canvas.say(words.BACK_TWICE if self._way_out == "back" else words.PUSH_TWICE, 64, 53)

    def _parts_between_the_pads(self) -> list[_Part]:
        fitted = self.context.controls
        parts: list[_Part] = []
        if fitted & _WAYS.keys():
            parts.append((45, self._draw_joystick))
        else:
            parts.append((31, self._draw_knob))
        if keys := [key for key in ("confirm", "back") if key in fitted]:
            parts.append((23, partial(self._draw_keys, keys)))
        return parts

    def _draw_knob(self, canvas: Canvas, x: int) -> None:
        pushed = "push" in self.context.switches.down
        canvas.disc(x, 19, 15, LIT if pushed else DARK)
        canvas.stamp(arrow(self._detents % 8), x - 6, 13, DARK if pushed else LIT)
        canvas.text(self._detents, x, 38, "centre")

    def _draw_joystick(self, canvas: Canvas, x: int) -> None:
        """A knob beside it shows in the count, which is of both."""
        fitted, down = self.context.controls, self.context.switches.down
        if "push" in fitted:
            canvas.disc(x, 24, 6, LIT if "push" in down else DARK)
        for way, (heading, across, along) in _WAYS.items():
            if way in fitted:
                left, top = x + 15 * across - 6, 24 + 16 * along - 6
                canvas.stamp(arrow(heading), left, top)
                if way in down:
                    canvas.invert(left - 1, top - 1, 15, 15)
        canvas.text(self._detents, x - 16, 38, "centre")

    def _draw_keys(self, keys: Sequence[str], canvas: Canvas, x: int) -> None:
        for key, y in zip(keys, in_a_row(len(keys), 24, 20), strict=True):
            is_down = key in self.context.switches.down
            canvas.box(x - 11, y - 7, 23, 15, LIT if is_down else DARK)
            canvas.centre(
                "tick" if key == "confirm" else "back-small", x, y, DARK if is_down else LIT
            )


class RestsClosed(Screen):
    """Names a switch that is stuck, or is a touch pad that the config does not know of."""

    def __init__(self, context: Context, key: str, then: Screen) -> None:
        super().__init__(context, back=then)
        self._key = key

    def pushed(self) -> Reply:
        return self.way_back

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(0, 0, 128, 12)
        canvas.text(self._key, 64, 0, "centre", ink=DARK)
        canvas.say(words.RESTS_CLOSED, 64, 14)
        canvas.text("active_high", 64, 51, "centre")
        prompt_push(canvas)


def controls_test(context: Context, menu: Screen) -> Screen:
    screen: Screen = ControlsTest(context, menu)
    for key in sorted(context.switches.resting_closed, reverse=True):
        screen = RestsClosed(context, key, screen)
    return screen
