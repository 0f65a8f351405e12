"""`monkeyspin doctor`: what is wrong with this box, and how to mend it.

It is safe beside a running daemon: it claims no pin, takes no lock and opens no serial port.
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from monkeyspin.app import paths
from monkeyspin.app.config_file import load_config
from monkeyspin.doctor.findings import Finding, Verdict, fail, ok, warn
from monkeyspin.errors import BadInputError
from monkeyspin_hw.config import HardwareConfig


def run(args: argparse.Namespace) -> int:
    """Exit with 0 if nothing failed, 2 if the config is wrong, and 1 for any other failure."""
    hardware, config = _check_config(paths.config_path(args.config))
    print(config)
    verdicts = [config.verdict]
    for finding in _check_box(hardware, args.state_dir):
        print(finding, flush=True)
        verdicts.append(finding.verdict)

    failures = verdicts.count(Verdict.FAIL)
    print(f"\n{failures} to mend." if failures else "\nNothing stops this box from playing.")
    return 2 if config.verdict is Verdict.FAIL else int(failures > 0)


def _check_config(path: Path | None) -> tuple[HardwareConfig, Finding]:
    try:
        hardware = load_config(path).hardware
    except BadInputError as error:
        cure = "Until that is put right, the checks below assume the default wiring."
        return HardwareConfig(), fail("config", str(error), cure)
    if path is None:
        return hardware, ok("config", "no file, so the defaults apply")
    if path != paths.SERVICE_CONFIG and paths.SERVICE_CONFIG.parent.exists():
        cure = f"To check the service's: monkeyspin doctor --config {paths.SERVICE_CONFIG}"
        return hardware, warn("config", f"{path} is valid, but the service does not read it", cure)
    return hardware, ok("config", str(path))


def _check_box(hardware: HardwareConfig, state_dir: Path | None) -> Iterator[Finding]:
    if sys.platform != "linux":
        yield fail("machine", "this is not a Raspberry Pi", "To play here: monkeyspin sim")
        return

    # These import modules that only Unix has.
    from monkeyspin.doctor import buses, pins, saves, system
    from monkeyspin.doctor.machine import Machine

    machine = Machine()
    yield from system.check_groups(machine, hardware)
    yield from pins.check(machine, hardware, state_dir)
    yield from buses.check_oled(machine, hardware.oled)
    yield from buses.check_board(machine, hardware.board)
    yield from saves.check(state_dir)
    yield from system.check_power(machine)
    yield from system.check_service(machine)
