"""Reading the saves from outside the daemon, which may be running, or may have been killed.

Nothing here writes to the directory. A reader's lock holds up a save, so every query is short.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from monkeyspin.errors import RunError
from monkeyspin.store import rows
from monkeyspin.store.database import DATABASE_NAME, RECOVERY_REQUEST_NAME, DamagedError, NewerError
from monkeyspin.store.rows import Entry
from monkeyspin.store.snapshot import read_only
from monkeyspin.table.saved import Played

_Answer = TypeVar("_Answer")

_GAMES_AT_ONCE = 100
_PAGES_AT_ONCE = 100


def list_games(directory: Path) -> list[Entry]:
    """Every stored game, the one played last first. Raises RunError."""
    return _read(directory, _all_entries) or []


def read_game(directory: Path, game_id: int | None) -> tuple[Entry, tuple[Played, ...]] | None:
    """The game with this id or, given None, the one played last. Raises RunError."""

    def read(db: Connection) -> tuple[Entry, tuple[Played, ...]] | None:
        db.execute("BEGIN")  # So that no save comes between the game and its moves.
        if game_id is None:
            found = rows.select_entries(db, "ORDER BY sequence DESC LIMIT 1")
        else:
            found = rows.select_entries(db, "WHERE id = ?", game_id)
        return (found[0], rows.select_moves(db, found[0])) if found else None

    return _read(directory, read)


def problem(directory: Path) -> str | None:
    """Check all of the saves, and say what is wrong and how to mend it. No saves is no problem."""
    try:
        _read(directory, _check_everything)
    except RunError as error:
        return str(error)
    return None


def _read(directory: Path, read: Callable[[Connection], _Answer]) -> _Answer | None:
    path = directory / DATABASE_NAME
    try:
        return read_only(path, read) if path.exists() else None
    except DamagedError as error:
        raise RunError(
            f"{path} is damaged ({error}); to recover what is left, "
            f"create the file {directory / RECOVERY_REQUEST_NAME} and restart monkeyspin"
        ) from error
    except NewerError as error:
        raise RunError(f"{path} is from a newer version; update monkeyspin to read it") from error
    except OSError as error:
        raise RunError(f"cannot read {path}: {error.strerror or error}") from error


def _all_entries(db: Connection) -> list[Entry]:
    # By id, which no save changes, so that a save between two batches hides no game.
    entries: list[Entry] = []
    clauses = "WHERE id > ? ORDER BY id LIMIT ?"
    last_id = 0
    while batch := rows.select_entries(db, clauses, last_id, _GAMES_AT_ONCE):
        if batch[-1].id <= last_id:
            raise DamagedError("its games are out of order")
        entries += batch
        last_id = batch[-1].id
    return sorted(entries, key=lambda entry: entry.sequence, reverse=True)


def _check_everything(db: Connection) -> None:
    # The check is slow, so it is made on a temporary copy, taken a few pages at a time.
    with closing(sqlite3.connect("")) as copy:
        db.backup(copy, pages=_PAGES_AT_ONCE)
        if copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise DamagedError("it fails SQLite's integrity check")
        rows.select_settings(copy)
        rows.select_wins(copy)
        for entry in _all_entries(copy):
            rows.select_moves(copy, entry)
