"""Draws the box as it is now."""

import pygame
from PIL import Image
from pygame import Rect, Surface

from monkeyspin_sim import capture
from monkeyspin_sim.contacts import DETENTS_PER_TURN
from monkeyspin_sim.live import PAD_KEYS, Bench
from monkeyspin_sim.window import art, layout
from monkeyspin_sim.window.art import CHARCOAL, CREAM, INK, Colour

_SMALL, _NORMAL, _LARGE = 18, 21, 38
_ALARM = (255, 150, 120)
_KEY_HEIGHT = 24


class Scene:
    def __init__(self, screen: Surface, bench: Bench) -> None:
        self._screen = screen
        self._bench = bench
        self._box = bench.box
        self._fonts = {size: pygame.font.Font(None, size) for size in (_SMALL, _NORMAL, _LARGE)}
        self._board: tuple[Image.Image, Surface] | None = None

    def draw(self) -> None:
        box, view = self._box, capture.look(self._box)
        plugged = box.board is not None and box.board.plugged
        self._screen.blit(art.case(self._screen.width, box.board is not None, plugged), (0, 0))
        oled = _surface(capture.draw_oled(view, scale=1))
        self._screen.blit(pygame.transform.scale(oled, layout.OLED.size), layout.OLED)
        if view.board is not None:
            self._draw_board(view.board, plugged)
        self._draw_strip()
        if self._bench.showing_faults:
            self._draw_faults()
        else:
            self._draw_knob()
            self._draw_pads()
        self._draw_footer()

    def _draw_board(self, leds: Image.Image, plugged: bool) -> None:
        if self._board is None or self._board[0] != leds:
            self._board = (leds, _surface(capture.draw_board(leds, layout.LED_PITCH)))
        self._screen.blit(self._board[1], layout.BOARD)
        place = (layout.PLUG.right + 16, layout.PLUG.centery + 6)
        self._hint("U", "unplug" if plugged else "plug in", place, CREAM)

    def _draw_strip(self) -> None:
        down = self._box.switches["back"].is_down
        self._place(art.button(layout.BACK.size, art.SKIN, 15, down), layout.BACK.center)
        x, y = layout.BACK.center
        self._place(self._text("Back", INK), (x, y - 1 + 2 * down))
        self._hint("Esc", "", (layout.BACK.right + 8, y), CREAM)
        self._place(self._text("monkeyspin", art.BANANA, _LARGE), layout.NAME)
        self._place(art.grille(bool(self._box.tone)), layout.GRILLE)
        if self._box.tone:
            x, y = layout.GRILLE
            self._place(self._text(f"{self._box.tone:.0f} Hz", art.BANANA, _SMALL), (x - 52, y))

    def _draw_knob(self) -> None:
        pushed = self._box.switches["push"].is_down
        x, y = layout.KNOB
        position = self._box.knob.position if self._box.knob else 0
        self._place(art.knob(position % DETENTS_PER_TURN, pushed), layout.KNOB)
        self._place(self._text("push", INK), (x, y - 1 + 2 * pushed))
        self._place(self._key("Left"), (x - layout.KNOB_RADIUS - 40, y + 20))
        self._place(self._key("Right"), (x + layout.KNOB_RADIUS + 42, y + 20))
        self._hint("Enter", "push", (x - 108, y + 112), INK)
        self._hint("Space", "flick", (x + 12, y + 112), INK)

    def _draw_pads(self) -> None:
        for name, (x, y) in layout.PADS.items():
            down, lit = self._box.switches[name].is_down, name in self._box.lamps
            self._place(art.pad(name, down, lit), (x, y))
            inwards = 1 if x < layout.KNOB[0] else -1
            self._place(self._key(PAD_KEYS[name]), (x + inwards * (layout.PAD_RADIUS + 26), y))

    def _draw_faults(self) -> None:
        pygame.draw.rect(self._screen, CHARCOAL, layout.MUZZLE.inflate(4, 8), border_radius=28)
        title = self._text("Click a fault, or press its key, to break it or mend it", art.BANANA)
        self._place(title, (layout.MUZZLE.centerx, layout.MUZZLE.top + 22))
        faults = self._bench.fault_keys
        for index, (key, name) in enumerate(faults.items()):
            colour = _ALARM if name in self._bench.broken else CREAM
            self._hint(key.upper(), name, layout.fault_row(index, len(faults)).midleft, colour)

    def _draw_footer(self) -> None:
        x = layout.BODY.left
        faults = "controls" if self._bench.showing_faults else "faults"
        for key, label in ("S", "screenshot"), ("F", faults), ("Q", "quit"):
            x = self._hint(key, label, (x, layout.FOOTER_Y + 2), CREAM).right + 16
        colour = _ALARM if self._bench.broken and not self._bench.message else art.BANANA
        status = self._text(self._bench.status or "Drag, scroll or click the knob", colour, _SMALL)
        place = status.get_rect(midright=(layout.BODY.right, layout.FOOTER_Y + 2))
        place.left = max(place.left, x)
        self._screen.blit(status, place)

    def _hint(self, key: str, label: str, midleft: layout.Point, colour: Colour) -> Rect:
        cap, words = self._key(key), self._text(label, colour)
        place = self._screen.blit(cap, cap.get_rect(midleft=midleft))
        return self._screen.blit(words, words.get_rect(midleft=(place.right + 6, place.centery)))

    def _key(self, name: str) -> Surface:
        label = self._text(name, INK, _SMALL)
        cap = art.button((max(_KEY_HEIGHT, label.width + 14), _KEY_HEIGHT), art.WHITE, 5).copy()
        cap.blit(label, label.get_rect(center=cap.get_rect().center))
        return cap

    def _text(self, text: str, colour: Colour, size: int = _NORMAL) -> Surface:
        return self._fonts[size].render(text, True, colour)

    def _place(self, picture: Surface, centre: layout.Point) -> None:
        self._screen.blit(picture, picture.get_rect(center=centre))


def _surface(image: Image.Image) -> Surface:
    return pygame.image.frombytes(image.tobytes(), image.size, "RGB")
