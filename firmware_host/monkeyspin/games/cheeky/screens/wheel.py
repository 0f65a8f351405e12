"""Drawing the wheel, its arrow, and the scores in the four corners."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw

from monkeyspin.games.cheeky.screens.arrow import Slice, slices
from monkeyspin.games.cheeky.screens.view import View
from monkeyspin.ui.drawing.canvas import DARK, HEIGHT, LIT, WIDTH, Canvas
from monkeyspin.ui.drawing.players import SHAPES
from monkeyspin.ui.drawing.sprites import sprite

CENTRE_X, CENTRE_Y, RADIUS = 64, 32, 31
SIGNS_AT = (89, 0)
CORNERS = {"red": (0, 0), "blue": (100, 0), "yellow": (0, 34), "green": (100, 34)}
"""Where each pad's 28x30 tile is: as the pads lie on the box."""

_ARROW = ((0, 17), (6, 6), (1.4, 7), (1.4, -12), (-1.4, -12), (-1.4, 7), (-6, 6))
"""Across and along, from the hub."""
_ARROW_REACH = 17
_FINER = 4
_ICON_RADIUS = 23


def draw_corners(canvas: Canvas, view: View, bots: Collection[str]) -> None:
    for player, tree in zip(view.players, view.trees, strict=True):
        score = view.rules.bananas(tree) if view.shows_scores else None
        draw_corner(canvas, player, score, player in bots, player == view.player)


def draw_corner(canvas: Canvas, player: str, score: int | None, bot: bool, active: bool) -> None:
    x, y = CORNERS[player]
    ink = DARK if active else LIT
    if active:
        canvas.box(x, y, 28, 30, LIT)
    if score is None:
        canvas.centre(f"{SHAPES[player]}-15", x + 14, y + 15, ink)
        return
    canvas.centre(f"{SHAPES[player]}-9", x + (8 if bot else 14), y + 5, ink)
    if bot:
        canvas.centre("robot-9", x + 20, y + 5, ink)
    canvas.number(score, x + 14, y + 11, ink=ink)


def draw_wheel(
    canvas: Canvas, spinner: Sequence[str], angle: float, lit: Slice | None = None
) -> None:
    canvas.stamp(_face(tuple(spinner), lit), 0, 0)
    canvas.stamp(_arrow(angle), CENTRE_X - _ARROW_REACH, CENTRE_Y - _ARROW_REACH)
    canvas.disc(CENTRE_X, CENTRE_Y, 3)
    canvas.fill(CENTRE_X, CENTRE_Y, 1, 1, DARK)


def _arrow(angle: float) -> Image.Image:
    """Drawn on a finer grid and reduced, so that it is as slim at every angle."""
    side = (2 * _ARROW_REACH + 1) * _FINER
    sine, cosine = _FINER * math.sin(angle * math.tau), _FINER * math.cos(angle * math.tau)
    outline = [
        (side / 2 + across * cosine + along * sine, side / 2 + across * sine - along * cosine)
        for across, along in _ARROW
    ]
    fine = Image.new("L", (side, side))
    ImageDraw.Draw(fine).polygon(outline, LIT)
    return fine.reduce(_FINER).convert("1", dither=Image.Dither.NONE)


@lru_cache(maxsize=4)
def _face(spinner: tuple[str, ...], lit: Slice | None) -> Image.Image:
    face = Image.new("1", (WIDTH, HEIGHT))
    pen = ImageDraw.Draw(face)
    pieces = slices(spinner)
    last_icon = (-99, -99)
    for piece in pieces:
        if len(pieces) > 1:
            pen.line((_at(piece.start, 13), _at(piece.start, RADIUS - 1)), LIT)
        x, y = _at((piece.start + piece.end) / 2, _ICON_RADIUS)
        if math.dist((x, y), last_icon) >= 11:
            face.paste(LIT, (x - 5, y - 5), sprite(f"section-{piece.section}"))
            last_icon = x, y
    if lit:
        wedge = Image.new("1", face.size)
        wedge_pen = ImageDraw.Draw(wedge)
        wedge_pen.pieslice(_circle(RADIUS), 360 * lit.start - 90, 360 * lit.end - 90, LIT)
        wedge_pen.ellipse(_circle(17), DARK)
        face.paste(ImageChops.invert(face), mask=wedge)
    pen.ellipse(_circle(RADIUS), outline=LIT)
    return face


def _at(angle: float, radius: int) -> tuple[int, int]:
    return (
        round(CENTRE_X + radius * math.sin(angle * math.tau)),
        round(CENTRE_Y - radius * math.cos(angle * math.tau)),
    )


def _circle(radius: int) -> tuple[int, int, int, int]:
    return CENTRE_X - radius, CENTRE_Y - radius, CENTRE_X + radius, CENTRE_Y + radius
