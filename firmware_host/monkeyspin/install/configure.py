"""For install.sh: put its options in the config, and turn on the buses and PWM that it needs."""

import argparse
import re
import sys
from itertools import chain, count
from pathlib import Path

from monkeyspin.app.config_file import MAX_BYTES, load_config, load_readable_keys, parse_config
from monkeyspin.errors import BadInputError
from monkeyspin.install.boot_config import BootConfig
from monkeyspin.install.boot_lines import BACKUP_NAME, add_lines, clashes, missing_lines
from monkeyspin.install.choices import differences, with_choices
from monkeyspin.install.files import replace
from monkeyspin.install.options import OPTIONS
from monkeyspin.textfile import read_text
from monkeyspin_hw.config import HardwareConfig
from monkeyspin_hw.presets import PRESETS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in "config", "boot_config", "reboot_flag":
        parser.add_argument(name, type=Path)
    for name in OPTIONS:
        parser.add_argument(f"--{name}")
    parser.add_argument("--source", type=Path, help="a file to take the config's place")
    parser.add_argument("--upgrade", action="store_true", help="refuse a config with mistakes")
    parser.add_argument("--dry-run", action="store_true")
    args = parser.parse_args()
    try:
        turn_on_buses(write_config(args), args)
    except (BadInputError, OSError, UnicodeError) as error:
        sys.exit(f"install.sh: {error}")


def write_config(args: argparse.Namespace) -> HardwareConfig:
    """Returns the box that the config then describes."""
    source = args.source or args.config
    if choices := {name: choice for name in OPTIONS if (choice := getattr(args, name))}:
        content, hardware = _edited(source, choices, args.config)
    else:
        # An upgrade must check the config here. A daemon that cannot read it stays up to show the
        # mistake, and the installer would take that for a good start.
        hardware = (load_config if args.upgrade else load_readable_keys)(source).hardware
        content = source.read_bytes()
    if not args.dry_run and content != (before := args.config.read_bytes()):
        if args.source:
            kept = _place_to_keep(args.config, before)
            print(f"Replacing {args.config} with {source}; the old one is kept as {kept.name}")
            replace(kept, before)
        replace(args.config, content)
    return hardware


def _place_to_keep(config: Path, content: bytes) -> Path:
    """Never over an earlier one that differs, which may hold the only copy of the wiring."""
    suffixes = chain([""], (f"-{number}" for number in count(2)))
    places = (config.with_name(f"{config.name}.replaced{suffix}") for suffix in suffixes)
    return next(place for place in places if not place.exists() or place.read_bytes() == content)


def _edited(source: Path, choices: dict[str, str], config: Path) -> tuple[bytes, HardwareConfig]:
    for name, choice in choices.items():
        table, key, _ = OPTIONS[name]
        print(f'Setting {key} = "{choice}" under [{table}] in {config}')
    # A comment in an older encoding than Unicode is written back byte for byte.
    original = read_text(source, MAX_BYTES, errors="surrogateescape")
    text = with_choices(original, choices)
    try:
        hardware = parse_config(text).hardware
    except BadInputError as error:
        raise BadInputError(f"{config} would be wrong, so it is unchanged: {error}") from error
    if "preset" in choices and (overrides := [*differences(hardware, PRESETS[choices["preset"]])]):
        print(f"These keys in the file override the preset: {', '.join(overrides)}")
    content = source.read_bytes() if text == original else text.encode(errors="surrogateescape")
    return content, hardware


def turn_on_buses(hardware: HardwareConfig, args: argparse.Namespace) -> None:
    path = args.boot_config
    boot = BootConfig(path)
    for clash in clashes(hardware, boot):
        print(f"install.sh: warning: {clash}", file=sys.stderr)
    needs = list(missing_lines(hardware, boot))
    if not needs:
        return
    lines = [line for _, line in needs]
    if not path.is_file():
        print(f"There is no {path}, so do this yourself: {' '.join(lines)}")
        return

    print(f"Adding {' '.join(lines)} to {path}; the original is kept as {BACKUP_NAME}")
    if not args.dry_run:
        add_lines(path, lines)
        waiting = args.reboot_flag.read_text() if args.reboot_flag.exists() else ""
        buses = {bus for bus, _ in needs} | set(re.findall("I2C|I2S|PWM|SPI", waiting))
        args.reboot_flag.write_text(" and ".join(sorted(buses)))


if __name__ == "__main__":
    main()
