"""What every registered game must do, on its default rules and on random ones."""

import dataclasses
import json
from contextlib import suppress
from itertools import pairwise
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from monkeyspin.engine.game import CHANCE, Event, IllegalMoveError
from monkeyspin.engine.record import Record, format_record, parse_record, replay
from monkeyspin.engine.registry import GAMES, find_game
from monkeyspin.errors import BadInputError
from tests.games.particulars import PARTICULARS, Particulars
from tests.games.playout import playout

PROBES = 4
"""How many states of each game get the costly checks."""

pytestmark = pytest.mark.parametrize("game", list(map(find_game, GAMES)), ids=GAMES)


def test_random_rules(game):
    particulars = PARTICULARS.get(game.id, Particulars())

    @settings(
        max_examples=particulars.games,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )
    @given(data=st.data())
    def check(data):
        count = data.draw(st.integers(2, len(game.colours)))
        players = data.draw(st.permutations(game.colours))[:count]
        rules = game.read_rules(data.draw(particulars.rules(count)))
        check_a_whole_game(game, rules, tuple(players), seed=data.draw(st.integers(0, 2**32)))

    check()


@pytest.mark.parametrize("seats", [2, None], ids=["two players", "every seat"])
def test_default_rules(game, seats):
    check_a_whole_game(game, game.read_rules({}), game.colours[:seats], seed=1)


def test_players_must_be_two_or_more_different_colours_of_the_game(game):
    first, second = game.colours[:2]
    for players in [], [first], [first, first], [first, CHANCE], [*game.colours, second]:
        with pytest.raises(BadInputError):
            game.start(game.read_rules({}), players)


def test_an_unknown_rule_is_refused(game):
    with pytest.raises(BadInputError, match="no_such_thing"):
        game.read_rules({"no_such_thing": 1})


def check_a_whole_game(game, rules, players, seed):
    steps = playout(game, rules, players, seed, PARTICULARS.get(game.id, Particulars()).pick)
    for step in steps:
        for invariant in PARTICULARS.get(game.id, Particulars()).invariants:
            invariant(step)
    check_the_end(game, steps[-1].state, players)
    check_the_record(game, rules, players, steps)

    random = Random(seed)
    played = sorted({step.move for step in steps[1:]})
    pairs = list(pairwise(steps))
    for before, step in random.sample(pairs, min(PROBES, len(pairs))):
        assert game.apply(before.state, step.move) == (step.state, step.events)
        check_who_is_to_move(game, before.state, players)
        check_only_listed_moves_are_accepted(game, before.state, played + near_misses(step.move))
        views = [game.view(step.state, player) for player in (None, *players)]
        assert all(isinstance(event, Event) for event in step.events)
        assert is_immutable((step.state, *views, *step.events))
    check_only_listed_moves_are_accepted(game, steps[-1].state, played)


def check_the_end(game, state, players):
    position = game.position(state)
    scores = position["scores"]
    assert (position["over"], position["to_move"]) == (True, [])
    assert tuple(scores) == players
    assert position["winners"] == [p for p in players if scores[p] == max(scores.values())]
    assert json.loads(json.dumps(position)) == position


def check_the_record(game, rules, players, steps):
    record = Record(game, players, rules, tuple(step.move for step in steps[1:]))
    read_back = parse_record(format_record(record))
    assert read_back == record
    assert replay(read_back) == steps[-1].state
    assert all(game.spelled(f" {move.swapcase()}  ") == move for move in record.moves)
    assert any(list(game.tell(steps[0].state, steps[1:])))


def check_who_is_to_move(game, state, players):
    actors = game.to_move(state)
    assert game.winners(state) == []
    if actors == (CHANCE,):
        _, moves, weights = game.chances(state)
        assert len(moves) == len(weights)
        assert min(weights) > 0
        moves_of = {CHANCE: moves}
    else:
        assert actors == tuple(player for player in players if player in actors)
        moves_of = {player: game.moves(state, player) for player in actors}
    for actor, moves in moves_of.items():
        assert {move.split()[0] for move in moves} == {actor}
        assert len(moves) == len(set(moves))


def check_only_listed_moves_are_accepted(game, state, others):
    listed = game.legal_moves(state)
    accepted = set()
    for move in listed + others:
        try:
            game.apply(state, move)
        except IllegalMoveError:
            continue
        accepted.add(move)
    assert accepted == set(listed)


def near_misses(move):
    _, _, action = move.partition(" ")
    other_actors = [f"{actor} {action}" for actor in (CHANCE, "red", "blue", "magenta")]
    return [*other_actors, "", action, move[:-1], move.upper(), f"{move} ", f"{move} 1"]


def is_immutable(value):
    if dataclasses.is_dataclass(value):
        parts = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
        for name, part in parts.items():
            with suppress(dataclasses.FrozenInstanceError):
                setattr(value, name, part)
                return False
        return all(map(is_immutable, parts.values()))
    if isinstance(value, tuple | frozenset):
        return all(map(is_immutable, value))
    return value is None or isinstance(value, int | str)
