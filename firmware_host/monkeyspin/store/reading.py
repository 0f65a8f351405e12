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
from monkeyspin.store import checking, rows
from monkeyspin.store.database import DATABASE_NAME, RECOVERY_REQUEST_NAME, DamagedError, NewerError
from monkeyspin.store.rows import Entry
from monkeyspin.store.snapshot import read_only
from monkeyspin.table.saved import Played

_Answer = TypeVar("_Answer")

_PAGES_AT_ONCE = 100


def list_games(directory: Path) -> list[Entry]:
    """Every stored game, the one played last first. Raises RunError."""
    entries = _read(directory, lambda db: list(rows.all_entries(db))) or []
    return sorted(entries, key=lambda entry: entry.sequence, reverse=True)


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


def check(directory: Path) -> None:
    """Check all of the saves, and replay every game. Raises RunError. No saves is no problem."""
    _read(directory, _check_everything)


def _read(directory: Path, read: Callable[[Connection], _Answer]) -> _Answer | None:
    path = directory / DATABASE_NAME
    recover = f"create the file {directory / RECOVERY_REQUEST_NAME} and restart monkeyspin"
    try:
        return read_only(path, read) if path.exists() else None
    except DamagedError as error:
        cure = f"to recover what is left, {recover}"
        raise RunError(f"{path} is damaged ({error})", cure) from error
    except NewerError as error:
        cure = f"update monkeyspin to read it. If no newer version has run here, {recover}"
        raise RunError(f"{path} is from a newer version", cure) from error
    except OSError as error:
        raise RunError(f"cannot read {path}: {error.strerror or error}") from error


def _check_everything(db: Connection) -> None:
    # The check is slow, so it is made on a temporary copy, taken a few pages at a time.
    with closing(sqlite3.connect("")) as copy:
        db.backup(copy, pages=_PAGES_AT_ONCE)
        checking.check(copy, replay=True)
