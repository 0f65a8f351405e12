"""The games and settings as they are now, and which of them have yet to reach the disk."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from monkeyspin.table.saved import (
    RESULTS_AT_HAND,
    UNFINISHED_AT_HAND,
    Changes,
    Result,
    SavedGame,
    StoreContents,
    people_among,
)

UNSAVED_AT_MOST = 500
"""A box whose disk never comes back must not fill its memory as well."""


class SavedGames:
    def __init__(self, kept: StoreContents) -> None:
        self.unfinished = list(kept.unfinished)
        """The one played last comes first."""
        self.results = list(kept.results)
        self.wins = Counter(kept.wins)
        self.changes = Changes(0, (), None)
        self._saved_up_to = 0

    @property
    def all_saved(self) -> bool:
        return self._saved_up_to == self.changes.number

    def put(self, game: SavedGame) -> None:
        others = [other for other in self.unfinished if other.key != game.key]
        if game.over:
            self.unfinished = others
            self.results = [Result(game.game, game.scores, game.winners), *self.results]
            del self.results[RESULTS_AT_HAND:]
            self.wins.update(people_among(game.winners, game.bots))
        else:
            self.unfinished = [game, *_at_most(UNFINISHED_AT_HAND - 1, others)]
        number, unsaved, settings = self.changes
        earlier = _at_most(UNSAVED_AT_MOST, [other for other in unsaved if other.key != game.key])
        self.changes = Changes(number + 1, (*earlier, game), settings)

    def set_aside(self, game: SavedGame) -> None:
        """Offer it no more. It stays on disk."""
        self.unfinished = [other for other in self.unfinished if other.key != game.key]

    def put_settings(self, settings: Mapping[str, Any]) -> None:
        self.changes = Changes(self.changes.number + 1, self.changes.games, settings)

    def confirm(self, saved: Changes) -> None:
        """These changes are on disk."""
        self._saved_up_to = saved.number
        if self.all_saved:
            self.changes = Changes(saved.number, (), None)


def _at_most(limit: int, games: list[SavedGame]) -> list[SavedGame]:
    """Make room by letting go of the least played, which a toddler is likeliest to have begun."""
    while len(games) > limit:
        games.remove(min(reversed(games), key=lambda game: len(game.played)))
    return games
