"""Telling whether a directory is really in memory, and so empty again at the next boot."""

import os
import re
from pathlib import Path

MOUNTS = Path("/proc/self/mountinfo")

_IN_MEMORY = ("tmpfs", "ramfs")


def memory_file_system(directory: Path) -> str | None:
    """The type of the directory's file system, if what is written there stays in memory.

    raspi-config's overlay looks like any writable disk, but its upper layer is a tmpfs.
    """
    kind, options = _mount_of(os.path.realpath(directory))
    upper = re.search(r"upperdir=([^,]*)", options) if kind == "overlay" else None
    written_to = _mount_of(upper[1])[0] if upper else kind
    return kind if written_to in _IN_MEMORY else None


def _mount_of(path: str) -> tuple[str, str]:
    """Its type and options. The format is that of proc(5)."""
    try:
        lines = os.fsdecode(MOUNTS.read_bytes()).splitlines()
    except OSError:  # Not Linux.
        lines = []
    found = {"": ("", "")}
    for line in lines:  # A later mount covers an earlier one at the same place.
        place = re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), line.split(" ")[4])
        if f"{path}/".startswith(place.rstrip("/") + "/"):
            kind, _source, options = line.partition(" - ")[2].split(" ", 2)
            found[place] = kind, options
    return found[max(found, key=len)]
