"""One daemon to a directory. The system holds the lock, so a kill releases it."""

import os
import sys
from contextlib import suppress
from pathlib import Path

LOCK_NAME = "daemon.lock"

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except PermissionError as error:
            raise BlockingIOError from error
else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class InUseError(OSError):
    """Another daemon has the lock."""


class DirectoryLock:
    """Locks both a file and its directory, as far as each is allowed.

    Windows and NFS can lock only the file. On a read-only disk there may be only the directory.
    """

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._held: dict[Path, int] = {}

    def hold(self) -> None:
        """Take the lock, or take it anew if what we locked was deleted. Raises InUseError."""
        file = self._directory / LOCK_NAME
        self._hold(self._directory, os.O_RDONLY)
        self._hold(file, os.O_RDWR | os.O_CREAT)
        self._hold(file, os.O_RDONLY)

    def release(self) -> None:
        for path in list(self._held):
            self._release(path)

    def _hold(self, path: Path, flags: int) -> None:
        try:
            if path in self._held and not self._is_still_there(path):
                self._release(path)
            if path not in self._held:
                self._held[path] = os.open(path, flags, 0o666)
                _lock(self._held[path])
        except BlockingIOError:
            self.release()
            raise InUseError("another monkeyspin is using the saves") from None
        except OSError:
            self._release(path)

    def _is_still_there(self, path: Path) -> bool:
        return path.exists() and os.path.samestat(path.stat(), os.fstat(self._held[path]))

    def _release(self, path: Path) -> None:
        if path in self._held:
            with suppress(OSError):
                os.close(self._held.pop(path))
