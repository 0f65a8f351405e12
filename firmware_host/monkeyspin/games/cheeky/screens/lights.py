"""Cheeky Monkeys on the LED board.

Each corner is a player's part of the tree: their shape, and a light for each banana. In the middle
is the spinner, as a ring round the pool.
"""

from collections.abc import Sequence

from monkeyspin.games.cheeky.screens.arrow import slices
from monkeyspin.games.cheeky.screens.view import View
from monkeyspin.ui.drawing.leds import FUR, GOLD, PLAYER_COLOURS, WHITE, Colour, LedCanvas, dimmed
from monkeyspin.ui.drawing.players import PADS, SHAPES

WATER: Colour = (0, 150, 255)
LEAF: Colour = (0, 32, 0)
SECTION_COLOURS = {"banana": GOLD, "cheeky": FUR, "pool": WATER, "question": (220, 60, 255)}

_RING = (
    *((x, 5) for x in range(8, 11)),
    *((10, y) for y in range(6, 11)),
    *((x, 10) for x in range(9, 4, -1)),
    *((5, y) for y in range(9, 4, -1)),
    *((x, 5) for x in range(6, 8)),
)
"""Clockwise from the top."""

_BRANCHES = tuple(
    spot for along in range(4) for across in (6, 7) for spot in ((across, along), (along, across))
)
"""Where the top left player's bananas hang. The other corners mirror it."""


def light_table(leds: LedCanvas, view: View, angle: float) -> None:
    for player, tree in zip(view.players, view.trees, strict=True):
        light_corner(leds, player, view.rules.bananas(tree), active=player == view.player)
    light_spinner(leds, view.rules.spinner, angle)
    for banana in range(min(16, view.rules.bananas(view.pool))):
        leds.dot(6 + banana % 4, 9 - banana // 4, WATER)


def light_corner(leds: LedCanvas, player: str, bananas: int, active: bool) -> None:
    """Only the shape of the player whose turn it is shines at full brightness."""
    right, low = PADS.index(player) % 2, PADS.index(player) // 2
    colour = dimmed(PLAYER_COLOURS[player], 1.0 if active else 0.35)
    leds.sprite(f"{SHAPES[player]}-5", 11 * right, 11 * low, colour)
    for spot, (x, y) in enumerate(_BRANCHES):
        # When every branch has a banana, they are hung again, brighter.
        laps = -((spot - bananas) // len(_BRANCHES))
        shade = LEAF if laps <= 0 else dimmed(GOLD, 0.6) if laps == 1 else WHITE
        leds.dot(15 - x if right else x, 15 - y if low else y, GOLD if laps == 2 else shade)


def light_spinner(leds: LedCanvas, spinner: Sequence[str], angle: float) -> None:
    for piece in slices(spinner):
        for place in range(round(piece.start * len(_RING)), round(piece.end * len(_RING))):
            leds.dot(*_RING[place], dimmed(SECTION_COLOURS[piece.section], 0.4))
    leds.dot(*_RING[int(angle % 1 * len(_RING)) % len(_RING)], WHITE)


def light_section(leds: LedCanvas, section: str) -> None:
    """The result fills the board as a picture, so that it needs no colour."""
    leds.centre(f"section-{section}", SECTION_COLOURS[section])
