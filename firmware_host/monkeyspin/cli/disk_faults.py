"""The simulator's disk faults. SQLite itself fails, so the store meets the real errors."""

from collections.abc import Callable
from sqlite3 import Connection

from monkeyspin.store.store import Store


def disk_faults(store: Store) -> dict[str, Callable[[bool], None]]:
    """A switch for each fault, which any thread may work. While one is on, every save fails."""
    faults = {"disk-full": _Fault(_fill_disk), "disk-read-only": _Fault(_forbid_writing)}
    store.before_each_save.extend(faults.values())
    return {name: fault.switch for name, fault in faults.items()}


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
