"""Finding the pins that a config gives two jobs."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from monkeyspin.app.wiring_advice import GPIO_AT, header_advice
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


def pin_clashes(hardware: HardwareConfig, document: Document) -> Iterator[LineError]:
    """Each clash, at the line that causes it."""
    oled = hardware.oled
    bus, bus_pins = _bus(oled)
    # Where a default is in the way, the line to blame is the one that chose the OLED's bus.
    bus_keys = ("interface", "spi_bus", "spi_device")
    bus_line = max(document.line("oled", key) for key in bus_keys)
    uses = sorted(_uses(hardware, document))
    # A builder who counted along the header has written only positions that have a free GPIO.
    counted = all(GPIO_AT.get(use.pin, 0) > 3 for use in uses if use.line)
    taken: dict[int, _Use] = {}
    for use in uses:
        first = taken.setdefault(use.pin, use)
        if use.pin in bus_pins:
            clash = f"is the OLED's, on {bus}; give {use.key} another pin"
        elif first != use:
            clash = f"is used twice, by {first} and by {use.key}; give one of them another pin"
        else:
            continue
        advice = f" ({header_advice(use.pin)})" if counted and use.line else ""
        yield LineError(use.line or bus_line, f"pin {use.pin} {clash}{advice}")


def without_clashes(hardware: HardwareConfig) -> HardwareConfig:
    """Wiring that can be opened: the OLED, the push and Back keep their pins before the others.

    A control that loses its pin listens on a spare one. There must be no buzzer or lamps.
    """
    if hardware.oled.reset_pin == hardware.oled.dc_pin:
        hardware = replace(hardware, oled=replace(hardware.oled, reset_pin=None))
    wanted = hardware.pins_in_use()
    controls = [key for key in wanted if hasattr(hardware.pins, key)]
    taken = {*_bus(hardware.oled)[1], *(wanted[key] for key in wanted if key not in controls)}
    usual = HardwareConfig().pins_in_use().values()
    spare = (pin for pin in (*usual, *range(27, 3, -1)) if pin not in {*taken, *wanted.values()})
    pins = {}
    for key in sorted(controls, key=lambda key: (key != "spinner_push", key != "back")):
        pins[key] = next(spare) if wanted[key] in taken else wanted[key]
        taken.add(pins[key])
    return replace(hardware, pins=replace(hardware.pins, **pins))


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
