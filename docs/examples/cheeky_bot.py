"""A bot for Cheeky Monkeys. It spins until it holds enough bananas, and steals the best card.

monkeyspin match --game cheeky-monkeys --players red:docs/examples/cheeky_bot.py,blue --games 200
"""


def choose(player, view, moves, rng, enough=8):
    if view.phase == "steal":
        thefts = [move for move in moves if " steal " in move]
        return max(thefts, key=lambda move: int(move.split()[-1]))
    bananas = sum(view.cards(view.held))
    return f"{player} bank" if bananas >= enough else f"{player} spin"


def bold(player, view, moves, rng):
    return choose(player, view, moves, rng, enough=16)
