"""Whole games of random moves."""

from random import Random

from monkeyspin.engine.game import Step

MOVE_LIMIT = 20_000


def playout(game, rules, players, seed, pick=Random.choice):
    """Every step of a game. The first is the start, which has no move."""
    random = Random(seed)
    steps = [Step(None, (), game.start(rules, players))]
    while moves := game.legal_moves(steps[-1].state):
        assert len(steps) < MOVE_LIMIT, "the game does not end"
        move = pick(random, moves)
        state, events = game.apply(steps[-1].state, move)
        steps.append(Step(move, events, state))
    return steps
