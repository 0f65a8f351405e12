"""Decks, spinners and arenas as people enter them."""

import re

import pytest

from monkeyspin.engine.registry import find_game
from monkeyspin.errors import BadInputError
from monkeyspin.games.spin.rules.arena import fruit_on

CHEEKY, SPIN = find_game("cheeky-monkeys"), find_game("spin-monkeys")


def test_spin_monkeys_has_the_fruit_and_cards_of_the_box_and_eight_starts():
    rules = SPIN.read_rules({})
    assert fruit_on(rules.arena.rows) == (29, 25, 22)
    assert (sum(rules.deck), len(rules.arena.starts)) == (139, 8)
    assert sum(bool(card.effect) for card in rules.cards) == 19


@pytest.mark.parametrize(
    ("game", "typed", "meant"),
    [
        (CHEEKY, {" Spinner": ["BANANA ", "Pool"]}, {"spinner": ["banana", "pool"]}),
        (CHEEKY, {"deck": {" 03": 3, "1": 0}}, {"deck": {"3": 3}}),
        (SPIN, {"Max-Rounds": 3}, {"max_rounds": 3}),
        (SPIN, {"deck": {"90 : Turbo": 10}}, {"deck": {"90:turbo": 10}}),
        (SPIN, {"arena": [" sA ", "", "Bs"]}, {"arena": ["Sa", "bS"]}),
        (SPIN, {"arena": "\n  Sa\n  bS\n"}, {"arena": ["Sa", "bS"]}),
    ],
)
def test_letter_case_and_spaces_change_nothing(game, typed, meant):
    assert game.read_rules(typed) == game.read_rules(meant)


@pytest.mark.parametrize(
    ("game", "data"),
    [
        (CHEEKY, {"deck": {"1": 10_000}, "spinner": ["banana"] * 64}),
        (SPIN, {"arena": ["S" * 32] * 32, "deck": {"45": 10_000}}),
        (SPIN, {"arena": ["S#", "#S"], "deck": {"360": 10}}),
    ],
)
def test_data_at_the_limits_is_accepted(game, data):
    assert game.write_rules(game.read_rules(data)).items() >= data.items()


@pytest.mark.parametrize(
    ("game", "data", "message"),
    [
        (CHEEKY, {"dek": {}}, "no such rule; did you mean 'deck'?"),
        (CHEEKY, {"deck": {"1": 3}, "DECK": {"1": 3}}, "deck: given twice"),
        (CHEEKY, {"deck": [1, 2, 3]}, "deck: expected a table of card = count"),
        (CHEEKY, {"deck": {"1": 2}}, "2 players need at least 3 cards, not 2"),
        (CHEEKY, {"deck": {"1": 10_001}}, "the limit is 10,000"),
        (CHEEKY, {"deck": {"1": 3, "01": 3}}, "card 1 is given twice"),
        (CHEEKY, {"deck": {"one": 3}}, "unknown card 'one'"),
        (CHEEKY, {"deck": {"\N{SUPERSCRIPT TWO}": 3}}, "unknown card"),
        (CHEEKY, {"deck": {"9" * 5000: 3}}, "unknown card"),
        (CHEEKY, {"deck": {"1": -3}}, "must be 0 or more"),
        (CHEEKY, {"deck": {"1": 3.5}}, "and whole, not 3.5"),
        (CHEEKY, {"deck": {"1": True}}, "and whole"),
        (CHEEKY, {"spinner": "banana"}, "expected a list of texts"),
        (CHEEKY, {"spinner": ["banana", "poll"]}, "did you mean 'pool'?"),
        (CHEEKY, {"spinner": ["pool"]}, "add a banana section"),
        (CHEEKY, {"spinner": ["banana"] * 65}, "65 sections; the limit is 64"),
        (SPIN, {"arena": []}, "it has no rows"),
        (SPIN, {"arena": ["S.S", ".."]}, "ragged: row 2 is 2 wide and row 1 is 3"),
        (SPIN, {"arena": ["S#S"]}, "disconnected: junction (2, 0)"),
        (SPIN, {"arena": ["S.S", ".x."]}, "row 2 has an unknown sign 'x'"),
        (SPIN, {"arena": ["S.."]}, "2 players need 2 starts (S), not 1"),
        (SPIN, {"arena": ["##"]}, "2 players need 2 starts (S), not 0"),
        (SPIN, {"arena": ["S" * 33]}, "it is 33x1; the limit is 32x32"),
        (SPIN, {"arena": ["S"] * 33}, "it is 1x33; the limit is 32x32"),
        (SPIN, {"deck": {"45": 9}}, "2 players need at least 10 cards, not 9"),
        (SPIN, {"deck": {"50": 10}}, "unknown card '50'"),
        (SPIN, {"deck": {"45:break": 10}}, "did you mean 'brake'?"),
        (SPIN, {"edge_costs_movement": "true"}, "true or false without quotes"),
        (SPIN, {"kinds_left": 4}, "a whole number from 0 to 3"),
        (SPIN, {"max_rounds": -1}, "a whole number from 0 to"),
    ],
)
def test_what_cannot_be_played_is_refused_with_its_cause(game, data, message):
    with pytest.raises(BadInputError, match=re.escape(message)):
        game.read_rules(data)


@pytest.mark.parametrize(
    ("game", "data", "message"),
    [
        (CHEEKY, {"deck": {"1": 3}}, "3 players need at least 4 cards"),
        (SPIN, {"deck": {"45": 14}}, "3 players need at least 15 cards"),
        (SPIN, {"arena": ["S.S"]}, "3 players need 3 starts"),
    ],
)
def test_rules_that_suit_two_players_may_not_suit_three(game, data, message):
    rules = game.read_rules(data)
    with pytest.raises(BadInputError, match=message):
        game.start(rules, game.colours[:3])
