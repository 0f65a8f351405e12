"""Every picture of a whole game at the normal pace, as the loop hands them to the display."""

from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.player import NO_LESSONS, Player

PLAYERS = "red,blue,yellow"


@cache
def frames_of(game):
    """Pairs of a picture and its time. No picture is the same as the one before."""
    frames = []
    with TemporaryDirectory() as directory:
        player = Player(Path(directory), NO_LESSONS, game, PLAYERS)
        oled = next(worker for worker in player.simulation.loop.workers if worker.name == "OLED")
        oled.output = _Recorder(frames)
        player.watches_every_frame = True
        player.play_to_the_end(Random(1))
        player.close()
    return frames


class _Recorder:
    def __init__(self, frames):
        self._frames = frames

    def show(self, picture, now):
        if not self._frames or picture != self._frames[-1][0]:
            self._frames.append((picture, now))

    def close(self):
        pass
