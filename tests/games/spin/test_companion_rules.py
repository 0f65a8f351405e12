import pytest

from monkeyspin.engine.record import Record, replay, steps
from monkeyspin.engine.registry import find_game
from monkeyspin.errors import BadInputError
from tests.games.cardboard import spin_table

COMPANION = find_game("spin-monkeys-companion")
FIRST_ROUND = ("red angle 1 90", "blue angle 1 180", "yellow angle 1 45")


def record(*moves):
    return Record(COMPANION, COMPANION.colours[:3], COMPANION.read_rules({}), moves)


def after(*moves):
    return replay(record(*moves))


@pytest.mark.parametrize("rules", [{}, {"deck": {"90": 60, "360": 9}}], ids=["usual", "many ties"])
@pytest.mark.parametrize("seats", [2, 5, 8])
def test_the_order_is_the_full_game_s_and_no_card_is_asked_twice(seats, rules):
    players = COMPANION.colours[:seats]
    state, asked = COMPANION.start(COMPANION.read_rules({}), players), []
    for number, (rows, order, _) in enumerate(spin_table(seats, seats, rules)[0]):
        counts = [f"{player} cards {len(row)}" for player, row in zip(players, rows, strict=True)]
        for move in ["red next", *counts, "red order"] if number else ():
            state, _ = COMPANION.apply(state, move)
        while state.ask:
            seat, depth = state.ask
            rivals = [row for row in rows if len(row) == len(rows[seat])]
            assert sum(row[:depth] == rows[seat][:depth] for row in rivals) > 1, "there is no tie"
            asked.append((seat, number - depth))
            move = f"{players[seat]} angle {depth + 1} {rows[seat][depth]}"
            state, _ = COMPANION.apply(state, move)
        assert state.order == order
    assert len(asked) == len(set(asked))


def test_different_counts_need_no_angle():
    counts = ("red cards 1", "yellow cards 3", "red order")
    assert after(*FIRST_ROUND, "red next", *counts).order == (2, 1, 0)


def test_more_cards_than_expected_make_it_forget_the_older_angles():
    tied = ("red cards 3", "blue cards 3", "red order", "red angle 1 45", "blue angle 1 45")
    assert after(*FIRST_ROUND, "red next", *tied).ask == (0, 1)


def test_a_correction_reorders_the_cars_or_raises_a_new_question():
    assert after(*FIRST_ROUND).order == (1, 0, 2)
    assert after(*FIRST_ROUND, "yellow angle 1 360").order == (2, 1, 0)
    assert after(*FIRST_ROUND, "red cards 2", "blue cards 2", "red angle 1 180").ask == (0, 1)


@pytest.mark.parametrize("move", ["red next", "red turn", "red angle 2 90", "red cards 0"])
def test_a_tie_must_be_broken_first_and_by_a_card_that_is_there(move):
    with pytest.raises(BadInputError, match="move 1"):
        after(move)


def test_a_random_turn_is_as_likely_as_its_cards_in_the_deck():
    _, moves, weights = COMPANION.chances(after(*FIRST_ROUND, "red turn"))
    assert sum(weights) == 139
    assert dict(zip(moves, weights, strict=True))["chance angle 90"] == 15 + 3


@pytest.mark.parametrize("deck", [{}, {"50": 1}, {"90:turbo": 1}])
def test_a_deck_is_plain_angles(deck):
    with pytest.raises(BadInputError, match="deck"):
        COMPANION.read_rules({"deck": deck})


def test_fruit_is_added_up_and_all_of_it_is_needed():
    fruit = [
        f"{player} fruit {kind} {count}"
        for player, counts in {"red": (3, 2, 1), "blue": (0, 1, 2), "yellow": (9, 0, 0)}.items()
        for kind, count in zip(("apple", "orange", "banana"), counts, strict=True)
    ]
    position = COMPANION.position(after("red end", *fruit, "red finish"))
    assert position["scores"] == {"red": 12, "blue": 12, "yellow": 9}
    assert position["winners"] == ["red", "blue"]
    with pytest.raises(BadInputError, match="'red finish' is not allowed"):
        after("red end", *fruit[1:], "red finish")


def test_the_telling_gives_each_order_once():
    game = record(*FIRST_ROUND, "red turn", "chance angle 135")
    assert list(COMPANION.tell(after(), steps(game)))[-3:] == [
        "  Yellow's newest card is a 45.",
        "  Driving order: blue, red, yellow.",
        "  A random turn of 135 degrees.",
    ]


def test_skipped_ties_share_a_place_for_that_round_only():
    skipped = ("blue cards 2", "red skip")
    assert COMPANION.position(after(*skipped))["order"] == [["blue"], ["red", "yellow"]]
    assert after(*skipped, "red next", "red order").ask == (0, 0)
