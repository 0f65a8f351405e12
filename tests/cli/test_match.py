import json
import sys
from textwrap import dedent

import pytest

from monkeyspin.cli.main import main

CHEEKY = "--game cheeky-monkeys --players red:easy,blue"
FIRST_PLAYER_WINS = '[cheeky-monkeys]\ndeck = { 1 = 3 }\nspinner = ["banana"]'


@pytest.fixture
def match(tmp_path, capsys):
    def play(flags, config=None):
        arguments = ["match", *flags.split()]
        if config is not None:
            (tmp_path / "house.toml").write_text(config)
            arguments += ["--config", str(tmp_path / "house.toml")]
        return main(arguments), *capsys.readouterr()

    return play


def test_the_report_shows_what_a_house_rule_does(match):
    report = dedent("""\
        Cheeky Monkeys, 10 games, seed 3
        The seats rotate after each game, so colour and position are counted apart.

                             wins  share (95% confidence)
        red (easy)            5.0  50.0% (23.7% to 76.3%)
        blue (normal)         5.0  50.0% (23.7% to 76.3%)

        seat 1               10.0  100.0% (72.2% to 100.0%)
        seat 2                0.0  0.0% (0.0% to 27.8%)

        First player's advantage: +50.0% (+22.2% to +50.0%) over an even share
        Length in decisions: mean 1.0, range 1 to 1
        """)
    assert match(f"{CHEEKY} --games 10 --seed 3", FIRST_PLAYER_WINS) == (0, report, "")


def test_the_report_warns_of_too_few_games_and_of_uneven_starts(match):
    _, out, _ = match(f"{CHEEKY} --games 1", FIRST_PLAYER_WINS)
    assert "this could be luck" in out
    assert "play a multiple of 2 games" in out


def test_json_has_the_wins_and_the_length_in_rounds(match):
    flags = "--game spin-monkeys --players red:easy,blue,teal:hard --games 3 --json"
    figures = json.loads(match(flags, "[spin-monkeys]\nmax_rounds = 2")[1])
    assert list(figures["wins"]) == ["red", "blue", "teal"]
    assert sum(figures["wins"].values()) == pytest.approx(3)
    assert figures["length"]["rounds"] == {"mean": 2, "shortest": 2, "longest": 2}


def test_the_printed_seed_repeats_the_match_and_another_does_not(match):
    def figures(seed=""):
        return json.loads(match(f"{CHEEKY} --games 10 --json {seed}")[1])

    first = figures()
    assert figures(f"--seed {first['seed']}") == first
    assert figures("--seed 1")["length"] != figures("--seed 2")["length"]


def test_a_terminal_shows_progress_which_is_wiped_at_the_end(match, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, out, err = match(f"{CHEEKY} --games 2 --json")
    assert "0/2" in err
    assert err.endswith("   \r")
    assert json.loads(out)["games"] == 2


@pytest.mark.parametrize(
    ("flags", "config", "problem"),
    [
        (f"{CHEEKY} --games 0", None, "expected a whole number from 1 up, not '0'"),
        (CHEEKY, None, "required: --games"),
        ("--game chess --players red,blue --games 1", None, "unknown game 'chess'"),
        ("--game spin-monkeys-companion --players red,blue --games 1", None, "has no bots"),
        (f"{CHEEKY} --games 1", "[cheeky-monkeys]\nspinner = ['pool']", "add a banana section"),
        (f"{CHEEKY},green --games 1", FIRST_PLAYER_WINS, "3 players need at least 4 cards"),
        (
            "--game spin-monkeys --players red,blue --games 1",
            "[spin-monkeys]\ndeck = { 360 = 20 }",
            "game 1 was called off: no car reached any fruit in 500 rounds",
        ),
    ],
)
def test_bad_input_gets_one_line_and_status_2(match, flags, config, problem):
    status, out, err = match(f"{flags} --seed 1", config)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert problem in err
