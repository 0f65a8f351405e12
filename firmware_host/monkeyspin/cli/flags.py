"""Every command's flags and help."""

from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from monkeyspin import __version__
from monkeyspin.engine.registry import GAMES
from monkeyspin.errors import BadInputError, quoted
from monkeyspin.textfile import Source, StandardInput

PHONES_SOCKET = Path("/run/monkeyspin/phones.sock")


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInputError(f"{message}; see '{self.prog} --help'")


def parse(argv: Sequence[str] | None) -> Namespace:
    """Raises BadInputError."""
    titles = " and ".join(game.title for game in GAMES.values() if not game.is_companion)
    parser = _Parser(
        prog="monkeyspin",
        description=f"A game box for {titles}. To try it: monkeyspin sim",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"monkeyspin {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, (purpose, add_flags) in _COMMANDS.items():
        add_flags(commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False))
    return parser.parse_args(argv)


def _run(command: ArgumentParser) -> None:
    _add_play(command)
    command.add_argument(
        "--phones",
        nargs="?",
        const=PHONES_SOCKET,
        type=Path,
        metavar="SOCKET",
        help="listen for 'monkeyspin web' on this Unix socket (default: the service's)",
    )


def _sim(command: ArgumentParser) -> None:
    _add_play(command)
    _add_terminal(command)
    command.add_argument(
        "--script",
        type=_source,
        metavar="FILE",
        help="run these steps in virtual time; give --state-dir to keep what they play",
    )
    command.add_argument(
        "--log-inputs",
        type=Path,
        metavar="FILE",
        help="write what you do as a script that repeats it",
    )
    command.add_argument(
        "--scratch",
        action="store_true",
        help="play on throwaway saves: empty ones, or a copy of --state-dir",
    )
    _add_web(command, "serve phones and the table screen")


def _web(command: ArgumentParser) -> None:
    command.add_argument(
        "--listen", default="8080", metavar="[HOST:]PORT", help="default: 8080, on loopback"
    )
    command.add_argument(
        "--socket", type=Path, default=PHONES_SOCKET, help="the daemon's (default: the service's)"
    )
    _add_allow_host(command)


def _replay(command: ArgumentParser) -> None:
    _add_record(command)
    _add_move(command, "stop after this many moves, chance's included")
    _add_json(command)


def _watch(command: ArgumentParser) -> None:
    command.add_argument(
        "game", metavar="FILE_OR_ID", help="a record, a number from 'history', or 'last'"
    )
    _add_move(command, "begin after this many moves, chance's included")
    command.add_argument("--speed", type=float, default=1.0, metavar="X", help="such as 0.5 or 4")
    command.add_argument("--gif", type=Path, metavar="FILE", help="write it there, with no window")
    _add_terminal(command)
    _add_web(command, "show it on the table screen too")
    _add_config(command)
    _add_state_dir(command)


def _history(command: ArgumentParser) -> None:
    _add_state_dir(command)
    _add_json(command)


def _export(command: ArgumentParser) -> None:
    command.add_argument("id", metavar="ID", help="a number from 'history', or 'last'")
    _add_state_dir(command)


def _hint(command: ArgumentParser) -> None:
    _add_record(command)
    command.add_argument("--player", required=True, metavar="COLOUR", help="whose move is wanted")
    command.add_argument(
        "--level",
        default="hard",
        help="easy, normal, hard (the default), or your own bot: FILE.py[:FUNCTION]",
    )
    _add_seed(command, default=0)


def _match(command: ArgumentParser) -> None:
    _add_game(command, required=True)
    command.add_argument(
        "--games", required=True, type=_at_least(1), metavar="N", help="how many games to play"
    )
    _add_seed(command)
    _add_config(command)
    command.add_argument(
        "--compare", action="store_true", help="compare the config with the default rules"
    )
    command.add_argument(
        "--records", type=Path, metavar="DIR", help="keep each game there, as a record"
    )
    command.add_argument(
        "--jobs", type=_at_least(1), metavar="N", help="how many cores to use (default: all)"
    )
    _add_json(command)


def _doctor(command: ArgumentParser) -> None:
    _add_config(command)
    _add_state_dir(command)


def _voice(command: ArgumentParser) -> None:
    actions = command.add_subparsers(dest="action", metavar="ACTION", required=True)
    for name, purpose in {
        "list": "print each clip's file name and words",
        "render": "make the clips that a folder lacks, with Piper",
        "check": "say what is wrong with a folder of clips, and what it lacks",
    }.items():
        action = actions.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        action.add_argument("--language", default="en", metavar="CODE", help="default: en")
        if name != "list":
            action.add_argument(
                "folder", type=Path, metavar="DIR", help="it has a folder for each language"
            )
        if name == "render":
            action.add_argument(
                "--model", type=Path, required=True, metavar="FILE", help="a Piper voice's .onnx"
            )


def _card(command: ArgumentParser) -> None:
    command.add_argument(
        "directory",
        nargs="?",
        type=Path,
        metavar="DIR",
        help="the card's boot partition (default: the only one that is plugged in)",
    )
    command.add_argument("--preset", metavar="NAME", help="a bought board, as for the installer")
    command.add_argument("--battery", metavar="GAUGE", help="pisugar3 or ina219")
    command.add_argument("--speaker", metavar="KIND", help="usb or max98357a")
    command.add_argument(
        "--phones", action=BooleanOptionalAction, help="let phones and a table screen join"
    )
    _add_config(command)
    command.add_argument(
        "--wifi", metavar="NAME", help="join this network; it asks for the password, or reads stdin"
    )
    command.add_argument("--country", metavar="CODE", help="where the Wi-Fi is, such as GB or US")
    command.add_argument(
        "--restore", type=Path, metavar="BACKUP", help="a folder that the box's 'Back up' made"
    )


_COMMANDS = {
    "run": ("play on the real box", _run),
    "sim": ("play on the simulator", _sim),
    "web": ("serve phones and the table screen, for 'run --phones'", _web),
    "replay": ("check a record, and tell the game or print its position", _replay),
    "watch": ("play a record or a stored game on the simulator", _watch),
    "history": ("list the stored games, newest first", _history),
    "export": ("print a stored game's record", _export),
    "hint": ("print a bot's next move for a player", _hint),
    "match": ("have bots play each other", _match),
    "voice": ("list, render or check the clips that the box speaks with", _voice),
    "doctor": ("check the config, the permissions and each device", _doctor),
    "card": ("put the game on a Raspberry Pi's SD card, or update it there", _card),
}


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
