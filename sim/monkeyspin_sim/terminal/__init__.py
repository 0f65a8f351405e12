"""The box in a terminal, for SSH and wherever there is no display."""

import shutil
from collections.abc import Callable

from monkeyspin_sim.box import Box, Faults
from monkeyspin_sim.driver import NO_FAULTS
from monkeyspin_sim.live import Bench
from monkeyspin_sim.terminal import page
from monkeyspin_sim.terminal.console import open_console
from monkeyspin_sim.terminal.fingers import Fingers
from monkeyspin_sim.terminal.keyboard import read_keys


def run_terminal(box: Box, running: Callable[[], bool], faults: Faults = NO_FAULTS) -> None:
    """Show the box until Q is pressed or `running` says no. Call it on the main thread.

    Raises FrontEndError if there is no terminal. Whatever else is written to the terminal
    meanwhile, such as a log, spoils the picture.
    """
    bench = Bench(box, faults)
    fingers = Fingers(bench)
    size = None
    with open_console() as console:
        while running() and not bench.finished:
            seconds = bench.work()
            if (new_size := shutil.get_terminal_size()) != size:
                console.clear()
            if bench.changed() or new_size != size:
                size = new_size
                console.show(page.lines(bench, size.columns, size.lines))
            for key in read_keys(seconds):
                fingers.press(key)
