"""Where each LED of the chain is in the picture."""

from monkeyspin_hw.config import BoardConfig

SIDE = 16
LEDS = SIDE * SIDE


def chain_order(settings: BoardConfig) -> list[int]:
    """For each LED from the data input onwards, its pixel, counted by rows from the top left."""
    return [_pixel(led, settings) for led in range(LEDS)]


def _pixel(led: int, settings: BoardConfig) -> int:
    last = SIDE - 1
    y, x = divmod(led, SIDE)
    if settings.layout == "serpentine" and y % 2:
        x = last - x
    if settings.first_corner.endswith("right"):
        x = last - x
    if settings.first_corner.startswith("bottom"):
        y = last - y
    # The picture turns clockwise on the panel, so the way back to its pixel is anticlockwise.
    for _ in range(settings.rotation // 90):
        x, y = y, last - x
    return y * SIDE + x
