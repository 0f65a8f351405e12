"""Tables and settings as plain data, on their way to and from the store."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from monkeyspin.engine.game import CHANCE

UNFINISHED_AT_HAND = 50
RESULTS_AT_HAND = 20


def people_among(winners: Iterable[str], bots: Mapping[str, str]) -> list[str]:
    """A bot's win is not added to those of whoever usually has its colour."""
    return [winner for winner in winners if winner not in bots]


class Played(NamedTuple):
    move: str
    by_person: bool = False
    """Whether a person chose it: these are the moves that undo takes back."""


class Unfinished(NamedTuple):
    """A saved game as the menus list it, without its seed or its moves."""

    key: str
    game: str
    players: tuple[str, ...]
    decisions: int


@dataclass(frozen=True)
class SavedGame:
    key: str
    """Tells this game from every other, even before the store has given it a number."""
    game: str
    players: tuple[str, ...]
    rules: Mapping[str, Any]
    """In full, as a record holds them."""
    bots: Mapping[str, str]
    """The level of each seat that a bot plays."""
    options: Mapping[str, Any]
    """How the box presents the game, such as open hands. They change no rule."""
    seed: int
    """From 0 to 2**63 - 1."""
    played: tuple[Played, ...]
    over: bool
    scores: Mapping[str, int]
    winners: tuple[str, ...]

    @cached_property
    def summary(self) -> Unfinished:
        decisions = sum(not played.move.startswith(CHANCE) for played in self.played)
        return Unfinished(self.key, self.game, self.players, decisions)


class Result(NamedTuple):
    """A finished game, as the box lists it."""

    game: str
    scores: Mapping[str, int]
    winners: tuple[str, ...]


@dataclass(frozen=True)
class StoreContents:
    """What the store held when the box was switched on."""

    settings: Mapping[str, Any] = field(default_factory=dict)
    unfinished: tuple[SavedGame, ...] = ()
    """The one played last comes first."""
    results: tuple[Result, ...] = ()
    """The latest few, newest first."""
    wins: Mapping[str, int] = field(default_factory=dict)
    """By people, over all the games ever finished. A shared win counts for each winner."""
    notice: Literal["recovered", "newer", "unreadable"] | None = None
    """A damaged file was put aside, a newer version's is left alone, or none could be read."""


class Changes(NamedTuple):
    """All that is not yet known to be on disk. Writing it twice does no harm."""

    number: int
    """Grows with every change."""
    games: tuple[SavedGame, ...]
    """The one played last comes last."""
    settings: Mapping[str, Any] | None
