"""A game of Spin Monkeys at one moment, and what one player may know of it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from monkeyspin.engine.piles import Pile
from monkeyspin.games.spin.rules.arena import Floor, Heading, Point, points_for
from monkeyspin.games.spin.rules.data import Card, Rules

Phase = Literal["place", "deal", "choose", "drive", "over"]


class Car(NamedTuple):
    """All that the table can see of one player."""

    player: str
    at: Point | None = None
    heading: Heading | None = None
    face_up: tuple[Card, ...] = ()
    """Earliest first."""
    fruit: tuple[int, ...] = (0, 0, 0)
    """Apples, oranges and bananas."""
    played: Card | None = None
    """The card revealed last. It counts for its round even after it has been discarded."""

    @property
    def score(self) -> int:
        return points_for(self.fruit)


class Pause(NamedTuple):
    """A car in mid-course, waiting for chance."""

    draw: Literal["card", "fruit"]
    seat: int
    steps: int
    slide: Heading | None = None
    """The direction in which it is being pushed, or None when it drives."""


class State(NamedTuple):
    rules: Rules
    phase: Phase
    round: int
    floor: Floor
    cars: tuple[Car, ...]
    discards: Pile
    to_drive: tuple[int, ...]
    """The seats whose drive in this round has not begun."""
    pause: Pause | None
    # The secrets. The deck is one too, since it tells what is in the hands.
    deck: Pile
    hands: tuple[tuple[Card, ...], ...]
    chosen: tuple[Card | None, ...]


class View(NamedTuple):
    rules: Rules
    phase: Phase
    round: int
    floor: Floor
    cars: tuple[Car, ...]
    discards: Pile
    hand_sizes: tuple[int, ...]
    have_chosen: tuple[bool, ...]
    seat: int | None
    """Whose view this is. An onlooker has no seat and no hand."""
    hand: tuple[Card, ...]
    chosen: Card | None

    @property
    def car(self) -> Car:
        """The viewer's own."""
        assert self.seat is not None
        return self.cars[self.seat]

    @property
    def is_last_card(self) -> bool:
        """Whether the hands, which all run out together, have one card left."""
        return self.hand_sizes[0] == 1


def seat_of(cars: Sequence[Car], player: str) -> int:
    return [car.player for car in cars].index(player)


def without(hand: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    """The hand less one such card."""
    place = hand.index(card)
    return hand[:place] + hand[place + 1 :]
