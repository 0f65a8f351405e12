"""Moves that lead to positions worth looking at."""

THREE, FOUR = "red,blue,green", "red,blue,yellow,green"


def dealt(*cards):
    return [f"chance card {card}" for card in cards]


def spins(player, section):
    return [f"{player} spin", f"chance spinner {section}"]


def draws(player, *cards):
    return [move for card in cards for move in (*spins(player, "banana"), *dealt(card))]


def keeps(player, *cards):
    return [*draws(player, *cards), f"{player} bank"]


RICH_RULES = {"deck": {"0": 100, "6": 100, "88": 100}}
RICH = [
    *dealt(88, 88, 88, 88),
    *(move for player in FOUR.split(",") for move in keeps(player, 88, 6, 0)),
    *draws("red", 88, 88),
    *spins("red", "pool"),
]
"""Three digits on every tree, in the pool and in the deck. Blue is to spin."""
