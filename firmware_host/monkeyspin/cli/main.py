"""The command line. Each command is a module with a `run`, imported only when it is asked for."""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from monkeyspin import __version__
from monkeyspin.errors import BadInputError, RunError, quoted

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    try:
        args = _parser().parse_args(argv)
        status: int = _import_command(args.command).run(args)
        sys.stdout.flush()
    except BadInputError as error:
        return complain(error, BAD_INPUT)
    except RunError as error:
        return complain(error, FAILED)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        _flush_or_drop_output()
        return FAILED if isinstance(error, BrokenPipeError) else complain(error, FAILED)
    return status


def _flush_or_drop_output() -> None:
    """If standard output has gone or is full, Python must not try it again as it exits."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def complain(error: Exception, status: int) -> int:
    print(f"monkeyspin: {error}", file=sys.stderr, flush=True)
    return status


def _import_command(name: str) -> ModuleType:
    """What imports make lasts for ever, so the collector is spared it, both now and in play."""
    if (module := f"monkeyspin.cli.{name}") not in sys.modules:
        gc.disable()
        try:
            import_module(module)
        finally:
            gc.freeze()
            gc.enable()
    return sys.modules[module]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInputError(f"{message}; see '{self.prog} --help'")


def _at_least_one(text: str) -> int:
    if not text.strip().isdecimal() or len(text) > 12 or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, not {quoted(text)}")
    return int(text)


_ARGUMENTS: dict[str, dict[str, Any]] = {
    "file": {"type": Path, "metavar": "FILE", "help": "a game record"},
    "id": {"metavar": "ID", "help": "a number from 'history', or 'last'"},
    "--config": {"type": Path, "metavar": "FILE", "help": "a TOML config file"},
    "--state-dir": {"type": Path, "metavar": "DIR", "help": "where games and settings are kept"},
    "--seed": {"type": int, "metavar": "N", "help": "make the luck repeatable"},
    "--game": {"metavar": "GAME", "help": "cheeky-monkeys or spin-monkeys"},
    "--players": {
        "metavar": "LIST",
        "help": "colours, with a level (easy, normal, hard) for each bot: red,blue:hard",
    },
    "--games": {"type": _at_least_one, "metavar": "N", "help": "how many games to play"},
    "--player": {"metavar": "COLOUR", "help": "whose move is wanted"},
    "--level": {"metavar": "LEVEL", "help": "easy, normal or hard (the default)"},
    "--json": {"action": "store_true", "help": "print JSON"},
    "--terminal": {"action": "store_true", "help": "use the terminal instead of a window"},
    "--script": {"type": Path, "metavar": "FILE", "help": "run these steps in virtual time"},
}

_PLAYING = "--config --state-dir --seed --game --players"

_COMMANDS = {
    "run": ("play on the real box", _PLAYING),
    "sim": ("play on the simulator", f"{_PLAYING} --terminal --script"),
    "replay": ("check a record, and tell the game or print its position", "file --json"),
    "history": ("list the stored games, newest first", "--state-dir --json"),
    "export": ("print a stored game's record", "id --state-dir"),
    "hint": ("print a bot's next move for a player", "file --player! --level --seed"),
    "match": ("have bots play each other", "--game! --players! --games! --seed --config --json"),
    "doctor": ("check the config, the permissions and each device", "--config --state-dir"),
}
"""Each command's purpose and arguments. A `!` marks a flag that must be given."""


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="monkeyspin",
        description="A game box for Cheeky Monkeys and Spin Monkeys. To try it: monkeyspin sim",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"monkeyspin {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, (purpose, arguments) in _COMMANDS.items():
        command = commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        for argument in arguments.split():
            flag = argument.rstrip("!")
            required: dict[str, Any] = {"required": True} if flag != argument else {}
            command.add_argument(flag, **_ARGUMENTS[flag] | required)
    commands.choices["hint"].set_defaults(level="hard", seed=0)
    return parser
