"""Puts pictures, words and the keys that go with them on the window."""

import pygame
from pygame import Rect, Surface

from monkeyspin_sim.window import art
from monkeyspin_sim.window.canvas import Colour
from monkeyspin_sim.window.layout import Point

SMALL, NORMAL, LARGE = 18, 21, 38

_KEY_HEIGHT = 24


class Pen:
    def __init__(self, screen: Surface) -> None:
        self._screen = screen
        self._fonts = {size: pygame.font.Font(None, size) for size in (SMALL, NORMAL, LARGE)}

    def place(self, picture: Surface, centre: Point) -> None:
        self._screen.blit(picture, picture.get_rect(center=centre))

    def write(self, words: str, colour: Colour, centre: Point, size: int = NORMAL) -> None:
        self.place(self.text(words, colour, size), centre)

    def hint(self, key: str, label: str, midleft: Point, colour: Colour) -> Rect:
        """A key, and to its right what it does."""
        cap, words = self.key(key), self.text(label, colour)
        place = self._screen.blit(cap, cap.get_rect(midleft=midleft))
        return self._screen.blit(words, words.get_rect(midleft=(place.right + 6, place.centery)))

    def key(self, name: str) -> Surface:
        label = self.text(name, art.INK, SMALL)
        cap = art.button((max(_KEY_HEIGHT, label.width + 14), _KEY_HEIGHT), art.WHITE, 5).copy()
        cap.blit(label, label.get_rect(center=cap.get_rect().center))
        return cap

    def text(self, words: str, colour: Colour, size: int = NORMAL) -> Surface:
        return self._fonts[size].render(words, True, colour)
