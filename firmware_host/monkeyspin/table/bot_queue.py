"""What the bots have been asked, and what they have answered so far."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from monkeyspin.engine.game import AnyGame


class BotRequest(NamedTuple):
    """All that a bot is told. Equal requests have equal answers."""

    game: AnyGame
    player: str
    level: str
    view: object
    moves: tuple[str, ...]
    seed: int


@dataclass
class _Entry:
    request: BotRequest
    move: str | None = None


class BotQueue:
    def __init__(self) -> None:
        self._entries: list[_Entry] = []

    @property
    def next_request(self) -> BotRequest | None:
        return next((entry.request for entry in self._entries if entry.move is None), None)

    def ask(self, requests: Iterable[BotRequest]) -> None:
        """Replace the queue, most urgent first. A request already in it keeps its answer."""
        self._entries = [self._entry_for(request) for request in requests]

    def answer(self, request: BotRequest, move: str) -> None:
        """The answer to a request that has been withdrawn is dropped."""
        for entry in self._entries:
            if entry.move is None and entry.request == request:
                entry.move = move

    def move_of(self, player: str, level: str) -> str | None:
        wanted = (
            e for e in self._entries if (e.request.player, e.request.level) == (player, level)
        )
        return next((entry.move for entry in wanted), None)

    def _entry_for(self, request: BotRequest) -> _Entry:
        known = next((entry for entry in self._entries if entry.request == request), None)
        return known or _Entry(request)
