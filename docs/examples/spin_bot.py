"""A bot for Spin Monkeys. It plays the card that picks up most fruit, and would rather not slip.

monkeyspin match --game spin-monkeys --players red:docs/examples/spin_bot.py,blue:easy --games 20
"""

from monkeyspin import find_game

GAME = find_game("spin-monkeys")


def choose(player, view, moves, rng):
    if view.cars[view.seat].heading is None:  # The car has yet to be placed, or aimed.
        return rng.choice(moves)

    def worth(card):
        drive = GAME.preview(view, card)
        return drive.points, drive.ends != "slip", rng.random()

    return f"{player} play {max(view.hand, key=worth)}"
