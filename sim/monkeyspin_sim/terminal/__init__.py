"""The box in a terminal, for SSH and wherever there is no display."""

import shutil
from collections.abc import Callable

from monkeyspin_sim import gestures
from monkeyspin_sim.box import Box, Faults
from monkeyspin_sim.driver import NO_FAULTS
from monkeyspin_sim.live import SWITCH_KEYS, Bench
from monkeyspin_sim.terminal import page
from monkeyspin_sim.terminal.console import open_console
from monkeyspin_sim.terminal.keyboard import read_keys

LONG_HOLD_SECONDS = 3.5


def run_terminal(box: Box, running: Callable[[], bool], faults: Faults = NO_FAULTS) -> None:
    """Show the box until Q is pressed or `running` says no. Call it on the main thread.

    Raises FrontEndError if there is no terminal. Whatever else is written to the terminal
    meanwhile, such as a log, spoils the picture.
    """
    bench = Bench(box, faults)
    size = None
    previous_key = ""
    with open_console() as console:
        while running() and not bench.finished:
            seconds = bench.work()
            if (new_size := shutil.get_terminal_size()) != size:
                console.clear()
            if bench.changed() or new_size != size:
                size = new_size
                console.show(page.lines(bench, size.columns, size.lines))
            for key in read_keys(seconds):
                _press(bench, key, long=previous_key == "h")
                previous_key = key


def _press(bench: Bench, key: str, *, long: bool) -> None:
    """A terminal does not say when a key is let go, so a long hold is asked for in advance."""
    if key == "h":
        bench.say("Hold which? Press Enter, Esc or 1 to 4")
    elif key not in SWITCH_KEYS:
        bench.key(key)
    elif long:
        bench.say(f"Holding {SWITCH_KEYS[key]}")
        bench.other_hand.add(gestures.hold(bench.box, SWITCH_KEYS[key], LONG_HOLD_SECONDS))
    else:
        bench.hands.add(gestures.hold(bench.box, SWITCH_KEYS[key]))
