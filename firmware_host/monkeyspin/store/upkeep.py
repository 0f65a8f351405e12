"""Keeping the file fit to be read and written: checking, rolling back, upgrading and recovering."""

import logging
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection
from threading import Event, Thread

from monkeyspin.store import checking, files, journal, rows, schema, writing
from monkeyspin.store.checking import Progress
from monkeyspin.store.contents import read_contents
from monkeyspin.store.database import (
    READ,
    RECOVERY_REQUEST_NAME,
    WRITE,
    DamagedError,
    created,
    journal_of,
    opened,
    require,
    version_of,
)
from monkeyspin.store.salvage import salvage
from monkeyspin.store.snapshot import read_only, stamp
from monkeyspin.table.saved import StoreContents

log = logging.getLogger(__name__)

CHECKED_WHOLE_UP_TO = 512 * 1024
"""Bytes. With a larger file, start-up waits only for a check of what it loads."""

_SECONDS_BEFORE_LATER_CHECK = 1.0
"""So that it takes neither a processor nor the card from the first picture."""


class Upkeep:
    """For the daemon that holds the directory's lock. All that can go wrong is an OSError."""

    def __init__(self, path: Path, progress: Progress) -> None:
        self.progress = progress
        self._path = path
        self._recovery_request = path.with_name(RECOVERY_REQUEST_NAME)
        self._damage: DamagedError | None = None
        """Found, and not yet mended. Nothing may be written to that file."""
        self._checked: object = None
        """The stamps of the journal and the file when they were last checked whole."""
        self._journal_is_needless = False
        self._later_check: Thread | None = None
        self._is_awaited = Event()

    def read(self) -> StoreContents:
        """At start-up. A damaged file is recovered: into memory, if the disk cannot be written."""
        try:
            return self._check_and_read()
        except DamagedError as damage:
            try:
                contents = self.recover(damage)
            except OSError as error:
                log.warning("%s is damaged, and cannot be mended yet: %s", self._path, error)
                self._damage = damage
                with created(None) as db:
                    salvage(self._path, db, self.progress)
                    contents = read_contents(db)
            return replace(contents, notice="recovered")

    def finish_checking(self) -> None:
        """Wait for any check that `read` left running."""
        if self._later_check:
            self._is_awaited.set()
            self._later_check.join()

    def prepare_to_write(self) -> None:
        """Deal with a leftover journal and an old version.

        Either step would make any damage permanent, so all is checked first, without writing.
        """
        if self._damage:
            raise DamagedError(*self._damage.args)
        path, progress = self._path, self.progress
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
            self._upgrade()

    def recover(self, damage: DamagedError) -> StoreContents:
        with files.replacing(self._path, "damaged") as db:
            salvage(self._path, db, self.progress)
            contents = read_contents(db)
        log.warning("%s was damaged (%s): kept it aside and recovered the rest", self._path, damage)
        self._damage = None
        self._recovery_request.unlink(missing_ok=True)
        return contents

    def _upgrade(self) -> None:
        with files.replacing(self._path, "old") as new, opened(self._path, WRITE) as old:
            writing.write_settings(new, rows.select_settings(old))
            for entry, played in checking.games_in(old, self.progress):
                writing.write_entry(new, entry, played)
        log.info("upgraded %s, and kept the old file beside it", self._path)

    def _check_and_read(self) -> StoreContents:
        require(not self._recovery_request.exists(), "recovery was asked for")
        try:
            self.prepare_to_write()
        except DamagedError:
            raise
        except OSError as error:  # It can be read as it is. The first save will try again.
            log.debug("cannot write to %s: %s", self._path, error)
        is_large = self._path.stat().st_size > CHECKED_WHOLE_UP_TO

        def read(db: Connection) -> StoreContents:
            if is_large:  # A checksum cannot tell that a row is missing.
                checking.check_structure(db, "settings")
                checking.check_structure(db, "wins")
            else:
                checking.check(db, self.progress)
            return read_contents(db)

        contents = read_only(self._path, read, self.progress)
        if is_large:
            self._later_check = Thread(target=self._check_other_games, name="check of the saves")
            self._later_check.start()
        return contents

    def _check_other_games(self) -> None:
        """Compare each game's row with its spare. The first save mends what this finds."""
        self._is_awaited.wait(_SECONDS_BEFORE_LATER_CHECK)
        try:
            with opened(self._path, READ) as db:
                checking.check_structure(db, "games")
        except DamagedError as damage:
            self._damage = damage
        except OSError as error:
            log.debug("cannot check %s: %s", self._path, error)
