import json
from argparse import Namespace
from textwrap import dedent

import pytest

from monkeyspin.cli.main import main
from monkeyspin.cli.replay import run
from monkeyspin.engine.game import Game, Step
from monkeyspin.engine.registry import find_game
from monkeyspin.errors import BadInputError
from tests.games.samples import EXAMPLES, EXAMPLES_DIR, stated_position


@pytest.fixture
def told(tmp_path, capsys):
    def tell(game, rules, moves):
        record = {"game": game, "players": ["red", "blue"], "rules": rules, "moves": moves}
        (tmp_path / "game.json").write_text(json.dumps(record))
        assert run(Namespace(file=tmp_path / "game.json", json=False, move=None)) == 0
        return capsys.readouterr().out

    return tell


@pytest.mark.parametrize("example", EXAMPLES[:3], ids=lambda path: path.stem)
def test_json_is_the_position(example, capsys):
    assert run(Namespace(file=example, json=True, move=None)) == 0
    assert json.loads(capsys.readouterr().out).items() >= stated_position(example).items()


def test_cheeky_monkeys_is_told_turn_by_turn(told):
    moves = [
        *("chance card 1", "chance card 2"),
        *("red spin", "chance spinner banana", "chance card 6", "red spin", "chance spinner pool"),
        *("blue spin", "chance spinner cheeky", "blue steal red 1"),
        *("red spin", "chance spinner question"),
        *("blue spin", "chance spinner banana", "chance card 3"),
    ]
    deck = {"1": 1, "2": 1, "3": 1, "6": 1}
    assert told("cheeky-monkeys", {"deck": deck}, moves) == dedent("""\
        Cheeky Monkeys for red and blue, 15 moves

        Set-up
          Red starts with 1 banana.
          Blue starts with 2 bananas.

        Turn 1: red
          Spins a banana.
          Draws a card with 6 bananas.
          Spins the pool.
          Loses 1 card with 6 bananas to the pool.
          (red 1, blue 2; pool 6; 1 card left)

        Turn 2: blue
          Spins the cheeky monkey.
          Steals a card with 1 banana from red.
          (red 0, blue 3; pool 6; 1 card left)

        Turn 3: red
          Spins the question mark.
          Wins 1 card with 6 bananas from the pool.
          (red 6, blue 3; pool 0; 1 card left)

        Turn 4: blue
          Spins a banana.
          Draws a card with 3 bananas.
          Hangs 1 card with 3 bananas on the tree.
          (red 6, blue 6; pool 0; 0 cards left)

        Scores: red 6, blue 6.
        Red and blue share the win.
        """)


def test_spin_monkeys_is_told_round_by_round_with_the_arena(told):
    rules = {"arena": ["S.b.#", "Sp.ao"], "deck": {"90": 6, "360:turbo": 5}}
    moves = [
        *("red place 0 0", "blue place 0 1"),
        *["chance card 360:turbo"] * 5,
        *["chance card 90"] * 5,
        *("red aim E", "blue aim N", "red play 360:turbo", "blue play 90", "chance card 90"),
    ]
    assert told("spin-monkeys", rules, moves) == dedent("""\
        Spin Monkeys for red and blue, 17 moves

        Set-up
          a apple, o orange, b banana, p peel, S start. A car is its colour's capital letter.
          Red starts at (0, 0).
          Blue starts at (0, 1).

             0 1 2 3 4
           0 R . b .      red: 0 points
           1 B p . a o    blue: 0 points

        Round 1
          Red is dealt 360:turbo, 360:turbo, 360:turbo, 360:turbo and 360:turbo.
          Blue is dealt 90, 90, 90, 90 and 90.
          Red aims E.
          Blue aims N.
          The cards are revealed: red 360:turbo, blue 90.
          They drive in this order: red, blue.
          Red turns 360 degrees to face E, with 3 steps.
            Red takes the banana at (2, 0), and leaves a peel.
            Red reaches (3, 0).
          Blue turns 90 degrees to face E, with 1 step.
            Blue slips on the peel at (1, 1).
            Blue draws the 90 and spins round to S.

             0 1 2 3 4
           0 S . p R      red: 5 points, facing E, face up 360:turbo
           1 S B . a o    blue: 0 points, facing S, face up 90

        Scores: red 5, blue 0.
        The game is not over: red and blue to move.
        """)


def test_a_record_that_stops_in_mid_round_ends_with_the_arena_as_it_is(told):
    story = told("spin-monkeys", {"arena": ["S.S"]}, ["red place 2 0"])
    assert "   0 S . R    red: 0 points\n" in story


def test_a_whole_game_has_a_heading_for_each_round_and_names_the_winner(capsys):
    run(Namespace(file=EXAMPLES_DIR / "spin-whole-game.json", json=False, move=None))
    lines = capsys.readouterr().out.splitlines()
    assert [line for line in lines if line.startswith("Round")] == [
        f"Round {number}" for number in range(1, 59)
    ]
    assert lines[-1] == "Yellow wins."


def test_a_game_with_no_telling_of_its_own_lists_the_moves():
    steps = [Step("red jump", (), None), Step("blue duck", (), None)]
    lines = Game.tell(find_game("cheeky-monkeys"), None, steps)
    assert list(lines) == ["   1. red jump", "   2. blue duck"]


def test_an_illegal_move_prints_nothing_and_is_named_with_what_was_allowed(told, capsys):
    message = r"game\.json: move 3: 'red bank' is not allowed; allowed: red spin$"
    with pytest.raises(BadInputError, match=message):
        told("cheeky-monkeys", {}, ["chance card 1", "chance card 1", "red bank"])
    assert capsys.readouterr().out == ""


def test_move_stops_early_even_before_an_illegal_move(tmp_path, capsys):
    moves = ["chance card 1", "chance card 2", "red spin", "red fly"]
    record = {"game": "cheeky-monkeys", "players": ["red", "blue"], "moves": moves}
    (tmp_path / "game.json").write_text(json.dumps(record))

    def replay(*flags):
        return main(["replay", str(tmp_path / "game.json"), *flags]), *capsys.readouterr()

    positions = [json.loads(replay("--json", "--move", number)[1]) for number in "023"]
    assert [position["to_move"] for position in positions] == [["chance"], ["red"], ["chance"]]
    assert [position["scores"]["blue"] for position in positions] == [0, 2, 2]
    assert "The game is not over: red to move." in replay("--move", "2")[1]
    assert replay("--move", "5")[2].endswith("game.json: there is no move 5; it has 4 moves\n")
    assert replay("--move", "-1")[0] == 2
