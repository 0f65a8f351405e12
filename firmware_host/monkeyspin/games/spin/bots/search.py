"""Choosing a card: this round is played out among the rivals, and the later ones are planned."""

from collections.abc import Sequence
from functools import cache
from math import exp, sqrt
from random import Random
from typing import NamedTuple

from monkeyspin.engine.game import Event
from monkeyspin.games.spin.bots.guesses import guess_states, play_round
from monkeyspin.games.spin.bots.planner import Hand, Planner, Spot
from monkeyspin.games.spin.rules.arena import Floor, with_sign
from monkeyspin.games.spin.rules.data import Card
from monkeyspin.games.spin.rules.events import PickedUp, Slipped
from monkeyspin.games.spin.rules.state import State, View

_MOST_GUESSES = 32
_EVENTS_TO_PLAY_OUT = 3_000
"""Guessing stops here, which comes sooner with many cars or fast ones."""

_LUCK_OF_A_ROUND = 5.0
"""In points: about how far one round moves a lead."""


class _Outcome(NamedTuple):
    """How one guess at this round ended."""

    spot: Spot
    hand: Hand
    rounds: int
    leads: list[float]
    """Over each rival, counting what they can still expect but not yet what we can."""


def best_card(view: View, planner: Planner, rng: Random) -> Card:
    """The card with the best chance of winning the game."""
    outcomes = _play_out(view, planner, rng)
    hand_worth = cache(planner.hand_worth)

    def chance(outcome: _Outcome, depth: int) -> float:
        planner.give_way()
        spot, hand, rounds, leads = outcome
        to_come = hand_worth(spot, hand, rounds, depth)
        luck = _LUCK_OF_A_ROUND * sqrt(rounds + 0.02)
        # The limit keeps exp from overflowing in a game that is long lost.
        return 1 / (1 + sum(exp(min(-(lead + to_come) / luck, 500)) for lead in leads))

    def chances(depth: int) -> list[float]:
        return [sum(chance(one, depth) for one in several) for several in outcomes.values()]

    found = planner.deepest(chances, len(view.hand) - 1)
    return list(outcomes)[found.index(max(found))]


def _play_out(view: View, planner: Planner, rng: Random) -> dict[Card, list[_Outcome]]:
    outcomes: dict[Card, list[_Outcome]] = {card: [] for card in view.hand}
    spent, luck = 0, Random()
    for _, state in zip(range(_MOST_GUESSES), guess_states(view, rng), strict=False):
        # Every card meets the same guess and the same luck, so few guesses tell them apart.
        seed = rng.getrandbits(32)
        for card, found in outcomes.items():
            planner.give_way()
            luck.seed(seed)
            after, events = play_round(state, f"{view.car.player} play {card}", luck)
            found.append(_outcome(view, planner, after, events))
            spent += len(events)
        if spent >= _EVENTS_TO_PLAY_OUT:
            break
    return outcomes


def _outcome(view: View, planner: Planner, after: State, events: Sequence[Event]) -> _Outcome:
    assert view.seat is not None
    mine = after.cars[view.seat]
    assert mine.at is not None
    assert mine.heading is not None
    rounds = 0 if after.phase == "over" else planner.rounds - 1
    leads = [
        mine.score - rival.score - planner.guess(rival.at, len(rival.face_up), rounds)
        for rival in after.cars
        if rival is not mine and rival.at
    ]
    floor = _own_marks(view.floor, after.floor, events, mine.player)
    spot = Spot(floor, mine.at, mine.heading, len(mine.face_up))
    return _Outcome(spot, after.hands[view.seat], rounds, leads)


def _own_marks(before: Floor, after: Floor, events: Sequence[Event], player: str) -> Floor:
    """The floor with only this player's changes, so that many guesses can share one plan."""
    for event in events:
        if isinstance(event, PickedUp | Slipped) and event.player == player:
            x, y = event.at
            before = with_sign(before, event.at, after[y][x])
    return before
