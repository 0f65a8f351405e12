"""Moves a second in random playouts: our engines beside OpenSpiel's, in CPU time.

Both loops ask whose move it is, ask for the moves, pick one with the same calls to `random`, and
apply it. Chance's moves count, and so does the time to start each game.
"""

import time
from functools import partial
from importlib import import_module
from random import Random

from monkeyspin.engine.game import CHANCE
from monkeyspin.engine.registry import find_game
from tests.bench import BOTH_GAMES
from tests.bench.rows import compared

PEERS = ("python_kuhn_poker", "python_block_dominoes", "pig")


def rows():
    rates = measure()
    cheeky, spin = (rates[name] for name in BOTH_GAMES)
    kuhn, dominoes, pig = (rates[name] for name in PEERS)
    name, form = "Moves a second", "{:,.0f}"
    yield compared(f"{name}, Cheeky Monkeys beside Kuhn poker", form, cheeky, kuhn, "≥", 1.25)
    yield compared(f"{name}, Spin Monkeys beside dominoes", form, spin, dominoes, "≥", 1.0)
    yield compared(f"{name}, Cheeky Monkeys beside pig (C++)", form, cheeky, pig)
    yield compared(f"{name}, Spin Monkeys beside pig (C++)", form, spin, pig)


def measure(seconds=0.2, rounds=10, players=4):
    """Moves a second for each name in BOTH_GAMES and PEERS.

    The engines take turns and each keeps its best round, so that other work on the machine, which
    can only slow a round down, favours none of them.
    """
    playouts = {name: _ours(name, players) for name in BOTH_GAMES} | {
        name: _peer(name) for name in PEERS
    }
    best = dict.fromkeys(playouts, 0.0)
    for _ in range(rounds):
        for name, playout in playouts.items():
            best[name] = max(best[name], _rate(playout, seconds))
    return best


def _rate(playout, seconds):
    random, moves, start = Random(0), 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        # Several games to one look at the clock, which would otherwise weigh on the shortest.
        enough = moves + 1000
        while moves < enough:
            moves += playout(random)
    return moves / spent


def _ours(name, players):
    game = find_game(name)
    return partial(_our_playout, game, game.read_rules({}), game.colours[:players])


def _peer(name):
    import_module("open_spiel.python.games")  # Registers the games written in Python.
    return partial(_peer_playout, import_module("pyspiel").load_game(name))


def _our_playout(game, rules, players, random):
    state, count = game.start(rules, players), 0
    while actors := game.to_move(state):
        if actors[0] == CHANCE:
            _, moves, weights = game.chances(state)
            move = random.choices(moves, weights)[0]
        else:
            move = random.choice(game.moves(state, actors[0]))
        state, _ = game.apply(state, move)
        count += 1
    return count


def _peer_playout(game, random):
    state, count = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            moves, weights = zip(*state.chance_outcomes(), strict=True)
            move = random.choices(moves, weights)[0]
        else:
            move = random.choice(state.legal_actions())
        state.apply_action(move)
        count += 1
    return count
