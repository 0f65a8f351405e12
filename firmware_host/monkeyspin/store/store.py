"""The daemon's store: it reads once at start-up, and from then on only saves."""

import logging
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from monkeyspin.errors import RunError
from monkeyspin.store import checking, files, rows, writing
from monkeyspin.store.checking import Progress
from monkeyspin.store.database import (
    DATABASE_NAME,
    WRITE,
    DamagedError,
    NewerError,
    opened,
    transaction,
)
from monkeyspin.store.lock import DirectoryLock, InUseError
from monkeyspin.store.snapshot import stamp
from monkeyspin.store.upkeep import Upkeep
from monkeyspin.table.saved import Changes, SavedGame, StoreContents

log = logging.getLogger(__name__)


class Store:
    """An Output for Changes. Any one thread at a time may use it."""

    def __init__(
        self,
        directory: Path,
        wall_clock: Callable[[], float] = time.time,
        progress: Progress = checking.ignore,
    ) -> None:
        """Raises RunError if another daemon has the directory, and never for disk trouble.

        `progress` is told of slow work during this call, and of none later.
        """
        self._directory = directory.absolute()
        self._path = self._directory / DATABASE_NAME
        self._wall_clock = wall_clock
        self._lock = DirectoryLock(self._directory)
        self._recovery_failed_to_help = False
        self._unread_at_start = False
        """If so, the file may hold settings that the box has not seen, and must not erase."""

        self._upkeep = Upkeep(self._path, progress)
        self.contents = self._start()
        self._upkeep.progress = checking.ignore

        # What our last save left on disk, so that the next need write only the difference.
        self._stamp: object = None
        self._game: SavedGame | None = None
        self._settings: Mapping[str, Any] = self.contents.settings

    def show(self, changes: Changes, now: float) -> None:
        """Return once all of `changes` is durably on disk. Raises OSError if it is not."""
        self._upkeep.finish_checking()
        self._claim_directory()
        self._save_or_recover(changes)

    def close(self) -> None:
        self._upkeep.finish_checking()
        self._lock.release()

    def _claim_directory(self) -> None:
        files.make_directory(self._directory)
        self._lock.hold()
        files.finish_replacing(self._path)

    def _start(self) -> StoreContents:
        try:
            self._claim_directory()
            return self._upkeep.read() if self._path.exists() else StoreContents()
        except InUseError:
            raise RunError(
                f"another monkeyspin is already using {self._directory}; "
                "stop it, or give this one its own --state-dir"
            ) from None
        except OSError as error:
            log.warning("cannot open the saves in %s: %s", self._directory, error)
            self._unread_at_start = True
            return StoreContents(notice="newer" if isinstance(error, NewerError) else "unreadable")

    def _save_or_recover(self, changes: Changes) -> None:
        try:
            self._save(changes)
        except DamagedError as damage:
            if self._recovery_failed_to_help:  # Do not fill the disk with a copy a second.
                raise
            self._upkeep.recover(damage)
            try:
                self._save(changes)
            except DamagedError:
                self._recovery_failed_to_help = True
                raise
        self._recovery_failed_to_help = False

    def _save(self, changes: Changes) -> None:
        if not self._path.exists():
            with files.replacing(self._path, "old"):
                log.info("starting a new database, %s", self._path)
            self._stamp = None
        self._upkeep.prepare_to_write()
        on_disk = self._game
        if stamp(self._path) != self._stamp:
            on_disk, changes = None, self._with_last_save(changes)
        self._stamp = None  # A commit that reports failure may yet have reached the disk.

        date = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(self._wall_clock()))
        with opened(self._path, WRITE) as db, transaction(db):
            for game in changes.games:
                writing.write_game(db, game, date, on_disk)
            if changes.settings is not None:
                unseen = rows.select_settings(db) if self._unread_at_start else {}
                writing.write_settings(db, {**unseen, **changes.settings})

        self._stamp = stamp(self._path)
        if changes.games:
            self._game = changes.games[-1]
        if changes.settings is not None:
            self._settings = changes.settings

    def _with_last_save(self, changes: Changes) -> Changes:
        """For a file that is not as we left it, and may have lost the game that is being played."""
        if changes.settings is None and self._settings:
            changes = changes._replace(settings=self._settings)
        if self._game and all(game.key != self._game.key for game in changes.games):
            changes = changes._replace(games=(self._game, *changes.games))
        return changes
