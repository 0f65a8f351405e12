"""`monkeyspin run`: the daemon on a Raspberry Pi's own pins."""

import argparse
import re
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from monkeyspin.cli import places
from monkeyspin.cli.assembly import FirstGame, assemble, first_game, on_stop_signal, start_logging
from monkeyspin.cli.main import BAD_INPUT, complain
from monkeyspin.cli.setup import MAX_BYTES, Setup, load_setup, parse_setup
from monkeyspin.daemon.loop import Loop
from monkeyspin.daemon.runners import ThreadedRunner
from monkeyspin.daemon.systemd import Systemd
from monkeyspin.errors import BadInputError, RunError
from monkeyspin.store.store import Store
from monkeyspin.textfile import name_of, read_text
from monkeyspin.ui.menus.farewells import BadConfig, Goodbye
from monkeyspin_hw.errors import HardwareError
from monkeyspin_hw.wires import pi_wires


def run(args: argparse.Namespace) -> int:
    start_logging()
    systemd = Systemd.from_environment()
    config = places.config_path(args.config)
    try:
        setup = load_setup(config)
    except BadInputError as error:
        if not (config and systemd.supervised):
            raise
        return _show_mistake(args, systemd, config, error)
    _run(_open(args, setup, first_game(args, setup)), systemd)
    return 0


def _open(args: argparse.Namespace, setup: Setup, first: FirstGame | None) -> Loop:
    state_dir = places.state_dir(args.state_dir)  # Before lgpio can change the directory.
    try:
        wires = pi_wires(time.monotonic)
    except HardwareError as error:
        raise RunError(error) from error
    return assemble(setup, wires, Store(state_dir), args.seed, first)


def _run(loop: Loop, systemd: Systemd) -> None:
    director = loop.director
    director.world.powers_off = systemd.is_installed_service
    runner = ThreadedRunner(loop, systemd)
    on_stop_signal(runner.stop)
    runner.run()
    switched_off = director.stopped and isinstance(director.stage.screen, Goodbye)
    if switched_off and director.world.powers_off:
        systemd.power_off()


def _show_mistake(
    args: argparse.Namespace, systemd: Systemd, config: Path, error: BadInputError
) -> int:
    """Nobody reads a box's journal, so stay up and say it on the OLED. A push tries again."""
    complain(error, BAD_INPUT)
    systemd.status(str(error))
    try:
        loop = _open(args, _display_only(config), None)
    except RunError:
        return BAD_INPUT
    message = str(error).removeprefix(f"{name_of(config)}: ")
    loop.director.carry_out(BadConfig(loop.director.world, message))
    _run(loop, systemd)
    return BAD_INPUT


def _display_only(config: Path) -> Setup:
    """The defaults, with the config's [oled] table if that much is sound, and no pin driven."""
    setup = Setup()
    with suppress(BadInputError):
        text = read_text(config, MAX_BYTES)
        if table := re.search(r"^\s*\[\s*oled\s*\].*?(?=^\s*\[|\Z)", text, re.I | re.M | re.S):
            setup = parse_setup(table[0])
    pins = replace(setup.hardware.pins, buzzer=None)
    return replace(setup, hardware=replace(setup.hardware, pins=pins))
