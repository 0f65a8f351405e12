"""Terminals for the tests of the terminal view."""

import contextlib
import io
import os
import re
import select
import sys
import threading
from unittest import mock

import blessed

from monkeyspin_sim.terminal.page import Page

COLOUR = re.compile(r"\x1b\[(?:[0-9;]*;)?(?:[349]|10)[0-8][;m]")


def styled(bench, columns, rows, colours=256):
    with mock.patch.dict(os.environ, NO_COLOR=""):
        terminal = blessed.Terminal("xterm-256color", io.StringIO(), force_styling=True)
    terminal.number_of_colors = colours
    return Page(terminal, bench).lines(columns, rows)


def plain(bench, columns, rows):
    return [re.sub(r"\x1b(\[[0-9;]*m|\(B)", "", line) for line in styled(bench, columns, rows)]


class Pty(contextlib.ExitStack):
    """An 80x24 terminal as the process's own. It answers no queries."""

    def __enter__(self):
        import termios  # Not on Windows.

        self._far_end, self.tty = os.openpty()
        termios.tcsetwinsize(self.tty, (24, 80))
        self._drawn, self._connected = b"", True
        self._watcher = threading.Thread(target=self._watch)
        self._watcher.start()
        self.callback(self.hang_up)
        self.enter_context(contextlib.suppress(OSError))  # Closing, after a hang-up.
        stdin = self.enter_context(open(self.tty))  # noqa: PTH123
        stdout = self.enter_context(open(self.tty, "w", closefd=False))
        self.enter_context(mock.patch.multiple(sys, __stdin__=stdin, __stdout__=stdout))
        return self

    def type(self, keys):
        os.write(self._far_end, keys)

    def drawn(self):
        self.hang_up()
        return self._drawn.decode()

    def hang_up(self):
        if self._connected:
            self._connected = False
            self._watcher.join()
            os.close(self._far_end)

    def _watch(self):
        with contextlib.suppress(OSError):  # The near end is closed.
            while (ready := select.select([self._far_end], [], [], 0.02)[0]) or self._connected:
                if ready:
                    self._drawn += os.read(self._far_end, 65_536)
