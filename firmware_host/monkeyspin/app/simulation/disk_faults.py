"""The simulator's store: the real one, wrapped in the faults of a disk and of its file."""

import logging
import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from monkeyspin.store.database import DATABASE_NAME, NewerError, refuse_newer
from monkeyspin.store.reading import copy_saves
from monkeyspin.store.store import Store
from monkeyspin.table.saved import Changes, SavedGame, StoreContents, Unfinished

log = logging.getLogger(__name__)

FILE_FAULTS = ("saves-damaged", "saves-newer")


class SimulatedDisk:
    """Stands in for the store. Any thread may work its faults."""

    def __init__(self, directory: Path, open_store: Callable[..., Store], protect: bool) -> None:
        """With `protect`, damaging the file first moves all saving to a copy."""
        self.faults: dict[str, Callable[[bool], None]] = {
            "disk-full": partial(self._refuse, "the disk is full"),
            "disk-read-only": partial(self._refuse, "the disk is read-only"),
            "saves-damaged": self._damage,
            "saves-newer": self._postdate,
        }
        self._directory, self._protect = directory, protect
        self._open_store = partial(open_store, refuse_newer=self._refuse_newer)
        self._refusals: set[str] = set()
        self._postdated = False
        self._copy: TemporaryDirectory[str] | None = None
        self._lock = threading.Lock()
        self._store = self._open_store(directory)

    @property
    def contents(self) -> StoreContents:
        return self._store.contents

    @property
    def mendings(self) -> int:
        return self._store.mendings

    def reopen(self) -> None:
        """Start again, so as to meet the faults at start-up."""
        self._store.close()
        self._store = self._open_store(self._directory)

    def show(self, changes: Changes, now: float) -> float | None:
        with self._lock:
            if self._refusals:
                raise OSError(min(self._refusals))
            return self._store.show(changes, now)

    def unfinished(self) -> list[Unfinished]:
        return self._store.unfinished()

    def load(self, key: str) -> SavedGame | None:
        return self._store.load(key)

    def close(self) -> None:
        self._store.close()
        if self._copy:
            self._copy.cleanup()

    def _postdate(self, newer: bool) -> None:
        self._postdated = newer

    def _refuse_newer(self, directory: Path) -> None:
        """The file keeps its real version, so that a kill cannot leave it locked out."""
        if self._postdated:
            raise NewerError
        refuse_newer(directory)

    def _refuse(self, cause: str, refusing: bool) -> None:
        self._refusals = self._refusals | {cause} if refusing else self._refusals - {cause}

    def _damage(self, damaged: bool) -> None:
        """Lose the settings and the wins. Mending that from the spare is the store's job."""
        if not damaged:
            return
        with self._lock:
            try:
                if self._protect and not self._copy:
                    self._move_to_copy()
                if not (path := self._directory / DATABASE_NAME).exists():
                    raise OSError("nothing has been saved yet")
                with closing(sqlite3.connect(path, isolation_level=None)) as db:
                    db.execute("DROP TABLE IF EXISTS box")
            except (OSError, sqlite3.Error) as error:
                log.warning("the simulator cannot change the saves: %s", error)

    def _move_to_copy(self) -> None:
        copy = TemporaryDirectory(prefix="monkeyspin-")
        copy_saves(self._directory, Path(copy.name))
        self._directory, self._copy = Path(copy.name), copy
        self.reopen()
        log.warning("from here on, the simulator saves to a copy, which it will throw away")
