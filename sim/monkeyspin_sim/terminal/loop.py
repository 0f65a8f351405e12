"""Turns the terminal's keys into work on the box, and redraws it when it changes."""

import shutil
from collections.abc import Callable

from monkeyspin_sim.live import Bench
from monkeyspin_sim.terminal.console import Console
from monkeyspin_sim.terminal.fingers import Fingers
from monkeyspin_sim.terminal.keyboard import Keyboard
from monkeyspin_sim.terminal.page import Page


def run(bench: Bench, running: Callable[[], bool]) -> None:
    console = Console()
    keyboard, fingers, page = Keyboard(console), Fingers(bench), Page(console, bench)
    size = None
    with console.taken_over():
        while running() and not bench.finished:
            seconds = bench.work()
            resized = size != (size := shutil.get_terminal_size())
            if resized:
                console.wipe()
            if bench.changed() or resized:
                console.show(page.lines(*size))
            if key := keyboard.read(seconds):
                fingers.press(key)
