"""What can happen in Cheeky Monkeys. A card is the number of bananas on it."""

from monkeyspin.engine.game import Event


class Dealt(Event):
    """A player's first card goes straight onto their tree."""

    reveals = True
    player: str
    card: int


class Spun(Event):
    reveals = True
    player: str
    section: str


class Drew(Event):
    reveals = True
    player: str
    card: int


class Hung(Event):
    """The held cards go on the player's tree."""

    player: str
    cards: int
    bananas: int


class Stole(Event):
    player: str
    victim: str
    card: int


class Declined(Event):
    player: str


class NothingToSteal(Event):
    player: str


class FellInPool(Event):
    """The held cards, which may be none, go to the pool."""

    player: str
    cards: int
    bananas: int


class WonPool(Event):
    """The pool, which may be empty, goes on the player's tree."""

    player: str
    cards: int
    bananas: int
