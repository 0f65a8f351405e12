"""Writing files so that a power cut, or a card that is pulled out, leaves none half written."""

import os
import shutil
from pathlib import Path

from monkeyspin.store.syncing import sync


def write(path: Path, content: bytes) -> None:
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def replace(path: Path, content: bytes) -> None:
    """All at once, since a Pi with half a config.txt may not boot."""
    path = path.resolve()
    new = path.with_name(f"{path.name}.new")
    write(new, content)
    if path.exists():
        old, made = path.stat(), new.stat()
        # They are always the same on FAT, which refuses to change them.
        if old.st_mode != made.st_mode:
            shutil.copymode(path, new)
        if (old.st_uid, old.st_gid) != (made.st_uid, made.st_gid):
            shutil.chown(new, old.st_uid, old.st_gid)
    rename(new, path)


def rename(old: Path, new: Path) -> None:
    old.replace(new)
    sync(new)  # On FAT, Linux fills the new name's entry in only when this is written.
    sync(new.parent)
