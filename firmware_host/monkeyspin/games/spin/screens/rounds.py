"""The scenes between the drives: the deal, the reveal, the order, and the state of the game."""

from collections.abc import Sequence

from monkeyspin.games.spin.rules.arena import FRUIT, fruit_on
from monkeyspin.games.spin.rules.data import HAND_SIZE, Card
from monkeyspin.games.spin.rules.state import View
from monkeyspin.games.spin.screens import lights, maps, sounds, words
from monkeyspin.ui import tunes
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import DARK, LIT, Canvas
from monkeyspin.ui.drawing.leds import LedCanvas
from monkeyspin.ui.drawing.players import draw_badge
from monkeyspin.ui.effects import ToTable
from monkeyspin.ui.screen import Reply, Scene, Screen


class RoundScene(Scene):
    def __init__(self, context: Context, view: View) -> None:
        super().__init__(context)
        self.view = view

    def light(self, leds: LedCanvas) -> None:
        lights.light_arena(leds, self.view)


class Deal(RoundScene):
    due = 1.6
    tune = tunes.ticks(0.15 * card for card in range(1, HAND_SIZE + 1))

    def draw(self, canvas: Canvas) -> None:
        for card in range(self.time.count(0.15, 0.15, HAND_SIZE)):
            canvas.box(1 + 25 * card, 8, 26, 34)
            canvas.sprite("card-back", 1 + 25 * card, 8)
        canvas.say(words.NEW_CARDS, 64, 50)


class Reveal(RoundScene):
    tune = sounds.REVEAL
    _EVERY = 0.25

    def __init__(self, context: Context, view: View, cards: Sequence[Card]) -> None:
        super().__init__(context, view)
        self._cards = cards
        self.due = self._EVERY * len(cards) + 1.6

    def draw(self, canvas: Canvas) -> None:
        count = len(self._cards)
        across = count if count <= 4 else (count + 1) // 2
        shown = self.time.count(self._EVERY, self._EVERY, count)
        if count <= 4:
            canvas.say(words.ROUND(self.view.round), 64, 2)
        for seat, card in enumerate(self._cards):
            in_row = across if seat < across else count - across
            x = 64 - 16 * in_row + 32 * (seat % across)
            y = 20 if count <= 4 else 33 * (seat // across)
            canvas.box(x + 1, y, 30, 31)
            special = card.effect and seat < shown
            draw_badge(canvas, seat + 1, x + (10 if special else 16), y + 8, 9)
            if special:
                canvas.centre(f"effect-{card.effect}", x + 23, y + 8)
            canvas.text(f"{card.angle}°" if seat < shown else "?", x + 16, y + 17, "centre")


class Order(RoundScene):
    """Each car's number of cards, over the angle that it played as a slice of pie."""

    due = 2.2

    def __init__(self, context: Context, view: View, order: Sequence[int]) -> None:
        super().__init__(context, view)
        self._order = order

    def draw(self, canvas: Canvas) -> None:
        canvas.say(words.ORDER, 64, 0)
        room = min(32, 128 // len(self._order))
        for place, seat in enumerate(self._order):
            x = 64 + room * (2 * place + 1 - len(self._order)) // 2
            cards = self.view.cars[seat].face_up
            canvas.box(x - 7, 25, 15, 26)
            canvas.text(len(cards), x + 1, 27, "centre")
            canvas.disc(x, 43, 4, DARK)
            canvas.pen.pieslice((x - 4, 39, x + 4, 47), -90, cards[-1].angle - 90, LIT)
            draw_badge(canvas, seat + 1, x, 58, 9)
            if place and room > 22:
                canvas.centre("chevron-right", x - room // 2, 38)


class Standings(RoundScene):
    signs_at = (0, 0)
    due = 2.0

    def draw(self, canvas: Canvas) -> None:
        _draw_overview(canvas, self.context, self.view, overview_windows(self.view)[0])
        _draw_what_is_left(canvas, self.view, rounds_done=self.view.round)


class Overview(Screen):
    """The whole arena, the scores, and how much of the game is left."""

    signs_at = (0, 0)

    def __init__(self, context: Context, view: View) -> None:
        super().__init__(context)
        self._view = view
        self._windows = overview_windows(view)
        self._page = 0

    def turned(self, direction: int) -> Reply:
        self._page = (self._page + direction) % len(self._windows)
        return None

    def pushed(self) -> Reply:
        return ToTable()

    def tapped(self, pad: str) -> Reply:
        return ToTable()

    def back(self) -> Reply:
        return ToTable()

    def draw(self, canvas: Canvas) -> None:
        _draw_overview(canvas, self.context, self._view, self._windows[self._page])
        _draw_what_is_left(canvas, self._view, rounds_done=self._view.round - 1)
        if len(self._windows) > 1 and self._page == 0:  # On a later page it could hide a car.
            canvas.overlay("knob-turn-small", 52, 52)

    def light(self, leds: LedCanvas) -> None:
        """Each car in turn blinks beside its number, so that nobody has to tell them by colour."""
        cars = len(self._view.cars)
        seat = self.time.count(1.2, 1.2, cars)
        if seat < cars:
            lights.light_arena(leds, self._view, seat, self.time.blink(0.2))
            lights.light_number(leds, self._view, seat)
        else:
            lights.light_arena(leds, self._view)


def overview_windows(view: View) -> list[maps.Window]:
    """Windows that together cover the arena. One is enough up to 13x13."""
    width, height = len(view.floor[0]), len(view.floor)
    windows = (
        maps.framing(view.floor, [(min(x, width - 1), min(y, height - 1))], maps.OVERVIEW_CELL)
        for y in range(6, height + 6, 10)
        for x in range(6, width + 6, 10)
    )
    return list(dict.fromkeys(windows))


def _draw_overview(canvas: Canvas, context: Context, view: View, window: maps.Window) -> None:
    maps.draw_floor(canvas, view.floor, window)
    maps.draw_cars(canvas, view, window, None)
    maps.clear_side(canvas)
    hidden = context.settings.hidden_scores
    if len(view.cars) == 2:
        for seat, car in enumerate(view.cars):
            draw_badge(canvas, seat + 1, 77, 9 + 20 * seat, 15)
            if hidden:
                canvas.text("?", 106, 1 + 20 * seat, "centre", "big")
            else:
                canvas.number(car.score, 106, 1 + 20 * seat, 38)
    else:
        for seat, car in enumerate(view.cars):
            x, y = 67 + 31 * (seat % 2), 10 * (seat // 2)
            canvas.box(x, y, 7, 9, fill=LIT)
            canvas.text(seat + 1, x + 2, y + 2, font="badge", ink=DARK)
            canvas.text("?" if hidden else car.score, x + 9, y - 1)


def _draw_what_is_left(canvas: Canvas, view: View, rounds_done: int) -> None:
    """The fruit on the floor and, if there is a limit, the rounds to go."""
    left = [(f"{FRUIT[kind]}-7", count) for kind, count in enumerate(fruit_on(view.floor))]
    if view.rules.max_rounds:
        left.append(("flag-9", view.rules.max_rounds - rounds_done))
    canvas.fill(67, 40, 61, 1)
    room = 64 // len(left)
    for place, (picture, count) in enumerate(left):
        x = 65 + room * place + room // 2
        canvas.centre(picture, x - 1, 48)
        canvas.text(min(count, 99), x, 54, "centre")
