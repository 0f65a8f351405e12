"""What the LED board's tests share: pictures, a worker in virtual time, and a strict receiver."""

import math

from monkeyspin_hw.config import BoardConfig

HEADER = b"Ada\x00\xff\xaa"
DARK = bytes(768)
FRAME_SIZE = len(HEADER) + len(DARK)
WLED_COMMANDS = {*b"ILOXlov{", 0xC9, *range(0xB0, 0xB8)}


def plain_settings(**changes):
    """Settings under which a few pixels of 0 and 255 reach the LEDs unchanged."""
    return BoardConfig(**{"port": "board", "layout": "straight", "brightness": 100} | changes)


def dot(pixel):
    """A picture with one white pixel."""
    return bytes(3 * pixel) + b"\xff\xff\xff" + bytes(765 - 3 * pixel)


class Worker:
    """Calls a board as the daemon's worker does, in virtual time."""

    def __init__(self, board, after_call=lambda: None):
        self.board = board
        self.now = 0.0
        self.due = None
        self.presence = []  # one entry for each change
        self._lights = DARK
        self._after_call = after_call

    def show(self, lights, seconds=0.0):
        self._lights = lights
        self._call()
        self.wait(seconds)

    def wait(self, seconds):
        end = self.now + seconds
        while self.due is not None and self.due <= end:
            self.now = self.due
            self._call()
        self.now = end

    def _call(self):
        try:
            self.due = self.board.show(self._lights, self.now)
            state = "present"
        except OSError:
            self.due = self.now + 1.0
            state = "missing"
        assert self.due is None or self.due > self.now, "the worker would spin"
        if self.presence[-1:] != [state]:
            self.presence.append(state)
        self._after_call()


class Controller:
    """The least forgiving of boards: it counts bytes blindly, and is deaf while it lights LEDs."""

    LIGHTING_SECONDS = 0.008

    def __init__(self, baud=115_200):
        self.shown = []
        self.commands = []
        self.lost = 0
        self.deaf_until = -math.inf
        self._byte_seconds = 10 / baud
        self._line_time = -math.inf
        self._frame = bytearray()

    @property
    def leds(self):
        return self.shown[-1] if self.shown else None

    def hear(self, data, now):
        """Take bytes that were written at `now`, each at the time the line would deliver it."""
        self._line_time = max(self._line_time, now)
        for byte in data:
            self._line_time += self._byte_seconds
            if self._line_time < self.deaf_until:
                self.lost += 1
            else:
                self._take(byte)

    def _take(self, byte):
        if len(self._frame) < len(HEADER) and byte != HEADER[len(self._frame)]:
            self._frame.clear()
            if byte in WLED_COMMANDS:
                self.commands.append(byte)
            return
        self._frame.append(byte)
        if len(self._frame) == FRAME_SIZE:
            self.shown.append(bytes(self._frame[len(HEADER) :]))
            self._frame.clear()
            self.deaf_until = self._line_time + self.LIGHTING_SECONDS
