"""A backup is a folder with a sound copy of the saves, the config, and a report for support."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from monkeyspin.errors import BadInputError, RunError
from monkeyspin.install.files import rename, write
from monkeyspin.store import database, reading, recovery
from monkeyspin.store.database import DATABASE_NAME, SPARE_NAME
from monkeyspin.store.syncing import sync
from monkeyspin.textfile import name_of

_CONFIG_NAME = "config.toml"


def make(state_dir: Path, config: Path, report: str, folder: Path) -> Path:
    """Under the next number, since a Pi may not know the date. None is ever overwritten.

    Raises OSError or RunError. The report is left for support even then, if there is room.
    """
    folder.mkdir(exist_ok=True)
    write(folder / "support.txt", report.encode(errors="replace"))
    files = dict.fromkeys((DATABASE_NAME, SPARE_NAME), _snapshot(state_dir))
    files["support.txt"] = report.encode(errors="replace")
    if config.exists():
        files[_CONFIG_NAME] = config.read_bytes()

    numbers = (path.name.removeprefix("backup-") for path in folder.glob("backup-*"))
    last = max((int(number) for number in numbers if number.isdecimal()), default=0)
    draft, backup = folder / "unfinished-backup", folder / f"backup-{last + 1}"
    try:
        draft.mkdir(exist_ok=True)
        for name, content in files.items():
            write(draft / name, content)
        sync(draft)
        rename(draft, backup)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        sync(folder)
    return backup


def read(backup: Path) -> bytes:
    """The saves of a backup, or of any state directory. Raises BadInputError."""
    folder = _folder_of(backup)
    if not (folder / DATABASE_NAME).is_file():
        raise BadInputError(
            f"--restore {name_of(backup)}: expected a folder with a {DATABASE_NAME} in it, "
            "such as monkeyspin/backup-1 from the old card"
        )
    try:
        return _snapshot(folder)
    except (RunError, OSError) as error:
        problem = error.problem if isinstance(error, RunError) else error
        raise BadInputError(f"--restore {name_of(backup)}: {problem}") from error


def config_of(backup: Path) -> Path | None:
    config = _folder_of(backup) / _CONFIG_NAME
    return config if config.is_file() else None


def _folder_of(backup: Path) -> Path:
    return backup.parent if backup.name == DATABASE_NAME else backup


def _snapshot(state_dir: Path) -> bytes:
    """The newest whole copy of everything, from either file, even while a daemon saves."""
    reading.list_games(state_dir)  # It refuses saves that are newer, or damaged past mending.
    with TemporaryDirectory() as name:
        scratch = Path(name)
        reading.copy_saves(state_dir, scratch)
        with recovery.merged(scratch) as merged, database.writing(scratch / "one", new=True) as db:
            merged.db.backup(db)
        return (scratch / "one").read_bytes()
