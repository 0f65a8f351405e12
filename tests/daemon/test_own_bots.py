"""A bot of one's own, on the simulated box."""

import sys
from pathlib import Path
from random import Random

import pytest

from monkeyspin.cli.main import main
from monkeyspin.store.reading import read_game
from monkeyspin.ui.words import common as words
from tests.player import INSTANT, Player

EXAMPLES = Path(__file__).parents[2] / "docs/examples"
CONFIG = INSTANT + "[cheeky-monkeys]\ndeck = { 1 = 12 }\n[spin-monkeys]\nmax_rounds = 6\n"
TELLTALE = "open('ran', 'w').close()\ndef choose(player, view, moves, rng): return moves[0]"


@pytest.fixture
def sim(tmp_path, monkeypatch):
    """Start a game with `monkeyspin sim`, and let its bots play for a while."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("box.toml").write_text(CONFIG)

    def run(game, players, script="wait 5"):
        Path("script").write_text(script)
        flags = f"sim --script script --config box.toml --state-dir saves --seed 1 --game {game}"
        assert main([*flags.split(), "--players", players]) == 0
        return read_game(Path("saves"), None)

    return run


@pytest.fixture
def restarted():
    boxes = []
    yield lambda: boxes.append(Player(Path("saves"), CONFIG)) or boxes[0]
    boxes[0].close()


@pytest.mark.parametrize("game", ["cheeky", "spin"])
def test_an_example_plays_a_whole_game(sim, game, caplog):
    bot = f"{EXAMPLES / game}_bot.py"
    entry, _ = sim(f"{game}-monkeys", f"red:{bot},blue:easy")
    assert (entry.over, entry.bots["red"]) == (True, bot)
    assert [one.message for one in caplog.records if one.levelname != "INFO"] == []


def test_its_moves_are_the_ones_played(sim):
    Path("Bold Bot.py").write_text("def never(player, view, moves, rng): return moves[0]")
    _, played = sim("cheeky-monkeys", "red:Bold Bot.py:never,blue:easy")
    moves = {move for move, _ in played}
    assert moves & {"red bank", "blue bank"} == {"blue bank"}


def test_one_that_fails_is_reported_once_and_the_game_goes_on(sim, caplog):
    Path("bot.py").write_text("def choose(*_):\n    raise SystemExit")
    entry, _ = sim("cheeky-monkeys", "red:bot.py,blue:easy")
    [report] = [one.message for one in caplog.records if one.levelname == "ERROR"]
    assert entry.over
    assert report.startswith("the bot bot.py failed:\nTraceback")
    assert 'bot.py", line 2, in choose' in report


def test_its_seat_is_named_in_the_pause_menu(player):
    box = player(INSTANT, "cheeky-monkeys", "red,blue:bot.py")
    box.settle()
    box.pause_and_choose("Seats")
    box.turn(1)
    assert box.says(words.OWN_BOT)


@pytest.mark.parametrize(
    "players", ["red,blue:bot.py", "red:easy,blue:bot.py"], ids=["continue", "rematch"]
)
def test_a_save_never_runs_it_and_says_who_stands_in(sim, restarted, players, caplog):
    Path("bot.py").write_text(TELLTALE)
    sim("cheeky-monkeys", players)
    Path("ran").unlink()
    box = restarted()
    box.press("push")
    assert box.says(words.STAND_IN)
    assert "'bot.py' is not loaded, so the normal bot plays blue" in caplog.text
    box.press("push")
    assert box.table.bots["blue"] == "normal"
    box.play_to_the_end(Random(1))
    assert not Path("ran").exists()
