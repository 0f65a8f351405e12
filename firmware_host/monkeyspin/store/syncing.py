"""Making a new name in a directory outlast a power cut."""

import os
import sys
from pathlib import Path


def sync(path: Path) -> None:
    if sys.platform != "win32":  # Windows cannot open a directory.
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
