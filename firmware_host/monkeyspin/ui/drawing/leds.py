"""One picture for the 16x16 LED board."""

from PIL import Image

from monkeyspin.ui.drawing import fonts
from monkeyspin.ui.drawing.sprites import sprite

SIDE = 16

Colour = tuple[int, int, int]

BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)
GOLD: Colour = (255, 205, 40)
FUR: Colour = (215, 130, 50)

PLAYER_COLOURS: dict[str, Colour] = {
    "red": (255, 0, 0),
    "blue": (0, 70, 255),
    "yellow": (255, 255, 0),
    "green": (0, 255, 0),
    "orange": (255, 140, 0),
    "purple": (150, 50, 255),
    "teal": (0, 255, 235),
    "magenta": (255, 0, 190),
}


class LedCanvas:
    def __init__(self) -> None:
        self.image = Image.new("RGB", (SIDE, SIDE))
        pixels = self.image.load()
        assert pixels is not None
        self.stays_as_it_was = False
        """Set in place of drawing, to keep the last picture."""
        self._pixels = pixels  # Several times quicker than putpixel, for hundreds of dots a frame.

    def dot(self, x: int, y: int, colour: Colour) -> None:
        if 0 <= x < SIDE and 0 <= y < SIDE:
            self._pixels[x, y] = colour

    def fill(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        self.image.paste(colour, (x, y, x + width, y + height))

    def sprite(self, name: str, x: int, y: int, colour: Colour) -> None:
        self.image.paste(colour, (x, y), sprite(name))

    def centre(self, name: str, colour: Colour) -> None:
        image = sprite(name)
        self.sprite(name, (SIDE - image.width) // 2, (SIDE - image.height) // 2, colour)

    def text(self, text: object, x: int, y: int, colour: Colour, font: fonts.Font) -> None:
        self.image.paste(colour, (x, y), fonts.render(str(text), font))


def light_monkey(leds: LedCanvas) -> None:
    leds.sprite("led-monkey-fur", 0, 1, dimmed(FUR, 0.55))
    leds.sprite("led-monkey-face", 0, 1, (255, 215, 150))


def player_colour(player: str) -> Colour:
    """A game may call its players what it likes."""
    return PLAYER_COLOURS.get(player, WHITE)


def dimmed(colour: Colour, share: float) -> Colour:
    red, green, blue = colour
    return round(red * share), round(green * share), round(blue * share)
