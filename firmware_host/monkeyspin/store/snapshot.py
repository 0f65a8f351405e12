"""Reading a database that we may not write to, whatever state a kill left it in."""

import shutil
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from typing import TypeVar

from monkeyspin.store import journal
from monkeyspin.store.checking import Progress, ignore
from monkeyspin.store.database import READ, WRITE, DamagedError, HotJournalError, journal_of, opened

_Answer = TypeVar("_Answer")


def read_only(
    path: Path, read: Callable[[Connection], _Answer], progress: Progress = ignore
) -> _Answer:
    """What `read` finds. If a journal must first be dealt with, that is done on a copy."""
    with suppress(HotJournalError), opened(path, READ) as db:
        return read(db)
    with TemporaryDirectory() as scratch, ExitStack() as stack:
        copy = copy_saves(path, Path(scratch))
        try:
            if journal.is_needless(copy, progress):
                journal_of(copy).unlink(missing_ok=True)
            db = stack.enter_context(opened(copy, WRITE))
        except OSError as error:
            raise DamagedError(f"its journal cannot be rolled back: {error}") from error
        return read(db)


def copy_saves(path: Path, directory: Path) -> Path:
    """Copy the file and its journal, again if a daemon changed them meanwhile."""
    sources = (journal_of(path), path)
    while True:
        before = list(map(stamp, sources))
        for source in sources:
            (directory / source.name).unlink(missing_ok=True)
            with suppress(FileNotFoundError):
                shutil.copyfile(source, directory / source.name)
        if before == list(map(stamp, sources)):
            return directory / path.name


def stamp(path: Path) -> tuple[int, int, int] | None:
    """A value that changes when the file is written or replaced. None if there is no file."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns
