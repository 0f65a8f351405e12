"""For install.sh: put its options in the config, and turn on the buses and PWM that it needs."""

import argparse
import os
import re
import shutil
import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from boot_config import BootConfig, addition

from monkeyspin.app.config_file import MAX_BYTES, load_config, load_readable_keys, parse_config
from monkeyspin.errors import BadInputError
from monkeyspin.textfile import read_text
from monkeyspin_hw import pwm
from monkeyspin_hw.config import HardwareConfig, OledConfig
from monkeyspin_hw.presets import PRESETS

TEMPLATE = Path(__file__).with_name("config.toml")
I2C_HERTZ = "400000"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in "config", "boot_config", "reboot_flag":
        parser.add_argument(name, type=Path)
    parser.add_argument("--preset")
    parser.add_argument("--battery")
    parser.add_argument("--upgrade", action="store_true", help="refuse a config with mistakes")
    parser.add_argument("--dry-run", action="store_true")
    args = parser.parse_args()
    try:
        turn_on_buses(write_config(args), args)
    except (BadInputError, OSError) as error:
        sys.exit(f"install.sh: {error}")


def write_config(args: argparse.Namespace) -> HardwareConfig:
    """Returns the box that the config then describes."""
    source = args.config if args.config.exists() else TEMPLATE  # A dry run has not copied it.
    wanted = [("box", "preset", args.preset), ("battery", "gauge", args.battery)]
    if not (keys := [(table, key, value) for table, key, value in wanted if value]):
        # A daemon that cannot read its config stays up to say so, which passes for a good start.
        return (load_config if args.upgrade else load_readable_keys)(source).hardware

    text = original = read_text(source, MAX_BYTES)
    for table, key, value in keys:
        print(f'Setting {key} = "{value}" under [{table}] in {args.config}')
        text = with_key(text, table, key, value)
    try:
        hardware = parse_config(text).hardware
    except BadInputError as error:
        raise BadInputError(f"{args.config} would be wrong, so it is unchanged: {error}") from error
    if args.preset and (overrides := list(differences(hardware, PRESETS[args.preset]))):
        print(f"These keys in the file override the preset: {', '.join(overrides)}")
    if text != original and not args.dry_run:
        replace(args.config, text.encode())
    return hardware


def with_key(text: str, table: str, key: str, value: str) -> str:
    """In place of the key's present value, or of its line in the template, or else at the end."""
    assignment = rf"""(?im)^([^#\n]*\b{key}["']?\s*=\s*)("[^"\n]*"|'[^'\n]*'|[\w-]+)"""
    if re.search(assignment, text):
        return re.sub(assignment, rf'\1"{value}"', text)
    line = f'{key} = "{value}"'
    in_template = rf"(?m)^(\[{table}\]\n(?:#.*\n)*?)# {key} = .*"
    if re.search(in_template, text):
        return re.sub(in_template, rf"\1{line}", text)
    return f"{text}\n[{table}]\n{line}\n"


def differences(hardware: HardwareConfig, preset: HardwareConfig) -> Iterator[str]:
    for table in "pins", "spinner", "oled":
        theirs = asdict(getattr(preset, table))
        yield from (
            k for k, value in asdict(getattr(hardware, table)).items() if value != theirs[k]
        )


def turn_on_buses(hardware: HardwareConfig, args: argparse.Namespace) -> None:
    path = args.boot_config
    needs = list(missing_lines(hardware, BootConfig(path)))
    if not needs:
        return
    lines = [line for _, line in needs]
    if not path.is_file():
        print(f"There is no {path}, so do this yourself: {' '.join(lines)}")
        return

    backup = path.with_name(f"{path.name}.before-monkeyspin")
    print(f"Adding {' '.join(lines)} to {path}; the original is kept as {backup.name}")
    if not args.dry_run:
        if not backup.exists():
            shutil.copyfile(path, backup)
        replace(path, path.read_bytes() + addition(lines))
        waiting = args.reboot_flag.read_text() if args.reboot_flag.exists() else ""
        buses = {bus for bus, _ in needs} | set(re.findall("I2C|PWM|SPI", waiting))
        args.reboot_flag.write_text(" and ".join(sorted(buses)))


def missing_lines(hardware: HardwareConfig, boot: BootConfig) -> Iterator[tuple[str, str]]:
    """Each line that config.txt lacks, after the name of what it turns on."""
    yield from (("I2C", line) for line in i2c_lines(hardware, boot))
    yield from (("SPI", line) for line in spi_lines(hardware.oled, boot))
    yield from (("PWM", line) for line in pwm_lines(hardware.pins.buzzer, boot))


def i2c_lines(hardware: HardwareConfig, boot: BootConfig) -> Iterator[str]:
    oled, battery = hardware.oled, hardware.battery
    screen_bus = {oled.bus} if oled.interface == "i2c" else set()
    i2c_buses = screen_bus | ({battery.gauge_bus} if battery.gauge else set())
    for bus in sorted(i2c_buses - {1}):
        print(f"Turn on I2C bus {bus} yourself: its overlay depends on the pins and the Pi")
    if 1 in i2c_buses and not boot.has_i2c():
        yield "dtparam=i2c_arm=on"
    if 1 in screen_bus:
        if (speed := boot.i2c_speed()) is None:
            yield f"dtparam=i2c_arm_baudrate={I2C_HERTZ}"
        elif speed.value != I2C_HERTZ or speed.section:
            chosen = f"{speed.value} under {speed.section}" if speed.section else speed.value
            print(f"Keeping your I2C speed of {chosen}; we recommend {I2C_HERTZ} under [all]")


def spi_lines(oled: OledConfig, boot: BootConfig) -> Iterator[str]:
    if oled.interface != "spi":
        return
    overlays = [f"spi1-{selects}cs" for selects in range(oled.spi_device + 1, 4)]
    if oled.spi_bus == 0 and not boot.has_spi():
        yield "dtparam=spi=on"
    elif oled.spi_bus == 1 and not boot.has_overlay(*overlays):
        yield f"dtoverlay={overlays[0]}"
    elif oled.spi_bus > 1:
        print(f"Turn on SPI bus {oled.spi_bus} yourself: its overlay depends on the Pi")


def pwm_lines(buzzer: int | None, boot: BootConfig) -> Iterator[str]:
    if buzzer is None:
        return
    taken = boot.pwm_pins()
    if buzzer not in pwm.CHANNELS:
        print("The buzzer will use lgpio, since the kernel's PWM serves only GPIO 12 and 13")
    elif taken and buzzer not in taken:
        print(f"The buzzer will use lgpio, since config.txt gives the PWM to GPIO {min(taken)}")
    else:
        print("The buzzer will use the kernel's PWM, which a headphone jack cannot share")
        if not taken:
            yield pwm.overlay_line(buzzer)


def replace(path: Path, content: bytes) -> None:
    """All at once, since a Pi with half a config.txt may not boot."""
    path = path.resolve()
    new = path.with_name(f"{path.name}.new")
    shutil.copy(path, new)  # For its permissions.
    with new.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    os.chown(new, path.stat().st_uid, path.stat().st_gid)
    new.replace(path)


if __name__ == "__main__":
    main()
