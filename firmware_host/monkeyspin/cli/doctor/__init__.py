"""`monkeyspin doctor`: what is wrong with this box, and how to mend it.

It is safe beside a running daemon: it claims no pin, takes no lock and opens no serial port.
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from monkeyspin.cli import places
from monkeyspin.cli.doctor.findings import Finding, Verdict, fail, ok, warn
from monkeyspin.cli.setup import load_setup
from monkeyspin.errors import BadInputError
from monkeyspin_hw.settings import HardwareSettings


def run(args: argparse.Namespace) -> int:
    """Exit with 0 if nothing failed, 2 if the config is wrong, and 1 for any other failure."""
    hardware, config = _check_config(places.config_path(args.config))
    print(config)
    verdicts = [config.verdict]
    for finding in _check_box(hardware, args.state_dir):
        print(finding, flush=True)
        verdicts.append(finding.verdict)

    failures = verdicts.count(Verdict.FAIL)
    print(f"\n{failures} to mend." if failures else "\nNothing stops this box from playing.")
    return 2 if config.verdict is Verdict.FAIL else int(failures > 0)


def _check_config(path: Path | None) -> tuple[HardwareSettings, Finding]:
    try:
        hardware = load_setup(path).hardware
    except BadInputError as error:
        cure = "Until that is put right, the checks below assume the default wiring."
        return HardwareSettings(), fail("config", str(error), cure)
    if path is None:
        return hardware, ok("config", "no file, so the defaults apply")
    if path != places.SERVICE_CONFIG and places.SERVICE_CONFIG.parent.exists():
        cure = f"To check the service's: monkeyspin doctor --config {places.SERVICE_CONFIG}"
        return hardware, warn("config", f"{path} is valid, but the service does not read it", cure)
    return hardware, ok("config", str(path))


def _check_box(hardware: HardwareSettings, state_dir: Path | None) -> Iterator[Finding]:
    if sys.platform != "linux":
        yield fail("machine", "this is not a Raspberry Pi", "To play here: monkeyspin sim")
        return

    # These import modules that only Unix has.
    from monkeyspin.cli.doctor import buses, pins, saves, system
    from monkeyspin.cli.doctor.machine import Machine

    machine = Machine()
    yield from system.check_groups(machine, hardware)
    yield from pins.check(machine, hardware, state_dir)
    yield from buses.check_oled(machine, hardware.oled)
    yield from buses.check_board(machine, hardware.board)
    yield from saves.check(state_dir)
    yield from system.check_power(machine)
    yield from system.check_service(machine)
