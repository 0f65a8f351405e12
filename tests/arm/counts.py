"""Runs in a guest whose clock moves one nanosecond for each instruction, the kernel's included."""

import ctypes
import json
import mmap
import os
import socket
import struct
import subprocess
import sys
import time

from luma.core.interface.serial import noop
from luma.oled.device import ssd1306
from PIL import Image

LOOP_INSTRUCTIONS = 100_000_000
_COUNT_DOWN = struct.pack("<3I", 0xF1000400, 0x54FFFFE1, 0xD65F03C0)  # subs x0, x0, 1; b.ne; ret
_STARTS = 3


def _known_loops():
    memory = mmap.mmap(-1, mmap.PAGESIZE, prot=mmap.PROT_READ | mmap.PROT_WRITE | mmap.PROT_EXEC)
    memory.write(_COUNT_DOWN)
    address = ctypes.addressof(ctypes.c_char.from_buffer(memory))
    count_down = ctypes.CFUNCTYPE(None, ctypes.c_uint64)(address)
    counts = []
    for _ in range(3):
        start = time.monotonic_ns()
        count_down(LOOP_INSTRUCTIONS // 2)
        counts.append(time.monotonic_ns() - start)
    return counts


def _frames(scene):
    """In a process of its own, so that nothing has been drawn before."""
    return json.loads(subprocess.check_output([sys.executable, "-m", "tests.arm.frames", scene]))


def _stock_displays():
    """Calls of stock luma's `display()` on its `noop` interface, which the wheel is set beside."""
    device, picture, counts = ssd1306(noop()), Image.new("1", (128, 64)), []
    for _ in range(20):
        start = time.monotonic_ns()
        device.display(picture)
        counts.append(time.monotonic_ns() - start)
    return counts


def _starts():
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind("/tmp/notify")
        return [_start() for _ in range(_STARTS)][1:]  # The first also creates the saves.


def _start():
    """As tests/bench/startup.py does, but on a bus that takes no time, which would be counted."""
    flags = ("--state-dir", "/tmp/state", "--config", "/config.toml")
    service = {"NOTIFY_SOCKET": "/tmp/notify", "WATCHDOG_USEC": "20000000"}
    started = time.monotonic()
    with subprocess.Popen(
        [sys.executable, "-m", "tests.bench.real_run", "0", *flags],
        env=os.environ | service | {"GPIOZERO_PIN_FACTORY": "mock"},
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as daemon:
        log = ""
        for line in daemon.stderr:
            if "lit at" in line:
                daemon.kill()
                return round(1e9 * (float(line.partition("lit at")[2]) - started))
            log += line
    raise RuntimeError(f"there was no picture:\n{log}")


if __name__ == "__main__":
    counts = {name: _starts() if name == "startup" else _frames(name) for name in sys.argv[1:]}
    print(json.dumps(counts | {"loop": _known_loops(), "stock": _stock_displays()}))
