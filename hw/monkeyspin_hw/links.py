"""luma's I2C and SPI interfaces, with the little that we need added to each."""

import time
from collections.abc import Mapping
from typing import Protocol

from gpiozero import Factory
from luma.core.interface.serial import i2c, spi

from monkeyspin_hw.config import OledConfig
from monkeyspin_hw.gpio import claim_outputs

_RESET_SECONDS = 0.001


class Link(Protocol):
    """An open bus to the OLED. Its methods raise OSError, or one of luma's errors."""

    def command(self, *command: int) -> None: ...

    def data(self, data: bytes) -> None: ...

    def status(self) -> int | None:
        """The controller's status byte, or None on a bus that cannot be read."""

    def cleanup(self) -> None: ...


class I2cLink(i2c):  # type: ignore[misc]  # luma has no type annotations.
    def status(self) -> int | None:
        return int(self._bus.read_byte_data(self._addr, self._cmd_mode))


class OledPins:
    """The data/command and reset pins, in the shape of RPi.GPIO, which is what luma expects.

    RPi.GPIO itself would bypass the pin factory, and does not support the Pi 5.
    """

    LOW, HIGH, OUT = 0, 1, "out"

    def __init__(self, numbers: Mapping[str, int], pins: Factory) -> None:
        self._outputs = claim_outputs(numbers, pins, high=True)

    def reset(self) -> None:
        """Pulse the reset pin, if there is one. On SPI, luma does that itself."""
        if "reset_pin" in self._outputs:
            for level in self.LOW, self.HIGH:
                self.output("reset_pin", level)
                time.sleep(_RESET_SECONDS)

    def setup(self, name: str, direction: str) -> None:
        """They are outputs from the moment that they are claimed."""

    def output(self, name: str, level: int) -> None:
        self._outputs[name].value = level

    def close(self) -> None:
        while self._outputs:
            self._outputs.popitem()[1].close()


class SpiLink(spi):  # type: ignore[misc]
    def __init__(self, handle: object, pins: OledPins, config: OledConfig) -> None:
        # The pins go by name, not number: luma would take GPIO 0 to mean "none".
        super().__init__(
            spi=handle,
            gpio=pins,
            port=config.spi_bus,
            device=config.spi_device,
            bus_speed_hz=config.spi_mhz * 1_000_000,
            gpio_DC="dc_pin",
            gpio_RST=None if config.reset_pin is None else "reset_pin",
            reset_hold_time=_RESET_SECONDS,
            reset_release_time=_RESET_SECONDS,
        )

    def status(self) -> int | None:
        return None
