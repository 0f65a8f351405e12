"""The daemon's store. It saves to the main file, then to the spare, and mends either."""

import logging
import math
import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection
from threading import Event, Lock, Thread
from typing import Any, TypeVar

from monkeyspin.errors import RunError
from monkeyspin.store import database, reading, recovery, rows, spare
from monkeyspin.store.database import DamagedError, NewerError, require
from monkeyspin.store.lock import DirectoryLock, InUseError
from monkeyspin.store.mender import SECONDS_AFTER_FAILURE, Mender
from monkeyspin.store.recovery import Progress
from monkeyspin.store.rows import Entry, Moves
from monkeyspin.table.saved import Changes, SavedGame, StoreContents, Unfinished

log = logging.getLogger(__name__)

MOVES_BETWEEN_COPIES = 10
"""Of the game in play. All else goes to the spare as soon as it is saved."""
MOST_MOVES_BEHIND = 20
"""A save that leaves the spare further behind, with a long run of luck, waits for the copy."""

CHECKED_AT_START_UP_TO = 512 * 1024
"""Bytes. Larger saves are checked by a thread, once the first picture is up."""

_SECONDS_BEFORE_CHECK = 1.0
_SECONDS_A_MENU_WAITS = 2.0

_Answer = TypeVar("_Answer")


