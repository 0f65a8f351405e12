"""Choosing gpiozero's back end and claiming pins, with one clear line when either fails."""

import contextlib
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

from gpiozero import Device, Factory, GPIOPinInUse, PinUnknownPi

from monkeyspin_hw.errors import HardwareError

HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
"""The chip behind the 40-pin header on a Pi 5, a Pi 4 and the rest. Its number varies."""

_CHIP_NUMBERS = range(32)
_DEVICES = Path("/dev")


def pin_factory() -> Factory:
    """The back end that GPIOZERO_PIN_FACTORY names, or else lgpio. It never tries another."""
    name = os.environ.get("GPIOZERO_PIN_FACTORY") or "lgpio"
    if name.lower() == "lgpio":
        return _lgpio_factory()
    try:
        Device.ensure_pin_factory()
    except Exception as error:  # Each back end fails in its own way.
        raise _no_gpio(f"GPIOZERO_PIN_FACTORY={name} did not load: {error}") from error
    return Device.pin_factory


def edge_thread_alive() -> bool:
    """lgpio calls back on a single thread, and nothing restarts it. Others are taken on trust."""
    thread = getattr(sys.modules.get("lgpio"), "_notify_thread", None)
    return thread is None or bool(thread.is_alive())


@contextlib.contextmanager
def claiming(number: int, purpose: str) -> Iterator[None]:
    """Explain whatever goes wrong while a gpiozero device is set up on a pin."""
    pin = f"GPIO {number} ({purpose})"
    try:
        yield
    except GPIOPinInUse as error:
        raise HardwareError(f"{pin} is used twice", "give it a pin of its own") from error
    except Exception as error:  # lgpio's errors are told apart only by their text.
        if "busy" in str(error).lower():
            raise HardwareError(
                f"{pin} is busy",
                "if the monkeyspin service is running, "
                "stop it with `sudo systemctl stop monkeyspin`",
            ) from error
        raise HardwareError(f"{pin} cannot be used ({error})", "try another pin") from error


def _lgpio_factory() -> Factory:
    chip = _header_chip(_import_lgpio())
    from gpiozero.pins.lgpio import LGPIOFactory

    factory = LGPIOFactory(chip=chip)
    try:
        _ = factory.board_info
    except PinUnknownPi:
        factory.close()
        raise _no_gpio("this is not a Raspberry Pi that gpiozero knows") from None
    return factory


def _import_lgpio() -> ModuleType:
    # Importing lgpio makes a FIFO in the working directory, which may not be ours to write in.
    # Both of its ends are open once the import returns, so it need not keep a name.
    try:
        with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
            import lgpio
    except ImportError:
        raise _no_gpio(
            "lgpio is not installed; on a Pi, pip install '.[pi]' in the clone"
        ) from None
    except OSError as error:
        raise HardwareError(
            f"lgpio has nowhere to make its FIFO ({error})", "point TMPDIR at a writable directory"
        ) from error
    module: ModuleType = lgpio
    return module


def _header_chip(lgpio: ModuleType) -> int:
    for number in _CHIP_NUMBERS:
        with contextlib.suppress(lgpio.error):
            handle = lgpio.gpiochip_open(number)
            try:
                *_, label = lgpio.gpio_get_chip_info(handle)
            finally:
                lgpio.gpiochip_close(handle)
            if label in HEADER_LABELS:
                return number
    for chip in sorted(_DEVICES.glob("gpiochip*")):
        if not os.access(chip, os.R_OK | os.W_OK):
            raise _no_gpio(f"no permission for {chip}; on a Pi, join the group gpio")
    raise _no_gpio("no Raspberry Pi header was found")


def _no_gpio(reason: str) -> HardwareError:
    return HardwareError(f"no GPIO here ({reason})", "to play without it, run `monkeyspin sim`")
