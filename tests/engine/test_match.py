"""Matches, and the figures that come from them."""

import pytest

from monkeyspin import BadInputError, play_match
from monkeyspin.engine.estimates import difference, mean, share
from tests.bench import strength
from tests.games.positions import CHEEKY
from tests.games.rivals import banks_at


def test_the_seats_rotate_and_a_shared_win_is_split():
    # The first player draws the only card that is left after the deal.
    rules = CHEEKY.read_rules({"deck": {"1": 4}, "spinner": ["banana"]})
    seats = dict.fromkeys(["red", "blue", "green"], "easy")
    match = play_match(CHEEKY, seats, 4, rules=rules)
    assert match.wins == {"red": 2, "blue": 1, "green": 1}
    assert match.wins_by_position == [4, 0, 0]
    drawn = play_match(CHEEKY, seats, 3, rules=CHEEKY.read_rules({"deck": {"0": 4}}))
    assert drawn.wins == pytest.approx(dict.fromkeys(seats, 1))


def test_a_bot_of_ones_own_may_not_make_an_illegal_move():
    with pytest.raises(BadInputError, match="'red fly' is not allowed; allowed: red"):
        play_match(CHEEKY, {"red": lambda *_: "red fly", "blue": "easy"}, 1)


@pytest.mark.parametrize(
    ("wins", "games", "shown"),
    [(50, 100, "50.0% (40.4% to 59.6%)"), (0, 10, "0.0% (0.0% to 27.8%)")],
)
def test_a_share_has_wilsons_interval(wins, games, shown):
    assert f"{share(wins, games):.1%}" == shown


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (4, 3.182), (11, 2.228), (101, 1.984)])
def test_a_mean_has_students_interval(count, t):
    # The standard error of these is exactly 1.
    assert mean([count] + [0] * (count - 1)) == pytest.approx((1, 1 - t, 1 + t), abs=0.005)


def test_a_difference_has_the_interval_of_newcombes_worked_example():
    assert f"{difference(share(56, 70), share(48, 80)):.4f}" == "0.2000 (0.0524 to 0.3339)"


def test_the_benchmarks_short_cut_counts_the_same_wins_as_whole_matches():
    wins = strength.wins_against_every_banker(10)
    for count in (2, 5, 99):
        seats = {"red": "hard", "blue": banks_at(count)}
        match = play_match(CHEEKY, seats, 10, seed=strength.SEED)
        assert wins[min(count, max(wins))] == match.wins["red"]