class Store:
    """An Output for Changes, and an Archive. Any thread may use it."""

    def __init__(
        self,
        directory: Path,
        wall_clock: Callable[[], float] = time.time,
        progress: Progress = recovery.ignore,
        refuse_newer: Callable[[Path], None] = database.refuse_newer,
    ) -> None:
        """Raises RunError if another daemon has the directory, and never for disk trouble.

        `progress` is told of slow work during this call, and of none later.
        """
        self._directory = directory.absolute()
        self._main, self._spare = database.files_in(self._directory)
        self._wall_clock, self._refuse_newer = wall_clock, refuse_newer
        self._mender = Mender(self._directory, self._add_last_save)
        self._directory_lock = DirectoryLock(self._directory)
        self._busy, self._closing = Lock(), Event()
        self._checker: Thread | None = None

        self._saved: Changes | None = None
        self._sequence = 0
        # The last that were saved, to be written again if the main file is lost before the copy.
        self._games: tuple[SavedGame, ...] = ()
        self._settings: Mapping[str, Any] | None = None
        self._moves_to_copy = 0
        self._copy_at = math.inf
        self._spare_is_failing = False
        self._set_aside_up_to = -1
        """The number of the last changes before a fresh start that has been made."""
        self._box_has_seen_all = True
        """If not, the box's settings and records lack some of what is stored."""
        self.contents = self._start(progress)

    @property
    def mendings(self) -> int:
        """How often it has mended a damaged file."""
        return self._mender.mendings

    def show(self, changes: Changes, now: float) -> float | None:
        """Return once `changes` is durably in the main file. Raises OSError if it is not.

        Nobody should wait for the spare. So this says when to call again, and copies then.
        """
        with self._busy:
            self._directory_lock.hold()
            self._refuse_newer(self._directory)
            if now >= self._copy_at:
                self._update_spare(now)
            if changes is not self._saved:
                self._start_afresh_for(changes, now)
                self._save_or_mend(changes, now)
                if self._moves_to_copy > MOST_MOVES_BEHIND and now >= self._copy_at:
                    self._update_spare(now)
            return self._copy_at if self._copy_at < math.inf else None

    def close(self) -> None:
        self._closing.set()
        if self._checker:
            self._checker.join()
        with self._busy:
            if self._moves_to_copy or self._copy_at < math.inf:
                self._update_spare(math.inf)
            self._directory_lock.release()

    def unfinished(self) -> list[Unfinished]:
        latest_first = "WHERE finished = 0 ORDER BY sequence DESC"
        entries = self._read(lambda db: rows.entries(db, latest_first))
        return [entry.with_moves(()).summary(entry.decisions) for entry in entries]

    def load(self, key: str) -> SavedGame | None:
        def find(db: Connection) -> SavedGame | None:
            entry = rows.entry_for(db, key)
            return entry and rows.saved_game(db, entry.id)

        return self._read(find)

    def _read(self, question: Callable[[Connection], _Answer]) -> _Answer:
        if not self._busy.acquire(timeout=_SECONDS_A_MENU_WAITS):
            raise OSError("the disk is busy")
        try:
            self._refuse_newer(self._directory)
            return reading.read(self._directory, question)
        finally:
            self._busy.release()

    def _start(self, progress: Progress) -> StoreContents:
        try:
            try:
                self._directory_lock.hold()
            except InUseError:
                raise RunError(
                    f"another monkeyspin is already using {self._directory}; "
                    "stop it, or give this one its own --state-dir"
                ) from None
            except OSError:
                if not self._directory.is_dir():  # One that is read-only can still be read.
                    raise
            is_new = not (self._main.exists() or self._spare.exists())
            contents = StoreContents() if is_new else self._check_and_read(progress)
        except OSError as error:
            log.warning("cannot open the saves in %s: %s", self._directory, error)
            self._box_has_seen_all = False
            return StoreContents(notice="newer" if isinstance(error, NewerError) else "unreadable")
        self._settings = contents.settings or None
        return contents

    def _check_and_read(self, progress: Progress) -> StoreContents:
        request = self._directory / database.RECOVERY_REQUEST_NAME
        try:
            require(not request.exists(), "recovery was asked for")
            self._refuse_newer(self._directory)
            self._directory_lock.hold()
            is_large = self._main.exists() and self._main.stat().st_size > CHECKED_AT_START_UP_TO
            if not is_large:
                spare.check_all(self._directory, during_play=False)
            spare.update(self._directory)
            spare.compare_latest(self._directory)
            with database.connected(self._main) as db:
                contents, self._sequence = rows.contents(db), rows.last_sequence(db)
            if is_large:
                self._checker = Thread(target=self._check_later, name="check of the saves")
                self._checker.start()
            return contents
        except NewerError:
            raise
        except DamagedError as damage:
            self._mender.damage = damage
        except OSError as error:  # It may still be readable. The first save will try again.
            log.debug("cannot write in %s: %s", self._directory, error)
            self._copy_at = -math.inf
        with recovery.merged(self._directory, progress) as merged:
            if merged.is_old or merged.damage:
                self._mender.damage = DamagedError("it is old or damaged")
                is_main = merged.is_old or self._main in merged.damage
                self._mender.damage.path = self._main if is_main else None
            try:
                if self._mender.damage:
                    self._directory_lock.hold()
                    self._mender.install(merged, self._mender.damage)
                    request.unlink(missing_ok=True)
            except OSError as error:
                log.warning("the saves cannot be mended or upgraded yet: %s", error)
                if isinstance(error, recovery.NoRoomError):
                    return replace(rows.contents(merged.db), notice="full")
            contents = rows.contents(merged.db)
        if not merged.damage:
            return contents
        return replace(contents, notice="recovered" if merged.has_a_sound_source else "salvaged")

    def _check_later(self) -> None:
        self._closing.wait(_SECONDS_BEFORE_CHECK)
        try:
            try:
                spare.check_all(self._directory, during_play=True)
            except DamagedError as damage:
                with self._busy:
                    # After a mending, the damage found is in files that are already replaced.
                    if not self.mendings:
                        self._mender.mend(damage, -math.inf)
        except OSError as error:
            log.warning("cannot check or mend the saves: %s", error)

    def _start_afresh_for(self, changes: Changes, now: float) -> None:
        """If they ask for that, and only once."""
        before = changes.before_fresh_start
        if before is None or before.number <= self._set_aside_up_to:
            return
        self._start_afresh_for(before, now)
        if before is not self._saved:
            self._save_or_mend(before, now)
            self._update_spare(now)
        recovery.start_afresh(self._directory, changes.settings or {})
        self._set_aside_up_to, self._sequence = before.number, 0
        self._games, self._settings = (), changes.settings
        self._mender.damage, self._box_has_seen_all = None, True

    def _save_or_mend(self, changes: Changes, now: float) -> None:
        try:
            if (known := self._mender.damage) and known.path == self._main:
                raise known.with_traceback(None)
            self._save(changes)
        except DamagedError as damage:
            self._mender.mend(damage, now)
            try:
                self._save(changes)
            except DamagedError:  # Mending does not help, so do not fill the disk with copies.
                self._mender.not_before = now + 3600
                raise

        # A move of the game in play may wait for the next few. Anything else is copied at once.
        match self._games, changes.games, changes.settings:
            case [*_, last], [game], None if game.key == last.key and not (game.over or last.over):
                self._moves_to_copy += max(1, abs(len(game.played) - len(last.played)))
            case _:
                self._moves_to_copy += MOVES_BETWEEN_COPIES
        if self._moves_to_copy >= MOVES_BETWEEN_COPIES and self._copy_at == math.inf:
            self._copy_at = now
        self._saved, self._games = changes, changes.games or self._games

    def _save(self, changes: Changes) -> None:
        with database.writing(self._main) as db, database.transaction(db):
            database.check_tables(db)
            require(rows.last_sequence(db) >= self._sequence, "it is not as the last save left it")
            settings = self._write(db, changes)
            sequence = rows.last_sequence(db)
        self._sequence, self._settings = sequence, settings

    def _write(self, db: Connection, changes: Changes) -> Mapping[str, Any] | None:
        """Gives the settings as they now are."""
        date = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(self._wall_clock()))
        sequence, results_changed = rows.last_sequence(db), False
        for game in changes.games:
            old, sequence = rows.entry_for(db, game.key), sequence + 1
            if old and old.over and rows.saved_game(db, old.id).played == game.played:
                continue  # Only a correction to its moves changes a finished game.
            id, started = (old.id, old.started) if old else (rows.next_id(db), date)
            rows.put_game(db, Entry.of(game, id, sequence, started, date), Moves.of(game.played))
            results_changed |= game.over or bool(old and old.over)
        if results_changed:
            counted = changes.records if self._box_has_seen_all and not self.mendings else None
            rows.put_records(db, counted or rows.records_from_games(db))
        if changes.settings is None:
            return self._settings
        unseen = {} if self._box_has_seen_all else rows.value(db, "settings")[1]
        settings: Mapping[str, Any] = _laid_over(unseen, changes.settings)
        rows.put_value(db, "settings", sequence + 1, settings)
        return settings

    def _update_spare(self, now: float) -> None:
        """Play goes on without the spare, so this raises nothing."""
        try:
            self._directory_lock.hold()
            self._refuse_newer(self._directory)
            try:
                if known := self._mender.damage:
                    raise known.with_traceback(None)
                spare.update(self._directory)
            except DamagedError as damage:
                self._mender.mend(damage, now)
        except OSError as error:
            if not self._spare_is_failing:
                log.warning("the spare copy of the saves is not up to date: %s", error)
            self._spare_is_failing, self._copy_at = True, now + SECONDS_AFTER_FAILURE
        else:
            self._spare_is_failing, self._copy_at, self._moves_to_copy = False, math.inf, 0

    def _add_last_save(self, db: Connection) -> None:
        def is_there(game: SavedGame) -> bool:
            entry = rows.entry_for(db, game.key)
            return bool(entry and rows.saved_game(db, entry.id) == game)

        games = tuple(game for game in self._games if not is_there(game))
        settings = None if self._settings == rows.value(db, "settings")[1] else self._settings
        self._write(db, Changes(0, games, settings))
        self._sequence = 0


def _laid_over(old: Any, new: Any, are_stars: bool = False) -> Any:
    """At every depth, since one setting may hold everybody's names. A puzzle keeps its best."""
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        laid = {key: _laid_over(old.get(key), new[key], are_stars or key == "stars") for key in new}
        return {**old, **laid}
    return max(old, new) if are_stars and type(old) is type(new) is int else new
