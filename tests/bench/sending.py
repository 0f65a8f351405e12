"""CPU time to send a frame, from a Pillow image down to the ioctl, over whole games."""

import time

from tests.bench import BOTH_GAMES, displays
from tests.bench.bus import Bus
from tests.bench.frames import frames_of
from tests.bench.rows import compared

ROUNDS = 2
BATCH = 200


def rows():
    Bus()
    milliseconds, count = [0.0, 0.0], 0
    for game in BOTH_GAMES:
        frames = frames_of(game)
        count += len(frames)
        rounds = [_one_round(frames) for _ in range(ROUNDS)]
        # Other work on the machine can only slow a batch down, so each keeps its best time.
        for batch in zip(*rounds, strict=True):
            for side, times in enumerate(zip(*batch, strict=True)):
                milliseconds[side] += 1000 * min(times)
    ours, stock = (total / count for total in milliseconds)
    yield compared("CPU to send a frame, mean", "{:.3f} ms", ours, stock, "≤", 0.3)


def _one_round(frames):
    """For each batch of frames, our seconds and stock luma's."""
    both = displays.ours(), displays.Stock()
    batches = (frames[start : start + BATCH] for start in range(0, len(frames), BATCH))
    return [[_seconds(display, batch) for display in both] for batch in batches]


def _seconds(display, frames):
    start = time.process_time()
    for picture, now in frames:
        display.show(picture, now)
    return time.process_time() - start
