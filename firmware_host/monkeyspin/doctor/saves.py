"""Checks of the state directory."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from monkeyspin.app import paths
from monkeyspin.doctor.findings import Finding, fail, ok, warn
from monkeyspin.errors import RunError
from monkeyspin.store.database import DATABASE_NAME
from monkeyspin.store.reading import problem

_MEGABYTE = 1_000_000
_ENOUGH_MEGABYTES = 20
_SUSPECT_THE_DISK = "Check the path, and look for disk errors in dmesg."


def check(given: Path | None) -> Iterator[Finding]:
    try:
        directory = paths.state_dir_to_read(given)
        yield _check_directory(directory)
        yield from _check_database(directory / DATABASE_NAME)
    except RunError as error:
        yield fail("saves", error.problem, error.cure or _SUSPECT_THE_DISK)
    except OSError as error:
        yield fail("saves", str(error), _SUSPECT_THE_DISK)


def _check_directory(directory: Path) -> Finding:
    nearest = next(path for path in (directory, *directory.parents) if path.exists())
    if not nearest.is_dir():
        return fail("saves", f"{nearest} is not a directory", "Name another with --state-dir.")
    if os.statvfs(nearest).f_flag & os.ST_RDONLY:
        cure = "Turn raspi-config's overlay off, or look for errors of the SD card in dmesg."
        return fail("saves", f"{directory} is on a read-only disk", cure)
    if directory != paths.SERVICE_STATE_DIR and not os.access(nearest, os.W_OK | os.X_OK):
        return fail("saves", f"you may not write in {nearest}", "Name another with --state-dir.")

    megabytes = shutil.disk_usage(nearest).free // _MEGABYTE
    text = f"{directory}, with {megabytes:,} MB free"
    if megabytes >= _ENOUGH_MEGABYTES:
        return ok("saves", text)
    cure = "Make room: sudo apt clean; sudo journalctl --vacuum-size=20M"
    return warn("saves", text, cure) if megabytes else fail("saves", text, cure)


def _check_database(database: Path) -> Iterator[Finding]:
    if not database.is_file():
        return
    if found := problem(database.parent):
        cause, _, cure = found.partition("; ")
        yield fail("saves", cause, cure or _SUSPECT_THE_DISK)
    owner = database.parent.stat().st_uid
    if owner not in (database.stat().st_uid, 0):  # As after copying a backup in with sudo.
        cure = f"sudo chown -R --reference={database.parent} {database.parent}"
        yield fail("saves", f"{database} belongs to another user, so nothing is saved", cure)
