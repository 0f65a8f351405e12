"""`monkeyspin sim`: the same daemon on the simulator, in a window, a terminal or a script."""

import argparse
import logging
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory

from monkeyspin.app import paths
from monkeyspin.app.assembly import first_game, on_stop_signal, start_logging
from monkeyspin.app.config_file import load_config
from monkeyspin.app.disk_faults import FILE_FAULTS
from monkeyspin.app.simulation import HOST_FAULTS, Simulation
from monkeyspin.daemon.runners import InlineRunner, ThreadedRunner
from monkeyspin.daemon.systemd import Systemd
from monkeyspin.errors import BadInputError, RunError
from monkeyspin.store.database import DATABASE_NAME
from monkeyspin.store.snapshot import copy_saves
from monkeyspin.textfile import Source, name_of, read_text
from monkeyspin_hw.config import HardwareConfig
from monkeyspin_sim.clock import VirtualClock
from monkeyspin_sim.driver import Driver
from monkeyspin_sim.live import FrontEndError
from monkeyspin_sim.script import ScriptError, Step, parse_script, run_script
from monkeyspin_sim.terminal import run_terminal
from monkeyspin_sim.window import run_window, window_available

MAX_SCRIPT_BYTES = 5_000_000
LOG_LINES_HELD = 100

Simulate = Callable[..., Simulation]


def run(args: argparse.Namespace) -> int:
    if args.script and args.terminal:
        raise BadInputError("a --script runs with no view at all, so leave out --terminal")
    config = load_config(paths.config_path(args.config))
    first = first_game(args, config)
    steps = _read_script(args.script, config.hardware) if args.script else []
    with _state_dir(args, steps) as directory:
        spare = args.state_dir is None and directory == paths.state_dir(None)
        simulate = partial(
            Simulation, config, directory, seed=args.seed, first=first, spare_saves=spare
        )
        if args.script:
            start_logging()
            _follow_script(args.script, steps, simulate)
        elif args.terminal or not window_available():
            _use_terminal(simulate)
        else:
            start_logging()
            _play_live(simulate, run_window)
    return 0


@contextmanager
def _state_dir(args: argparse.Namespace, steps: list[Step]) -> Iterator[Path]:
    """A throwaway one with --scratch, or if the script would damage saves that nobody named."""
    directory = paths.state_dir(args.state_dir)
    harms = any(step.verb is Driver.break_ and step.arguments[0] in FILE_FAULTS for step in steps)
    if not (args.scratch or (harms and args.state_dir is None)):
        yield directory
        return
    with TemporaryDirectory(prefix="monkeyspin-") as scratch:
        if args.state_dir or not args.scratch:
            copy_saves(directory / DATABASE_NAME, Path(scratch))
        yield Path(scratch)


def _read_script(path: Source, hardware: HardwareConfig) -> list[Step]:
    try:
        return parse_script(read_text(path, MAX_SCRIPT_BYTES), HOST_FAULTS, hardware)
    except ScriptError as error:
        raise BadInputError(f"{name_of(path)}: {error}") from error


def _follow_script(path: Source, steps: list[Step], simulate: Simulate) -> None:
    clock = VirtualClock()
    # These say how the box is before it is switched on.
    opening = list(takewhile(lambda step: step.verb in (Driver.break_, Driver.set_battery), steps))
    broken = [str(step.arguments[0]) for step in opening if step.verb is Driver.break_]
    simulation = simulate(clock, broken=broken)
    for step in opening:
        if step.verb is Driver.set_battery and simulation.box.battery:
            simulation.box.battery.percent = float(step.arguments[0])
    runner = InlineRunner(simulation.loop)
    try:
        run_script(steps[len(opening) :], Driver(simulation.box, runner, clock, simulation.faults))
    except ScriptError as error:
        raise RunError(f"{name_of(path)}: {error}") from error
    finally:
        simulation.restore_saves()
        runner.close()


def _use_terminal(simulate: Simulate) -> None:
    """The log would spoil the picture, so what matters in it is printed afterwards."""
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise RunError("there is no display and no terminal to play in; try --script FILE")
    held = _HeldLog(logging.WARNING)
    logging.getLogger().addHandler(held)
    try:
        _play_live(simulate, run_terminal)
    finally:
        logging.getLogger().removeHandler(held)
        for line in held.lines:
            print(line, file=sys.stderr)


class _HeldLog(logging.Handler):
    """Keeps the latest lines."""

    def __init__(self, level: int) -> None:
        super().__init__(level)
        self.lines: deque[str] = deque(maxlen=LOG_LINES_HELD)

    def emit(self, record: logging.LogRecord) -> None:
        self.lines.append(self.format(record))


def _play_live(simulate: Simulate, front_end: Callable[..., None]) -> None:
    """The front end has the main thread, as macOS demands, and the daemon runs behind it."""
    simulation = simulate(time.monotonic)
    runner = ThreadedRunner(simulation.loop, Systemd())
    on_stop_signal(runner.stop)
    with ThreadPoolExecutor(1, "daemon") as background:
        daemon = background.submit(runner.run)
        try:
            front_end(simulation.box, lambda: not daemon.done(), simulation.faults)
        except FrontEndError as error:
            raise RunError(error) from error
        finally:
            simulation.restore_saves()
            runner.stop()
        daemon.result()
