"""Reading a database that we may not write to, whatever state a kill left it in."""

from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from monkeyspin.store.database import NeedsWritingError, journal_of, opened

_Answer = TypeVar("_Answer")


def read_only(path: Path, read: Callable[[Connection], _Answer]) -> _Answer:
    """What `read` finds. If the file must first be rolled back or upgraded, a copy of it is."""
    while True:
        try:
            with opened(path, writable=False) as db:
                return read(db)
        except NeedsWritingError:
            from tempfile import TemporaryDirectory  # Start-up does not pay for this import.

        with TemporaryDirectory() as scratch:
            copy = Path(scratch, path.name)
            if _copy_undisturbed(path, copy):
                with opened(copy, writable=True) as db:
                    return read(db)


def stamp(path: Path) -> tuple[int, int, int] | None:
    """A value that changes when the file is written or replaced. None if there is no file."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def _copy_undisturbed(path: Path, copy: Path) -> bool:
    """Copy the file and its journal. False if a daemon started up and changed them meanwhile."""
    from shutil import copyfile

    pairs = ((journal_of(path), journal_of(copy)), (path, copy))
    before = [stamp(source) for source, _ in pairs]
    for source, target in pairs:
        try:
            copyfile(source, target)
        except FileNotFoundError:
            continue
    return before == [stamp(source) for source, _ in pairs]
