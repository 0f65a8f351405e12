"""A player's decisions: where to start, which way to aim, and which card to play."""

import math
from collections.abc import Sequence

from monkeyspin.engine.game import Event
from monkeyspin.games.spin.rules import events
from monkeyspin.games.spin.rules.arena import HEADINGS, Floor, Point, ahead_of
from monkeyspin.games.spin.rules.driving import preview
from monkeyspin.games.spin.rules.state import View
from monkeyspin.games.spin.screens import lights, maps, words
from monkeyspin.games.spin.screens.rounds import Overview
from monkeyspin.table.view import TableView
from monkeyspin.ui.drawing import fonts
from monkeyspin.ui.drawing.canvas import DARK, LIT, Canvas
from monkeyspin.ui.drawing.leds import LedCanvas
from monkeyspin.ui.drawing.players import draw_badge
from monkeyspin.ui.drawing.sprites import arrow
from monkeyspin.ui.effects import Play
from monkeyspin.ui.play.open_game import OpenGame
from monkeyspin.ui.screen import DOUBLE_CLICK_SECONDS, NO_PAUSE, Reply, Screen
from monkeyspin.ui.widgets.carousel import draw_footer
from monkeyspin.ui.words.phrase import Phrase


def hands_are_secret(table: TableView[View]) -> bool:
    return not table.options.get("open_hands")


class Turn(Screen):
    """Everything here that can leave the OLED, the lights included, is an onlooker's view."""

    guard = 0.3
    signs_at = (0, 0)

    def __init__(self, game: OpenGame[View], player: str) -> None:
        super().__init__(game.context)
        self.game = game
        self.player = player
        self.seat = game.table.players.index(player)
        self.public = game.table.view()
        self.lamps = frozenset({player})

    def tapped(self, pad: str) -> Reply:
        return Overview(self.context, self.public)

    def light(self, leds: LedCanvas) -> None:
        lights.light_arena(leds, self.public, self.seat, self.time.blink())

    def with_own_car(self, at: Point | None, heading: int | None) -> View:
        cars = list(self.public.cars)
        cars[self.seat] = cars[self.seat]._replace(at=at, heading=heading)
        return self.public._replace(cars=tuple(cars))


class Place(Turn):
    def __init__(self, game: OpenGame[View], player: str) -> None:
        super().__init__(game, player)
        self._moves = sorted(
            game.table.moves(player),
            key=lambda move: _clock_position(self.public.floor, _place_of(move)),
        )
        self._chosen = self._moves.index(game.hint) if game.hint else 0

    def turned(self, direction: int) -> Reply:
        self._chosen = (self._chosen + direction) % len(self._moves)
        return None

    def pushed(self) -> Reply:
        return Play(self._moves[self._chosen])

    def draw(self, canvas: Canvas) -> None:
        at = _place_of(self._moves[self._chosen])
        window = maps.framing(self.public.floor, [at], maps.OVERVIEW_CELL)
        maps.draw_floor(canvas, self.public.floor, window)
        for move in self._moves:
            if window.shows(_place_of(move)):
                x, y = window.centre(_place_of(move))
                canvas.text("+", x + 1, y - 5, "centre")
        shown = self.with_own_car(None if self.time.blink(0.3) else at, None)
        maps.draw_cars(canvas, shown, window, self.seat)
        maps.clear_side(canvas)
        draw_badge(canvas, self.seat + 1, 97, 13, 25)
        _draw_instruction(canvas, words.PLACE)

    def light(self, leds: LedCanvas) -> None:
        shown = self.with_own_car(_place_of(self._moves[self._chosen]), None)
        lights.light_arena(leds, shown, self.seat, self.time.blink(0.3))


class Aim(Turn):
    def __init__(self, game: OpenGame[View], player: str) -> None:
        super().__init__(game, player)
        self._at = self.public.cars[self.seat].at or (0, 0)
        self._heading = round(8 * _clock_position(self.public.floor, self._at) + 4) % 8  # Inwards.
        if game.hint:
            self._heading = HEADINGS.index(game.hint.split()[-1])

    def turned(self, direction: int) -> Reply:
        self._heading = (self._heading + direction) % 8
        return None

    def pushed(self) -> Reply:
        return Play(f"{self.player} aim {HEADINGS[self._heading]}")

    def draw(self, canvas: Canvas) -> None:
        window = maps.framing(self.public.floor, [self._at])
        maps.draw_floor(canvas, self.public.floor, window)
        maps.draw_target(canvas, window, ahead_of(self._at, self._heading))
        maps.draw_cars(canvas, self.with_own_car(self._at, self._heading), window, self.seat)
        maps.clear_side(canvas)
        draw_badge(canvas, self.seat + 1, 81, 13, 25)
        canvas.stamp(arrow(self._heading, large=True), 99, 1)
        _draw_instruction(canvas, words.AIM)

    def light(self, leds: LedCanvas) -> None:
        lights.light_arena(leds, self.with_own_car(self._at, self._heading), self.seat)


