"""What the Pi is to do at its next boot. All of it is checked before any of it is written."""

import hashlib
import os
import re
import shutil
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from tqdm import tqdm

from monkeyspin.app.config_file import MAX_BYTES, parse_config
from monkeyspin.card import backup, hook, program
from monkeyspin.card.partition import Partition
from monkeyspin.card.wifi import Wifi, wipe
from monkeyspin.errors import BadInputError, warn
from monkeyspin.install import boot_lines
from monkeyspin.install.boot_config import BootConfig
from monkeyspin.install.choices import with_choices
from monkeyspin.install.files import rename, replace
from monkeyspin.store import database
from monkeyspin.store.syncing import sync
from monkeyspin.textfile import name_of, read_text
from monkeyspin_hw.config import HardwareConfig

_SPARE_BYTES = 1_000_000
"""For the small files, the report, and FAT's rounding."""
_CHUNK = 1 << 20


@dataclass
class Job:
    choices: Mapping[str, str] = field(default_factory=dict)
    """By the names in `install.options.OPTIONS`."""
    phones: bool | None = None
    config: Path | None = None
    wifi: Wifi | None = None
    restore: Path | None = None


def put_on_card(job: Job, card: Partition) -> None:
    """Raises BadInputError or RunError with nothing written, and otherwise OSError."""
    saves = backup.read(job.restore) if job.restore else None
    given = job.config or (job.restore and backup.config_of(job.restore))
    config, hardware = _config(given, card, job.choices)
    is_edited = bool(given) or _was_edited(card)
    # Otherwise only the Pi knows the config that will count.
    knows_wiring = is_edited or hook.has_never_booted(card)
    hooked = hook.hooked(card)
    large = {card.job / "program.zip": program.archive()}
    if saves:  # With no spare, the box would say that it had mended them.
        large |= dict.fromkeys(database.files_in(card.job / "restore"), saves)
    _require_room(card, large)

    options = _options(job, card)
    if not card.options.exists() and (card.job / "restore").exists():
        shutil.rmtree(card.job / "restore")  # Of a job that is over, or was never finished.
    card.job.mkdir(parents=True, exist_ok=True)
    card.options.unlink(missing_ok=True)
    sync(card.job)
    _write_large(large)
    if job.wifi:
        replace(card.job / "country", job.wifi.country.encode())
        wipe(card.job / "wifi.nmconnection")
        replace(card.job / "wifi.nmconnection", job.wifi.keyfile)
    # Defaults must not stand in for a config that only the Pi has: an edit would replace that.
    if knows_wiring or card.config.exists():
        _write_config(card, config, is_edited)
    if knows_wiring:
        _turn_on_buses(card, hardware)
    replace(card.script, (program.KIT / "systemd/card.sh").read_bytes())
    card.report.unlink(missing_ok=True)  # Or it would pass for this job's.
    replace(card.options, options)
    replace(*hooked)


def _config(
    given: Path | None, card: Partition, choices: Mapping[str, str]
) -> tuple[bytes, HardwareConfig]:
    template = program.KIT / "systemd/config.toml"
    source = given or (card.config if card.config.exists() else template)
    text = with_choices(read_text(source, MAX_BYTES, errors="surrogateescape"), choices)
    try:
        hardware = parse_config(text).hardware
    except BadInputError as error:
        options = " ".join(f"--{name} {choice}" for name, choice in choices.items())
        if source == template:  # Whose lines mean nothing to the user.
            raise BadInputError(
                f"{options}: {re.sub(r'^line [0-9]+: ', '', str(error))}"
            ) from error
        where = f"{name_of(source)}, with {options}" if options else name_of(source)
        raise BadInputError(f"{where}: {error}") from error
    return text.encode(errors="surrogateescape") or b"\n", hardware  # An empty one is ignored.


def _write_config(card: Partition, config: bytes, is_edited: bool) -> None:
    if is_edited:
        card.config_checksum.unlink(missing_ok=True)
    else:
        replace(card.config_checksum, _checksum(config))
    replace(card.config, config)


def _was_edited(card: Partition) -> bool:
    checksum = card.config_checksum.read_bytes().strip() if card.config_checksum.exists() else None
    return card.config.exists() and checksum != _checksum(card.config.read_bytes())


def _checksum(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest().encode()


def _options(job: Job, card: Partition) -> bytes:
    """Those of a job that the Pi has not done yet still count, unless these overrule them."""
    waiting = card.options.read_text().split() if card.options.exists() else []
    new = [f"--{name}={choice}" for name, choice in job.choices.items()]
    new += {None: [], True: ["--phones"], False: ["--no-phones"]}[job.phones]
    latest = {one.replace("--no-", "--").partition("=")[0]: one for one in (*waiting, *new)}
    return "".join(f"{option}\n" for option in latest.values()).encode()


def _require_room(card: Partition, large: Mapping[Path, bytes]) -> None:
    needed = sum(map(len, large.values())) + _SPARE_BYTES
    free = shutil.disk_usage(card.root).free + sum(p.stat().st_size for p in large if p.exists())
    if free < needed:
        raise BadInputError(
            f"{name_of(card.root)} is too full: it has {free / 1e6:.0f} MB free, and "
            f"{needed / 1e6:.0f} are needed; move any backups from its monkeyspin folder"
        )
    if not os.access(card.root, os.W_OK):
        raise BadInputError(f"you may not write to {name_of(card.root)}; is the card locked?")


def _write_large(files: Mapping[Path, bytes]) -> None:
    total = sum(map(len, files.values()))
    with tqdm(desc="Writing", total=total, unit="B", unit_scale=True, disable=None) as bar:
        for path, content in files.items():
            path.parent.mkdir(exist_ok=True)
            path.unlink(missing_ok=True)
            draft = path.with_name("part")
            with draft.open("wb") as file:
                for start in range(0, len(content), _CHUNK):
                    written = file.write(content[start : start + _CHUNK])
                    file.flush()
                    os.fsync(file.fileno())  # So that the bar follows the card, and not the cache.
                    bar.update(written)
            rename(draft, path)


def _turn_on_buses(card: Partition, hardware: HardwareConfig) -> None:
    """The installer would too, but then the OLED would stay dark until it had rebooted."""
    path = card.root / "config.txt"
    boot = BootConfig(path)
    for clash in boot_lines.clashes(hardware, boot):
        warn(clash)
    if lines := [line for _, line in boot_lines.missing_lines(hardware, boot)]:
        boot_lines.add_lines(path, lines)
