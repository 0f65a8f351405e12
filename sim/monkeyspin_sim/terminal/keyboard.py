"""Names the terminal's keys as a US keyboard would, however slowly their bytes arrive."""

import math
import time

import blessed
from blessed.keyboard import DEFAULT_ESCDELAY

from monkeyspin_sim.terminal.fingers import REPEAT_SECONDS
from monkeyspin_sim.terminal.layouts import on_us_layout

_ESCAPE = "\x1b"
_SEQUENCE_STARTS = ("\x1b[", "\x1bO")
_NAMES = {
    **{f"KEY_{name.upper()}": name for name in ("left", "right", "up", "down", "backspace")},
    **{f"KEY_KP_{digit}": digit for digit in "1234"},
    "KEY_ENTER": "enter",
    "KEY_CTRL_C": "q",
}


class Keyboard:
    def __init__(self, terminal: blessed.Terminal) -> None:
        self._terminal = terminal
        self._in_sequence = False
        self._escape_at = -math.inf

    def read(self, seconds: float) -> str | None:
        """The next key, if one comes within about this long."""
        # An arrow begins with the same byte as Esc, so Esc waits for more, unless it is repeating.
        repeating = time.monotonic() < self._escape_at + REPEAT_SECONDS
        key = self._terminal.inkey(seconds, esc_delay=0 if repeating else DEFAULT_ESCDELAY)
        if not key:
            return None

        # blessed hands over a late or unknown sequence in pieces, which are not keys of their own.
        if key in _SEQUENCE_STARTS:
            self._in_sequence = True
            return None
        if self._in_sequence:
            self._in_sequence = "0" <= key <= "?"  # Its parameters; any other character ends it.
            if not key.is_sequence:
                return None

        if key[0] == _ESCAPE and len(key) <= 2:  # Esc and then another key looks like Alt with it.
            self._terminal.ungetch(key[1:] + self._terminal.flushinp())
            self._escape_at = time.monotonic()
            return "escape"
        if key.isprintable():
            return "space" if key == " " else on_us_layout(key.lower())
        return _NAMES.get(key.name or "")
