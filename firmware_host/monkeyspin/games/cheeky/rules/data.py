"""The deck and the spinner, as checked data."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from operator import mul
from typing import Any

from monkeyspin.engine.checks import RuleError, deck_counts, one_of, texts, with_defaults
from monkeyspin.engine.game import Chances
from monkeyspin.engine.piles import Pile
from monkeyspin.errors import quoted

BANANA, CHEEKY, POOL, QUESTION = SECTIONS = ("banana", "cheeky", "pool", "question")
DECK, HELD = "deck", "held"
"""Where a card can be, besides the POOL and the trees."""
MAX_SECTIONS = 64
MAX_BANANAS = 99

DEFAULTS: Mapping[str, object] = {
    "deck": {"0": 5, "1": 10, "2": 9, "3": 7, "6": 1},
    "spinner": [BANANA, CHEEKY, BANANA, POOL, BANANA, QUESTION],
}


@dataclass(frozen=True)
class Rules:
    cards: tuple[int, ...]
    """The bananas on each kind of card, fewest first."""
    deck: Pile
    spinner: tuple[str, ...]

    @cached_property
    def no_cards(self) -> Pile:
        return (0,) * len(self.cards)

    @cached_property
    def draws(self) -> tuple[str, ...]:
        """The move that draws each kind of card."""
        return tuple(f"chance card {card}" for card in self.cards)

    @cached_property
    def spins(self) -> Chances:
        sections = [section for section in SECTIONS if section in self.spinner]
        return Chances(
            "spinner",
            tuple(f"chance spinner {section}" for section in sections),
            tuple(self.spinner.count(section) for section in sections),
        )

    def bananas(self, pile: Pile) -> int:
        return sum(map(mul, self.cards, pile))


def read_rules(data: Mapping[str, object]) -> Rules:
    given = with_defaults(data, DEFAULTS)
    counts = deck_counts(given["deck"], _read_card)
    cards = tuple(sorted(counts))
    rules = Rules(cards, tuple(counts[card] for card in cards), _read_spinner(given["spinner"]))
    check_fit(rules, players=2)
    return rules


def write_rules(rules: Rules) -> dict[str, Any]:
    return {
        "deck": {str(card): count for card, count in zip(rules.cards, rules.deck, strict=True)},
        "spinner": list(rules.spinner),
    }


def check_fit(rules: Rules, players: int) -> None:
    if sum(rules.deck) <= players:
        raise RuleError(
            "deck", f"{players} players need at least {players + 1} cards, not {sum(rules.deck)}"
        )


def _read_card(name: str) -> int:
    if not (name.isascii() and name.isdigit() and len(name) < 9 and int(name) <= MAX_BANANAS):
        raise RuleError(
            "deck", f"unknown card {quoted(name)}; a card is its bananas, from 0 to {MAX_BANANAS}"
        )
    return int(name)


def _read_spinner(value: object) -> tuple[str, ...]:
    sections = texts("spinner", value, '["banana", "pool"]')
    if len(sections) > MAX_SECTIONS:
        raise RuleError("spinner", f"{len(sections):,} sections; the limit is {MAX_SECTIONS}")
    for section in sections:
        one_of("spinner", section, SECTIONS, "section")
    if BANANA not in sections:
        raise RuleError("spinner", "add a banana section, or no card is ever drawn")
    return tuple(sections)
