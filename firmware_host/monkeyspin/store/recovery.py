"""Making one sound database from whatever is in the directory, and putting it in place.

That is how a damaged file is mended, an old one upgraded, and the first one or a fresh one made.
"""

import shutil
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from monkeyspin.store import database, migration, rows
from monkeyspin.store.database import DamagedError, files_in, journal_of
from monkeyspin.store.rows import Entry, Moves
from monkeyspin.store.syncing import sync

Progress = Callable[[float], None]
"""Is told, again and again, what share of a pass over the saves is done."""

_WAYS_TO_LIST = ("NOT INDEXED", "NOT INDEXED ORDER BY id DESC", "INDEXED BY games_by_key")
_BYTES_FOR_JOURNALS = 100_000
_BYTES_FOR_EMPTY_FILES = 100_000


def ignore(share: float) -> None:
    """The Progress for when nobody is watching."""


class NoRoomError(OSError):
    needed = 0
    """Bytes."""


@contextmanager
def merged(directory: Path, progress: Progress = ignore) -> Iterator["Merged"]:
    """Writes nothing there."""
    with database.connected(None) as db:
        yield Merged(directory, db, progress)


class Merged:
    """In memory, the newest whole copy of each game and of the settings, from either file."""

    def __init__(self, directory: Path, db: Connection, progress: Progress) -> None:
        self.db = db
        self.damage: dict[Path, str] = {}
        self.is_old = False
        self._main, self._spare = files_in(directory)
        self._progress = progress
        self._held: dict[Path, set[tuple[object, int]]] = {}
        """For each file, the games and settings that it has, with their sequence numbers."""
        self._without_id: dict[str, tuple[Entry, Moves]] = {}

        rows.create_tables(db)
        unreadable = None
        try:
            if self._spare.exists():
                self._take_file(self._spare)
        except OSError as error:  # As when it belongs to another user. It can be made anew.
            unreadable, self.damage[self._spare] = error, str(error)
        if self._main.exists():
            self._take_file(self._main)
            if self._main in self.damage and database.version_of(self._main) < database.VERSION:
                self._take_old_file()
        if unreadable and (self._main in self.damage or not self._main.exists()):
            raise unreadable
        for entry, moves in self._without_id.values():
            self._take_game(entry._replace(id=rows.next_id(db)), moves)
        rows.put_records(db, rows.records_from_games(db))
        self._find_gaps()

    @property
    def has_a_sound_source(self) -> bool:
        return any(path not in self.damage for path in self._held)

    def install(self) -> None:
        """Replace each file that differs. The spare goes first, so that one always has it all."""
        wanted = _holdings(self.db)
        paths = [
            path
            for path in (self._spare, self._main)
            if path in self.damage or self._held.get(path) != wanted or journal_of(path).exists()
        ]
        [[size]] = database.query(
            self.db, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        )
        require_room(self._main.parent, len(paths) * size + _BYTES_FOR_JOURNALS)
        for path in paths:
            label = "old" if self.is_old and path == self._main else "damaged"
            _replace(self.db, path, label if label == "old" or path in self.damage else None)

    def _take_file(self, path: Path) -> None:
        held = self._held[path] = set()
        with database.reading(path) as db:
            with self._noting_damage(path):
                database.check_tables(db)
                has_header = database.version_of(path) or journal_of(path).exists()
                database.require(has_header, "it has no valid header")
                database.check_structure(db)
                rows.value(db, "records")
            # A scan stops at damage, so the games are listed in several ways and read one by one.
            lists = (f"SELECT id FROM games {way}" for way in _WAYS_TO_LIST)
            ids = sorted({id for (id,) in database.legible_rows(db, *lists) if type(id) is int})
            for done, id in enumerate(ids):
                self._progress(done / len(ids))
                with self._noting_damage(path):
                    entry, moves = rows.game(db, id)
                    held.add((id, entry.sequence))
                    self._take_game(entry, moves)
            with self._noting_damage(path):
                sequence, settings = rows.value(db, "settings")
                held.add(("settings", sequence))
                if sequence > rows.value(self.db, "settings")[0]:
                    rows.put_value(self.db, "settings", sequence, settings)

    def _take_old_file(self) -> None:
        with migration.opened(self._main, with_draft=not self._spare.exists()) as old:
            for done, (entry, moves) in enumerate(old.games()):
                self._progress(done / len(old))
                # If the box went back to an old release, each has counted its own saves since.
                if not (rival := rows.entry_for(self.db, entry.key)):
                    self._take_game(entry, moves)
                elif (entry.over, entry.move_count) > (rival.over, rival.move_count):
                    self._take_game(entry._replace(sequence=rival.sequence + 1), moves)
            if (settings := old.settings()) and not rows.value(self.db, "settings")[0]:
                rows.put_value(self.db, "settings", 1, settings)
            if not old.is_damaged:
                self.is_old = True
                del self.damage[self._main]

    def _take_game(self, entry: Entry, moves: Moves) -> None:
        if rival := rows.entry_for(self.db, entry.key):
            if (entry.over, entry.sequence) > (rival.over, rival.sequence):
                rows.put_game(self.db, entry._replace(id=rival.id), moves)
        elif entry.id < 1 or rows.ids_and_sequences(self.db, "WHERE id = ?", entry.id):
            self._without_id[entry.key] = entry, moves  # As in a backup from another box.
        else:
            rows.put_game(self.db, entry, moves)

    def _find_gaps(self) -> None:
        """The spare may lack the last few saves. Anything else that a file lacks has been lost."""
        if self.is_old:
            return
        for path in self._main, self._spare:
            held = self._held.get(path, set())
            last = max((sequence for _, sequence in held), default=sys.maxsize)
            lacks = [sequence for _, sequence in _holdings(self.db) - held if sequence]
            if any(path == self._main or sequence <= last for sequence in lacks):
                cause = "it lacks some saves" if path.exists() else "it is missing"
                self.damage.setdefault(path, cause)

    @contextmanager
    def _noting_damage(self, path: Path) -> Iterator[None]:
        try:
            yield
        except DamagedError as damage:
            self.damage.setdefault(path, str(damage))


