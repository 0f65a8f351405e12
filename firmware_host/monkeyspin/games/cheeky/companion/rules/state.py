"""What the box knows of the cards on the real table."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from monkeyspin.engine.game import Event
from monkeyspin.engine.piles import Pile
from monkeyspin.games.cheeky.rules import data as cheeky
from monkeyspin.games.cheeky.rules.data import HELD, POOL

Phase = Literal["deal", "turn", "spinner", "card", "steal", "count", "over"]


@dataclass(frozen=True)
class Rules(cheeky.Rules):
    """Of the deck, only its size and its kinds of card matter: a real one may be mixed any way."""

    keep_score: bool

    @property
    def most_bananas(self) -> int:
        return sum(self.deck) * max(self.cards)


class Card(NamedTuple):
    bananas: int | None
    """None when the score is not kept."""
    place: str
    """A player's colour, HELD or POOL."""


class State(NamedTuple):
    """It reads like a view of the box's own game, so that the same screens can draw it."""

    rules: Rules
    players: tuple[str, ...]
    seat: int
    phase: Phase
    drawn: tuple[Card, ...]
    """In the order in which they were turned over."""
    totals: tuple[int | None, ...]
    """Each player's final count, once there is one."""

    @property
    def player(self) -> str:
        return self.players[self.seat]

    @property
    def shows_scores(self) -> bool:
        return self.rules.keep_score

    @property
    def face_down(self) -> int:
        return sum(self.rules.deck) - len(self.drawn)

    @property
    def deck(self) -> Pile:
        """Only its size is known."""
        return (self.face_down,)

    @property
    def trees(self) -> tuple[Pile, ...]:
        return tuple(map(self._pile, self.players))

    @property
    def held(self) -> Pile:
        return self._pile(HELD)

    @property
    def pool(self) -> Pile:
        return self._pile(POOL)

    @property
    def places(self) -> tuple[str, ...]:
        """Where a card may lie now."""
        return self.players if self.phase == "deal" else (*self.players, HELD, POOL)

    def count_at(self, place: str) -> int:
        return sum(card.place == place for card in self.drawn)

    def known_at(self, place: str) -> list[int]:
        """The bananas on each card there that was entered, fewest first."""
        return sorted(n for n, where in self.drawn if where == place and n is not None)

    def _pile(self, place: str) -> Pile:
        return tuple(map(self.known_at(place).count, self.rules.cards))


@dataclass(frozen=True)
class Took(Event):
    """A real card is turned over. The players saw it before the box did, so it reveals nothing."""

    player: str
    card: Card
