"""A bot of one's own, in `match` and `hint`."""

import json
import sys
from pathlib import Path

import pytest

from monkeyspin.cli.main import main

EXAMPLES = Path(__file__).parents[2] / "docs/examples"
RED_HAS_A_CHOICE = {
    "game": "cheeky-monkeys",
    "players": ["red", "blue"],
    "moves": [
        "chance card 2",
        "chance card 0",
        "red spin",
        "chance spinner banana",
        "chance card 3",
    ],
}
HINT = ("hint", "game.json", "--player", "red", "--level")
MATCH = ("match", "--game", "cheeky-monkeys", "--games", "2", "--jobs", "1", "--json", "--players")


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("game.json").write_text(json.dumps(RED_HAS_A_CHOICE))
    return lambda *arguments: (main(arguments), *capsys.readouterr())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_run_as_a_module_beside_its_neighbours(command, encoding):
    Path("My Bots").mkdir()
    Path("My Bots/beside_the_bot.py").write_text("VERB = 'bank'")
    source = """\
from __future__ import annotations
from dataclasses import dataclass
from beside_the_bot import VERB
@dataclass
class Plan:
    verb: str
def choose(player, view, moves, rng):
    print("thinking")
    return f"{player} {Plan(VERB).verb}"
def Bold(player, view, moves, rng):
    return moves.pop(0)
assert __name__ != "__main__"
"""
    Path("My Bots/Bot.py").write_text(source, encoding=encoding, newline="\r\n")
    assert command(*HINT, "My Bots/Bot.py") == (0, "red bank\n", "thinking\n")
    assert command(*HINT, "My Bots/Bot.py:Bold") == (0, "red spin\n", "")


def test_what_a_bot_prints_stays_out_of_the_json(command):
    Path("bot.py").write_text("print('hello')\ndef choose(p, v, moves, r): return moves[0]")
    _, out, err = command(*MATCH, "red:bot.py,blue")
    assert json.loads(out)["levels"] == {"red": "bot.py", "blue": "normal"}
    assert "hello" in err


@pytest.mark.parametrize("arguments", [(*HINT, "bot.py"), (*MATCH, "red:bot.py,blue")])
@pytest.mark.parametrize(
    ("source", "told"),
    [
        ("def choose(*_):\n 1 / 0", ["Traceback", 'bot.py", line 2, in choose', "ZeroDivision"]),
        ("def choose(*_):\n raise SystemExit", ["line 2, in choose", "SystemExit"]),
        (
            "\ndef choose(*_): return 'red fly'",
            ["'red fly' is not allowed; allowed: red", "line 2"],
        ),
        ("def choose(*_): pass", ["illegal move: None is not allowed"]),
        ("def choose(view): pass", ["takes 1 positional argument but 4 were given"]),
        ("def choose(:", ['bot.py", line 1', "SyntaxError"]),
        ("import no_such_thing", ["line 1, in <module>", "ModuleNotFoundError"]),
        ("choose = 3", ["has no function 'choose'"]),
    ],
)
def test_a_bot_that_goes_wrong_is_named_and_only_its_own_code_is_shown(
    command, arguments, source, told
):
    Path("bot.py").write_text(source)
    status, out, err = command(*arguments)
    assert (status, out) == (2, "")
    assert [part for part in ["the bot bot.py", *told] if part not in err] == []
    assert "bot_file.py" not in err


def test_a_missing_file_gets_one_line(command):
    assert command(*HINT, "bot.py") == (2, "", "monkeyspin: bot.py: No such file or directory\n")


def test_a_record_that_names_a_bot_does_not_run_it(command):
    Path("bot.py").write_text("open('ran', 'w').close()")
    Path("game.json").write_text(json.dumps({**RED_HAS_A_CHOICE, "bots": {"red": "bot.py"}}))
    assert command(*HINT[:-1])[0] == command("replay", "game.json")[0] == 0
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("game", "bot", "games"),
    [
        ("cheeky", "cheeky_bot.py", 60),
        ("cheeky", "cheeky_bot.py:bold", 60),
        ("spin", "spin_bot.py", 20),
    ],
)
def test_an_example_beats_the_easy_bot(command, game, bot, games):
    Path("quick.toml").write_text("[spin-monkeys]\nmax_rounds = 10")
    flags = f"--game {game}-monkeys --games {games} --seed 1 --jobs 1 --json --config quick.toml"
    _, out, _ = command("match", *flags.split(), "--players", f"red:{EXAMPLES / bot},blue:easy")
    assert json.loads(out)["shares"]["red"]["value"] > 0.6