def start_afresh(directory: Path, settings: Mapping[str, Any]) -> None:
    """Keep both files aside, and put ones with only these settings in their place.

    The main file must hold every save. A kill leaves it all in use until that file is replaced.
    """
    main, spare = files_in(directory)
    require_room(directory, _BYTES_FOR_EMPTY_FILES + _BYTES_FOR_JOURNALS)
    with database.connected(None) as db:
        rows.create_tables(db)
        rows.put_value(db, "settings", 1, settings)
        old = [file for file in (journal_of(spare), spare, main) if file.exists()]
        _keep_aside(old, "set-aside")
        sync(directory)
        _remove(spare, journal_of(spare))  # Or the old games would be mended back from it.
        _replace(db, main, None)
        with suppress(OSError):  # The next copy to the spare makes it.
            _replace(db, spare, None)


def draft_of(path: Path) -> Path:
    return path.with_name(path.name + ".new")


def require_room(directory: Path, needed: int) -> None:
    if shutil.disk_usage(directory).free < needed:
        error = NoRoomError(f"the disk is too full: the saves need {needed / 1e6:.1f} MB free")
        error.needed = needed
        raise error


def _replace(source: Connection, path: Path, label: str | None) -> None:
    draft = draft_of(path)
    try:
        _remove(draft, journal_of(draft))
        with database.writing(draft, new=True) as db:
            source.backup(db)
        # SQLite would play a journal or a log that is left here into the new file.
        companions = [journal_of(path), path.with_name(path.name + "-wal")]
        if label:
            _keep_aside([file for file in (path, *companions) if file.exists()], label)
            sync(path.parent)
        _remove(*companions)
        sync(path.parent)
        draft.replace(path)
        sync(path.parent)
    finally:
        with suppress(OSError):
            _remove(draft, journal_of(draft))
    # The directory itself may be new. Its parent may be closed to us.
    with suppress(PermissionError):
        sync(path.parent.parent)


def _holdings(db: Connection) -> set[tuple[object, int]]:
    return {*rows.ids_and_sequences(db).items(), ("settings", rows.value(db, "settings")[0])}


def _keep_aside(files: list[Path], label: str) -> None:
    """Under a second name, with the first number that is free or that an earlier try gave it."""
    for number in count(1):
        names = {file: file.with_name(f"{file.name}.{label}-{number}") for file in files}
        if all(not name.exists() or name.samefile(file) for file, name in names.items()):
            break
    for file, name in names.items():
        try:
            with suppress(FileExistsError):
                # Linked, not renamed, so that a power cut never finds the old name missing.
                name.hardlink_to(file)
        except OSError:  # FAT has no links.
            file.rename(name)


def _remove(*paths: Path) -> None:
    for path in paths:
        path.unlink(missing_ok=True)
