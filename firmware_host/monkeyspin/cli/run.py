"""`monkeyspin run`: the daemon on a Raspberry Pi's own pins."""

import argparse
import re
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from monkeyspin.app import paths
from monkeyspin.app.assembly import FirstGame, assemble, first_game, on_stop_signal, start_logging
from monkeyspin.app.config_file import MAX_BYTES, BoxConfig, load_config, parse_config
from monkeyspin.daemon.loop import Loop
from monkeyspin.daemon.runners import ThreadedRunner
from monkeyspin.daemon.systemd import Systemd
from monkeyspin.errors import BadInputError, RunError
from monkeyspin.shell.menus.farewells import BadConfig, Goodbye
from monkeyspin.store.store import Store
from monkeyspin.textfile import name_of, read_text
from monkeyspin_hw.errors import HardwareError
from monkeyspin_hw.wires import pi_wires


def run(args: argparse.Namespace) -> int:
    start_logging()
    systemd = Systemd.from_environment()
    path = paths.config_path(args.config)
    try:
        config = load_config(path)
    except BadInputError as error:
        if not (path and systemd.supervised):
            raise
        return _show_mistake(args, systemd, path, error)
    _run(_open(args, config, first_game(args, config)), systemd)
    return 0


def _open(args: argparse.Namespace, config: BoxConfig, first: FirstGame | None) -> Loop:
    state_dir = paths.state_dir(args.state_dir)  # Before lgpio can change the directory.
    try:
        wires = pi_wires(time.monotonic)
    except HardwareError as error:
        raise RunError(error) from error
    return assemble(config, wires, Store(state_dir), args.seed, first)


def _run(loop: Loop, systemd: Systemd) -> None:
    director = loop.director
    director.context.powers_off = systemd.is_installed_service
    runner = ThreadedRunner(loop, systemd)
    on_stop_signal(runner.stop)
    runner.run()
    switched_off = director.stopped and isinstance(director.timeline.screen, Goodbye)
    if switched_off and director.context.powers_off:
        systemd.power_off()


def _show_mistake(
    args: argparse.Namespace, systemd: Systemd, path: Path, error: BadInputError
) -> int:
    """Nobody reads a box's journal, so stay up and say it on the OLED. A push tries again."""
    error.report()
    systemd.status(str(error))
    try:
        loop = _open(args, _display_only(path), None)
    except RunError:
        return error.exit_status
    message = str(error).removeprefix(f"{name_of(path)}: ")
    loop.director.carry_out(BadConfig(loop.director.context, message))
    _run(loop, systemd)
    return error.exit_status


def _display_only(path: Path) -> BoxConfig:
    """The defaults, with the config's [oled] table if that much is sound, and no pin driven."""
    config = BoxConfig()
    with suppress(BadInputError):
        text = read_text(path, MAX_BYTES)
        if table := re.search(r"^\s*\[\s*oled\s*\].*?(?=^\s*\[|\Z)", text, re.I | re.M | re.S):
            config = parse_config(table[0])
    pins = replace(config.hardware.pins, buzzer=None)
    return replace(config, hardware=replace(config.hardware, pins=pins))
