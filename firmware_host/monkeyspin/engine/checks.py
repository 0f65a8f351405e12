"""Checks for rules data that a person typed, shared by all the games."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from monkeyspin.errors import BadInputError, quoted, suggestion

MAX_CARDS = 10_000

_Card = TypeVar("_Card")


class RuleError(BadInputError):
    """One key of the rules is wrong."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(f"{key}: {cause}")
        self.key = key


def with_defaults(data: Mapping[str, object], defaults: Mapping[str, object]) -> dict[str, object]:
    """Every key of the rules, however its name was capitalised or spaced."""
    given: dict[str, object] = {}
    for spelling, value in data.items():
        key = spelling.strip().lower().replace("-", "_")
        if key not in defaults:
            raise RuleError(quoted(spelling), f"no such rule; {suggestion(key, defaults)}")
        if key in given:
            raise RuleError(key, "given twice; keep one")
        given[key] = value
    return {**defaults, **given}


def whole_number(key: str, value: object, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise RuleError(key, f"expected a whole number from {least} to {most}, not {quoted(value)}")
    return value


def true_or_false(key: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise RuleError(key, f"expected true or false without quotes, not {quoted(value)}")
    return value


def texts(key: str, value: object, example: str) -> list[str]:
    if not isinstance(value, list | tuple) or not all(isinstance(item, str) for item in value):
        raise RuleError(key, f"expected a list of texts such as {example}, not {quoted(value)}")
    return [item.strip().lower() for item in value]


def one_of(key: str, word: str, known: Iterable[str], what: str) -> str:
    choices = list(known)
    if word not in choices:
        raise RuleError(key, f"unknown {what} {quoted(word)}; {suggestion(word, choices)}")
    return word


def deck_counts(value: object, read_card: Callable[[str], _Card]) -> dict[_Card, int]:
    """How many there are of each card, without the cards of which there are none."""
    if not isinstance(value, Mapping):
        raise RuleError("deck", f"expected a table of card = count, not {quoted(value)}")
    counts: dict[_Card, int] = {}
    for name, count in value.items():
        card = read_card(str(name).strip().lower())
        if card in counts:
            raise RuleError("deck", f"card {card} is given twice; keep one")
        if type(count) is not int or count < 0:
            raise RuleError(
                "deck",
                f"the count of card {card} must be 0 or more, and whole, not {quoted(count)}",
            )
        counts[card] = count
    if sum(counts.values()) > MAX_CARDS:
        raise RuleError("deck", f"too many cards; the limit is {MAX_CARDS:,}")
    return {card: count for card, count in counts.items() if count}
