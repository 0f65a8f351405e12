"""Borrowing the terminal, and giving it back as it was."""

import contextlib
import signal
import sys
from collections.abc import Iterator

from monkeyspin_sim.live import FrontEndError
from monkeyspin_sim.terminal.keyboard import single_keys

# The alternate screen, the cursor, and wrapping at the right edge.
# We clear before leaving, since tmux otherwise keeps scraps of a window that was resized.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l"
_LEAVE = "\x1b[0m\x1b[2J\x1b[?7h\x1b[?25h\x1b[?1049l"


class Console:
    def __init__(self) -> None:
        self._shown: list[str] = []

    def clear(self) -> None:
        self._shown = []
        _write("\x1b[0m\x1b[2J")

    def show(self, lines: list[str]) -> None:
        """Rewrite only the lines that differ, to spare a slow connection."""
        _write(
            "".join(
                f"\x1b[{row + 1};1H{line}"
                for row, line in enumerate(lines)
                if self._shown[row : row + 1] != [line]
            )
        )
        self._shown = lines


@contextlib.contextmanager
def open_console() -> Iterator[Console]:
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        raise FrontEndError(
            "the terminal view needs a terminal for input and output: "
            "use `ssh -t`, or play without one with --script FILE"
        )
    with _unwinding_on_sigterm(), single_keys():
        try:
            _write(_ENTER)
            yield Console()
        finally:
            _write(_LEAVE)


@contextlib.contextmanager
def _unwinding_on_sigterm() -> Iterator[None]:
    """Unless the program handles it, SIGTERM would end us with the terminal still borrowed."""
    if signal.getsignal(signal.SIGTERM) != signal.SIG_DFL:
        yield
        return
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _write(text: str) -> None:
    with contextlib.suppress(OSError):  # After a hang-up. Reading the keys notices it.
        sys.stdout.buffer.write(text.encode())
        sys.stdout.buffer.flush()
