"""Turning rows back into values. Nothing from the disk is trusted: a misfit is a DamagedError."""

import json
from collections.abc import Sequence
from functools import lru_cache
from itertools import starmap
from sqlite3 import Connection
from typing import Any, NamedTuple

from monkeyspin.store.database import DamagedError
from monkeyspin.table.saved import Played, SavedGame

GAME_ROW = (int, str, int, str, str, str, str, str, str, str, int, int, int, str, str)
MOVE_ROW = (int, int, str, int)
SETTING_ROW = (str, str)
WINS_ROW = (str, int)


class Entry(NamedTuple):
    """A row of `games`: all that is stored of a game except its moves."""

    id: int
    key: str
    sequence: int
    """Grows with every save of any game. Games are ordered by this, since the wall clock jumps."""
    started: str
    last_played: str
    game: str
    players: tuple[str, ...]
    rules: dict[str, Any]
    bots: dict[str, str]
    options: dict[str, Any]
    seed: int
    move_count: int
    over: bool
    scores: dict[str, int]
    winners: tuple[str, ...]

    def with_moves(self, played: tuple[Played, ...]) -> SavedGame:
        return SavedGame(
            self.key,
            self.game,
            self.players,
            self.rules,
            self.bots,
            self.options,
            self.seed,
            played,
            self.over,
            self.scores,
            self.winners,
        )


def shape(row: Sequence[object]) -> tuple[type, ...]:
    return tuple(map(type, row))


def to_entry(row: Sequence[Any]) -> Entry:
    _require(shape(row) == GAME_ROW, "a game has a value of the wrong type")
    column = dict(zip(Entry._fields, row, strict=True))
    return Entry(*row)._replace(
        players=_list_of_names(column["players"]),
        rules=_mapping(column["rules"], object),
        bots=_mapping(column["bots"], str),
        options=_mapping(column["options"], object),
        over=bool(column["over"]),
        scores=_mapping(column["scores"], int),
        winners=_list_of_names(column["winners"]),
    )


def to_setting(row: Sequence[Any]) -> tuple[str, Any]:
    _require(shape(row) == SETTING_ROW, "a setting has a value of the wrong type")
    return row[0], _parsed(row[1])


def select_entries(db: Connection, clauses: str, *parameters: object) -> list[Entry]:
    # Fetch first, so that the file is not kept locked while we decode.
    found = db.execute(f"SELECT * FROM games {clauses}", parameters).fetchall()
    return [to_entry(row) for row in found]


def select_moves(db: Connection, entry: Entry) -> tuple[Played, ...]:
    query = (
        "SELECT move, by_person FROM moves"
        " WHERE game_id = ? AND number >= 0 AND number < ? ORDER BY number"
    )
    found = db.execute(query, (entry.id, entry.move_count)).fetchall()
    _require(len(found) == entry.move_count, f"game {entry.id} has lost moves")
    return tuple(starmap(_to_played, found))


def select_settings(db: Connection) -> dict[str, Any]:
    return dict(map(to_setting, db.execute("SELECT name, value FROM settings").fetchall()))


def select_wins(db: Connection) -> dict[str, int]:
    found = db.execute("SELECT player, count FROM wins WHERE count != 0").fetchall()
    _require(all(shape(row) == WINS_ROW for row in found), "the wins are unreadable")
    return dict(found)


@lru_cache(maxsize=1024)  # The same few moves come again and again, in every game read at start-up.
def _to_played(move: object, by_person: object) -> Played:
    if not isinstance(move, str):
        raise DamagedError("a move is not text")
    return Played(move, bool(by_person))


def _list_of_names(text: str) -> tuple[str, ...]:
    names = _parsed(text)
    fits = isinstance(names, list) and all(isinstance(name, str) for name in names)
    _require(fits, "a game has a misshapen list")
    return tuple(names)


def _mapping(text: str, kind: type) -> dict[str, Any]:
    mapping = _parsed(text)
    fits = isinstance(mapping, dict) and all(isinstance(one, kind) for one in mapping.values())
    _require(fits, "a game has a misshapen table")
    return dict(mapping)


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise DamagedError("a row holds bad JSON") from None


def _require(sound: bool, otherwise: str) -> None:
    if not sound:
        raise DamagedError(otherwise)
