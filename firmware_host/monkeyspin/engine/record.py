"""The game record, format 1: a game as its rules, its players and its moves. See docs/record.md."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import Any

from monkeyspin.engine.game import AnyGame, IllegalMoveError, Step
from monkeyspin.engine.jsontext import parse_json
from monkeyspin.engine.registry import GAMES, find_game
from monkeyspin.engine.words import counted
from monkeyspin.errors import BadInputError, quoted
from monkeyspin.textfile import Source, name_of, read_text

FORMAT = 1
MAX_BYTES = 5_000_000

_EXAMPLES = {
    "format": "1",
    "game": json.dumps(next(iter(GAMES))),
    "players": '["red", "blue"]',
    "rules": "{}",
    "moves": '["ACTOR VERB", "ACTOR VERB ARGUMENTS"]',
}
"""Each key of a record, with a value to show in messages."""


@dataclass(frozen=True)
class Record:
    game: AnyGame
    players: tuple[str, ...]
    rules: Any
    """The game's own checked Rules, as its `read_rules` gives them."""
    moves: tuple[str, ...]
    source: str = field(default="", compare=False)
    """The file that it was read from, for messages."""


def read_record(source: Source) -> Record:
    """As `parse_record`, with the file named in its errors and in those of a later `replay`."""
    text = read_text(source, MAX_BYTES)
    try:
        return replace(parse_record(text), source=name_of(source))
    except BadInputError as error:
        raise BadInputError(f"{name_of(source)}: {error}") from error


def parse_record(text: str) -> Record:
    """Check all but whether the moves are legal, which `replay` does. Raises BadInputError."""
    if not text.strip():
        raise BadInputError("it is empty; a record is what 'monkeyspin export' prints")
    given = _known_keys(parse_json(text))
    _check_format(given.get("format", FORMAT))
    game = find_game(_value(given, "game", str))
    players = tuple(player.strip().lower() for player in _texts(given, "players"))
    rules = game.read_rules(_value(given, "rules", dict) if "rules" in given else {})
    game.start(rules, players)  # Refuses players who cannot play by these rules.
    return Record(game, players, rules, tuple(map(game.spelled, _texts(given, "moves"))))


def format_record(record: Record, extra: Mapping[str, Any] = MappingProxyType({})) -> str:
    """The record as JSON, a move to a line, ending in a line feed. `extra` adds keys of its own."""
    if clashes := _EXAMPLES.keys() & extra.keys():
        raise ValueError(f"extra keys would replace the record's own: {sorted(clashes)}")
    document = {
        "format": FORMAT,
        "game": record.game.id,
        "players": record.players,
        **extra,
        "rules": record.game.write_rules(record.rules),
        "moves": record.moves,
    }
    return json.dumps(document, indent=1) + "\n"


def steps(record: Record) -> Iterator[Step]:
    """Each move with its events and the state after it. Raises BadInputError at an illegal one."""
    state = record.game.start(record.rules, record.players)
    for number, move in enumerate(record.moves, 1):
        try:
            state, events = record.game.apply(state, move)
        except IllegalMoveError as error:
            place = f"{record.source}: move {number}" if record.source else f"move {number}"
            raise BadInputError(f"{place}: {error}") from error
        yield Step(move, events, state)


def replay(record: Record) -> Any:
    """The state after the last move. Raises BadInputError at an illegal one."""
    state = record.game.start(record.rules, record.players)
    for step in steps(record):
        state = step.state
    return state


def check_move_number(record: Record, number: int | None) -> None:
    """For `--move`, which counts chance's moves too."""
    if number is not None and number > len(record.moves):
        length = counted(len(record.moves), "move")
        raise BadInputError(f"{record.source}: there is no move {number}; it has {length}")


def _known_keys(document: object) -> dict[str, object]:
    if not isinstance(document, dict):
        raise BadInputError('this is not a game record, which begins {"format": 1, "game": ...')
    given: dict[str, object] = {}
    for spelling, value in document.items():
        key = spelling.strip().lower()
        if key in given:
            raise BadInputError(f"the key '{key}' is given twice; keep one")
        if key in _EXAMPLES:
            given[key] = value
    return given


def _check_format(number: object) -> None:
    if type(number) is not int or number < 1:
        raise BadInputError(f"format: expected the number {FORMAT}, not {quoted(number)}")
    if number > FORMAT:
        raise BadInputError(
            f"format {quoted(number)} is newer than this version, which reads format {FORMAT}; "
            "update monkeyspin"
        )


def _value(given: Mapping[str, object], key: str, kind: type) -> Any:
    if key not in given:
        raise BadInputError(f"the key '{key}' is missing; add one like \"{key}\": {_EXAMPLES[key]}")
    if not isinstance(given[key], kind):
        raise BadInputError(
            f"{key}: expected something like {_EXAMPLES[key]}, not {quoted(given[key])}"
        )
    return given[key]


def _texts(given: Mapping[str, object], key: str) -> Sequence[str]:
    items: list[Any] = _value(given, key, list)
    for number, item in enumerate(items, 1):
        if not isinstance(item, str):
            raise BadInputError(
                f"{key.removesuffix('s')} {number}: expected text in quotes, not {quoted(item)}"
            )
    return items
