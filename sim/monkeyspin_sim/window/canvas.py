"""Smooth shapes. pygame's have jagged edges, so they are drawn large and then shrunk."""

import math
from collections.abc import Iterable

import pygame
from pygame import Rect, Surface

from monkeyspin_sim.window import layout

Colour = tuple[int, int, int]
Place = tuple[float, float]

_OVERSAMPLING = 3


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def shade(colour: Colour, share: float = 0.3) -> Colour:
    return mix(colour, (0, 0, 0), share)


class Canvas:
    def __init__(self, size: layout.Point, backdrop: Colour, origin: Place = (0, 0)) -> None:
        self._size = size
        self._origin = pygame.Vector2(origin)
        self._surface = Surface(pygame.Vector2(size) * _OVERSAMPLING, pygame.SRCALPHA)
        self._surface.fill((*backdrop, 0))  # Edges are blended with this colour, unseen as it is.

    def circle(self, colour: Colour, centre: Place, radius: float) -> None:
        pygame.draw.circle(self._surface, colour, self._at(centre), radius * _OVERSAMPLING)

    def slab(self, colour: Colour, rect: Rect, radius: int) -> None:
        large = Rect(self._at(rect.topleft), pygame.Vector2(rect.size) * _OVERSAMPLING)
        pygame.draw.rect(self._surface, colour, large, border_radius=radius * _OVERSAMPLING)

    def polygon(self, colour: Colour, corners: Iterable[Place]) -> None:
        pygame.draw.polygon(self._surface, colour, [self._at(corner) for corner in corners])

    def finish(self) -> Surface:
        return pygame.transform.smoothscale(self._surface, self._size)

    def _at(self, place: Place) -> pygame.Vector2:
        return (self._origin + place) * _OVERSAMPLING


def centred(radius: int, backdrop: Colour) -> Canvas:
    return Canvas((2 * radius, 2 * radius), backdrop, origin=(radius, radius))


def polar(radius: float, turns: float) -> Place:
    """Clockwise from twelve o'clock."""
    return radius * math.sin(turns * math.tau), -radius * math.cos(turns * math.tau)
