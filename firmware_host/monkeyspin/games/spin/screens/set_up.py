"""The questions before a game. Back returns to the one before."""

from dataclasses import dataclass, replace
from functools import partial

from monkeyspin.engine.bots import LEVELS
from monkeyspin.engine.game import AnyGame
from monkeyspin.games.spin.rules.data import HAND_SIZE, Rules
from monkeyspin.games.spin.screens import words
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.canvas import Canvas
from monkeyspin.ui.drawing.players import draw_badge
from monkeyspin.ui.effects import Start
from monkeyspin.ui.screen import Screen
from monkeyspin.ui.widgets.carousel import Carousel, Item
from monkeyspin.ui.widgets.dial import Dial
from monkeyspin.ui.words import common

QUICK_ROUNDS = 15


@dataclass(frozen=True)
class Plan:
    """The answers so far. Each method asks one more question."""

    context: Context
    game: AnyGame
    rules: Rules
    players: int = 2
    bots: int = 0
    level: str = "normal"
    secret: bool = True

    def ask_players(self) -> Screen:
        rules = self.rules
        most = min(len(self.game.colours), len(rules.arena.starts), sum(rules.deck) // HAND_SIZE)
        screen: Screen = Dial(
            self.context,
            common.PLAYERS,
            range(2, most + 1),
            lambda players: replace(self, players=players).ask_bots(screen),
            illustrate=lambda canvas, players: _draw_seats(canvas, players, 0),
        )
        return screen

    def ask_bots(self, back: Screen) -> Screen:
        def answered(bots: int) -> Screen:
            plan = replace(self, bots=bots)
            return plan.ask_level(screen) if bots else plan.ask_length(screen)

        screen = Dial(
            self.context,
            words.BOTS,
            range(self.players),
            answered,
            back,
            illustrate=lambda canvas, bots: _draw_seats(canvas, self.players, bots),
        )
        return screen

    def ask_level(self, back: Screen) -> Screen:
        items: list[Item] = []
        screen = Carousel(self.context, items, back)
        for stars, level in enumerate(LEVELS, 1):
            then = partial(replace(self, level=level).ask_length, screen)
            items.append(
                Item(partial(_draw_bot, stars), common.LEVELS[level], then, words.BOT_LEVEL)
            )
        return screen

    def ask_length(self, back: Screen) -> Screen:
        quick = replace(self, rules=replace(self.rules, max_rounds=QUICK_ROUNDS))
        items = [
            Item("pace", words.QUICK(QUICK_ROUNDS), lambda: quick.ask_hands(screen), words.LENGTH),
            Item("short", words.FULL, lambda: self.ask_hands(screen), words.LENGTH),
        ]
        screen: Screen = Carousel(self.context, items, back)
        return screen

    def ask_hands(self, back: Screen) -> Screen:
        in_the_open = replace(self, secret=False)
        items = [
            Item("monkey-hiding", words.SECRET, lambda: self.ask_starting(screen), words.HANDS),
            Item("monkey-happy", words.OPEN, lambda: in_the_open.ask_starting(screen), words.HANDS),
        ]
        alone = self.players - self.bots == 1
        screen: Screen = Carousel(self.context, items, back, chosen=int(alone))
        return screen

    def ask_starting(self, back: Screen) -> Screen:
        items = [
            Item("dice", words.AUTOMATIC, self._start(automatic=True), words.STARTING),
            Item("by-hand", words.BY_HAND, self._start(automatic=False), words.STARTING),
        ]
        return Carousel(self.context, items, back)

    def _start(self, automatic: bool) -> Start:
        players = self.game.colours[: self.players]
        bots = dict.fromkeys(players[self.players - self.bots :], self.level)
        options = {"open_hands": not self.secret, "automatic_start": automatic}
        return Start(self.game, self.rules, players, bots, options)


def _draw_seats(canvas: Canvas, players: int, bots: int) -> None:
    for seat in range(players):
        x = 64 + 8 * (2 * seat + 1 - players)
        if seat < players - bots:
            draw_badge(canvas, seat + 1, x, 42, 9)
        else:
            canvas.centre("robot-15", x, 42)


def _draw_bot(stars: int, canvas: Canvas, x: int, y: int) -> None:
    canvas.centre("robot-15", x, y - 6)
    for star in range(stars):
        canvas.centre("banana-7", x + 5 * (2 * star + 1 - stars), y + 10)
