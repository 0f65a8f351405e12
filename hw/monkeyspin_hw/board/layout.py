"""Where each LED of the chain is in the picture."""

from monkeyspin_hw.config import BoardConfig

SIDE = 16
LEDS = SIDE * SIDE


def chain_order(config: BoardConfig) -> list[int]:
    """For each LED from the data input onwards, its pixel, counted by rows from the top left."""
    return [_pixel(led, config) for led in range(LEDS)]


def _pixel(led: int, config: BoardConfig) -> int:
    last = SIDE - 1
    y, x = divmod(led, SIDE)
    if config.layout == "serpentine" and y % 2:
        x = last - x
    if config.first_corner.endswith("right"):
        x = last - x
    if config.first_corner.startswith("bottom"):
        y = last - y
    # The picture turns clockwise on the board, so the way back to its pixel is anticlockwise.
    for _ in range(config.rotation // 90):
        x, y = y, last - x
    return y * SIDE + x
