"""What to do with a journal that a kill or a power cut has left.

A save syncs its journal, the directory and the file. SQLite would want two syncs more: one so that
a journal cannot be torn, and one so that it cannot come back once deleted. Either kind of journal
would harm the file if it were rolled back, but either lies beside a file that is whole. Our
checksums can tell that, so a journal is rolled back only if the file does not pass them.
"""

import os
from pathlib import Path

from monkeyspin.store import checking, schema
from monkeyspin.store.checking import Progress
from monkeyspin.store.database import (
    IGNORING_JOURNAL,
    WRITE,
    DamagedError,
    journal_of,
    opened,
    version_of,
)


def is_needless(path: Path, progress: Progress) -> bool:
    """Whether the file is whole as it lies. Nothing may write to it meanwhile."""
    if version_of(path) < schema.VERSION:  # It has no checksums, and was given all five syncs.
        return False
    try:
        with opened(path, IGNORING_JOURNAL) as db:
            checking.check(db, progress)
    except DamagedError:
        return False
    return True


def discard(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())  # After a kill, it may be whole only in the system's cache.
    journal_of(path).unlink()


def roll_back(path: Path) -> None:
    with opened(path, WRITE):
        pass
