"""Our OLED driver and stock luma.oled, both as outputs on whichever Bus was made last."""

import time

from luma.core.interface.serial import i2c
from luma.oled.device import ssd1306

from monkeyspin_hw import wires
from monkeyspin_hw.config import HardwareConfig
from monkeyspin_hw.oled.driver import Oled


def ours():
    no_pins = wires.Wires(None, time.monotonic, wires.open_i2c, None, None, None)
    return Oled(HardwareConfig(), no_pins)


class Stock:
    """As luma's own examples use it: `display` for every picture."""

    def __init__(self):
        self._device = ssd1306(i2c(port=1, address=0x3C))

    def show(self, picture, now):
        self._device.display(picture[0])

    def close(self):
        """luma does this in an exit hook of its own."""
