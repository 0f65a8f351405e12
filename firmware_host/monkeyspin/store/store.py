"""The daemon's store: it reads once at start-up, and from then on only saves."""

import logging
import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection
from threading import Thread
from typing import Any

from monkeyspin.errors import RunError
from monkeyspin.store import checking, files, journal, rows, schema, writing
from monkeyspin.store.checking import Progress
from monkeyspin.store.contents import read_contents
from monkeyspin.store.database import (
    DATABASE_NAME,
    READ,
    RECOVERY_REQUEST_NAME,
    WRITE,
    DamagedError,
    NewerError,
    created,
    journal_of,
    opened,
    require,
    transaction,
    version_of,
)
from monkeyspin.store.lock import DirectoryLock, InUseError
from monkeyspin.store.salvage import salvage
from monkeyspin.store.snapshot import read_only, stamp
from monkeyspin.table.saved import Changes, SavedGame, StoreContents

log = logging.getLogger(__name__)

CHECKED_WHOLE_UP_TO = 512 * 1024
"""Bytes. With a larger file, start-up waits only for a check of what it loads."""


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
        self._damage: DamagedError | None = None
        """Found at start-up, and not yet mended. Nothing may be written to that file."""
        self._checked: object = None
        """The stamps of the journal and the file when they were last checked whole."""
        self._journal_is_needless = False
        self._later_check: Thread | None = None

        self._progress = progress
        self.contents = self._start()
        self._progress = checking.ignore

        # What our last save left on disk, so that the next need write only the difference.
        self._stamp: object = None
        self._game: SavedGame | None = None
        self._settings: Mapping[str, Any] = self.contents.settings

    def show(self, changes: Changes, now: float) -> None:
        """Return once all of `changes` is durably on disk. Raises OSError if it is not."""
        self._await_later_check()
        self._claim_directory()
        self._save_or_recover(changes)

    def close(self) -> None:
        self._await_later_check()
        self._lock.release()

    def _claim_directory(self) -> None:
        files.make_directory(self._directory)
        self._lock.hold()
        files.finish_replacing(self._path)

    def _start(self) -> StoreContents:
        try:
            self._claim_directory()
            return self._read_or_recover() if self._path.exists() else StoreContents()
        except InUseError:
            raise RunError(
                f"another monkeyspin is already using {self._directory}; "
                "stop it, or give this one its own --state-dir"
            ) from None
        except OSError as error:
            log.warning("cannot open the saves in %s: %s", self._directory, error)
            self._unread_at_start = True
            return StoreContents(notice="newer" if isinstance(error, NewerError) else "unreadable")

    def _read_or_recover(self) -> StoreContents:
        try:
            require(
                not (self._directory / RECOVERY_REQUEST_NAME).exists(), "recovery was asked for"
            )
            try:
                self._roll_back_and_upgrade()
            except DamagedError:
                raise
            except OSError as error:  # It can be read as it is. The first save will try again.
                log.debug("cannot write to %s: %s", self._path, error)
            return self._read()
        except DamagedError as damage:
            try:
                contents = self._recover(damage)
            except OSError as error:
                log.warning("%s is damaged, and cannot be mended yet: %s", self._path, error)
                self._damage = damage
                with created(None) as db:  # Play on from memory.
                    salvage(self._path, db, self._progress)
                    contents = read_contents(db)
            return replace(contents, notice="recovered")

    def _read(self) -> StoreContents:
        is_large = self._path.stat().st_size > CHECKED_WHOLE_UP_TO

        def read(db: Connection) -> StoreContents:
            if is_large:  # A checksum cannot tell that a row is missing.
                checking.check_structure(db, "settings")
                checking.check_structure(db, "wins")
            else:
                checking.check(db, self._progress)
            return read_contents(db)

        contents = read_only(self._path, read, self._progress)
        if is_large:
            self._later_check = Thread(target=self._check_other_games, name="check of the saves")
            self._later_check.start()
        return contents

    def _check_other_games(self) -> None:
        """Compare each game's row with its spare. The first save mends what this finds."""
        try:
            with opened(self._path, READ) as db:
                checking.check_structure(db, "games")
        except DamagedError as damage:
            self._damage = damage
        except OSError as error:
            log.debug("cannot check %s: %s", self._path, error)

    def _await_later_check(self) -> None:
        if self._later_check:
            self._later_check.join()

    def _roll_back_and_upgrade(self) -> None:
        """Both would make any damage permanent, so all is checked first, without writing."""
        path, progress = self._path, self._progress
        left_over, is_old = stamp(journal_of(path)), version_of(path) < schema.VERSION
        if (left_over or is_old) and self._checked != (stamps := (left_over, stamp(path))):
            self._journal_is_needless = journal.is_needless(path, progress)
            if not self._journal_is_needless:
                read_only(path, lambda db: checking.check(db, progress), progress)
            self._checked = stamps
        if left_over and self._journal_is_needless:
            journal.discard(path)
        elif left_over:
            journal.roll_back(path)
        if is_old:
            with files.replacing(path, "old") as new, opened(path, WRITE) as old:
                writing.write_settings(new, rows.select_settings(old))
                for entry, played in checking.games_in(old, progress):
                    writing.write_entry(new, entry, played)
            log.info("upgraded %s, and kept the old file beside it", self._path)

    def _recover(self, damage: DamagedError) -> StoreContents:
        with files.replacing(self._path, "damaged") as db:
            salvage(self._path, db, self._progress)
            contents = read_contents(db)
        log.warning("%s was damaged (%s): kept it aside and recovered the rest", self._path, damage)
        self._damage = None
        (self._directory / RECOVERY_REQUEST_NAME).unlink(missing_ok=True)
        return contents

    def _save_or_recover(self, changes: Changes) -> None:
        try:
            self._save(changes)
        except DamagedError as damage:
            if self._recovery_failed_to_help:  # Do not fill the disk with a copy a second.
                raise
            self._recover(damage)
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
        if self._damage:
            raise DamagedError(*self._damage.args)
        self._roll_back_and_upgrade()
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
