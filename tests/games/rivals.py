"""The players that the levels are measured against."""

from monkeyspin.games.spin.bots.ground import points_picked
from monkeyspin.games.spin.rules.driving import preview


def banks_at(count, unit="cards"):
    """Banks once it holds this many cards, or bananas, and steals the best card that there is."""

    def bot(player, view, moves, rng):
        if view.phase == "steal":
            return max(moves[:-1], key=lambda move: int(move.split()[-1]))
        held = sum(view.held) if unit == "cards" else view.rules.bananas(view.held)
        return f"{player} bank" if held >= count else f"{player} spin"

    return bot


def cheeky_child(player, view, moves, rng):
    """A model, not a measured child: banks on a coin toss, and takes anyone's best card."""
    if view.phase != "steal":
        return rng.choice(moves)
    # The box offers each rival's best card, which is the last of their moves.
    best_of_each = {move.split()[2]: move for move in moves[:-1]}
    return rng.choice(list(best_of_each.values()))


def greedy(player, view, moves, rng):
    """Plays the card whose preview shows the most points. Ties, starts and aims are random."""
    if " play " not in moves[0]:
        return rng.choice(moves)
    cards = dict.fromkeys(view.hand)
    best = max(cards, key=lambda card: (points_picked(preview(view, card)), rng.random()))
    return f"{player} play {best}"


def spin_child(player, view, moves, rng):
    """A model, not a measured child: greedy half of the time, and otherwise plays anything."""
    return greedy(player, view, moves, rng) if rng.random() < 0.5 else rng.choice(moves)
