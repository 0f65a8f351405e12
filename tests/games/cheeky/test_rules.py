"""Cheeky Monkeys, a rule at a time."""

import pytest

from monkeyspin.engine.game import CHANCE, IllegalMoveError
from monkeyspin.engine.registry import find_game
from monkeyspin.games.cheeky.rules import events

CHEEKY = find_game("cheeky-monkeys")


class Play:
    """A game in which each player has been dealt the card given by their keyword."""

    def __init__(self, rules=None, **first_cards):
        self.state = CHEEKY.start(CHEEKY.read_rules(rules or {}), list(first_cards))
        self.move(*(f"chance card {card}" for card in first_cards.values()))

    def move(self, *moves):
        for move in moves:
            self.state, self.events = CHEEKY.apply(self.state, move)
        return self

    def spin(self, section):
        return self.move(f"{self.state.player} spin", f"chance spinner {section}")

    def draw(self, *cards):
        for card in cards:
            self.spin("banana").move(f"chance card {card}")
        return self

    def __getitem__(self, key):
        return CHEEKY.position(self.state)[key]

    @property
    def allowed(self):
        return CHEEKY.legal_moves(self.state)


@pytest.fixture
def game():
    return Play(red=1, blue=2)


def test_the_deck_has_32_cards_and_one_six():
    _, moves, weights = CHEEKY.chances(CHEEKY.start(CHEEKY.read_rules({}), ["red", "blue"]))
    assert moves == tuple(f"chance card {card}" for card in (0, 1, 2, 3, 6))
    assert weights == (5, 10, 9, 7, 1)


def test_half_the_spinner_is_bananas(game):
    _, moves, weights = CHEEKY.chances(game.move("red spin").state)
    sections = [move.split()[-1] for move in moves]
    assert (sections, weights) == (["banana", "cheeky", "pool", "question"], (3, 1, 1, 1))


def test_in_seat_order_each_player_draws_one_card_onto_their_tree():
    game = Play(green=3, red=0, blue=6)
    assert (game["trees"], game["face_down"]) == ({"green": [3], "red": [0], "blue": [6]}, 29)


def test_the_first_seat_goes_first_and_turns_pass_in_seat_order():
    game = Play(green=3, red=0, blue=6)
    turns = [game["to_move"]] + [game.spin("pool")["to_move"] for _ in range(3)]
    assert turns == [["green"], ["red"], ["blue"], ["green"]]


def test_everyone_sees_every_tree(game):
    assert CHEEKY.view(game.state, "red").trees == game.state.trees


def test_the_first_spin_of_a_turn_is_compulsory(game):
    assert game.allowed == ["red spin"]
    assert game.move("red spin")["to_move"] == [CHANCE]


def test_a_banana_draws_a_card_that_is_held_and_scores_nothing(game):
    game.draw(3)
    assert (game["held"], game["face_down"], game["scores"]["red"]) == ([3], 29, 1)


@pytest.mark.parametrize("card", [0, 3])
def test_after_a_banana_the_player_spins_again_or_banks(game, card):
    assert game.draw(card).allowed == ["red spin", "red bank"]


def test_a_card_that_has_left_the_deck_cannot_be_drawn(game):
    with pytest.raises(IllegalMoveError):
        game.draw(6, 6)


def test_banking_hangs_the_held_cards_and_ends_the_turn(game):
    game.draw(6, 0).move("red bank")
    assert (game["trees"]["red"], game["held"], game["to_move"]) == ([0, 1, 6], [], ["blue"])
    assert list(game.events) == [events.Hung("red", cards=2, bananas=6)]


def test_cheeky_offers_any_one_card_from_another_tree():
    game = Play(red=1, blue=2, green=0).draw(3).move("red bank").spin("cheeky")
    assert game.allowed == [
        "blue steal red 1",
        "blue steal red 3",
        "blue steal green 0",
        "blue pass",
    ]


def test_cards_stay_held_until_the_steal_is_decided(game):
    assert game.draw(3).spin("cheeky")["held"] == [3]


def test_a_stolen_card_is_hung_with_the_held_cards_and_the_turn_ends(game):
    game.draw(3).spin("cheeky").move("red steal blue 2")
    assert (game["trees"], game["to_move"]) == ({"red": [1, 2, 3], "blue": []}, ["blue"])


def test_a_steal_may_be_declined_which_hangs_the_held_cards_too(game):
    game.draw(3).spin("cheeky").move("red pass")
    assert (game["trees"], game["to_move"]) == ({"red": [1, 3], "blue": [2]}, ["blue"])


def test_with_every_other_tree_empty_the_held_cards_are_hung_at_once(game):
    game.spin("cheeky").move("red steal blue 2").spin("pool").draw(3).spin("cheeky")
    assert (game["trees"]["red"], game["to_move"]) == ([1, 2, 3], ["blue"])
    assert events.NothingToSteal("red") in game.events


def test_the_pool_takes_the_held_cards_and_the_turn_ends(game):
    game.draw(3, 0).spin("pool").draw(6).spin("pool")
    assert (game["pool"], game["held"], game["to_move"]) == ([0, 3, 6], [], ["red"])
    assert game["trees"] == {"red": [1], "blue": [2]}


def test_the_question_mark_hangs_the_held_cards_and_the_whole_pool(game):
    game.draw(3, 0).spin("pool").draw(6).spin("question")
    assert (game["trees"]["blue"], game["pool"], game["to_move"]) == ([0, 2, 3, 6], [], ["red"])


def test_drawing_the_last_card_ends_the_game_and_hangs_what_is_held():
    game = Play({"deck": {"1": 2, "3": 2}}, red=1, blue=1).draw(3, 3)
    assert (game["over"], game["held"], game["trees"]["red"]) == (True, [], [1, 3, 3])


def test_the_pool_counts_for_nobody_and_a_tie_is_shared():
    game = Play({"deck": {"0": 1, "1": 2, "6": 1}}, red=1, blue=1).draw(6).spin("pool").draw(0)
    assert (game["scores"], game["winners"]) == ({"red": 1, "blue": 1}, ["red", "blue"])
