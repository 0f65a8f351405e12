"""An Adalight controller with the awkward habits of both WLED and an Arduino Mega.

A driver that suits this suits either. It follows WLED's `wled_serial.cpp`, `realtimeLock` and
current limiter, and the Mega's bootloader, `stk500boot.c`, and shares no code with our driver.
"""

import math

LEDS = 256
DARK = bytes(3 * LEDS)

# After a reset, the Mega's bootloader listens for a second. If it hears any byte, it stays until
# the line has long been silent. Otherwise the firmware starts, and that takes a moment too.
BOOTLOADER_LISTENS_SECONDS = 1.0
BOOTLOADER_LINGERS_SECONDS = 10.0
START_SECONDS = 1.5

REALTIME_SECONDS = 2.5
"""WLED goes back to its own state, which is set to be dark, this long after a frame."""

# Between frames, WLED obeys single bytes. These change its baud rate.
_RATES = (115_200, 230_400, 460_800, 500_000, 576_000, 921_600, 1_000_000, 1_500_000)
_BAUD_COMMANDS = dict(enumerate(_RATES, start=0xB0))

# What WLED reckons: for an ESP32, for each LED when it is dark, and for each at full white.
_OWN_MILLIAMPS, _DARK_MILLIAMPS, _WHITE_MILLIAMPS = 120, 1, 55


class Controller:
    def __init__(self, baud: int, limit_milliamps: int) -> None:
        """It begins with its firmware running."""
        self.frames = 0
        self.limit_milliamps = limit_milliamps
        """WLED's "Maximum current"."""
        self._line_baud = baud
        self.reset(-math.inf)

    def reset(self, now: float) -> None:
        self._reset_at = now
        self._in_bootloader_until = -math.inf
        self._realtime_until = -math.inf
        self._baud = self._line_baud
        self._header = b""
        self._levels = b""
        self._leds = DARK

    def leds(self, now: float) -> bytes:
        return self._leds if now < self._realtime_until else DARK

    def receive(self, data: bytes, now: float) -> None:
        if data and now < max(
            self._reset_at + BOOTLOADER_LISTENS_SECONDS, self._in_bootloader_until
        ):
            self._in_bootloader_until = now + BOOTLOADER_LINGERS_SECONDS
        elif now >= self._reset_at + START_SECONDS:
            while data and self._baud == self._line_baud:
                data = self._take_levels(data, now) if len(self._header) == 6 else self._seek(data)

    def _seek(self, data: bytes) -> bytes:
        """Take bytes until a header is complete. A byte that spoils one does not begin the next."""
        for at, byte in enumerate(data):
            if not self._header:
                self._baud = _BAUD_COMMANDS.get(byte, self._baud)
            header = self._header + bytes([byte])
            checks = len(header) < 6 or byte == header[3] ^ header[4] ^ 0x55
            self._header = header if checks and b"Ada".startswith(header[:3]) else b""
            if len(self._header) == 6 or self._baud != self._line_baud:
                return data[at + 1 :]
        return b""

    def _take_levels(self, data: bytes, now: float) -> bytes:
        missing = 3 * (int.from_bytes(self._header[3:5]) + 1) - len(self._levels)
        self._levels += data[:missing]
        if len(data) >= missing:
            # WLED clears the strip as it enters realtime mode, which is after the first frame.
            levels = self._levels if now < self._realtime_until else DARK
            self._leds = self._limited(levels[: len(DARK)].ljust(len(DARK), b"\0"))
            self._realtime_until = now + REALTIME_SECONDS
            self._header = self._levels = b""
            self.frames += 1
        return data[missing:]

    def _limited(self, levels: bytes) -> bytes:
        budget = max(0, self.limit_milliamps - _OWN_MILLIAMPS - LEDS * _DARK_MILLIAMPS)
        wanted = sum(levels) * _WHITE_MILLIAMPS / (3 * 255)
        return levels if wanted <= budget else bytes(int(x * budget / wanted) for x in levels)
