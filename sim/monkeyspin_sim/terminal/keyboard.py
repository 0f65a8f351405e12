"""Reading single keys, as they are pressed. This is all that differs between platforms."""

import contextlib
import os
import re
import sys
from collections.abc import Iterator

_SEQUENCE = re.compile(r"\x1b[\[O][0-9;]*[@-~]|.", re.DOTALL)
_UNFINISHED = re.compile(r"\x1b(?:[\[O][0-9;]*)?\Z")
_SEQUENCE_SECONDS = 0.05
_ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}
_NAMES = {
    "\r": "enter",
    "\n": "enter",
    " ": "space",
    "\x1b": "escape",
    "\x7f": "backspace",
    "\b": "backspace",
    **{f"\x1b{lead}{final}": name for lead in "[O" for final, name in _ARROWS.items()},
}

if sys.platform == "win32":
    import ctypes
    import msvcrt
    import time

    _ESCAPE_CODES_ON = 0x0004
    _WINDOWS_ARROWS = {"H": "\x1b[A", "P": "\x1b[B", "M": "\x1b[C", "K": "\x1b[D"}

    @contextlib.contextmanager
    def single_keys() -> Iterator[None]:
        kernel = ctypes.windll.kernel32
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno()))
        mode = ctypes.c_ulong()
        kernel.GetConsoleMode(handle, ctypes.byref(mode))
        kernel.SetConsoleMode(handle, mode.value | _ESCAPE_CODES_ON)
        try:
            yield
        finally:
            kernel.SetConsoleMode(handle, mode.value)

    def _read(seconds: float) -> str:
        if not msvcrt.kbhit():
            time.sleep(seconds)
        typed = ""
        while msvcrt.kbhit():
            key = msvcrt.getwch()
            typed += _WINDOWS_ARROWS.get(msvcrt.getwch(), "") if key in "\0\xe0" else key
        return typed

else:
    import select
    import termios
    import tty

    @contextlib.contextmanager
    def single_keys() -> Iterator[None]:
        before = termios.tcgetattr(sys.stdin)
        try:
            tty.setcbreak(sys.stdin)
            # Ctrl-Z and Ctrl-\ would hand the shell a terminal that we had not put back.
            mode = termios.tcgetattr(sys.stdin)
            disabled = bytes([os.fpathconf(sys.stdin.fileno(), "PC_VDISABLE") & 0xFF])
            mode[tty.CC][termios.VSUSP] = mode[tty.CC][termios.VQUIT] = disabled
            termios.tcsetattr(sys.stdin, termios.TCSANOW, mode)
            yield
        finally:
            with contextlib.suppress(termios.error):  # The terminal may have gone.
                termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, before)

    def _read(seconds: float) -> str:
        if not select.select([sys.stdin], [], [], seconds)[0]:
            return ""
        try:
            typed = os.read(sys.stdin.fileno(), 1024)
        except OSError:
            typed = b""
        return typed.decode(errors="ignore") if typed else "q"  # A hang-up is as good as Q.


def read_keys(seconds: float) -> list[str]:
    """Wait at most about this long, and name the keys that were pressed."""
    typed = _read(seconds)
    if _UNFINISHED.search(typed):  # Either Esc itself, or the start of an arrow on a slow line.
        typed += _read(_SEQUENCE_SECONDS)
    return [_NAMES.get(key, key.lower()) for key in _SEQUENCE.findall(typed)]
