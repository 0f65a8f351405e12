"""Writing games and settings, inside a transaction that the caller has begun."""

import json
from collections.abc import Mapping, Sequence
from sqlite3 import Connection
from typing import Any

from monkeyspin.store import rows
from monkeyspin.store.database import require
from monkeyspin.store.rows import Entry
from monkeyspin.table.saved import Played, SavedGame

_json = json.JSONEncoder(separators=(",", ":")).encode


def write_game(db: Connection, game: SavedGame, date: str, on_disk: SavedGame | None) -> None:
    """Make `game` the latest. If `on_disk` is its stored self, its moves need not be read back."""
    old = next(iter(rows.select_entries(db, "WHERE key = ?", game.key)), None)
    stored: Sequence[Played] = ()
    if old is not None:
        require(old.key == game.key, "its index leads to the wrong game")
        known = on_disk if on_disk and on_disk.key == game.key else None
        stored = known.played if known else rows.select_moves(db, old)
        if old.over and tuple(stored) == game.played:
            return
    entry = Entry(
        id=old.id if old else _highest(db, "id") + 1,
        key=game.key,
        sequence=_highest(db, "sequence") + 1,
        started=old.started if old else date,
        last_played=date,
        game=game.game,
        players=game.players,
        rules=dict(game.rules),
        bots=dict(game.bots),
        options=dict(game.options),
        seed=game.seed,
        move_count=len(game.played),
        over=game.over,
        scores=dict(game.scores),
        winners=game.winners,
    )
    shared = shared_length(stored, game.played)
    goes_on = old and 0 < shared == old.move_count - old.lost_moves
    write_entry(db, entry, game.played, shared, old.moves_checksum if old and goes_on else None)
    if old and old.over:  # Its result has been taken back, and a best score cannot be subtracted.
        db.execute("DELETE FROM wins")
        for finished in (one for one in rows.all_entries(db) if one.over):
            _add_to_records(db, finished)


def write_entry(
    db: Connection,
    entry: Entry,
    played: Sequence[Played],
    stored: int = 0,
    stored_checksum: int | None = None,
) -> None:
    """Write a game's row, its records, and its moves after the first `stored`.

    Given the checksum of those first moves, the work does not grow with their number.
    """
    checksum = rows.moves_checksum(
        played if stored_checksum is None else played[stored:], stored_checksum
    )
    entry = entry._replace(lost_moves=entry.move_count - len(played), moves_checksum=checksum)
    write_row(db, "games", [one if isinstance(one, int | str) else _json(one) for one in entry])
    db.execute("DELETE FROM moves WHERE game_id = ? AND number >= ?", (entry.id, stored))
    for number, one in enumerate(played[stored:], stored):
        write_row(db, "moves", (entry.id, number, *one))
    if entry.over:
        _add_to_records(db, entry)


def write_settings(db: Connection, settings: Mapping[str, Any]) -> None:
    db.execute("DELETE FROM settings")
    for name, value in settings.items():
        write_row(db, "settings", (name, _json(value)))


def write_row(db: Connection, table: str, values: Sequence[int | str]) -> None:
    values = [one if isinstance(one, str) else int(one) for one in values]  # As they are read back.
    places = "?, " * len(values)
    db.execute(f"REPLACE INTO {table} VALUES ({places}?)", (*values, rows.checksum(values)))


def _add_to_records(db: Connection, entry: Entry) -> None:
    """Keep the running totals that spare start-up a look at every game."""
    records = rows.select_records(db)
    records.add(entry.result)
    for face, _ in entry.result.people.values():
        write_row(db, "wins", (face, records.wins[face]))
        write_row(db, "wins", (f"{face} {entry.game}", records.best_scores[face, entry.game]))


def _highest(db: Connection, column: str) -> int:
    query = f"SELECT CAST(max({column}) AS INTEGER) FROM games"
    return db.execute(query).fetchone()[0] or 0


def shared_length(old: Sequence[Played], new: Sequence[Played]) -> int:
    if new[: len(old)] == old:  # No undo: the usual case, and quick however long the game.
        return len(old)
    differences = (n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    return next(differences, len(new))
