"""Checks of the GPIO: gpiozero's back end, the header's chip, and who holds our pins."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from monkeyspin.app import paths
from monkeyspin.doctor.findings import Finding, fail, ok, warn
from monkeyspin.doctor.machine import Chip, Machine
from monkeyspin.store.lock import LOCK_NAME
from monkeyspin_hw.config import HardwareConfig
from monkeyspin_hw.errors import HardwareError
from monkeyspin_hw.gpio import HEADER_LABELS, pin_factory

_LGPIO_HOLDER = "lg"  # Every program that uses lgpio gives the kernel this name.


def check(machine: Machine, hardware: HardwareConfig, state_dir: Path | None) -> Iterator[Finding]:
    factory = os.environ.get("GPIOZERO_PIN_FACTORY") or "lgpio"
    yield _check_factory(factory)
    if factory.lower() != "lgpio":
        return  # Another back end's pins may be remote or mocked, so there is no chip to ask.

    devices = sorted(machine.root.glob("dev/gpiochip*"))
    for device in devices:
        with suppress(OSError):
            chip = machine.chip(device)
            if chip.label in HEADER_LABELS:
                yield ok("GPIO chip", f"{device} ({chip.label})")
                yield from _check_holders(chip, hardware, _daemon_runs(machine, state_dir))
                return
    if all(map(machine.may_use, devices)):
        cure = "The box needs a Pi with the 40-pin header. To play without one: monkeyspin sim"
        yield fail("GPIO chip", "none belongs to a Raspberry Pi's header", cure)
    else:
        yield warn("GPIO chip", "not checked", "Mend the groups first.")


def _check_factory(name: str) -> Finding:
    try:
        pin_factory().close()
    except HardwareError as error:
        return fail("pin factory", error.problem, error.cure)
    if name.lower() == "lgpio":
        return ok("pin factory", name)
    return warn("pin factory", f"{name}, not lgpio", "On a box: unset GPIOZERO_PIN_FACTORY")


def _check_holders(chip: Chip, hardware: HardwareConfig, daemon_runs: bool) -> Iterator[Finding]:
    pins = hardware.pins_in_use()
    held = {name: chip.holders[pin] for name, pin in pins.items() if pin in chip.holders}
    by_lgpio = [pins[name] for name, holder in held.items() if holder == _LGPIO_HOLDER]
    for name, holder in held.items():
        if holder != _LGPIO_HOLDER:
            cure = f"Remove its line from /boot/firmware/config.txt or stop it, or move {name}."
            yield fail("pins", f"GPIO {pins[name]} ({name}) is held by {holder}", cure)
    if by_lgpio and not daemon_runs:
        text = f"another program holds GPIO {', '.join(map(str, sorted(by_lgpio)))}"
        yield fail("pins", text, "Stop it. To find it: sudo fuser -v /dev/gpiochip*")
    elif by_lgpio:
        yield ok("pins", f"the running daemon holds {len(by_lgpio)} of its {len(pins)}")
    elif not held:
        yield ok("pins", f"all {len(pins)} are free")


def _daemon_runs(machine: Machine, state_dir: Path | None) -> bool:
    if machine.service is not None and machine.service["MainPID"] != "0":
        return True
    return machine.is_locked(paths.state_dir(state_dir) / LOCK_NAME)
