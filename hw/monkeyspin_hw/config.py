"""How the box is wired. Each class is a table of the config file, and each field one of its keys.

A field's metadata gives the `choices` or the inclusive `range` that the config reader enforces.
"""

from dataclasses import asdict, dataclass, field
from typing import Any

DISPLAYS = dict.fromkeys(("ssd1306", "ssd1309", "sh1106"), "monkeyspin_hw.oled.driver.Oled")
"""For each `driver` that the config may name, the class that drives it: a `parts.Display`."""


def _pin(default: int | None) -> Any:
    return field(default=default, metadata={"range": (0, 27)})


@dataclass(frozen=True)
class PinConfig:
    """BCM numbers. None means that the part is not fitted."""

    spinner_a: int = _pin(17)
    spinner_b: int = _pin(27)
    spinner_push: int = _pin(22)
    red: int = _pin(5)
    blue: int = _pin(6)
    yellow: int = _pin(13)
    green: int = _pin(26)
    back: int = _pin(16)
    buzzer: int | None = _pin(12)
    red_lamp: int | None = _pin(None)
    blue_lamp: int | None = _pin(None)
    yellow_lamp: int | None = _pin(None)
    green_lamp: int | None = _pin(None)


@dataclass(frozen=True)
class SpinnerConfig:
    kind: str = field(default="full-step", metadata={"choices": ("full-step", "half-step")})
    reverse: bool = False


@dataclass(frozen=True)
class OledConfig:
    driver: str = field(default="ssd1306", metadata={"choices": tuple(DISPLAYS)})
    interface: str = field(default="i2c", metadata={"choices": ("i2c", "spi")})
    flip: bool = False
    bus: int = field(default=1, metadata={"range": (0, 255)})
    address: int = field(default=0x3C, metadata={"range": (0x03, 0x77)})
    spi_bus: int = field(default=0, metadata={"range": (0, 6)})
    spi_device: int = field(default=0, metadata={"range": (0, 2)})
    dc_pin: int = _pin(24)
    reset_pin: int | None = _pin(25)


@dataclass(frozen=True)
class BoardConfig:
    port: str | None = None
    baud: int = field(default=115_200, metadata={"range": (9_600, 4_000_000)})
    layout: str = field(default="serpentine", metadata={"choices": ("serpentine", "straight")})
    first_corner: str = field(
        default="top-left",
        metadata={"choices": ("top-left", "top-right", "bottom-left", "bottom-right")},
    )
    rotation: int = field(default=0, metadata={"choices": (0, 90, 180, 270)})
    brightness: int = field(default=30, metadata={"range": (1, 100)})
    max_milliamps: int = field(default=400, metadata={"range": (50, 20_000)})


@dataclass(frozen=True)
class HardwareConfig:
    pins: PinConfig = PinConfig()
    spinner: SpinnerConfig = SpinnerConfig()
    oled: OledConfig = OledConfig()
    board: BoardConfig = BoardConfig()

    def pins_in_use(self) -> dict[str, int]:
        """By their keys. The pins of the OLED's bus itself are not among them."""
        pins = asdict(self.pins)
        if self.oled.interface == "spi":
            pins |= {"dc_pin": self.oled.dc_pin, "reset_pin": self.oled.reset_pin}
        return {name: pin for name, pin in pins.items() if pin is not None}
