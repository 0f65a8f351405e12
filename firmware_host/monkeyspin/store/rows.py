"""Turning rows back into values. Nothing from the disk is trusted: a misfit is a DamagedError."""

import json
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from sqlite3 import Connection
from typing import Any, NamedTuple

from monkeyspin.store.database import DamagedError, require
from monkeyspin.table.saved import Played, Records, Result, SavedGame

_GAME = (int, str, int, str, str, str, str, str, str, str, int, int, int, str, str)
_VERSION_1: dict[tuple[type, ...], str] = {
    _GAME: "games",
    (int, int, str, int): "moves",
    (str, str): "settings",
    (str, int): "wins",
}
_BEFORE_CHECKSUM = {**_VERSION_1, (*_GAME, int, int): "games"}
"""The types of a row's columns tell which table it is from, even in a file with no schema left."""

_GAMES_AT_ONCE = 100


class Row(NamedTuple):
    table: str
    values: Sequence[Any]
    has_checksum: bool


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
    lost_moves: int = 0
    """How many of a finished game's last moves were lost to damage. Its result stands."""
    moves_checksum: int | None = None
    """Of all the moves that are stored. None in version 1."""

    @property
    def result(self) -> Result:
        return self.with_moves(()).result(self.last_played)

    def with_moves(self, played: tuple[Played, ...]) -> SavedGame:
        set_up = self.game, self.players, self.rules, self.bots, self.options, self.seed
        return SavedGame(self.key, *set_up, played, self.over, self.scores, self.winners)


def checksum(values: Sequence[object]) -> int:
    return _crc(json.dumps(values))


def moves_checksum(played: Sequence[Played], earlier: int | None = None) -> int:
    """Given the checksum of one or more `earlier` moves, that of those and these together."""
    lines = [f"{by_person:d}{move}" for move, by_person in played]
    return _crc("\n".join(lines)) if earlier is None else _crc("\n".join(["", *lines]), earlier)


def _crc(text: str, earlier: int = -(2**31)) -> int:
    """CRC-32, moved into the range that SQLite stores in four bytes."""
    return zlib.crc32(text.encode(), earlier + 2**31) - 2**31


def verified(columns: Sequence[Any]) -> Row:
    types = tuple(map(type, columns))
    if types in _VERSION_1:
        return Row(_VERSION_1[types], columns, has_checksum=False)
    require(types[:-1] in _BEFORE_CHECKSUM, "a row has a value of the wrong type")
    require(checksum(columns[:-1]) == columns[-1], "a row fails its checksum")
    return Row(_BEFORE_CHECKSUM[types[:-1]], columns[:-1], has_checksum=True)


def to_entry(values: Sequence[Any]) -> Entry:
    column = dict(zip(Entry._fields, values, strict=False))
    return Entry(*values)._replace(
        players=_list_of_names(column["players"]),
        rules=_mapping(column["rules"], object),
        bots=_mapping(column["bots"], str),
        options=_mapping(column["options"], object),
        over=bool(column["over"]),
        scores=_mapping(column["scores"], int),
        winners=_list_of_names(column["winners"]),
    )


def select_entries(db: Connection, clauses: str, *parameters: object) -> list[Entry]:
    return list(map(to_entry, _select(db, "games", clauses, *parameters)))


def all_entries(db: Connection) -> Iterator[Entry]:
    """In short queries, since a reader holds up a save, and by id, which no save changes."""
    last_id = 0
    while batch := select_entries(db, "WHERE id > ? ORDER BY id LIMIT ?", last_id, _GAMES_AT_ONCE):
        require(batch[-1].id > last_id, "its games are out of order")
        yield from batch
        last_id = batch[-1].id


def select_moves(db: Connection, entry: Entry) -> tuple[Played, ...]:
    """One text and one checksum for them all is far quicker. Recovery uses each row's own."""
    # The rows come in the order of the table's key, and the checksum would tell if they did not.
    query = "SELECT group_concat(by_person || move, char(10)) FROM moves WHERE game_id = ?"
    text = db.execute(query, (entry.id,)).fetchone()[0] or ""
    played = tuple(map(_to_played, text.split("\n"))) if text else ()
    require(len(played) == entry.move_count - entry.lost_moves, f"game {entry.id} has lost moves")
    require(entry.moves_checksum in (None, _crc(text)), f"game {entry.id} has a changed move")
    return played


def select_settings(db: Connection) -> dict[str, Any]:
    return {name: parsed(value) for name, value in _select(db, "settings")}


def select_records(db: Connection) -> Records:
    """A row named by a face has its wins, and one named by a face and a game its best score."""
    records = Records()
    for name, number in _select(db, "wins"):
        face, _, game = name.partition(" ")
        if game:
            records.best_scores[face, game] = number
        else:
            records.wins += Counter({face: number})
    return records


def _select(db: Connection, table: str, clauses: str = "", *parameters: object) -> list[Any]:
    # Fetch first, so that the file is not kept locked while we decode.
    fetched = db.execute(f"SELECT * FROM {table} {clauses}", parameters).fetchall()
    found = list(map(verified, fetched))
    require(all(row.table == table for row in found), "a row has a value of the wrong type")
    return [row.values for row in found]


@lru_cache(maxsize=1024)  # The same few moves come again and again, in every game read at start-up.
def _to_played(line: str) -> Played:
    return Played(line[1:], by_person=not line.startswith("0"))


def _list_of_names(text: str) -> tuple[str, ...]:
    names = parsed(text)
    fits = isinstance(names, list) and all(isinstance(name, str) for name in names)
    require(fits, "a game has a misshapen list")
    return tuple(names)


def _mapping(text: str, kind: type) -> dict[str, Any]:
    mapping = parsed(text)
    fits = isinstance(mapping, dict) and all(isinstance(one, kind) for one in mapping.values())
    require(fits, "a game has a misshapen table")
    return dict(mapping)


def parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise DamagedError("a row holds bad JSON") from None
