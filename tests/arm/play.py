"""`python -m tests.arm.play FOLDER` plays both games to the end, and prints all that was seen."""

import io
import json
import platform
import sys
from contextlib import redirect_stdout
from pathlib import Path
from random import Random
from zlib import crc32

import PIL

import monkeyspin
from monkeyspin.cli.main import main
from monkeyspin.ui.play.endings import Winners
from tests.player import NO_LESSONS, Player
from tests.releases.observe import observe

GAMES = ("cheeky-monkeys", "spin-monkeys")
PLAYERS = "red,blue:easy,yellow:normal,green:hard"
RELEASES = Path(__file__).parents[1] / "releases"

_DECISIONS_IN_FULL = 3


class Watcher(Player):
    """Looks at every frame at first. After that it looks half way through each animation."""

    def __init__(self, *arguments):
        self.seen = []
        super().__init__(*arguments)

    def step(self):
        super().step()
        box = self.box
        hertz = round(box.tone, 3)  # C libraries differ in the last digit of a power.
        outputs = [crc32(self.pixels), crc32(box.board.leds), hertz, sorted(box.lamps)]
        if not self.seen or outputs != self.seen[-1][1:]:
            self.seen.append([self.showing.__name__, *outputs])

    def jump_to(self, share):
        screen = self.screen
        super().jump_to(share / 2)
        if self.screen is screen:
            super().jump_to(share)


def play(game, state_dir):
    box, rng = Watcher(state_dir, NO_LESSONS, game, PLAYERS), Random(1)
    box.watches_every_frame = True
    for _ in range(_DECISIONS_IN_FULL):
        box.take_a_turn(rng)
    box.watches_every_frame = False
    box.play_until(Winners, rng)
    box.close()
    with redirect_stdout(io.StringIO()) as output:
        assert main(["export", "1", "--state-dir", str(state_dir)]) == 0
    record = json.loads(output.getvalue())
    del record["started"], record["last_played"]  # They are times of day.
    return {"record": record, "outputs": box.seen}


def everything(work):
    seen = {game: play(game, work / game) for game in GAMES}
    for saves in sorted(RELEASES.glob("*/monkeyspin.db")):
        (scratch := work / saves.parent.name).mkdir()
        seen.setdefault("releases", {})[scratch.name] = observe(saves.parent, scratch)
    return seen | {
        "package": monkeyspin.__file__,
        "machine": platform.machine(),
        "versions": f"Python {platform.python_version()}, Pillow {PIL.__version__}",
    }


if __name__ == "__main__":
    print(json.dumps(everything(Path(sys.argv[1]))))
