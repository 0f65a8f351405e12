"""The arena, the deck and the options, as checked data."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from monkeyspin.engine.checks import (
    RuleError,
    deck_counts,
    one_of,
    true_or_false,
    whole_number,
    with_defaults,
)
from monkeyspin.engine.piles import Pile
from monkeyspin.errors import quoted
from monkeyspin.games.spin.rules.arena import FRUIT, Arena, read_arena

HAND_SIZE = 5
ANGLES = (45, 90, 135, 180, 225, 270, 315, 360)
BRAKE, WHIRL, TURBO, GRIP, SPRING = EFFECTS = ("brake", "whirl", "turbo", "grip", "spring")

_SPECIAL_ANGLES = {
    BRAKE: (45, 135, 225, 315),
    WHIRL: (90, 180, 270),
    TURBO: (90, 180, 270, 360),
    GRIP: (45, 135, 225, 315),
    SPRING: (90, 180, 270, 360),
}

DEFAULT_DECK = {str(angle): 15 for angle in ANGLES} | {
    f"{angle}:{effect}": 1 for effect, angles in _SPECIAL_ANGLES.items() for angle in angles
}

DEFAULTS: Mapping[str, object] = {
    "arena": [
        "###S.....S###",
        "##...aoa...##",
        "#.aaao.oaaa.#",
        "S.abo.b.oba.S",
        "..aobb.bboa..",
        ".ao.booob.oa.",
        ".o.b.b.b.b.o.",
        ".ao.boaob.oa.",
        "..aobb.bboa..",
        "S.abo.b.oba.S",
        "#.aaao.oaaa.#",
        "##...aoa...##",
        "###S.....S###",
    ],
    "deck": DEFAULT_DECK,
    "edge_costs_movement": True,
    "kinds_left": 1,
    "max_rounds": 0,
}


class Card(NamedTuple):
    """Cards sort by angle, then by effect. A plain card's effect is empty."""

    angle: int
    effect: str = ""

    def __str__(self) -> str:
        return f"{self.angle}:{self.effect}" if self.effect else str(self.angle)


@dataclass(frozen=True)
class Rules:
    arena: Arena
    cards: tuple[Card, ...]
    """Each kind of card, sorted."""
    deck: Pile
    edge_costs_movement: bool
    kinds_left: int
    max_rounds: int

    @cached_property
    def kind_of(self) -> Mapping[Card, int]:
        """Where a pile counts each card."""
        return {card: kind for kind, card in enumerate(self.cards)}

    @cached_property
    def names(self) -> Mapping[Card, str]:
        return {card: str(card) for card in self.cards}

    @cached_property
    def card_named(self) -> Mapping[str, Card]:
        return {str(card): card for card in self.cards}

    @cached_property
    def draws(self) -> tuple[str, ...]:
        """The move that draws each kind of card."""
        return tuple(f"chance card {card}" for card in self.cards)


def read_rules(data: Mapping[str, object]) -> Rules:
    given = with_defaults(data, DEFAULTS)
    counts = deck_counts(given["deck"], read_card)
    cards = tuple(sorted(counts))
    rules = Rules(
        read_arena(given["arena"]),
        cards,
        tuple(counts[card] for card in cards),
        true_or_false("edge_costs_movement", given["edge_costs_movement"]),
        whole_number("kinds_left", given["kinds_left"], 0, len(FRUIT)),
        whole_number("max_rounds", given["max_rounds"], 0, 1_000_000),
    )
    check_fit(rules, players=2)
    return rules


def write_rules(rules: Rules) -> dict[str, Any]:
    return {
        "arena": list(rules.arena.rows),
        "deck": {str(card): count for card, count in zip(rules.cards, rules.deck, strict=True)},
        "edge_costs_movement": rules.edge_costs_movement,
        "kinds_left": rules.kinds_left,
        "max_rounds": rules.max_rounds,
    }


def check_fit(rules: Rules, players: int) -> None:
    starts, cards = len(rules.arena.starts), sum(rules.deck)
    if starts < players:
        raise RuleError("arena", f"{players} players need {players} starts (S), not {starts}")
    if cards < HAND_SIZE * players:
        raise RuleError(
            "deck", f"{players} players need at least {HAND_SIZE * players} cards, not {cards}"
        )


def read_card(name: str) -> Card:
    angle, colon, effect = (part.strip() for part in name.partition(":"))
    if angle not in map(str, ANGLES):
        raise RuleError(
            "deck", f"unknown card {quoted(name)}; its angle must be one of 45, 90, ... 360"
        )
    if colon:
        one_of("deck", effect, EFFECTS, f"card {quoted(name)}: no effect is called")
    return Card(int(angle), effect)
