"""Pictures a second that reach the panel while the wheel spins, on real threads."""

import time
from contextlib import closing
from itertools import pairwise
from random import Random
from statistics import mean

from monkeyspin.games.cheeky.screens.turns import Spin
from tests.bench.live import LivePlayer
from tests.bench.rows import Row, compared, p99

SPINS = 5
WATCHED_SECONDS = 0.9
"""After that the arrow may move less than a pixel a frame, and equal pictures are not sent."""


def rows():
    name = "Wheel, frames a second"
    ours, stock = (frame_gaps(400_000, stock) for stock in (False, True))
    row = compared(f"{name} at 400 kHz", "{:.0f}", 1 / mean(ours), 1 / mean(stock))
    yield row.wanting(round(1 / mean(ours)), "≥", 60)
    # Steady means that no frame is dropped, which would leave a gap of two.
    row = Row("Wheel, gap between frames at 400 kHz, p99", f"{1000 * p99(ours):.1f} ms")
    yield row.wanting(1000 * p99(ours), "≤", 25, "{} ms")
    # Before the Pi 5 the bus follows the core's clock, so on an idle Pi 400 kHz is really 250.
    ours, stock = (frame_gaps(250_000, stock) for stock in (False, True))
    yield compared(f"{name} at 250 kHz", "{:.0f}", 1 / mean(ours), 1 / mean(stock))
    ours, stock = (frame_gaps(100_000, stock) for stock in (False, True))
    yield compared(f"{name} at 100 kHz", "{:.0f}", 1 / mean(ours), 1 / mean(stock), "≥", 3)


def frame_gaps(hertz, stock):
    """The seconds from each finished picture to the next."""
    rng, gaps = Random(1), []
    players = "red,blue,yellow,green"
    with closing(LivePlayer("cheeky-monkeys", players, stock=stock, hertz=hertz)) as player:
        for _ in range(SPINS):
            player.play_until(Spin, rng)
            player.flick(rng.choice((-1, 1)), rng.random())
            first = len(player.probe.sent) - 1
            time.sleep(WATCHED_SECONDS)
            times = [sent.finished for sent in player.probe.sent[first:]]
            gaps += [later - earlier for earlier, later in pairwise(times)]
    return gaps
