"""Refusing a config that gives one pin two jobs."""

from typing import NamedTuple

from monkeyspin.config.document import Document
from monkeyspin.config.statements import LineError
from monkeyspin_hw.config import HardwareConfig, OledConfig

# Overlays can put the other buses on various pins, so those are left for the kernel to refuse.
_I2C_PINS = {0: (0, 1), 1: (2, 3)}
_SPI_DATA_PINS = {0: (9, 10, 11), 1: (19, 20, 21)}
_SPI_SELECT_PINS = {0: (8, 7), 1: (18, 17, 16)}


class _Use(NamedTuple):
    line: int
    """0 if the pin is the key's default."""
    key: str
    pin: int

    def __str__(self) -> str:
        return f"{self.key} ({f'line {self.line}' if self.line else 'its default'})"


def check_pins(hardware: HardwareConfig, document: Document) -> None:
    """Raises BadInputError at the line that causes a clash."""
    oled = hardware.oled
    bus, bus_pins = _bus(oled)
    # Where a default is in the way, the line to blame is the one that chose the OLED's bus.
    bus_keys = ("interface", "spi_bus", "spi_device")
    bus_line = max(document.line("oled", key) for key in bus_keys)
    taken: dict[int, _Use] = {}
    for use in sorted(_uses(hardware, document)):
        if use.pin in bus_pins:
            raise LineError(
                use.line or bus_line,
                f"pin {use.pin} is the OLED's, on {bus}; give {use.key} another pin",
            )
        if use.pin in taken:
            raise LineError(
                use.line,
                f"pin {use.pin} is used twice, by {taken[use.pin]} and by {use.key}; "
                "give one of them another pin",
            )
        taken[use.pin] = use


def _uses(hardware: HardwareConfig, document: Document) -> list[_Use]:
    return [
        _Use(document.line("pins" if hasattr(hardware.pins, key) else "oled", key), key, pin)
        for key, pin in hardware.pins_in_use().items()
    ]


def _bus(oled: OledConfig) -> tuple[str, tuple[int, ...]]:
    """The OLED's bus, and the pins that the kernel holds for it."""
    if oled.interface == "i2c":
        return f"I2C bus {oled.bus}", _I2C_PINS.get(oled.bus, ())
    selects = _SPI_SELECT_PINS.get(oled.spi_bus, ())
    if oled.spi_bus != 0:  # Bus 0 always has both. Bus 1 is switched on with as many as it needs.
        selects = selects[: oled.spi_device + 1]
    return f"SPI bus {oled.spi_bus}", _SPI_DATA_PINS.get(oled.spi_bus, ()) + selects
