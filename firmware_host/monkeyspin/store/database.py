"""The two files: their tables, opening them, and telling damage from trouble with the disk.

A connection lasts for one read or one save. That costs little beside the syncs, and it means that
no connection can outlive its file, or stay read-only after the disk has recovered.
"""

import errno
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from typing import Any

DATABASE_NAME = "monkeyspin.db"
SPARE_NAME = "monkeyspin-spare.db"
RECOVERY_REQUEST_NAME = "recover"

VERSION = 3
"""To change the tables, or what they hold, raise this and teach migration.py the old form."""
TABLES = (
    "CREATE TABLE games (id INTEGER PRIMARY KEY, key TEXT, sequence INTEGER, finished INTEGER,"
    " details TEXT, moves_checksum INTEGER, checksum INTEGER)",
    "CREATE TABLE moves (id INTEGER PRIMARY KEY, moves TEXT, by_person BLOB)",
    "CREATE TABLE box (name TEXT, sequence INTEGER, value TEXT, checksum INTEGER)",
    "CREATE UNIQUE INDEX games_by_key ON games (key)",
    "CREATE INDEX games_by_sequence ON games (sequence)",
    "CREATE INDEX games_by_state ON games (finished, sequence)",
)

_SECONDS_TO_WAIT_FOR_LOCK = 5.0
_PRAGMAS = (
    "journal_mode = DELETE",  # Other users cannot read a write-ahead log while the box is off.
    "synchronous = EXTRA",
    "fullfsync = ON",  # On macOS, a plain sync stops short of the disk.
    "cell_size_check = ON",
)
_DAMAGE = ("CONSTRAINT", "CORRUPT", "ERROR", "IOERR_READ", "IOERR_SHORT_READ", "NOTADB", "TOOBIG")
_CAUSES = {
    sqlite3.SQLITE_BUSY: "another program has locked the database",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the disk is read-only",
}


class DamagedError(OSError):
    """A file does not hold what we wrote. The message never quotes it: moves are secret."""

    path: Path | None = None


class NewerError(OSError):
    """The saves belong to a later version, and must be left as they are."""

    def __str__(self) -> str:
        return "the saves are from a newer version of monkeyspin"


class _HotJournalError(OSError):
    """The file cannot be read until a save that was cut off is rolled back."""


def require(intact: object, otherwise: str) -> None:
    if not intact:
        raise DamagedError(otherwise)


def files_in(directory: Path) -> tuple[Path, Path]:
    return directory / DATABASE_NAME, directory / SPARE_NAME


def journal_of(path: Path) -> Path:
    return path.with_name(path.name + "-journal")


def version_of(path: Path) -> int:
    """0 if it has none. It is read without SQLite, which may write to a file that it opens.

    Never call it during a transaction: closing a file drops every POSIX lock that we have on it.
    """
    try:
        with path.open("rb") as file:
            header = file.read(64)
    except OSError as error:
        if error.errno in (errno.ENOENT, errno.EIO):
            return 0
        raise
    # With any other value in byte 18, SQLite would say that the disk is read-only.
    is_valid = header.startswith(b"SQLite format 3\0") and header[18:19] in (b"\1", b"\2")
    return int.from_bytes(header[60:]) if is_valid else 0


def refuse_newer(directory: Path) -> None:
    main, spare = files_in(directory)
    version = version_of(main) or version_of(spare)
    has_a_flipped_bit = (version ^ VERSION).bit_count() == 1 and version_of(spare) == VERSION
    if version > VERSION and not has_a_flipped_bit:
        raise NewerError


@contextmanager
def connected(path: Path | None, options: str = "mode=ro") -> Iterator[Connection]:
    """A file, or else a database in memory. All that can go wrong is an OSError."""
    # Only the path is escaped, as SQLite would refuse the server in a Windows network path.
    location = path.absolute().as_uri().removeprefix("file://") if path else ""
    uri = f"file://{'' if location.startswith('/') else '//'}{location}?{options}"
    try:
        with _explaining():
            wait = _SECONDS_TO_WAIT_FOR_LOCK
            db = sqlite3.connect(uri if path else ":memory:", wait, isolation_level=None, uri=True)
            with closing(db):
                yield db
    except DamagedError as damage:
        damage.path = damage.path or path
        raise


@contextmanager
def writing(path: Path, *, new: bool = False) -> Iterator[Connection]:
    """SQLite rolls back any save that was cut off. A file of another version is not touched."""
    if not new and version_of(path) != VERSION:
        damage = DamagedError("it has no valid header" if path.exists() else "it is missing")
        damage.path = path
        raise damage
    with connected(path, "mode=rwc" if new else "mode=rw") as db:
        for pragma in _PRAGMAS:
            db.execute(f"PRAGMA {pragma}")
        yield db


@contextmanager
def transaction(db: Connection) -> Iterator[None]:
    """All of the writes inside are on disk afterwards, or none of them."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def reading(path: Path) -> Iterator[Connection]:
    """Writes nothing beside the file. A save that was cut off is rolled back on a copy."""
    with ExitStack() as stack:
        db = stack.enter_context(connected(path))
        try:
            with suppress(DamagedError):  # The caller meets any damage in its own queries.
                query(db, "PRAGMA user_version")
        except _HotJournalError:
            scratch = Path(stack.enter_context(TemporaryDirectory()))
            copy_files([path], scratch)
            db = stack.enter_context(connected(scratch / path.name, "mode=rw"))
        yield db


def copy_files(databases: list[Path], directory: Path) -> None:
    """Copy each with its journal, and again if a daemon changed any of them meanwhile."""
    sources = [file for path in databases for file in (journal_of(path), path)]
    copied = None
    while (stamps := list(map(_stamp, sources))) != copied:
        copied = stamps
        for source in sources:
            (directory / source.name).unlink(missing_ok=True)
            with suppress(FileNotFoundError):
                shutil.copyfile(source, directory / source.name)


def _stamp(path: Path) -> object:
    with suppress(FileNotFoundError):
        status = path.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns
    return None


def query(db: Connection, sql: str, *parameters: object) -> list[Any]:
    """Every row at once, so that the file is not kept locked while they are looked at."""
    with _explaining():
        return db.execute(sql, parameters).fetchall()


def legible_rows(db: Connection, *queries: str) -> list[Any]:
    """What each of these gives before it meets damage."""
    found: list[Any] = []
    # Without the pragma, SQLite refuses to read any of a file that is cut short.
    for sql in ("PRAGMA writable_schema = ON", *queries):
        with suppress(DamagedError), _explaining():
            found.extend(db.execute(sql))
    return found


def check_structure(db: Connection, table: str | None = None) -> None:
    answer = query(db, f"PRAGMA integrity_check({table or 1})")
    require(answer == [("ok",)], "it fails SQLite's integrity check")


def check_tables(db: Connection) -> None:
    statements = {sql for (sql,) in query(db, "SELECT sql FROM sqlite_master")}
    is_ours = statements >= {*TABLES} and query(db, "PRAGMA user_version") == [(VERSION,)]
    require(is_ours, "its tables have changed")


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        code, name = getattr(error, "sqlite_errorcode", 0), getattr(error, "sqlite_errorname", "")
        if not code:  # Python's own complaint, which would quote the text.
            raise DamagedError("it holds unreadable text") from None
        if name.removeprefix("SQLITE_").startswith(_DAMAGE):
            raise DamagedError(f"SQLite reports {name}") from None
        if code == sqlite3.SQLITE_READONLY_ROLLBACK:
            raise _HotJournalError("a save was cut off, and the disk is read-only") from None
        raise OSError(_CAUSES.get(code & 0xFF, str(error))) from None
