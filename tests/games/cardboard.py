"""A game of Spin Monkeys as it would lie on a real table, from random moves of the full engine."""

from typing import NamedTuple

from monkeyspin.engine.registry import find_game
from monkeyspin.games.spin.rules import events
from tests.games.playout import playout


class Round(NamedTuple):
    rows: list
    """The angles of each seat's face-up cards, newest first, as the order is settled."""
    order: tuple
    random_turns: list


def spin_table(seats, seed, rules=None):
    """Its rounds, and each seat's fruit at the end."""
    game = find_game("spin-monkeys")
    players = game.colours[:seats]
    steps = playout(game, game.read_rules({"max_rounds": 15} | (rules or {})), players, seed)
    rows, rounds = [[] for _ in players], []
    for event in (event for step in steps for event in step.events):
        match event:
            case events.Revealed(_, cards):
                rows = [[card.angle, *row] for card, row in zip(cards, rows, strict=True)]
            case events.Discarded(player):
                rows[players.index(player)].pop()
            case events.Ordered(order):
                rounds.append(Round(list(map(tuple, rows)), tuple(map(players.index, order)), []))
            case events.Swerved(_, card):
                rounds[-1].random_turns.append(card.angle)
    return rounds, [car.fruit for car in steps[-1].state.cars]
