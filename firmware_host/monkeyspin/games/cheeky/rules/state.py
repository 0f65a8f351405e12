"""A game of Cheeky Monkeys at one moment."""

from typing import Literal, NamedTuple

from monkeyspin.engine.piles import Pile, spread
from monkeyspin.games.cheeky.rules.data import Rules

Phase = Literal["deal", "turn", "spinner", "card", "steal", "over"]
"""What the game waits for: a first card, spin or bank, the arrow, a card, a theft, or nothing."""


class State(NamedTuple):
    """Nothing here is secret, because the deck has no order: a state is its own view."""

    rules: Rules
    players: tuple[str, ...]
    seat: int
    phase: Phase
    deck: Pile
    trees: tuple[Pile, ...]
    held: Pile
    pool: Pile

    @property
    def player(self) -> str:
        return self.players[self.seat]

    @property
    def shows_scores(self) -> bool:
        """A companion's view may say no."""
        return True

    def cards(self, pile: Pile) -> tuple[int, ...]:
        """The bananas on each card of a pile, fewest first."""
        return spread(pile, self.rules.cards)

    def waiting_for(self, phase: Phase) -> "State":
        rules, players, seat, _, deck, trees, held, pool = self  # Much faster than _replace.
        return State(rules, players, seat, phase, deck, trees, held, pool)
