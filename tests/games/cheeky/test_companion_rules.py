import pytest

from monkeyspin.engine.game import IllegalMoveError
from monkeyspin.engine.record import Record, replay, steps
from monkeyspin.engine.registry import find_game
from monkeyspin.errors import BadInputError
from tests.games.playout import playout

COMPANION, CHEEKY = find_game("cheeky-monkeys-companion"), find_game("cheeky-monkeys")
DEALT = ["red card 1", "blue card 3"]
BANANA = ["red spin", "chance spinner banana"]


def record(*moves, **rules):
    return Record(COMPANION, ("red", "blue"), COMPANION.read_rules(rules), moves)


def scored(*moves, **rules):
    return replay(record(*DEALT, *moves, keep_score=True, **rules))


def told(game):
    return list(COMPANION.tell(COMPANION.start(game.rules, game.players), steps(game)))


@pytest.mark.parametrize("seed", range(6))
def test_told_every_card_it_keeps_step_with_the_full_game(seed):
    players = CHEEKY.colours[: 2 + seed % 3]
    state = COMPANION.start(COMPANION.read_rules({"keep_score": True}), players)
    for move, _, full in playout(CHEEKY, CHEEKY.read_rules({}), players, seed)[1:]:
        state, _ = COMPANION.apply(state, move.replace("chance card", f"{state.player} card"))
        assert (state.trees, state.held, state.pool) == (full.trees, full.held, full.pool)
        assert (state.seat, state.face_down) == (full.seat, sum(full.deck))
    state, _ = COMPANION.apply(state, "red finish")
    assert COMPANION.winners(state) == CHEEKY.winners(full)


@pytest.mark.parametrize("seed", range(6))
def test_told_no_card_it_still_follows_the_turns_to_the_last_card(seed):
    players = CHEEKY.colours[: 2 + seed % 3]
    state = COMPANION.start(COMPANION.read_rules({}), players)
    for move, _, full in playout(CHEEKY, CHEEKY.read_rules({}), players, seed)[1:]:
        if move.split()[1] in ("spin", "spinner", "bank"):
            assert state.phase != "count"
            state, _ = COMPANION.apply(state, move)
        if full.phase == "turn":
            assert (state.player, state.count_at("pool")) == (full.player, sum(full.pool))
    assert state.phase == "count"


def test_a_real_deck_may_hold_more_of_a_card_than_ours():
    assert COMPANION.scores(replay(record("red card 6", "blue card 6", keep_score=True))) == {
        "red": 6,
        "blue": 6,
    }


def test_a_corrected_card_counts_where_it_has_got_to():
    stolen = ["red spin", "chance spinner cheeky", "red steal blue 3"]
    assert COMPANION.scores(scored(*stolen, "blue correct 2 6 red")) == {"red": 7, "blue": 0}
    assert COMPANION.scores(scored(*stolen, "blue correct 2 3 blue")) == {"red": 1, "blue": 3}


def test_a_correction_that_leaves_nothing_to_steal_ends_the_turn():
    state = scored("red spin", "chance spinner cheeky", "red correct 2 3 pool")
    assert (state.phase, state.player) == ("turn", "blue")


@pytest.mark.parametrize("move", ["correct 3 1 red", "correct 1 4 red", "correct 1 1 green"])
def test_a_correction_needs_a_real_card_and_place(move):
    with pytest.raises(IllegalMoveError):
        COMPANION.apply(scored(), f"red {move}")


def test_ending_early_hangs_what_is_held():
    assert scored(*BANANA, "red card 2", "red end").totals == (3, 3)


def test_the_game_is_over_only_when_every_total_is_in_and_confirmed():
    with pytest.raises(BadInputError, match="move 3"):
        replay(record("red end", "red total 4", "red finish"))
    counted = ("red end", "red total 4", "blue total 9", "blue total 2")
    assert COMPANION.winners(replay(record(*counted))) == []
    assert COMPANION.winners(replay(record(*counted, "red finish"))) == ["red"]


def test_a_deck_too_large_for_a_table_is_refused():
    with pytest.raises(BadInputError, match="limit is 200"):
        replay(record(deck={"1": 201}))


def test_the_telling_names_bananas_only_where_they_are_known():
    assert told(record(*BANANA, "red bank"))[-4:] == [
        "Turn 1: red",
        "  Spins a banana.",
        "  Draws a card.",
        "  Hangs 1 card on the tree.",
    ]
    moves = (*DEALT, *BANANA, "red card 2", "red correct 1 0 pool")
    assert told(record(*moves, keep_score=True))[-2:] == [
        "  Draws a card with 2 bananas.",
        "  Correction: card 1 has 0 bananas and is in the pool.",
    ]
