"""`sim --log-inputs`: live play that leaves a script, and all else that it takes to repeat it."""

import argparse
import os
import re
import shlex
import sys
from collections.abc import Callable
from pathlib import Path
from random import SystemRandom

from monkeyspin.app import paths
from monkeyspin.app.config_file import MAX_BYTES
from monkeyspin.app.process import on_stop_signal
from monkeyspin.app.simulation import Simulation
from monkeyspin.app.simulation.front_end import FrontEnd
from monkeyspin.daemon.runners import InlineRunner
from monkeyspin.errors import BadInputError
from monkeyspin.store.database import DATABASE_NAME, RECOVERY_REQUEST_NAME, SPARE_NAME
from monkeyspin.store.lock import LOCK_NAME
from monkeyspin.store.reading import copy_saves
from monkeyspin.textfile import name_of, read_text
from monkeyspin_sim.clock import VirtualClock
from monkeyspin_sim.input_log import LoggedBench

_NAMES_AMONG_SAVES = (DATABASE_NAME, SPARE_NAME, RECOVERY_REQUEST_NAME, LOCK_NAME)


def check_log_name(args: argparse.Namespace) -> None:
    """Raises BadInputError. A log is never written over anything."""
    path: Path = args.log_inputs
    start, state_dir = _start_of(path), paths.state_dir(args.state_dir).resolve()
    if not str(path).isprintable():
        raise BadInputError(f"{name_of(path)}: the name holds a character that cannot be printed")
    in_use = {state_dir, *(state_dir / name for name in _NAMES_AMONG_SAVES)}
    for name in path, start:
        if os.path.lexists(name) or name.resolve() in in_use:
            raise BadInputError(f"{name} would be overwritten; give --log-inputs another name")
    if (config := paths.config_path(args.config)) and not config.is_file():
        raise BadInputError("--log-inputs copies the config, so that must be a file, not a pipe")


def play_logged(
    args: argparse.Namespace,
    state_dir: Path,
    simulate: Callable[..., Simulation],
    front_end: FrontEnd,
) -> None:
    path: Path = args.log_inputs
    start, config = _start_of(path), paths.config_path(args.config)
    seed = SystemRandom().randrange(1_000_000) if args.seed is None else args.seed
    command = _command_to_repeat(args, start, seed)
    # In a script, a # after a space would begin a comment.
    picture = re.sub(r"^[ #]+|(?<= )#+", "_", f"{path}.png")

    with path.open("x", encoding="utf-8") as script:
        print(f"# {command}", file=script)
        _keep_start(start, config, state_dir)
        clock = VirtualClock()
        simulation = simulate(clock, seed=seed)
        runner = InlineRunner(simulation.loop)
        bench = LoggedBench(simulation.box, runner, clock, simulation.faults, script)
        on_stop_signal(lambda: setattr(bench, "finished", True))
        try:
            front_end(bench, lambda: runner.running)
        finally:
            bench.log.write_wait()
            print(f"screenshot {picture}", file=script)
            runner.close()
            print(f"To repeat this: {command}", file=sys.stderr)


def _start_of(log: Path) -> Path:
    return Path(f"{log}.start")


def _keep_start(folder: Path, config: Path | None, state_dir: Path) -> None:
    """Playing changes the saves, and the config may be another on another day or machine."""
    text = read_text(config, MAX_BYTES) if config else ""
    folder.mkdir()
    (folder / "config.toml").write_text(text, encoding="utf-8")
    copy_saves(state_dir, folder)


def _command_to_repeat(args: argparse.Namespace, start: Path, seed: int) -> str:
    def as_value(path: Path) -> str:
        return f"./{path}" if str(path).startswith("-") else str(path)

    words = ["monkeyspin", "sim", "--script", as_value(args.log_inputs), "--seed", str(seed)]
    words += ["--config", as_value(start / "config.toml")]
    words += ["--scratch", "--state-dir", as_value(start)]
    if args.game:
        words += ["--game", args.game, "--players", args.players]
    return re.sub(r"[\r\n]", " ", shlex.join(words))
