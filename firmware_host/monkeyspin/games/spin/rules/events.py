"""What can happen in Spin Monkeys. Each event says how things stand after it."""

from typing import Literal

from monkeyspin.engine.game import Event
from monkeyspin.games.spin.rules.arena import Heading, Point
from monkeyspin.games.spin.rules.data import Card


class Placed(Event):
    player: str
    at: Point


class Dealt(Event):
    """A player's hand is full again."""

    reveals = True
    player: str


class Reshuffled(Event):
    """The discards become the deck."""


class Aimed(Event):
    player: str
    heading: Heading


class Chose(Event):
    player: str


class Revealed(Event):
    """Each seat's chosen card joins the end of its face-up row."""

    reveals = True
    round: int
    cards: tuple[Card, ...]


class Discarded(Event):
    """A player's earliest face-up card goes."""

    player: str
    card: Card
    cause: Literal["brake", "edge", "bump", "empty deck"]


class Whirled(Event):
    player: str
    by: str
    heading: Heading


class Ordered(Event):
    players: tuple[str, ...]


class SetOff(Event):
    """A car turns by the card just played, and counts its steps."""

    player: str
    card: Card
    heading: Heading
    steps: int


class Stepped(Event):
    player: str
    to: Point
    steps: int


class PickedUp(Event):
    player: str
    at: Point
    fruit: str
    leaves: str
    """The junction's sign from now on."""


class Slipped(Event):
    """The peel is removed. A card is drawn next."""

    player: str
    at: Point


class Gripped(Event):
    """A grip card carries the car over a peel."""

    player: str
    at: Point


class Swerved(Event):
    """A car that slipped or was pushed turns by a drawn card."""

    reveals = True
    player: str
    card: Card
    heading: Heading


class MetEdge(Event):
    player: str
    spring: bool


class TurnedAtEdge(Event):
    player: str
    heading: Heading
    steps: int


class Stuck(Event):
    """With no card to pay for a turn, the drive ends facing the edge."""

    player: str


class Bumped(Event):
    player: str
    other: str


class Stole(Event):
    reveals = True
    player: str
    victim: str
    fruit: str


class Pushed(Event):
    """A card is drawn next, and then the car slides."""

    player: str
    by: str
    direction: Heading
    steps: int


class SlidIntoEdge(Event):
    player: str


class RoundEnded(Event):
    round: int
