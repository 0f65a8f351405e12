"""One event of a drive: the arena on the left, and on the right who, which way, and why."""

from typing import NamedTuple

from monkeyspin.games.spin.rules import events
from monkeyspin.games.spin.rules.arena import WORTH, Point, ahead_of
from monkeyspin.games.spin.screens import lights, maps, sounds, words
from monkeyspin.games.spin.screens.storyboard import Still
from monkeyspin.ui import tunes
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import DARK, LIT, Canvas
from monkeyspin.ui.drawing.leds import LedCanvas
from monkeyspin.ui.drawing.sprites import arrow
from monkeyspin.ui.screen import Scene
from monkeyspin.ui.words.phrase import Phrase

_MOST_CARDS_SHOWN = 15
_DISCARD_PICTURES = {
    "brake": "effect-brake-16",
    "edge": "wall-16",
    "bump": "bump-16",
    "empty deck": "deck-9",
}


class Cause(NamedTuple):
    """How an event is told."""

    seconds: float
    caption: Phrase
    picture: str | None = None
    note: str = ""
    """A few characters under the picture."""
    tune: tunes.Tune = ()
    jolt: bool = False


def cause_of(still: Still) -> Cause | None:
    """None for an event that is not part of a drive."""
    match still.event:
        case events.SetOff(_, card):
            picture = f"effect-{card.effect}-16" if card.effect else "car-16"
            return Cause(1.2, words.TURNS(card.angle), picture)
        case events.Stepped(steps=steps):
            return Cause(0.35, words.STEPS(steps), "car-16", tune=sounds.STEP)
        case events.PickedUp(fruit=fruit):
            points = f"+{WORTH[fruit]}"
            return Cause(0.6, words.PICKS_UP[fruit], f"{fruit}-16", points, sounds.PICK_UP)
        case events.Slipped():
            return Cause(0.9, words.SLIPS, "peel-16", tune=sounds.SLIP, jolt=True)
        case events.Gripped():
            return Cause(0.8, words.GRIPS, "effect-grip-16")
        case events.Swerved(card=card):
            return Cause(1.1, words.SWERVES(card.angle), "dice")
        case events.MetEdge(spring=True):
            return Cause(0.8, words.SPRINGS, "effect-spring-16", tune=sounds.THUD, jolt=True)
        case events.MetEdge():
            return Cause(0.8, words.MEETS_WALL, "wall-16", tune=sounds.THUD, jolt=True)
        case events.TurnedAtEdge():
            return Cause(0.35, words.TURNS(45), "wall-16", tune=tunes.CLICK)
        case events.Stuck():
            return Cause(1.1, words.STUCK, "wall-16", tune=tunes.SHRUG)
        case events.Discarded(cause=cause):
            return Cause(0.8, words.DISCARDS[cause], _DISCARD_PICTURES[cause], "-1")
        case events.Whirled():
            return Cause(0.8, words.WHIRLED, "effect-whirl-16", tune=tunes.CLICK)
        case events.Bumped():
            return Cause(0.9, words.BUMPS, "bump-16", tune=sounds.THUD, jolt=True)
        case events.Stole(fruit=fruit):
            points = f"+{WORTH[fruit]}"
            return Cause(1.2, words.STEALS, f"{fruit}-16", points, tunes.MISCHIEF)
        case events.Pushed():
            return Cause(0.9, words.PUSHED, "bump-16")
        case events.SlidIntoEdge():
            return Cause(0.8, words.STOPS_AT_WALL, "wall-16", tune=sounds.THUD, jolt=True)
    return None


class Drive(Scene):
    signs_at = (0, 0)

    def __init__(self, context: Context, still: Still, cause: Cause) -> None:
        super().__init__(context)
        self.still, self._cause = still, cause
        self.due, self.tune = cause.seconds, cause.tune
        self._before, self._car = still.before.cars[still.seat], still.after.cars[still.seat]
        self.lamps = frozenset({self._car.player})

    def draw(self, canvas: Canvas) -> None:
        still, cause = self.still, self._cause
        heading = self._heading()
        cars = list(still.after.cars)
        cars[still.seat] = self._car._replace(heading=heading)
        maps.draw_floor(canvas, still.after.floor, still.window)
        shown = still.after._replace(cars=tuple(cars))
        maps.draw_cars(canvas, shown, still.window, still.seat, {still.seat: self._position()})
        maps.clear_side(canvas)
        self._draw_order(canvas)
        canvas.stamp(arrow(heading, large=True), 67, 11)
        if cause.picture:
            canvas.centre(cause.picture, 104 if cause.note else 111, 23)
        if cause.note:
            canvas.text(cause.note, 128, 18, "right")
        self._draw_face_up(canvas)
        canvas.say(cause.caption, 97, 42)

    def light(self, leds: LedCanvas) -> None:
        still = self.still
        flash = self._car.at if self._cause.jolt and not self.time.past(0.4) else None
        setting_off = isinstance(still.event, events.SetOff)
        blink = setting_off and self.time.blink(0.2)
        lights.light_arena(leds, still.after, still.seat, blink, flash)
        if setting_off:
            lights.light_number(leds, still.after, still.seat)

    def _heading(self) -> int:
        """The car turns clockwise an eighth at a time, so that the turn can be seen."""
        start, end = self._before.heading or 0, self._car.heading or 0
        eighths = (end - start) % 8
        return (start + self.time.count(0.15, 0.08, eighths)) % 8

    def _position(self) -> Point:
        window = self.still.window
        assert self._before.at is not None
        start, end = window.centre(self._before.at), window.centre(self._car.at or self._before.at)
        along = self.time.progress(0, 0.25) if start != end else 0.0
        if self._cause.jolt and not self.time.past(0.45):
            end = window.centre(ahead_of(self._before.at, self._car.heading or 0))
            along = 0.25 * self.time.blink(0.11)
        return (
            round(start[0] + (end[0] - start[0]) * along),
            round(start[1] + (end[1] - start[1]) * along),
        )

    def _draw_order(self, canvas: Canvas) -> None:
        """The cars in driving order. The one in view is lit, and those that are done underlined."""
        still = self.still
        order = still.order or range(len(still.after.cars))
        done = 0 if still.driver is None else still.order.index(still.driver)
        for place, seat in enumerate(order):
            x, lit = 65 + 8 * place + 4 * (8 - len(order)), seat == still.seat
            if lit:
                canvas.box(x, 0, 7, 9, LIT)
            canvas.text(seat + 1, x + 2, 2, font="badge", ink=DARK if lit else LIT)
            if place < done and not lit:
                canvas.fill(x, 8, 7, 1)

    def _draw_face_up(self, canvas: Canvas) -> None:
        """The row of face-up cards. The earliest is on the left, and blinks as it is lost."""
        had, has = len(self._before.face_up), len(self._car.face_up)
        cards = min(had, _MOST_CARDS_SHOWN)
        for card in range(cards):
            if card >= had - has or (self.time.blink(0.13) and not self.time.past(0.55)):
                canvas.fill(97 - 2 * cards + 4 * card, 37, 3, 5)
