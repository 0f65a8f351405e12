"""The pictures round the driving: the deal, the reveal, the order, and the standings."""

from collections.abc import Sequence

from monkeyspin.games.spin.rules.arena import turned
from monkeyspin.games.spin.rules.data import HAND_SIZE
from monkeyspin.games.spin.rules.state import View, seat_of
from monkeyspin.games.spin.screens import cards, lights, overview, words
from monkeyspin.games.spin.story.scene import Scene
from monkeyspin.games.spin.story.story import SECONDS_FOR_A_CARD
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import LIT, WIDTH, Canvas
from monkeyspin.ui.drawing.leds import LedCanvas
from monkeyspin.ui.drawing.players import Badge, draw_badge
from monkeyspin.ui.drawing.rows import in_a_row
from monkeyspin.ui.drawing.scores import Score, draw_scores
from monkeyspin.ui.drawing.stopwatch import between
from monkeyspin.ui.screen import DOUBLE_CLICK_SECONDS, Animation
from monkeyspin.ui.story.beat import Beat
from monkeyspin.ui.widgets.footer import draw_footer

_CARDS_TOP = 40


class RoundAnimation(Animation):
    def __init__(self, context: Context, beat: Beat[Scene], badges: Sequence[Badge]) -> None:
        super().__init__(context, beat)
        self.badges, self.view = badges, beat.scene.view

    def light(self, leds: LedCanvas) -> None:
        lights.light_arena(leds, self.view, trails=self.beat.scene.trails)


class IntoTheMiddle(RoundAnimation):
    """The last to choose still has the box in their hands, where nobody else can see it."""

    guard = DOUBLE_CLICK_SECONDS

    def draw(self, canvas: Canvas) -> None:
        canvas.say(words.INTO_THE_MIDDLE, 64, 0)
        canvas.centre("box-on-table", 64, 31 + 2 * self.time.blink())
        canvas.pen.ellipse((30, 36, 97, 50), outline=LIT)
        around = ((18, 45), (109, 45), (22, 25), (105, 25), (5, 34), (122, 34), (37, 19), (90, 19))
        for badge, (x, y) in zip(self.badges, around, strict=False):
            draw_badge(canvas, badge, x, y, 15 if len(self.badges) <= 4 else 9)
        draw_footer(canvas, words.THEN_PUSH, can_turn=False)


class Deal(RoundAnimation):
    def draw(self, canvas: Canvas) -> None:
        for card in range(self.time.count(0, SECONDS_FOR_A_CARD, HAND_SIZE)):
            canvas.box(1 + 25 * card, 8, 26, 34)
            canvas.sprite("card-back", 1 + 25 * card, 8)
        canvas.say(words.NEW_CARDS, 64, 50)


class Reveal(RoundAnimation):
    """Each face, over the arrow that its player chose."""

    def draw(self, canvas: Canvas) -> None:
        title = words.LAST_CARD if self.view.is_last_card else words.ROUND(self.view.round)
        canvas.say(title, 64, 0)
        count = len(self.badges)
        turned_over = self.time.count(0.05, 0.3 / count, count)
        for seat in range(count):
            if seat < turned_over:
                _draw_driver(canvas, self.view, self.badges, seat)
            else:
                draw_hidden_card(canvas, self.badges, seat)


class Order(RoundAnimation):
    """The same faces slide into their places in the queue."""

    def draw(self, canvas: Canvas) -> None:
        is_tied = len({len(car.face_up) for car in self.view.cars}) == 1
        canvas.say(words.ORDER_IN_A_TIE if is_tied else words.ORDER, 64, 0)
        count, sliding = len(self.badges), self.time.progress(0, 0.25)
        speeds = [len(car.face_up) for car in self.view.cars]
        for place, seat in enumerate(seat_of(self.view.cars, one) for one in self.beat.scene.order):
            x = between(_column(seat, count), _column(place, count), sliding)
            draw_badge(canvas, self.badges[seat], x, 25, _face_size(count))
            if sliding == 1:
                _draw_speed(canvas, x, _room(count) - 4, speeds[seat], max(speeds))


class Standings(RoundAnimation):
    def draw(self, canvas: Canvas) -> None:
        view = self.view
        if self.context.settings.hidden_scores:
            overview.draw_what_is_left(canvas, view, rounds_done=view.round)
            return
        if view.rules.max_rounds:
            canvas.say(words.ROUNDS_LEFT(view.rules.max_rounds - view.round), 64, 0)
        else:
            overview.draw_fruit_in_a_line(canvas, view)
        best = max(1, *(car.score for car in view.cars))
        scores = [
            Score(badge, car.score, car.score == best)
            for badge, car in zip(self.badges, view.cars, strict=True)
        ]
        draw_scores(canvas, sorted(scores, key=lambda score: -score.number))


def draw_hidden_card(
    canvas: Canvas, badges: Sequence[Badge], seat: int, chosen: bool = True
) -> None:
    x = _column(seat, len(badges))
    draw_badge(canvas, badges[seat], x, 25, _face_size(len(badges)))
    if chosen:
        canvas.centre("card-back-15", x, _CARDS_TOP + 7)


def _draw_driver(canvas: Canvas, view: View, badges: Sequence[Badge], seat: int) -> None:
    car, x = view.cars[seat], _column(seat, len(badges))
    assert car.played
    draw_badge(canvas, badges[seat], x, 25, _face_size(len(badges)))
    heading = turned(car.heading or 0, car.played.angle)
    cards.draw_card(canvas, x - 7, _CARDS_TOP, heading)
    if car.played.effect:
        canvas.centre(f"effect-{car.played.effect}", x, _CARDS_TOP + 20)


def _draw_speed(canvas: Canvas, x: int, room: int, count: int, most: int) -> None:
    """A player's face-up cards, in up to two rows. If anybody's do not fit, all get a number."""
    abreast, top = room // 6, _CARDS_TOP + 4
    if most > 2 * abreast:
        canvas.sprite("card-step", x - 2, top)
        canvas.text(count, x + 1, top + 8, "centre")
        return
    for row, in_row in enumerate((min(count, abreast), max(0, count - abreast))):
        cards.draw_steps(canvas, x + 1 - 3 * in_row, top + 9 * row, room, in_row)


def _column(place: int, count: int) -> int:
    return in_a_row(count, 63, _room(count))[place]


def _room(count: int) -> int:
    return min(32, WIDTH // count)


def _face_size(count: int) -> int:
    return 25 if count <= 4 else 15
