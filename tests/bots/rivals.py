"""The players that the levels are measured against."""

from monkeyspin.games.spin.arena import FRUIT, POINTS
from monkeyspin.games.spin.driving import preview
from monkeyspin.games.spin.events import Discarded, PickedUp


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
    return _best_preview(player, view, moves, rng, _points)


def careful_greedy(player, view, moves, rng):
    """As `greedy`, but breaks ties by keeping its face-up cards."""

    def merit(events):
        return _points(events), -sum(isinstance(event, Discarded) for event in events)

    return _best_preview(player, view, moves, rng, merit)


def spin_child(player, view, moves, rng):
    """A model, not a measured child: greedy half of the time, and otherwise plays anything."""
    return greedy(player, view, moves, rng) if rng.random() < 0.5 else rng.choice(moves)


def _best_preview(player, view, moves, rng, merit):
    if " play " not in moves[0]:
        return rng.choice(moves)
    cards = dict.fromkeys(view.hand)
    return f"{player} play {max(cards, key=lambda c: (merit(preview(view, c)), rng.random()))}"


def _points(events):
    return sum(POINTS[FRUIT.index(event.fruit)] for event in events if isinstance(event, PickedUp))
