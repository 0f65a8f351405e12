"""A player's chance of winning, estimated between two turns without playing the game out.

The lead at the end is taken to be a bell curve. Its middle and its width follow from the deck and
the spinner, for players who always spin again.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from math import erfc, sqrt
from typing import NamedTuple

from monkeyspin.engine.piles import Pile, merged
from monkeyspin.games.cheeky.rules.data import SECTIONS
from monkeyspin.games.cheeky.rules.state import State

_FAR_FROM_THE_END = 64
"""With more cards left than this, the order of play tells no more than it does with this many."""

_THEFTS_CANCEL = 2 / 3
"""Turns alternate, so thefts even out more than coin tosses would. Fitted."""


class Prospects(NamedTuple):
    """What the rest of the game holds for each player, counting round from the one who is next."""

    spins: tuple[float, ...]
    wins_pool: tuple[float, ...]
    steals_last: tuple[float, ...]


def chance_to_win(state: State, seat: int) -> float:
    rules, players = state.rules, len(state.players)
    banana, cheeky, _, _ = odds = _odds(rules.spinner)
    left, mean, card_variance = _draws(rules.cards, state.deck, banana)
    spins, wins_pool, steals_last = _prospects(odds, players, min(left, _FAR_FROM_THE_END))
    pool = rules.bananas(state.pool)
    # The best card goes back and forth, and stays with the last thief. Other thefts add up.
    owner, best, usual = _best_two_cards(rules.cards, state.trees)
    prize, stays = best - usual, 1 - sum(steals_last)
    per_spin = banana * mean + cheeky * usual * players / (players - 1)
    theft_variance = _THEFTS_CANCEL * (2 * usual) ** 2 * left * cheeky / banana
    variance = (card_variance + theft_variance) * 2 / players

    def expected(who: int) -> tuple[float, float, float]:
        turn = (who - state.seat) % players
        sure = rules.bananas(state.trees[who]) - prize * (who == owner) + per_spin * spins[turn]
        return sure, wins_pool[turn], steals_last[turn] + stays * (who == owner)

    points, my_pool, my_prize = expected(seat)
    chance = 1.0
    for rival in range(players):
        if rival != seat:
            theirs, their_pool, their_prize = expected(rival)
            pool_lead, pool_variance = _contest(pool, my_pool, their_pool)
            prize_lead, prize_variance = _contest(prize, my_prize, their_prize)
            lead = points - theirs + pool_lead + prize_lead
            # Never zero, though the deck may hold nothing but 0s.
            width = sqrt(2 * (variance + pool_variance + prize_variance + 0.1))
            chance *= erfc(-lead / width) / 2
    return chance


def _contest(points: int, mine: float, theirs: float) -> tuple[float, float]:
    """The mean and variance of a lead from points that go to me or to them with these chances."""
    return points * (mine - theirs), points**2 * (mine + theirs - (mine - theirs) ** 2)


def _best_two_cards(cards: Sequence[int], trees: Sequence[Pile]) -> tuple[int, int, int]:
    """The seat with the best card on any tree, that card, and the next best."""
    hung = trees[0]
    for tree in trees[1:]:
        hung = merged(hung, tree)
    *_, second, best = 0, 0, *compress(cards, hung)
    kind = cards.index(best)
    owner = next(seat for seat, tree in enumerate(trees) if tree[kind])
    return owner, best, best if hung[kind] > 1 else second


@lru_cache(maxsize=8)
def _odds(spinner: tuple[str, ...]) -> tuple[float, ...]:
    return tuple(spinner.count(section) / len(spinner) for section in SECTIONS)


@lru_cache(maxsize=1024)
def _draws(cards: tuple[int, ...], deck: Pile, banana: float) -> tuple[int, float, float]:
    """The cards left, their mean, and the variance that drawing them all adds to a lead."""
    left = sum(deck)
    mean = sum(card * count for card, count in zip(cards, deck, strict=True)) / left
    scatter = sum((card - mean) ** 2 * count for card, count in zip(cards, deck, strict=True))
    # Cards that are drawn in one turn go to one player, which widens the curve.
    gaps = range(1, min(left, _FAR_FROM_THE_END))
    pairs_in_one_turn = sum((left - gap) * banana**gap for gap in gaps)
    return left, mean, scatter + mean**2 * (left + 2 * pairs_in_one_turn)


@lru_cache(maxsize=512)
def _prospects(odds: tuple[float, ...], players: int, left: int) -> Prospects:
    if not left:
        nothing = (0.0,) * players
        return Prospects(nothing, nothing, nothing)
    banana, cheeky, _, question = odds
    after_draw = _prospects(odds, players, left - 1)
    no_more_thefts = (banana / (banana + cheeky)) ** left
    return Prospects(
        _shared_out(1, after_draw.spins, banana, 1 - banana),
        _shared_out(question, after_draw.wins_pool, banana, 1 - banana - question),
        _shared_out(cheeky * no_more_thefts, after_draw.steals_last, banana, 1 - banana),
    )


def _shared_out(
    now: float, after_draw: Sequence[float], draws: float, passes: float
) -> tuple[float, ...]:
    """Each player's share of something that the spinning player gets `now` of with every spin.

    A spin `draws` a card, or `passes` the same prospect on to the next player, round and round.
    """
    players = len(after_draw)
    direct = [draws * share for share in after_draw]
    direct[0] += now
    return tuple(
        sum(passes**hops * direct[turn - hops] for hops in range(players)) / (1 - passes**players)
        for turn in range(players)
    )
