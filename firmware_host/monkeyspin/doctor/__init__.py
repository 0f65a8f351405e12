"""Finding what is wrong with this box, and how to mend it.

It is safe beside a running daemon: it claims no pin, takes no lock and opens no serial port.
"""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

from monkeyspin.app import paths
from monkeyspin.app.config_file import load_config, load_readable_keys
from monkeyspin.doctor import saves
from monkeyspin.doctor.findings import Finding, fail, ok, warn
from monkeyspin.errors import BadInputError
from monkeyspin_hw.config import HardwareConfig

if sys.platform == "linux":
    from monkeyspin.doctor import buses, buzzer, machine, phones, pins, power, speaker, system


def check_config(given: Path | None) -> tuple[HardwareConfig, Finding]:
    """The finding, with the wiring that the other checks should assume."""
    path = paths.config_path(given)
    if path is None:
        return HardwareConfig(), ok("config", "no file, so the defaults apply")
    try:
        hardware = (config := load_config(path)).hardware
    except BadInputError as error:
        cure = "Until that is put right, the checks below use the keys that can be read."
        return load_readable_keys(path).hardware, fail("config", str(error), cure)
    if path != paths.SERVICE_CONFIG and paths.SERVICE_CONFIG.parent.exists():
        cure = f"To check the service's: monkeyspin doctor --config {paths.SERVICE_CONFIG}"
        return hardware, warn("config", f"{path} is valid, but the service does not read it", cure)
    if (voices := config.play.voices) and not os.path.isdir(voices):  # noqa: PTH112 (never raises)
        cure = "Copy your clips there, or take voices out of [play]. No backup has them."
        return hardware, warn("config", f"there is no folder {voices}, for your own voice", cure)
    return hardware, ok("config", str(path))


def check_box(hardware: HardwareConfig, state_dir: Path | None) -> Iterator[Finding]:
    if sys.platform == "linux" and (pi := machine.Machine()).is_raspberry_pi():
        yield from system.check_groups(pi, hardware)
        yield from pins.check(pi, hardware, state_dir)
        yield from buzzer.check(pi, hardware)
        yield from speaker.check(pi, hardware.speaker)
        yield from buses.check_oled(pi, hardware.oled)
        yield from buses.check_board(pi, hardware.board)
        yield from saves.check(state_dir)
        yield from power.check_supply(pi)
        yield from power.check_battery(pi, hardware.battery)
        yield from system.check_service(pi)
        yield from system.check_card(pi)
        yield from phones.check(pi)
    else:
        yield fail("machine", "this is not a Raspberry Pi", "To play here: monkeyspin sim")
        yield from saves.check(state_dir)
