"""One open serial port, kept paced and in step with the board at its other end."""

import math
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import cast

import serial

from monkeyspin_hw.board import adalight
from monkeyspin_hw.board.layout import LEDS

OpenSerial = Callable[[str, int], serial.SerialBase]

# pyserial lets termios.error through after an unplug, and refuses a baud rate with ValueError.
if sys.platform == "win32":
    _OTHER_PORT_ERRORS = (ValueError,)
else:
    import termios

    _OTHER_PORT_ERRORS = (ValueError, termios.error)

_DARK_FRAME = adalight.frame(bytes(3 * LEDS))
_BITS_PER_BYTE = 10

# Many boards hear nothing for the 8 ms in which they light the LEDs. The rest is for USB's delays.
_GAP_SECONDS = 0.015
_WRITE_GRACE_SECONDS = 0.25
_STALL_SECONDS = 1.0


class StalledError(OSError):
    """The board is there but takes no data. The link is still good, and may be tried again."""

    def __str__(self) -> str:
        return "the LED board has stopped taking data"


@contextmanager
def _only_os_errors() -> Iterator[None]:
    try:
        yield
    except _OTHER_PORT_ERRORS as error:
        raise OSError(*error.args) from error


class Link:
    """Every failure is an OSError, and any but StalledError means that the link is lost."""

    def __init__(self, open_serial: OpenSerial, port: str, baud: int) -> None:
        self._frame_seconds = len(_DARK_FRAME) * _BITS_PER_BYTE / baud
        self._write_seconds = self._frame_seconds + _WRITE_GRACE_SECONDS
        self._free_at = -math.inf
        self._backed_up_since: float | None = None
        self._frame_cut = False
        with _only_os_errors():
            # SerialBase does not declare the methods for buffers, which each of its kinds has.
            self._port = cast(serial.Serial, open_serial(port, baud))
        try:
            with _only_os_errors():
                self._port.write_timeout = self._write_seconds
        except OSError:
            self.abandon()
            raise

    def free_at(self, now: float) -> float:
        """Clear up after any hold-up, and say when the line may take a frame."""
        if now < self._free_at:
            return self._free_at
        if self._unsent():
            # A frame queued behind these bytes would be stale by its turn, and might be cut.
            if self._backed_up_since is None:
                self._backed_up_since = now
            if now - self._backed_up_since >= _STALL_SECONDS:
                raise StalledError
            self._rest(now)
        elif self._frame_cut or self._backed_up_since is not None:
            self._finish_cut_frame()
            self._backed_up_since = None
            # The late frame ends only now, and it needs its gap too.
            self._rest(now)
        return self._free_at

    def send(self, frame: bytes, now: float) -> bool:
        """Send a frame once `free_at` has come, and say whether all of it surely went."""
        self._rest(now)
        return self._write(frame)

    def close_dark(self) -> None:
        """Darken the board if it listens, and close the port. Waits a bounded time."""
        # The board may still be lighting the last frame, and this one gets no second chance. So
        # dark frames fill the gap, and one more follows it.
        copies = math.ceil(_GAP_SECONDS / self._frame_seconds) + 1
        with suppress(OSError):
            for _ in range(copies):
                self._finish_cut_frame()
                self._write(_DARK_FRAME)
            self._drain((copies + 1) * self._frame_seconds + _WRITE_GRACE_SECONDS)
        self.abandon()

    def abandon(self) -> None:
        """Close the port at once."""
        # Linux would hold close() for up to 30 s while bytes are waiting to go.
        with suppress(OSError), _only_os_errors():
            if self._unsent():
                self._port.reset_output_buffer()
        with suppress(OSError), _only_os_errors():
            self._port.close()

    def _rest(self, now: float) -> None:
        self._free_at = now + self._frame_seconds + _GAP_SECONDS

    def _finish_cut_frame(self) -> None:
        # One timeout may only mean that this machine was busy. The second is a stall.
        if self._frame_cut and not self._write(adalight.filler(LEDS)):
            raise StalledError

    def _write(self, data: bytes) -> bool:
        try:
            with _only_os_errors():
                # Sketches greet the host every second, and nobody else empties that buffer.
                self._port.reset_input_buffer()
                self._port.write(data)
            self._frame_cut = False
        except serial.SerialTimeoutException:
            # pyserial does not say how much of it went.
            self._frame_cut = True
        return not self._frame_cut

    def _drain(self, seconds: float) -> None:
        """Like the port's flush(), which would wait for ever on a stalled board."""
        for _ in range(math.ceil(seconds / _GAP_SECONDS)):
            if not self._unsent():
                return
            time.sleep(_GAP_SECONDS)

    def _unsent(self) -> int:
        # Not every kind of pyserial port can tell. Those show a stall by a write timeout alone.
        with _only_os_errors():
            return getattr(self._port, "out_waiting", 0)
