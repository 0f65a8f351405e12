import json

import pytest

from monkeyspin.cli.main import main

HOLDING_THREE = [
    *("chance card 2", "chance card 0", "red spin", "chance spinner banana", "chance card 3")
]
DEALT = [
    *("red place 3 0", "blue place 9 12"),
    *(f"chance card {angle}" for angle in (45, 90, 135, 180, 225, 270, 315, 360, 45, 90)),
]


@pytest.fixture
def hint(tmp_path, capsys):
    def ask(game, moves, *flags, rules=None):
        record = {"game": game, "players": ["red", "blue"], "rules": rules or {}, "moves": moves}
        (tmp_path / "game.json").write_text(json.dumps(record))
        return main(["hint", str(tmp_path / "game.json"), *flags]), *capsys.readouterr()

    return ask


def test_the_level_is_hard_unless_another_is_named(hint):
    assert hint("cheeky-monkeys", HOLDING_THREE, "--player", "red") == (0, "red spin\n", "")
    easy = hint("cheeky-monkeys", HOLDING_THREE, "--player", "Red", "--level", "EASY")
    assert easy == (0, "red bank\n", "")


def test_each_hint_can_be_added_to_the_record(hint):
    moves = list(DEALT)
    for player in ("blue", "blue", "red", "red"):
        status, move, _ = hint("spin-monkeys", moves, "--player", player, "--level", "normal")
        assert status == 0
        moves.append(move.strip())
    assert [move.split()[1] for move in moves[-4:]] == ["aim", "play", "aim", "play"]


def test_a_hint_does_not_look_at_another_players_cards(hint):
    aims = ["red aim S", "blue aim N"]
    records = [*DEALT, *aims], [*DEALT[:7], *["chance card 180"] * 5, *aims, "blue play 180"]
    first, second = (hint("spin-monkeys", moves, "--player", "red") for moves in records)
    assert first == second
    assert first[1].startswith("red play ")


def test_the_seed_decides_between_equal_moves(hint):
    def starts():
        return [hint("spin-monkeys", [], "--player", "red", "--seed", seed) for seed in "1234"]

    assert starts() == starts()
    assert len(set(starts())) > 1


@pytest.mark.parametrize(
    ("moves", "flags", "problem"),
    [
        (HOLDING_THREE, "--player blue", "blue has no move now; the game waits for red"),
        (HOLDING_THREE[:3], "--player red", "red has no move now; the game waits for chance"),
        (HOLDING_THREE, "--player green", "'green' is not playing; "),
        (HOLDING_THREE, "--player red --level expert", "unknown level 'expert'"),
        (HOLDING_THREE, "", "required: --player"),
        (["red bank"], "--player red", "move 1: 'red bank' is not allowed"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(hint, moves, flags, problem):
    status, out, err = hint("cheeky-monkeys", moves, *flags.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert problem in err


def test_a_finished_game_has_no_hint(hint):
    rules = {"deck": {"0": 1, "2": 1, "3": 1}}
    status, _, err = hint("cheeky-monkeys", HOLDING_THREE, "--player", "red", rules=rules)
    assert status == 2
    assert "the game is over" in err
