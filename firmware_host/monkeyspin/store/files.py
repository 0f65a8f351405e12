"""Making and replacing the database file, so that a kill at any moment leaves a whole one."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection

from monkeyspin.store.database import created, journal_of


def make_directory(directory: Path) -> None:
    if not directory.is_dir():
        if directory.parent != directory:  # A drive may be missing.
            make_directory(directory.parent)
        directory.mkdir(exist_ok=True)
        with suppress(PermissionError):  # We may be let into a parent that we cannot open.
            _sync_directory(directory.parent)


@contextmanager
def replacing(path: Path, label: str) -> Iterator[Connection]:
    """A new database, which takes the name `path` once it is whole.

    The old file and its journal are kept, with the label and a number added to their names.
    """
    draft = path.with_name(path.name + ".new")
    _remove(draft)
    try:
        with created(draft) as db:
            yield db
        if path.exists():
            _keep_aside(path, label)
        draft.replace(path.with_name(path.name + ".ready"))
        _sync_directory(path.parent)
    finally:
        with suppress(OSError):
            _remove(draft)
    finish_replacing(path)


def finish_replacing(path: Path) -> None:
    """The last steps, which must be taken again if a kill came between them."""
    ready = path.with_name(path.name + ".ready")
    if ready.exists():
        journal_of(path).unlink(missing_ok=True)  # Or SQLite would play it into the new file.
        _sync_directory(path.parent)
        ready.replace(path)
        _sync_directory(path.parent)


def _keep_aside(path: Path, label: str) -> None:
    """Give each file a second name. A rename would leave a moment with no saves at all."""
    names = (path.with_name(f"{path.name}.{label}-{number}") for number in count(1))
    suffix = next(name for name in names if not name.exists() or name.samefile(path)).suffix
    for file in (path, journal_of(path)):
        aside = file.with_name(file.name + suffix)
        if file.exists() and not aside.exists():  # An earlier attempt may have got this far.
            try:
                aside.hardlink_to(file)
            except OSError:  # FAT has no links.
                _copy(file, aside)


def _copy(source: Path, target: Path) -> None:
    try:
        with source.open("rb") as original, target.open("wb") as copy:
            shutil.copyfileobj(original, copy)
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
