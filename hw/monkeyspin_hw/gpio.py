"""Choosing gpiozero's back end and claiming pins, with one clear line when either fails."""

import contextlib
import os
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from types import ModuleType

from gpiozero import Device, Factory, GPIOPinInUse, OutputDevice, PinUnknownPi

from monkeyspin_hw.errors import HardwareError

HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
"""The chip behind the 40-pin header on a Pi 5, a Pi 4 and the rest. Its number varies."""

HOLDER_NAMES = {"gpiod": "monkeyspin", "lgpio": "lg"}
"""The back ends that are meant for a box, and whom the kernel names as the holder of their pins."""

_CHIP_NUMBERS = range(32)
_DEVICES = Path("/dev")


def back_end_name(environment: Mapping[str, str]) -> str:
    """The installer names one in the service's unit."""
    return (environment.get("GPIOZERO_PIN_FACTORY") or "lgpio").lower()


def pin_factory(name: str) -> Factory:
    """Raises HardwareError if that back end does not work. It never tries another."""
    if name not in HOLDER_NAMES:
        try:
            Device.ensure_pin_factory()
        except Exception as error:  # Each back end fails in its own way.
            raise _no_gpio(f"GPIOZERO_PIN_FACTORY={name} did not load: {error}") from error
        return Device.pin_factory

    factory = _gpiod_factory() if name == "gpiod" else _lgpio_factory()
    try:
        _ = factory.board_info
    except PinUnknownPi:
        factory.close()
        raise _no_gpio("this is not a Raspberry Pi that gpiozero knows") from None
    return factory


def edge_thread_alive(pins: Factory) -> bool:
    """gpiod and lgpio each call back on one thread, which nothing restarts. Others are trusted."""
    lgpio_thread = getattr(sys.modules.get("lgpio"), "_notify_thread", None)
    thread = getattr(pins, "edge_thread", lgpio_thread)
    return thread is None or bool(thread.is_alive())


@contextlib.contextmanager
def claiming(number: int, purpose: str) -> Iterator[None]:
    """Explain whatever goes wrong while a pin is set up."""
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


def claim_outputs(
    numbers: Mapping[str, int], pins: Factory, high: bool = False
) -> dict[str, OutputDevice]:
    """All of these pins, by their keys in the config, or none of them."""
    outputs = {}
    with contextlib.ExitStack() as undo:
        for key, number in numbers.items():
            with claiming(number, key):
                output = OutputDevice(number, initial_value=high, pin_factory=pins)
            outputs[key] = undo.enter_context(output)
        undo.pop_all()
    return outputs


def import_lgpio() -> ModuleType:
    """Raises ImportError if it is not installed."""
    # Importing lgpio makes a FIFO in the working directory, which may not be ours to write in.
    # Both of its ends are open once the import returns, so it need not keep a name.
    try:
        with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
            import lgpio
    except OSError as error:
        raise HardwareError(
            f"lgpio has nowhere to make its FIFO ({error})", "point TMPDIR at a writable directory"
        ) from error
    module: ModuleType = lgpio
    return module


def _gpiod_factory() -> Factory:
    try:
        from gpiod import Chip

        from monkeyspin_hw.gpiod_pins import GpiodFactory
    except ImportError:
        cure = "pip install 'gpiod>=2', or set GPIOZERO_PIN_FACTORY=lgpio"
        raise HardwareError("version 2 of gpiod is not installed", cure) from None

    def label(number: int) -> str:
        with Chip(f"/dev/gpiochip{number}") as chip:
            return chip.get_info().label

    return GpiodFactory(_header_chip(label, OSError), HOLDER_NAMES["gpiod"])


def _lgpio_factory() -> Factory:
    try:
        lgpio = import_lgpio()
    except ImportError:
        reason = "lgpio is not installed; on a Pi, pip install '.[pi]' in the clone"
        raise _no_gpio(reason) from None
    from gpiozero.pins.lgpio import LGPIOFactory

    def label(number: int) -> str:
        handle = lgpio.gpiochip_open(number)
        try:
            return str(lgpio.gpio_get_chip_info(handle)[-1])
        finally:
            lgpio.gpiochip_close(handle)

    return LGPIOFactory(chip=_header_chip(label, lgpio.error))


def _header_chip(label: Callable[[int], str], cannot_open: type[Exception]) -> int:
    for number in _CHIP_NUMBERS:
        with contextlib.suppress(cannot_open):
            if label(number) in HEADER_LABELS:
                return number
    for chip in sorted(_DEVICES.glob("gpiochip*")):
        if not os.access(chip, os.R_OK | os.W_OK):
            raise _no_gpio(f"no permission for {chip}; on a Pi, join the group gpio")
    raise _no_gpio("no Raspberry Pi header was found")


def _no_gpio(reason: str) -> HardwareError:
    return HardwareError(f"no GPIO here ({reason})", "to play without it, run `monkeyspin sim`")
