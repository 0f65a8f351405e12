"""Turning rows back into values. Nothing from the disk is trusted: a misfit is a DamagedError."""

import json
from collections.abc import Sequence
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
    played = select_unbroken_moves(db, entry.id)
    _require(len(played) == entry.move_count, f"game {entry.id} has lost moves")
    return played


def select_unbroken_moves(db: Connection, game_id: int) -> tuple[Played, ...]:
    """A game's moves, up to the first that is missing."""
    query = "SELECT number, move, by_person FROM moves WHERE game_id = ? ORDER BY number"
    played: list[Played] = []
    for number, move, by_person in db.execute(query, (game_id,)).fetchall():
        if number != len(played) or not isinstance(move, str):
            break
        played.append(Played(move, bool(by_person)))
    return tuple(played)


def select_settings(db: Connection) -> dict[str, Any]:
    return dict(map(to_setting, db.execute("SELECT name, value FROM settings").fetchall()))


def select_wins(db: Connection) -> dict[str, int]:
    found = db.execute("SELECT player, count FROM wins WHERE count != 0").fetchall()
    _require(all(shape(row) == WINS_ROW for row in found), "the wins are unreadable")
    return dict(found)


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
