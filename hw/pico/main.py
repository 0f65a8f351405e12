"""MicroPython firmware for a Pico: shows Adalight frames from USB on a 16x16 WS2812 panel."""

import select
import sys
import time

import micropython
from machine import Pin
from neopixel import NeoPixel

DATA_PIN = 2
MAX_MILLIAMPS = 400  # Raise it only for a panel that has a supply of its own.

LEDS = 256
MILLIAMPS_AT_FULL = 20
HEADER = b"Ada\x00\xff\xaa"  # the LED count less one, then its two bytes xor 0x55
FRAME_SIZE = len(HEADER) + 3 * LEDS
DARK = bytes(3 * LEDS)

PAUSE_MS = 100  # No host stops for this long inside a frame.
HOST_GONE_MS = 2500

# Ctrl-C is a level like any other here, so this is the way back to MicroPython's prompt.
QUIT = b"monkeyspin:repl"


class Usb:
    """Standard input, as bytes and with a timeout."""

    def __init__(self) -> None:
        self._stream = sys.stdin.buffer
        self._poller = select.poll()
        self._poller.register(self._stream, select.POLLIN)
        self._chunk = bytearray(FRAME_SIZE)

    def read(self, timeout_ms: int) -> bytes:
        """What has arrived, or nothing after `timeout_ms` of silence."""
        # A longer read would block until it is full, and the port cannot say how much it holds.
        poll, read_into, chunk = self._poller.poll, self._stream.readinto, self._chunk
        byte = bytearray(1)
        size = 0
        while size < FRAME_SIZE and poll(0 if size else timeout_ms):
            if not read_into(byte):
                raise EOFError
            chunk[size] = byte[0]
            size += 1
        return bytes(chunk[:size])


class Decoder:
    """Finds whole frames in a stream that may also hold noise and frames that were cut short."""

    def __init__(self) -> None:
        self.quit = False
        self._pending = b""

    def feed(self, data: bytes) -> bytes | None:
        """The newest picture that `data` completes. Empty data means that the host has paused."""
        self._pending += data
        paused = not data
        newest = None
        while self._skip_to_header() and len(self._pending) >= FRAME_SIZE:
            # A second header inside the frame is either part of the picture, or the next frame
            # after a cut. It is picture if the frame is followed by a header or by a pause.
            inner = self._pending.find(HEADER, 1, FRAME_SIZE + len(HEADER) - 1)
            after = self._pending[FRAME_SIZE : FRAME_SIZE + len(HEADER)]
            if inner < 0 or after == HEADER or (paused and not after):
                newest = self._pending[len(HEADER) : FRAME_SIZE]
                # After a cut near the end, the last few bytes were the start of a header.
                self._pending = self._pending[FRAME_SIZE - len(HEADER) + 1 :]
            elif paused or len(after) == len(HEADER):
                self._pending = self._pending[inner:]
            else:
                break
        if paused:
            self._pending = b""
        return newest

    def _skip_to_header(self) -> bool:
        start = self._pending.find(HEADER)
        if start >= 0:
            self._pending = self._pending[start:]
            return True
        self.quit = self.quit or QUIT in self._pending
        self._pending = self._pending[-len(QUIT) :]
        return False


def limited(levels: bytes) -> bytes:
    """Dim a picture until it draws no more than MAX_MILLIAMPS, whatever the host asked for."""
    budget = MAX_MILLIAMPS * 255 // MILLIAMPS_AT_FULL
    total = sum(levels)
    if total <= budget:
        return levels
    return bytes(level * budget // total for level in levels)


def light(panel: NeoPixel, levels: bytes) -> None:
    for led in range(LEDS):
        at = 3 * led
        panel[led] = (levels[at], levels[at + 1], levels[at + 2])
    panel.write()


def serve(panel: NeoPixel) -> None:
    usb = Usb()
    decoder = Decoder()
    shown_at = None
    while not decoder.quit:
        levels = decoder.feed(usb.read(PAUSE_MS))
        if levels is not None:
            light(panel, limited(levels))
            shown_at = time.ticks_ms()
        elif shown_at is not None and time.ticks_diff(time.ticks_ms(), shown_at) > HOST_GONE_MS:
            light(panel, DARK)
            shown_at = None


def main() -> None:
    micropython.kbd_intr(-1)  # or a level of 3 would be taken for Ctrl-C
    panel = NeoPixel(Pin(DATA_PIN), LEDS)
    try:
        light(panel, DARK)  # LEDs keep their last colours through a reset of the Pico
        serve(panel)
    finally:
        micropython.kbd_intr(3)
        light(panel, DARK)


if __name__ == "__main__":
    main()
