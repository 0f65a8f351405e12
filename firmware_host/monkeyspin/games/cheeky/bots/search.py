"""Looking ahead through the spins and the cards, with the engine playing them out."""

from itertools import compress

from monkeyspin.games.cheeky.bots.outlook import chance_to_win
from monkeyspin.games.cheeky.rules.engine import CheekyMonkeys
from monkeyspin.games.cheeky.rules.state import State

_GAME = CheekyMonkeys()


def best_thefts(state: State) -> list[str]:
    """The theft of each rival's best card: the biggest first, and among equals the leader's."""
    rules = state.rules
    offers = [
        (max(compress(rules.cards, tree)), rules.bananas(tree), victim)
        for victim, tree in zip(state.players, state.trees, strict=True)
        if victim != state.player and any(tree)
    ]
    return [f"steal {victim} {card}" for card, _, victim in sorted(offers, reverse=True)]


def chance_after(state: State, action: str, seat: int, spins: float) -> float:
    """The seat's chance of winning if the player to move does this.

    `spins` is the budget: how many more spins to imagine, shared out by how likely each line is.
    """
    return _chance(_GAME.apply(state, f"{state.player} {action}")[0], seat, spins)


def _chance(state: State, seat: int, spins: float) -> float:
    match state.phase:
        case "over":
            winners = _GAME.winners(state)
            return (state.players[seat] in winners) / len(winners)
        case "spinner":
            return _average(state, seat, spins - 1)
        case "card":
            return _average(state, seat, spins)
        case "steal":
            return chance_after(state, best_thefts(state)[0], seat, spins)
    holding = any(state.held)
    if spins < 1:
        return chance_after(state, "bank", seat, 0) if holding else chance_to_win(state, seat)
    # Rivals are expected to spin again, as the estimate expects of everyone.
    actions = ("spin", "bank") if holding and state.seat == seat else ("spin",)
    return max(chance_after(state, action, seat, spins) for action in actions)


def _average(state: State, seat: int, spins: float) -> float:
    _, moves, weights = _GAME.chances(state)
    total, chance = sum(weights), 0.0
    for move, weight in zip(moves, weights, strict=True):
        odds = weight / total
        chance += odds * _chance(_GAME.apply(state, move)[0], seat, spins * odds)
    return chance
