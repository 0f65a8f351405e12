"""The command line. Each command is a module with a `run`, imported only when it is asked for."""

import gc
import io
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from monkeyspin import __version__
from monkeyspin.engine.registry import GAMES
from monkeyspin.errors import BadInputError, ExplainedError, RunError, quoted
from monkeyspin.textfile import Source, StandardInput

INTERRUPTED = 130
PHONES_SOCKET = Path("/run/monkeyspin/phones.sock")


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    try:
        args = _parser().parse_args(argv)
        status: int = _import_command(args.command).run(args)
        sys.stdout.flush()
        return status
    except ExplainedError as error:
        error.report()
        return error.exit_status
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if not isinstance(error, BrokenPipeError):  # As after `| head`, which needs no message.
            RunError(error).report()
        return RunError.exit_status
    finally:
        _drop_unwritable_output()


def _prepare_streams() -> None:
    """A closed stream acts as /dev/null, and what an encoding lacks is printed as an escape."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, errors="replace"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _drop_unwritable_output() -> None:
    """Otherwise Python tries a full or broken stream again as it exits, and changes the status."""
    for stream in sys.stdout, sys.stderr:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _import_command(name: str) -> ModuleType:
    """Modules live for ever, so the garbage collector need not scan them, now or during play."""
    if (module := f"monkeyspin.cli.{name}") not in sys.modules:
        gc.disable()
        try:
            import_module(module)
        finally:
            gc.freeze()
            gc.enable()
    return sys.modules[module]


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInputError(f"{message}; see '{self.prog} --help'")


def _parser() -> ArgumentParser:
    titles = " and ".join(game.title for game in GAMES.values() if not game.is_companion)
    parser = _Parser(
        prog="monkeyspin",
        description=f"A game box for {titles}. To try it: monkeyspin sim",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"monkeyspin {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, purpose: str) -> ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)

    run = command("run", "play on the real box")
    _add_play(run)
    run.add_argument(
        "--phones",
        nargs="?",
        const=PHONES_SOCKET,
        type=Path,
        metavar="SOCKET",
        help="listen for 'monkeyspin web' on this Unix socket (default: the service's)",
    )

    sim = command("sim", "play on the simulator")
    _add_play(sim)
    _add_terminal(sim)
    sim.add_argument(
        "--script", type=_source, metavar="FILE", help="run these steps in virtual time"
    )
    sim.add_argument(
        "--log-inputs",
        type=Path,
        metavar="FILE",
        help="write what you do as a script that repeats it",
    )
    sim.add_argument(
        "--scratch",
        action="store_true",
        help="play on throwaway saves: empty ones, or a copy of --state-dir",
    )
    _add_web(sim, "serve phones and the table screen")

    web = command("web", "serve phones and the table screen, for 'run --phones'")
    web.add_argument(
        "--listen", default="8080", metavar="[HOST:]PORT", help="default: 8080, on loopback"
    )
    web.add_argument(
        "--socket", type=Path, default=PHONES_SOCKET, help="the daemon's (default: the service's)"
    )
    _add_allow_host(web)

    replay = command("replay", "check a record, and tell the game or print its position")
    _add_record(replay)
    _add_move(replay, "stop after this many moves, chance's included")
    _add_json(replay)

    watch = command("watch", "play a record or a stored game on the simulator")
    watch.add_argument(
        "game", metavar="FILE_OR_ID", help="a record, a number from 'history', or 'last'"
    )
    _add_move(watch, "begin after this many moves, chance's included")
    watch.add_argument("--speed", type=float, default=1.0, metavar="X", help="such as 0.5 or 4")
    watch.add_argument("--gif", type=Path, metavar="FILE", help="write it there, with no window")
    _add_terminal(watch)
    _add_web(watch, "show it on the table screen too")
    _add_config(watch)
    _add_state_dir(watch)

    history = command("history", "list the stored games, newest first")
    _add_state_dir(history)
    _add_json(history)

    export = command("export", "print a stored game's record")
    export.add_argument("id", metavar="ID", help="a number from 'history', or 'last'")
    _add_state_dir(export)

    hint = command("hint", "print a bot's next move for a player")
    _add_record(hint)
    hint.add_argument("--player", required=True, metavar="COLOUR", help="whose move is wanted")
    hint.add_argument(
        "--level",
        default="hard",
        help="easy, normal, hard (the default), or your own bot: FILE.py[:FUNCTION]",
    )
    _add_seed(hint, default=0)

    match = command("match", "have bots play each other")
    _add_game(match, required=True)
    match.add_argument(
        "--games", required=True, type=_at_least(1), metavar="N", help="how many games to play"
    )
    _add_seed(match)
    _add_config(match)
    match.add_argument(
        "--compare", action="store_true", help="compare the config with the default rules"
    )
    match.add_argument(
        "--records", type=Path, metavar="DIR", help="keep each game there, as a record"
    )
    match.add_argument(
        "--jobs", type=_at_least(1), metavar="N", help="how many cores to use (default: all)"
    )
    _add_json(match)

    doctor = command("doctor", "check the config, the permissions and each device")
    _add_config(doctor)
    _add_state_dir(doctor)
    return parser


def _add_play(command: ArgumentParser) -> None:
    _add_config(command)
    _add_state_dir(command)
    _add_seed(command)
    _add_game(command, required=False)


def _add_game(command: ArgumentParser, required: bool) -> None:
    ids = " or ".join(game.id for game in GAMES.values() if not game.is_companion)
    command.add_argument("--game", required=required, help=ids)
    command.add_argument(
        "--players",
        required=required,
        metavar="LIST",
        help="colours, each bot's with easy, normal, hard or FILE.py[:FUNCTION]: red,blue:hard",
    )


def _add_web(command: ArgumentParser, purpose: str) -> None:
    command.add_argument(
        "--web",
        nargs="?",
        const="0",
        metavar="[HOST:]PORT",
        help=f"{purpose}: on loopback unless a host is given, and on any port unless one is",
    )
    _add_allow_host(command)


def _add_allow_host(command: ArgumentParser) -> None:
    command.add_argument(
        "--allow-host",
        action="append",
        default=[],
        metavar="NAME",
        help="another name by which browsers may reach this machine",
    )


def _add_record(command: ArgumentParser) -> None:
    command.add_argument(
        "file", type=_source, metavar="FILE", help="a game record, or - for standard input"
    )


def _add_terminal(command: ArgumentParser) -> None:
    command.add_argument(
        "--terminal", action="store_true", help="use the terminal instead of a window"
    )


def _add_move(command: ArgumentParser, purpose: str) -> None:
    command.add_argument("--move", type=_at_least(0), metavar="N", help=purpose)


def _add_config(command: ArgumentParser) -> None:
    command.add_argument("--config", type=Path, metavar="FILE", help="a TOML config file")


def _add_state_dir(command: ArgumentParser) -> None:
    command.add_argument(
        "--state-dir", type=Path, metavar="DIR", help="where games and settings are kept"
    )


def _add_seed(command: ArgumentParser, default: int | None = None) -> None:
    command.add_argument(
        "--seed", type=int, default=default, metavar="N", help="make the luck repeatable"
    )


def _add_json(command: ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="print JSON")


def _source(text: str) -> Source:
    return StandardInput() if text == "-" else Path(text)


def _at_least(lowest: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not text.strip().isdecimal() or len(text) > 12 or int(text) < lowest:
            raise ArgumentTypeError(f"expected a whole number from {lowest} up, not {quoted(text)}")
        return int(text)

    return whole_number
