"""Scraps of English for telling a game."""

from collections.abc import Iterable, Mapping


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(names: Iterable[str]) -> str:
    """Such as "red, blue and green"."""
    others, _, last = ", ".join(names).rpartition(", ")
    return f"{others} and {last}" if others else last


def tally(scores: Mapping[str, int]) -> str:
    return ", ".join(f"{player} {score}" for player, score in scores.items())
