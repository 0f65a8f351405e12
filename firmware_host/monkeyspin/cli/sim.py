"""`monkeyspin sim`: the same daemon on the simulator, in a window, a terminal or a script."""

import argparse
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory

from monkeyspin.app import paths
from monkeyspin.app.assembly import first_game
from monkeyspin.app.config_file import load_config
from monkeyspin.app.expectations import Expectations
from monkeyspin.app.phones import serving_phones
from monkeyspin.app.process import start_logging
from monkeyspin.app.simulation import HOST_FAULTS, Simulation
from monkeyspin.app.simulation.front_end import FrontEnd, open_front_end, play_live
from monkeyspin.app.simulation.logged_play import check_log_name, play_logged
from monkeyspin.daemon.runners import InlineRunner
from monkeyspin.errors import BadInputError, RunError
from monkeyspin.store.reading import copy_saves
from monkeyspin.textfile import Source, name_of, read_text
from monkeyspin_hw.config import HardwareConfig
from monkeyspin_sim.clock import VirtualClock
from monkeyspin_sim.driver import Driver
from monkeyspin_sim.live import Bench
from monkeyspin_sim.paced import PacedDriver
from monkeyspin_sim.script import ScriptError, Step, parse_script, run_script
from monkeyspin_sim.window import window_available

log = logging.getLogger(__name__)

MAX_SCRIPT_BYTES = 5_000_000

Simulate = Callable[..., Simulation]


def run(args: argparse.Namespace) -> int:
    if args.script and args.terminal:
        raise BadInputError("a --script runs with no view at all, so leave out --terminal")
    if args.script and args.log_inputs:
        raise BadInputError("--log-inputs is for live play; a --script is such a log already")
    if args.web and args.log_inputs:
        raise BadInputError("--log-inputs cannot log what phones do, so leave out --web")
    if args.log_inputs:
        check_log_name(args)
    config = load_config(paths.config_path(args.config))
    first = first_game(args, config)
    steps = _read_script(args.script, config.with_speaker().hardware) if args.script else []
    if _is_listened_to(args, steps):
        config = config.with_speaker()
    with _state_dir(args) as directory:
        # Live faults must not damage the user's real saves, unless --state-dir names them.
        spare = args.state_dir is None and directory == paths.state_dir(None)
        simulate = partial(
            Simulation, config, directory, seed=args.seed, first=first, spare_saves=spare
        )
        if args.script:
            start_logging()
            if not (args.scratch or args.state_dir):
                log.info("playing on a copy of your saves; --state-dir keeps what a script plays")
            _follow_script(args, steps, simulate)
            return 0
        with open_front_end(args.terminal, "--script FILE") as front_end:
            if args.log_inputs:
                play_logged(args, directory, simulate, front_end)
            else:
                _play_live(args, simulate, front_end)
    return 0


def _is_listened_to(args: argparse.Namespace, steps: list[Step]) -> bool:
    """A speaker makes lessons longer, so a script gets one only by asking, and a log never."""
    if args.script:
        return any(step.verb is Driver.listen or step.arguments == ("speaker",) for step in steps)
    return not (args.terminal or args.log_inputs) and window_available()


@contextmanager
def _state_dir(args: argparse.Namespace) -> Iterator[Path]:
    """A script plays unseen, so it changes no saves that nobody named."""
    directory = paths.state_dir(args.state_dir)
    if not (args.scratch or (args.script and args.state_dir is None)):
        yield directory
        return
    with TemporaryDirectory(prefix="monkeyspin-") as scratch:
        if args.state_dir or not args.scratch:
            copy_saves(directory, Path(scratch))
        yield Path(scratch)


def _read_script(path: Source, hardware: HardwareConfig) -> list[Step]:
    try:
        return parse_script(read_text(path, MAX_SCRIPT_BYTES), HOST_FAULTS, hardware)
    except ScriptError as error:
        raise BadInputError(f"{name_of(path)}: {error}") from error


def _follow_script(args: argparse.Namespace, steps: list[Step], simulate: Simulate) -> None:
    clock = VirtualClock()
    # These say how the box is before it is switched on.
    opening = list(takewhile(lambda step: step.verb in (Driver.break_, Driver.set_battery), steps))
    broken = [str(step.arguments[0]) for step in opening if step.verb is Driver.break_]
    simulation = simulate(clock, broken=broken)
    for step in opening:
        if step.verb is Driver.set_battery and simulation.box.battery:
            simulation.box.battery.percent = float(step.arguments[0])
    with (
        serving_phones(simulation.loop, args.web, args.allow_host),
        closing(InlineRunner(simulation.loop)) as runner,
    ):
        kind = PacedDriver if args.web else Driver
        driver = kind(simulation.box, runner, clock, simulation.faults)
        try:
            run_script(steps[len(opening) :], driver, Expectations(simulation))
        except ScriptError as error:
            raise RunError(f"{name_of(args.script)}: {error}") from error


def _play_live(args: argparse.Namespace, simulate: Simulate, front_end: FrontEnd) -> None:
    simulation = simulate(time.monotonic)
    with serving_phones(simulation.loop, args.web, args.allow_host):
        play_live(simulation.loop, Bench(simulation.box, simulation.faults), front_end)
