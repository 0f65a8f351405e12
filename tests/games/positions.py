"""Positions to put to a bot."""

from random import Random

from monkeyspin import choose, find_game
from monkeyspin.engine.game import CHANCE
from tests.games.playout import playout

CHEEKY, SPIN = find_game("cheeky-monkeys"), find_game("spin-monkeys")


def ask(game, state, level, player="red", seed=0):
    view, moves = game.view(state, player), game.moves(state, player)
    return choose(game, player, level, view, moves, Random(seed))


def choices(game, rules, players, seed):
    """Each state of a random game with each player who has a choice in it."""
    return [
        (state, player)
        for _, _, state in playout(game, rules, game.colours[:players], seed)
        for player in game.to_move(state)
        if player != CHANCE and len(game.moves(state, player)) > 1
    ]


def cheeky(deck, held=(), pool=(), phase="turn", spinner=None, *, red, **others):
    """Red's turn. Each pile is the bananas on its cards, and each other keyword is a tree."""
    trees = {"red": red} | others
    cards = [*deck, *held, *pool, *(card for tree in trees.values() for card in tree)]
    data = {"deck": {str(card): cards.count(card) for card in cards}}
    rules = CHEEKY.read_rules(data | ({"spinner": spinner} if spinner else {}))

    def pile(shown):
        return tuple(list(shown).count(card) for card in rules.cards)

    return CHEEKY.start(rules, list(trees))._replace(
        phase=phase,
        deck=pile(deck),
        held=pile(held),
        pool=pile(pool),
        trees=tuple(map(pile, trees.values())),
    )
