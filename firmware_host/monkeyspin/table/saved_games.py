"""The games and settings as they are now, and which of them have yet to reach the disk."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from monkeyspin.table.saved import (
    RESULTS_AT_HAND,
    UNFINISHED_AT_HAND,
    Changes,
    Records,
    Result,
    SavedGame,
    StoreContents,
    Unfinished,
)

UNSAVED_AT_MOST = 500
"""A box whose disk never comes back must not fill its memory as well."""


@dataclass
class History:
    """What the menus may know of the saved games."""

    unfinished: list[Unfinished]
    """The one played last comes first."""
    results: list[Result]
    records: Records
    last_was_finished: bool


class SavedGames:
    def __init__(self, contents: StoreContents, today: Callable[[], str]) -> None:
        self.unfinished = list(contents.unfinished)
        self.history = History(
            [game.summary() for game in self.unfinished],
            list(contents.results),
            deepcopy(contents.records),
            contents.last_was_finished,
        )
        self._today = today
        self._last_result: tuple[str, Records] | None = None
        """The key of the game that has just ended, and the records without it."""
        self.changes = Changes(0, (), None)
        self.saved_up_to = 0

    @property
    def all_saved(self) -> bool:
        return self.saved_up_to == self.changes.number

    def find(self, key: str) -> SavedGame:
        return next(game for game in self.unfinished if game.key == key)

    def put(self, game: SavedGame, decisions: int | None = None) -> None:
        self.set_aside(game.key)
        self.history.last_was_finished = game.over
        if self._last_result and self._last_result[0] == game.key:  # It is being corrected.
            self.history.records = self._last_result[1]
            del self.history.results[0]
        self._last_result = (game.key, deepcopy(self.history.records)) if game.over else None
        if game.over:
            self.history.results.insert(0, game.result(self._today()))
            del self.history.results[RESULTS_AT_HAND:]
            self.history.records.add(self.history.results[0])
        else:
            if len(self.unfinished) >= UNFINISHED_AT_HAND:
                self.set_aside(_least_played(self.unfinished).key)
            self.unfinished.insert(0, game)
            self.history.unfinished.insert(0, game.summary(decisions))
        number, unsaved, settings = self.changes
        earlier = [other for other in unsaved if other.key != game.key]
        if len(earlier) > UNSAVED_AT_MOST:
            earlier.remove(_least_played(earlier))
        self.changes = Changes(number + 1, (*earlier, game), settings)

    def set_aside(self, key: str) -> None:
        """Offer it no more. It stays on disk."""
        self.unfinished = [game for game in self.unfinished if game.key != key]
        self.history.unfinished = [game for game in self.history.unfinished if game.key != key]

    def put_settings(self, settings: Mapping[str, Any]) -> None:
        self.changes = Changes(self.changes.number + 1, self.changes.games, settings)

    def confirm(self, saved: Changes) -> None:
        """These changes are on disk."""
        self.saved_up_to = saved.number
        if self.all_saved:
            self.changes = Changes(saved.number, (), None)


def _least_played(games: list[SavedGame]) -> SavedGame:
    """The one to let go of when room is needed. A toddler is likeliest to have begun it."""
    return min(reversed(games), key=lambda game: len(game.played))
