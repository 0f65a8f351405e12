"""Scraps of English and of layout, for what the commands print."""

from collections.abc import Iterable, Iterator, Mapping, Sequence


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(names: Iterable[str]) -> str:
    """Such as "red, blue and green"."""
    others, _, last = ", ".join(names).rpartition(", ")
    return f"{others} and {last}" if others else last


def tally(scores: Mapping[str, int]) -> str:
    return ", ".join(f"{player} {score}" for player, score in scores.items())


def in_columns(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(map(str.ljust, row, widths)).rstrip()
