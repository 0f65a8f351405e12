"""The far end of the LED board's cable: an Adalight controller and its matrix.

It shares no code with the driver, so that a mistake in either shows in the picture.
"""

import errno
import threading
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

import serial
from PIL import Image
from serial.urlhandler import protocol_loop

from monkeyspin_hw.config import BoardConfig
from monkeyspin_sim.board_controller import Controller
from monkeyspin_sim.clock import Clock

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

SIDE = 16

_WLED_ALLOWANCE = 450
"""How far above `max_milliamps` the manual says to set WLED's limit. The default gives its 850."""

# Indoors, an LED at a tenth of its power already looks as bright as a monitor's white.
_DAZZLING_LEVEL = 24


class BoardModel:
    """A matrix that is wired and mounted as `config` says. Any thread may use it."""

    def __init__(self, config: BoardConfig, clock: Clock) -> None:
        self.plugged = True
        self.controller = Controller(config.baud, config.max_milliamps + _WLED_ALLOWANCE)
        self._config = config
        self._clock = clock
        self._lock = threading.Lock()
        self._port: _Cable | None = None

    def open_serial(self, port: str, baud: int) -> serial.SerialBase:
        """Open the board's port, whatever it is called. That resets the controller."""
        with self._lock:
            if not self.plugged:
                raise serial.SerialException(errno.ENOENT, f"could not open port {port}")
            self.controller.reset(self._clock())
            self._port = _Cable(self.receive, baud)
            return self._port

    def receive(self, data: bytes) -> None:
        """Take bytes from the host, in pieces of any size."""
        with self._lock:
            if self.plugged:
                self.controller.receive(data, self._clock())

    def unplug(self) -> None:
        """Cut power and data. A port that was open never works again."""
        with self._lock:
            self.plugged = False
            self.controller.reset(self._clock())
            if self._port is not None:
                self._port.pulled_out = True

    def plug(self) -> None:
        with self._lock:
            if not self.plugged:
                self.plugged = True
                self.controller.reset(self._clock())

    @property
    def frames(self) -> int:
        return self.controller.frames

    @property
    def leds(self) -> bytes:
        """The red, green and blue level of each LED along the chain. A silent host darkens them."""
        with self._lock:
            return self.controller.leds(self._clock())

    def image(self) -> Image.Image:
        """The matrix as a person sees it, with eyes that have adapted to its brightest LED."""
        leds = self.leds
        dazzling = min(_DAZZLING_LEVEL, 255 * self._config.brightness // 100)
        chain = leds.translate(_monitor_values(white=max(max(leds), dazzling)))
        return _mounted(Image.frombytes("RGB", (SIDE, SIDE), chain), self._config)


class _Cable(protocol_loop.Serial):
    """pyserial's loop:// port, with what is written going to the board in place of coming back."""

    def __init__(self, deliver: Callable[[bytes], None], baud: int) -> None:
        self.pulled_out = False
        self._deliver = deliver
        super().__init__("loop://", baud, timeout=0)

    def write(self, data: "ReadableBuffer") -> int:
        if not self.is_open:
            raise serial.PortNotOpenError
        if self.pulled_out:
            raise serial.SerialException(errno.EIO, "write failed: the board is unplugged")
        sent = bytes(data)
        self._deliver(sent)
        return len(sent)


@cache
def _monitor_values(white: int) -> bytes:
    """For each LED level, which is linear in light, the sRGB value that looks the same."""
    return bytes(round(255 * min(1.0, level / white) ** (1 / 2.2)) for level in range(256))


def _mounted(chain: Image.Image, config: BoardConfig) -> Image.Image:
    """Fold a chain, cut into rows of sixteen, as its maker did, and put it on the table."""
    matrix = chain.copy()
    if config.layout == "serpentine":
        mirrored = chain.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        for row in range(1, SIDE, 2):
            matrix.paste(mirrored.crop((0, row, SIDE, row + 1)), (0, row))
    vertical, horizontal = config.first_corner.split("-")
    if horizontal == "right":
        matrix = matrix.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    if vertical == "bottom":
        matrix = matrix.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    # The host turns the picture clockwise because the matrix lies turned anticlockwise.
    return matrix.rotate(config.rotation)
