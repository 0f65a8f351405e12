"""Opening the database, and telling a damaged or newer file from trouble with the disk.

A connection lasts for one read or one save. That costs little beside the syncs, and it means that
no connection can outlive its file, or stay read-only after the disk has recovered.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from monkeyspin.store import schema

DATABASE_NAME = "monkeyspin.db"
RECOVERY_REQUEST_NAME = "recover"
"""A file of this name asks for recovery at the next start, whatever the file looks like."""

READ, WRITE = "mode=ro", "mode=rw"
IGNORING_JOURNAL = "immutable=1"
"""Reads the file as it lies, and takes no lock."""

_SECONDS_TO_WAIT_FOR_LOCK = 5.0

_PRAGMAS = (
    "synchronous = NORMAL",  # On its own, not safe from a power cut: see journal.py.
    "fullfsync = ON",  # On macOS, a plain sync stops short of the disk.
    "secure_delete = ON",  # Or salvage would find moves that were taken back.
    "cell_size_check = ON",
)
_DAMAGE = {
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_ERROR,  # Such as "no such table".
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_TOOBIG,
}
_CAUSES = {
    sqlite3.SQLITE_BUSY: "another program has locked the database",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the disk is read-only",
}


class DamagedError(OSError):
    """The file does not hold what we wrote. The message never quotes it: moves are secret."""


class NewerError(OSError):
    """The file belongs to a later version, and must be left as it is."""


class HotJournalError(OSError):
    """The file cannot be read until a save that was cut off is rolled back."""


def require(intact: object, otherwise: str) -> None:
    if not intact:
        raise DamagedError(otherwise)


def journal_of(path: Path) -> Path:
    return path.with_name(path.name + "-journal")


@contextmanager
def opened(path: Path, mode: str) -> Iterator[Connection]:
    """An existing database, in one of the three modes. All that can go wrong is an OSError."""
    version = version_of(path)
    with _connected(_uri(path, mode)) as db:
        # At this first read, SQLite rolls back any journal that it finds.
        statements = {sql for (sql,) in db.execute("SELECT sql FROM sqlite_master")}
        require(version == 1 or statements >= {*schema.STATEMENTS}, "its tables have changed")
        with db:
            db.execute("BEGIN")  # So that no save changes the size while we look at it.
            [pages], [size] = (
                db.execute(f"PRAGMA page_{of}").fetchone() for of in ("count", "size")
            )
            require(path.stat().st_size == pages * size, "it has the wrong length")
        yield db


@contextmanager
def created(path: Path | None) -> Iterator[Connection]:
    """A new file, or a database in memory, with empty tables and a transaction under way."""
    with _connected(_uri(path, "mode=rwc") if path else ":memory:") as db:
        db.execute(f"PRAGMA page_size = {schema.PAGE_SIZE}")
        with transaction(db):
            for statement in (*schema.STATEMENTS, f"PRAGMA user_version = {schema.VERSION}"):
                db.execute(statement)
            yield db


@contextmanager
def transaction(db: Connection) -> Iterator[None]:
    """All of the writes inside are on disk afterwards, or none of them."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def _connected(uri: str) -> Iterator[Connection]:
    try:
        with closing(
            sqlite3.connect(uri, timeout=_SECONDS_TO_WAIT_FOR_LOCK, isolation_level=None, uri=True)
        ) as db:
            for pragma in _PRAGMAS:
                db.execute(f"PRAGMA {pragma}")
            yield db
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        raise _explained(error) from None


def _explained(error: Exception) -> OSError:
    code = getattr(error, "sqlite_errorcode", None)
    if code is None:  # Python's own complaint, which would quote the text.
        return DamagedError("it holds unreadable text")
    if code == sqlite3.SQLITE_READONLY_ROLLBACK:
        return HotJournalError("a save was cut off, and the disk is read-only")
    primary_code = code & 0xFF
    if primary_code in _DAMAGE:
        return DamagedError(f"SQLite reports {getattr(error, 'sqlite_errorname', code)}")
    return OSError(_CAUSES.get(primary_code, str(error)))


def _uri(path: Path, mode: str) -> str:
    # SQLite would take the server in a Windows network path for an authority, and refuse it.
    location = path.absolute().as_uri().removeprefix("file://")
    return f"file://{'' if location.startswith('/') else '//'}{location}?{mode}"


def version_of(path: Path) -> int:
    """The schema's version. It is read without SQLite, which may write to a file that it opens.

    Call it outside any transaction: closing a file drops every POSIX lock that we have on it.
    """
    with path.open("rb") as file:
        header = file.read(100)
    version = int.from_bytes(header[60:64], signed=True)
    require(
        header.startswith(b"SQLite format 3\0")
        and header[18:20] in (b"\1\1", b"\2\2")
        and header[20:24] == bytes((0, 64, 32, 32))
        and header[72:92] == bytes(20)
        and version > 0,
        "it has no valid header",
    )
    if version > schema.VERSION:
        raise NewerError("the saves are from a newer version of monkeyspin")
    return version
