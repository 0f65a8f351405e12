"""Keep this version's saves and configs as a fixture: `python -m tests.releases`, at a release."""

import json
import shutil
import sys
import tempfile
from pathlib import Path
from random import Random

from monkeyspin import __version__
from monkeyspin.games.cheeky.screens.turns import Steal
from tests.companion_player import enter_round, open_companion, take_a_cheeky_turn
from tests.games.spin.playing import set_up
from tests.player import Player
from tests.releases.observe import observe

HERE = Path(__file__).parent


def play_a_little_of_everything(state):
    rng = Random(1)
    box = Player(state, "", "cheeky-monkeys", "green,red,blue:easy")
    box.play_to_the_end(rng)
    box.press("back")
    box.open_settings()
    for item in ("Sound", "Pace", "Brightness", "Hidden scores", "Short game"):
        box.choose(item)
    box.press("back")

    set_up(box, 2, "Quick: 15 rounds", "Push for more bots", "Secret hands")
    while box.table.view().round < 4:
        box.take_a_turn(rng)
    box.settle()
    box.pause_and_choose("Leave game")

    open_companion(box, "Spinner and score")
    for control in ("yellow", "blue", "push"):
        box.press(control)
    for _ in range(9):
        take_a_cheeky_turn(box, rng)
    box.pause_and_choose("Leave game")

    open_companion(box, "Spin Monkeys")
    box.press("push")
    enter_round(box, [[90], [180]])
    box.press("red")
    box.close()

    box = Player(state, "", "cheeky-monkeys", "red,yellow", seed=2)
    box.play_until(Steal, rng)
    box.close()


release = HERE / __version__
if release.exists():
    sys.exit(f"{release} exists, and what was released never changes: raise the version first")
with tempfile.TemporaryDirectory() as folder:
    scratch = Path(folder)
    play_a_little_of_everything(scratch / "played")
    release.mkdir()
    shutil.copy(scratch / "played" / "monkeyspin.db", release)
    shutil.copy(HERE.parents[1] / "systemd" / "config.toml", release / "installed.toml")
    shutil.copy(HERE / "every-key.toml", release)
    seen = observe(release, scratch)
lines = [f"{json.dumps(name)}: {json.dumps(value)}" for name, value in seen.items()]
(release / "expected.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
