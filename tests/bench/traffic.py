"""Bytes on the I2C bus in a whole game, addresses and commands included."""

import math

from monkeyspin.engine.registry import find_game
from tests.bench import BOTH_GAMES, displays
from tests.bench.bus import Bus, seconds_for
from tests.bench.frames import frames_of
from tests.bench.rows import compared

HERTZ = 400_000


def rows():
    for game in map(find_game, BOTH_GAMES):
        frames = frames_of(game.id)
        kilobytes = (_bytes(frames, make) / 1000 for make in (displays.ours, displays.Stock))
        yield compared(f"Bus bytes in a game of {game.title}", "{:,.0f} kB", *kilobytes, "≤", 0.25)


def _bytes(frames, make_display):
    """A picture that is overtaken while the bus is busy is never sent, and costs nothing."""
    bus = Bus()
    display = make_display()
    free_at = 0.0
    next_times = [*(now for _, now in frames[1:]), math.inf]
    for (picture, now), overtaken_at in zip(frames, next_times, strict=True):
        start, before = max(now, free_at), bus.bytes
        if start < overtaken_at:
            display.show(picture, start)
            free_at = start + seconds_for(bus.bytes - before, HERTZ)
    display.close()
    return bus.bytes