class Cover(Turn):
    """Names the next player, and keeps their hand hidden until they push."""

    guard = DOUBLE_CLICK_SECONDS
    signs_at = (119, 14)

    def pushed(self) -> Reply:
        return Hand(self.game, self.player)

    def draw(self, canvas: Canvas) -> None:
        canvas.say(words.PASS_TO, 64, 0)
        canvas.centre("monkey-hiding", 22, 32)
        draw_badge(canvas, self.seat + 1, 64, 31, 25)
        canvas.centre("card-back", 103, 32)
        draw_footer(canvas, words.OTHERS_LOOK_AWAY, can_turn=False)


class Hand(Turn):
    """Turn to browse the cards, each with its path. It makes no sound, and moves no light."""

    def __init__(self, game: OpenGame[View], player: str) -> None:
        super().__init__(game, player)
        self.secret = hands_are_secret(game.table)
        self._view = game.table.view(player)
        self._moves = [f"{player} play {card}" for card in self._view.hand]
        self._drives = [preview(self._view, card) for card in self._view.hand]
        self._chosen = self._moves.index(game.hint) if game.hint else 0
        self._is_forced = len(set(self._moves)) == 1
        if self._is_forced:
            self.due = NO_PAUSE if self.context.instant else 1.5

    def turned(self, direction: int) -> Reply:
        self._chosen = (self._chosen + direction) % len(self._moves)
        return None

    def pushed(self) -> Reply:
        # Undo passes over a forced card, unless that would tell the others of a secret hand.
        return Play(self._moves[self._chosen], by_person=self.secret or not self._is_forced)

    def timed_out(self) -> Reply:
        return self.pushed()

    def light(self, leds: LedCanvas) -> None:
        lights.light_arena(leds, self.public, self.seat)

    def draw(self, canvas: Canvas) -> None:
        card, drive = self._view.hand[self._chosen], self._drives[self._chosen]
        self._draw_path(canvas, drive)
        draw_badge(canvas, self.seat + 1, 72, 6, 9)
        canvas.stamp(arrow(self.public.cars[self.seat].heading or 0), 82, 0)
        canvas.text(f"+{card.angle}°", 127, 1, "right")
        canvas.say(words.EFFECTS_DO[card.effect] if card.effect else _outlook(drive), 97, 13)
        for place, held in enumerate(self._view.hand):
            x, y = 67 + 21 * (place % 3), 25 + 20 * (place // 3)
            ink = DARK if place == self._chosen else LIT
            canvas.box(x, y, 19, 19, LIT if ink == DARK else DARK)
            canvas.stamp(arrow(_setting_off(self._drives[place]).heading), x + 3, y + 3, ink)
            if held.effect:
                canvas.fill(x + 11, y + 11, 9, 9, DARK)
                canvas.sprite(f"effect-{held.effect}", x + 12, y + 12)
        if self._moves[self._chosen] == self.game.hint:
            canvas.prompt("tick", 114, 50)
        else:
            canvas.prompt("knob-push-small", 113, 50)

    def _draw_path(self, canvas: Canvas, drive: Sequence[Event]) -> None:
        start = self.public.cars[self.seat].at or (0, 0)
        path = [start, *(event.to for event in drive if isinstance(event, events.Stepped))]
        window = maps.framing(self.public.floor, path)
        maps.draw_floor(canvas, self.public.floor, window)
        for at in path[1:-1]:
            x, y = window.centre(at)
            canvas.invert(x - 4, y - 4, 9, 9)
        maps.draw_target(canvas, window, path[-1])
        shown = self.with_own_car(start, _setting_off(drive).heading)
        maps.draw_cars(canvas, shown, window, self.seat)
        if warning := _warning(drive):
            x, y = window.centre(path[-1])
            width = fonts.width(warning) + 4
            x, y = (x - 5 - width if x + 6 + width > 64 else x + 6), max(0, min(y - 6, 52))
            canvas.fill(x, y, width, 12, DARK)
            canvas.text(warning, x + 2, y + 1)
        maps.clear_side(canvas)


def _outlook(drive: Sequence[Event]) -> Phrase:
    meets_wall = any(isinstance(event, events.MetEdge) for event in drive)
    return words.WALL_AHEAD if meets_wall else words.STEPS(_setting_off(drive).steps)


def _warning(drive: Sequence[Event]) -> str:
    """What stands at the path's end: a slip, a bump, or the cards that the wall will cost."""
    if isinstance(drive[-1], events.Slipped):
        return "?"
    if any(isinstance(event, events.Bumped) for event in drive):
        return "!"
    lost = sum(isinstance(event, events.Discarded) and event.cause == "edge" for event in drive)
    return f"-{lost}" if lost else ""


def _setting_off(drive: Sequence[Event]) -> events.SetOff:
    return next(event for event in drive if isinstance(event, events.SetOff))


def _clock_position(floor: Floor, at: Point) -> float:
    """In turns, clockwise from the top, as seen from the arena's middle."""
    return math.atan2(2 * at[0] + 1 - len(floor[0]), len(floor) - 1 - 2 * at[1]) / math.tau % 1


def _place_of(move: str) -> Point:
    x, y = move.split()[2:]
    return int(x), int(y)


def _draw_instruction(canvas: Canvas, instruction: Phrase) -> None:
    canvas.say(instruction, 97, 29)
    canvas.sprite("knob-turn-small", 80, 53)
    canvas.prompt("knob-push-small", 104, 53)
