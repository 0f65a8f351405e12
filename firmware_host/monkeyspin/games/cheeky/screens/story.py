"""Turns the events of a move into scenes, and says how long each takes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from monkeyspin.engine.game import Event
from monkeyspin.engine.piles import Pile, changed
from monkeyspin.games.cheeky.rules import events
from monkeyspin.games.cheeky.rules.data import BANANA, CHEEKY, POOL, QUESTION
from monkeyspin.games.cheeky.rules.state import State
from monkeyspin.games.cheeky.screens import lessons, lights, scenes
from monkeyspin.games.cheeky.screens.arrow import SLOWING_SECONDS, Landing, Rest, Throw
from monkeyspin.games.cheeky.screens.carry import Cards, Carry, Move, Place, Pool, Tree
from monkeyspin.games.cheeky.screens.view import Badges
from monkeyspin.table.view import MoveOutcome
from monkeyspin.ui.context import Context
from monkeyspin.ui.drawing.leds import LedCanvas
from monkeyspin.ui.play.lesson import if_unseen
from monkeyspin.ui.screen import Scene


class Timing(NamedTuple):
    """Seconds. Thefts and splashes get the most, since they change who is winning."""

    first_spin: float
    next_spin: float
    at_rest: float
    theft: float
    pool: float
    """Into it or out of it."""
    keep: float
    nothing: float
    card_beside_wheel: float = 0
    """If any, a card is shown there for this long, and does not fill the screen."""


FOR_A_PERSON = Timing(SLOWING_SECONDS, SLOWING_SECONDS, 0.35, 2.0, 1.8, 1.1, 0.9)
FOR_A_BOT = Timing(0.5, 0.3, 0.15, 1.4, 1.0, 0.6, 0.45, card_beside_wheel=0.28)
FOR_AN_EASY_BOT = Timing(0.65, 0.45, 0.25, 1.7, 1.3, 0.9, 0.7, card_beside_wheel=0.45)
"""It plays with the youngest, and spins less often, so each of its moves can have longer."""


class Story:
    """Follows the cards from event to event, so that each scene has the totals of its moment."""

    def __init__(
        self, context: Context, outcome: MoveOutcome[State], badges: Badges, timing: Timing
    ) -> None:
        self._context, self._outcome, self._badges, self._timing = context, outcome, badges, timing
        self._before = before = outcome.before
        self._trees = dict(zip(before.players, map(self._cards, before.trees), strict=True))

    def scenes(self, throw: Throw, rest: Rest) -> list[Scene]:
        """The arrow, if it is spun, sets off with `throw` and stops at `rest`."""
        shown = []
        for index, event in enumerate(self._outcome.events):
            for scene in self._tell(event, throw, rest):
                scene.event_index = None if scene.lesson else index
                shown.append(scene)
        return shown

    def _tell(self, event: Event, throw: Throw, rest: Rest) -> Sequence[Scene]:
        timing, pool = self._timing, Pool(self._cards(self._before.pool))
        match event:
            case events.Spun(_, section):
                return self._spin(section, throw, rest)
            case events.Drew(_, card):
                drawn = self._draw(card, rest)
                if any(self._outcome.after.deck):
                    return [drawn]
                return [drawn, scenes.DeckIsEmpty(self._context, self._badges)]
            case events.FellInPool(player, cards, bananas):
                move = Move(Cards(cards, bananas), self._badges[player], pool, POOL)
                splash = partial(lights.light_section, section=POOL) if cards else self._bars()
                return [self._carry(move, timing.pool, self._bars(), splash)]
            case events.WonPool(_, cards, bananas):
                return [self._to_tree(Cards(cards, bananas), pool, QUESTION, timing.pool)]
            case events.Stole(_, victim, card):
                return [self._to_tree(Cards(1, card), self._tree(victim), CHEEKY, timing.theft)]
            case events.Hung(player, cards, bananas):
                held = Cards(cards, bananas)
                return [self._to_tree(held, self._badges[player], None, timing.keep)]
            case events.NothingToSteal() | events.Declined():
                return [self._to_tree(Cards(), None, CHEEKY, timing.nothing)]
        return []

    def _spin(self, section: str, throw: Throw, rest: Rest) -> list[Scene]:
        context, before, timing = self._context, self._before, self._timing
        landing = Landing(throw, rest, timing.next_spin if any(before.held) else timing.first_spin)
        at_rest = 0 if timing.card_beside_wheel and section == BANANA else timing.at_rest
        shown: list[Scene] = [scenes.SlowingDown(context, before, self._badges, landing, at_rest)]
        if self._outcome.after.phase == "steal" and timing is FOR_A_PERSON:
            shown.append(scenes.CheekyMonkey(context, before.player))
        return shown + if_unseen(context, lessons.SECTIONS[section])

    def _draw(self, card: int, rest: Rest) -> Scene:
        before, seconds = self._before, self._timing.card_beside_wheel
        if not seconds:
            return scenes.CardReveal(self._context, self._badges[before.player], card)
        kind = before.rules.cards.index(card)
        holding = before._replace(
            deck=changed(before.deck, kind, -1), held=changed(before.held, kind, +1)
        )
        return scenes.CardOnTheTable(self._context, holding, self._badges, rest, seconds)

    def _to_tree(
        self, load: Cards, source: Place | None, section: str | None, seconds: float
    ) -> Scene:
        player, bars_before = self._before.player, self._bars()
        move = Move(load, source, self._tree(player), section)
        self._trees[player] = self._trees[player].plus(load)
        if isinstance(source, Tree):
            self._trees[source.owner.colour] = source.cards.minus(load)
        return self._carry(move, seconds, bars_before, self._bars())

    def _carry(
        self,
        move: Move,
        seconds: float,
        before: Callable[[LedCanvas], None],
        after: Callable[[LedCanvas], None],
    ) -> Scene:
        seconds = seconds if move.load.number else self._timing.nothing
        return Carry(self._context, self._before.player, move, seconds, (before, after))

    def _bars(self) -> Callable[[LedCanvas], None]:
        scores = {player: cards.bananas for player, cards in self._trees.items()}
        return partial(
            lights.light_bars, scores=scores, badges=self._badges, active=self._before.player
        )

    def _tree(self, player: str) -> Tree:
        return Tree(self._badges[player], self._trees[player])

    def _cards(self, pile: Pile) -> Cards:
        return Cards(sum(pile), self._before.rules.bananas(pile))
