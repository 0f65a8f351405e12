"""An I2C bus with an SSD1306 on it, in place of the kernel's ioctl.

Everything above that call is real, luma and smbus2 included. It is light enough to run inside a
process whose start-up and memory are being measured.
"""

import os
import time

from smbus2 import smbus2

CLOCKS_PER_BYTE = 9

_DISPLAY_OFF, _DISPLAY_ON, _STATUS_OFF = 0xAE, 0xAF, 0x40
_PAGE_BYTES = 128


class Bus:
    """From now on, every SMBus of this process is on this bus."""

    def __init__(self, hertz=None):
        """A transfer blocks its caller for as long as it would take, or with None not at all."""
        self.hertz = hertz
        self.bytes = 0
        self.first_pixels = None
        """When a changed pixel had surely arrived, since this was last set to None."""
        self.on_lit = lambda: None
        self._lit = False
        smbus2.SMBus.open = _open_nothing
        smbus2.ioctl = self._ioctl

    def _ioctl(self, _descriptor, request, argument):
        if request == smbus2.I2C_RDWR:
            self._take_pixels(argument.msgs[0].len - 1)
        elif request != smbus2.I2C_SMBUS:
            return
        elif argument.read_write == smbus2.I2C_SMBUS_READ:
            self._carry(4)  # The address and the control byte, then the address and the answer.
            argument.data.contents.byte = 0 if self._lit else _STATUS_OFF
        else:
            self._take_command(argument.data.contents.block)

    def _take_pixels(self, count):
        if self.hertz and self.first_pixels is None:
            # The top page of a window always holds a change, and a page is at most 128 bytes.
            arrives_in = seconds_for(2 + min(count, _PAGE_BYTES), self.hertz)
            self.first_pixels = time.monotonic() + arrives_in
        self._carry(2 + count)

    def _take_command(self, block):
        length, first = block[0], block[1]
        self._carry(2 + length)
        if first in (_DISPLAY_OFF, _DISPLAY_ON):
            self._lit = first == _DISPLAY_ON
            if self._lit:
                self.on_lit()

    def _carry(self, count):
        self.bytes += count
        if self.hertz:
            time.sleep(seconds_for(count, self.hertz))  # Like the ioctl, it lets go of the GIL.


def seconds_for(count, hertz):
    return count * CLOCKS_PER_BYTE / hertz


def _open_nothing(handle, _number):
    handle.fd = os.open(os.devnull, os.O_RDWR)
