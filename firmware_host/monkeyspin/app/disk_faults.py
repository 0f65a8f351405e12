"""The simulator's disk faults. SQLite itself fails, so the store meets the real errors."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from monkeyspin.store.database import DATABASE_NAME
from monkeyspin.store.store import Store

log = logging.getLogger(__name__)

_VERSIONS_AHEAD = 1000


def disk_faults(store: Store) -> dict[str, Callable[[bool], None]]:
    """A switch for each fault, which any thread may work. While one is on, every save fails."""
    faults = {"disk-full": _Fault(_fill_disk), "disk-read-only": _Fault(_forbid_writing)}
    store.before_each_save.extend(faults.values())
    return {name: fault.switch for name, fault in faults.items()}


class SaveFileFaults:
    """These change the real file, which may hold real games, and so only in ways that lose none."""

    def __init__(self, state_dir: Path) -> None:
        self._path = state_dir / DATABASE_NAME
        self._postdated = False

    def damage(self, damaged: bool) -> None:
        """Lose the table that recovery can work out again. Mending it is the store's job."""
        if damaged:
            self._change(lambda db: db.execute("DROP TABLE IF EXISTS wins"))

    def postdate(self, newer: bool) -> None:
        """Make it look like a later version's file, or undo that."""

        def shift_version(db: Connection) -> None:
            [version] = db.execute("PRAGMA user_version").fetchone()
            version = version % _VERSIONS_AHEAD + _VERSIONS_AHEAD * newer
            db.execute(f"PRAGMA user_version = {version}")
            self._postdated = newer

        if newer != self._postdated:
            self._change(shift_version)

    def _change(self, change: Callable[[Connection], object]) -> None:
        try:
            if not self._path.exists():
                raise OSError("nothing has been saved yet")
            with closing(sqlite3.connect(self._path, isolation_level=None)) as db:
                change(db)
        except (OSError, sqlite3.Error) as error:
            log.warning("the simulator cannot change %s: %s", self._path, error)


class _Fault:
    def __init__(self, strike: Callable[[Connection], None]) -> None:
        self._strike = strike
        self._on = False

    def switch(self, on: bool) -> None:
        self._on = on

    def __call__(self, db: Connection) -> None:
        if self._on:
            self._strike(db)


def _fill_disk(db: Connection) -> None:
    # The limit stops at the file's present size, and most saves fit in that. On a real disk they
    # would still need room for a journal, so ask for more room than the file has to spare.
    db.execute("PRAGMA max_page_count = 1")
    [spare_pages] = db.execute("PRAGMA freelist_count").fetchone()
    [page_size] = db.execute("PRAGMA page_size").fetchone()
    db.execute("CREATE TABLE ballast AS SELECT zeroblob(?)", ((spare_pages + 1) * page_size,))


def _forbid_writing(db: Connection) -> None:
    db.execute("PRAGMA query_only = ON")
