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
"""A file of this name asks for recovery at the next start, from damage that play never meets."""

_SECONDS_TO_WAIT_FOR_LOCK = 5.0

_DAMAGE = {
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_ERROR,  # Such as "no such table".
    sqlite3.SQLITE_NOTADB,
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


class NeedsWritingError(OSError):
    """The file cannot be read until a save that was cut off is rolled back, or it is upgraded."""


def journal_of(path: Path) -> Path:
    return path.with_name(path.name + "-journal")


@contextmanager
def opened(path: Path, *, writable: bool) -> Iterator[Connection]:
    """An existing database, at the latest version. All that can go wrong is an OSError."""
    if (_version_in_header(path) or 0) > schema.latest_version():
        # Decided without SQLite, which might write to the file just by opening it.
        raise NewerError("the saves are from a newer version of monkeyspin")
    with _connected(_uri(path, "rw" if writable else "ro")) as db:
        # By now SQLite has rolled back any half-done save, so whatever is amiss is damage.
        version = _version_in_header(path)
        if version is None or version < 1:
            raise DamagedError("it has no valid header")
        if path.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]:
            raise DamagedError("it is cut short")
        if version < schema.latest_version() and not writable:
            raise NeedsWritingError("the saves are from an older version of monkeyspin")
        schema.upgrade(db, version)
        yield db


@contextmanager
def created(path: Path | None) -> Iterator[Connection]:
    """A database with empty tables: a new file, or one in memory."""
    with _connected(_uri(path, "rwc") if path else ":memory:") as db:
        db.execute(f"PRAGMA page_size = {schema.PAGE_SIZE}")
        schema.upgrade(db, 0)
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
            # A commit is the deletion of the journal, and only EXTRA syncs that.
            db.execute("PRAGMA synchronous = EXTRA")
            db.execute("PRAGMA fullfsync = ON")  # On macOS, a plain sync stops short of the disk.
            db.execute("PRAGMA secure_delete = ON")  # Or salvage would find moves taken back.
            db.execute("PRAGMA cell_size_check = ON")
            db.execute("PRAGMA schema_version")  # The first read, which deals with a hot journal.
            yield db
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        raise _explained(error) from None


def _explained(error: Exception) -> OSError:
    code = getattr(error, "sqlite_errorcode", None)
    if code is None:  # Python's own complaint, which would quote the text.
        return DamagedError("it holds unreadable text")
    if code == sqlite3.SQLITE_READONLY_ROLLBACK:
        return NeedsWritingError("a save was cut off, and the disk is read-only")
    primary_code = code & 0xFF
    if primary_code in _DAMAGE:
        return DamagedError(f"SQLite reports {getattr(error, 'sqlite_errorname', code)}")
    return OSError(_CAUSES.get(primary_code, str(error)))


def _uri(path: Path, mode: str) -> str:
    # SQLite would take the server in a Windows network path for an authority, and refuse it.
    location = path.absolute().as_uri().removeprefix("file://")
    return f"file://{'' if location.startswith('/') else '//'}{location}?mode={mode}"


def _version_in_header(path: Path) -> int | None:
    """The schema's version, or None if the parts of the header that never vary are wrong.

    Call it outside any transaction: closing a file drops every POSIX lock that we have on it.
    """
    with path.open("rb") as file:
        header = file.read(100)
    sound = (
        header.startswith(b"SQLite format 3\0")
        and header[18:20] in (b"\1\1", b"\2\2")
        and header[21:24] == bytes((64, 32, 32))
        and header[72:92] == bytes(20)
    )
    return int.from_bytes(header[60:64], "big", signed=True) if sound else None
