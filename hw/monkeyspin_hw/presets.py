"""Bought boards that need no soldering. A preset replaces the defaults; the file overrides it."""

from dataclasses import dataclass, field, replace

from monkeyspin_hw.config import HardwareConfig, OledConfig, PinConfig

_NO_PADS = PinConfig(red=None, blue=None, yellow=None, green=None, buzzer=None)
_JOYSTICK = replace(_NO_PADS, spinner_a=None, spinner_b=None)

PRESETS = {
    # Waveshare's 1.3 inch OLED HAT. KEY1 confirms and KEY3 is Back; KEY2, on GPIO 20, has no job.
    # Its maker's driver runs the bus at 2 MHz, and scans the glass the other way round from luma.
    "waveshare-oled-hat": HardwareConfig(
        pins=replace(
            _JOYSTICK, left=5, right=26, up=6, down=19, spinner_push=13, confirm=21, back=16
        ),
        oled=OledConfig(driver="sh1106", interface="spi", spi_mhz=2, flip=True),
    ),
    # Adafruit's 128x64 OLED Bonnet. The button marked #5 is Back, and #6 confirms.
    "adafruit-oled-bonnet": HardwareConfig(
        pins=replace(
            _JOYSTICK, left=27, right=23, up=17, down=22, spinner_push=4, confirm=6, back=5
        )
    ),
    # The common 1.3 inch module with an EC11 and two keys, by jumpers: TRA, TRB, PSH, CON, BAK.
    "oled-knob-module": HardwareConfig(
        pins=replace(_NO_PADS, spinner_a=17, spinner_b=27, spinner_push=22, confirm=23, back=16),
        oled=OledConfig(driver="sh1106"),
    ),
}


@dataclass(frozen=True)
class PresetConfig:
    """The table `[box]`."""

    preset: str | None = field(default=None, metadata={"choices": tuple(PRESETS)})

    def defaults(self) -> HardwareConfig:
        return HardwareConfig() if self.preset is None else PRESETS[self.preset]
