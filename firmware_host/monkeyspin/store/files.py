"""Making and replacing the database file, so that a kill at any moment leaves a whole one."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection

from monkeyspin.store.database import created, journal_of


def make_directory(directory: Path) -> None:
    missing = [path for path in (directory, *directory.parents) if not path.is_dir()]
    for path in reversed(missing):
        path.mkdir(exist_ok=True)
        with suppress(PermissionError):  # We may be let into a parent that we cannot open.
            _sync_directory(path.parent)


@contextmanager
def replacing(path: Path) -> Iterator[Connection]:
    """A new database, which takes the name `path` once it is whole. An old one is kept aside."""
    draft = path.with_name(path.name + ".new")
    _remove(draft)
    try:
        with created(draft) as db:
            yield db
        _keep_aside(path)
        # SQLite would play the old file's journal back into the new one.
        journal_of(path).unlink(missing_ok=True)
        _sync_directory(path.parent)
        draft.replace(path)
        _sync_directory(path.parent)
    finally:
        with suppress(OSError):
            _remove(draft)


def _keep_aside(path: Path) -> None:
    """Give the file a second name. A rename would leave a moment with no saves at all."""
    if not path.exists():
        return
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists() or name.samefile(path))
    if aside.exists():  # An earlier attempt got this far.
        return
    try:
        aside.hardlink_to(path)
    except OSError:  # FAT has no links.
        _copy(path, aside)


def _copy(source: Path, target: Path) -> None:
    from shutil import copyfileobj  # Start-up does not pay for this import.

    try:
        with source.open("rb") as original, target.open("wb") as copy:
            copyfileobj(original, copy)
            copy.flush()
            os.fsync(copy.fileno())
    except OSError:
        target.unlink(missing_ok=True)  # Or every retry would leave another stump.
        raise


def _remove(path: Path) -> None:
    journal_of(path).unlink(missing_ok=True)
    path.unlink(missing_ok=True)


def _sync_directory(directory: Path) -> None:
    if sys.platform != "win32":  # Windows cannot open a directory.
        descriptor = os.open(directory, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
