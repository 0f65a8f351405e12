"""A bot's move depends on its view and its seed, and on nothing else."""

import os
import random
import subprocess
import sys
from collections import Counter
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from monkeyspin import play_match
from monkeyspin.engine.bots import LEVELS
from monkeyspin.games.spin.bots.guesses import guess_states
from tests.games.positions import CHEEKY, SPIN, ask, choices
from tests.games.rivals import banks_at

SPIN_CHOICES = choices(SPIN, SPIN.read_rules({"max_rounds": 8}), players=3, seed=4)


def with_other_secrets(state, player, rng):
    """The rivals' hands are shuffled into the deck and dealt again, and any choice is made anew."""
    kinds = state.rules.cards
    rivals = [seat for seat, car in enumerate(state.cars) if car.player != player]
    cards = list(Counter(dict(zip(kinds, state.deck, strict=True))).elements())
    cards += [card for seat in rivals for card in state.hands[seat]]
    rng.shuffle(cards)
    hands, chosen = list(state.hands), list(state.chosen)
    for seat in rivals:
        hands[seat] = tuple(sorted(cards.pop() for _ in hands[seat]))
        chosen[seat] = chosen[seat] and rng.choice(hands[seat])
    deck = tuple(map(cards.count, kinds))
    return state._replace(deck=deck, hands=tuple(hands), chosen=tuple(chosen))


def some_moves():
    """Of every level in both games."""
    samples = {SPIN: SPIN_CHOICES[::15], CHEEKY: choices(CHEEKY, CHEEKY.read_rules({}), 3, 4)}
    return [
        ask(game, state, level, player)
        for game, sample in samples.items()
        for state, player in sample
        for level in LEVELS
    ]


@pytest.mark.parametrize("level", LEVELS)
def test_the_same_view_and_seed_give_the_same_move_whatever_is_hidden(level):
    sample = [(state, player) for state, player in SPIN_CHOICES[::5] if any(state.hands)]
    assert any(any(state.chosen) for state, _ in sample)
    for seed, (state, player) in enumerate(sample):
        other = with_other_secrets(state, player, Random(seed))
        assert other.hands != state.hands
        assert ask(SPIN, other, level, player, seed) == ask(SPIN, state, level, player, seed)


def test_another_process_makes_the_same_moves_and_shared_randomness_is_left_alone():
    before = random.getstate()
    moves = some_moves()
    assert random.getstate() == before
    code = "from tests.games.test_bots_are_fair import some_moves; print(*some_moves(), sep='\\n')"
    elsewhere = subprocess.check_output(
        [sys.executable, "-c", code],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "7"},
        text=True,
    )
    assert elsewhere.splitlines() == moves


def test_a_guess_at_the_secrets_fits_all_that_can_be_seen():
    state, player = SPIN_CHOICES[-1]
    view = SPIN.view(state, player)
    guesses = list(islice(guess_states(view, Random(0)), 5))
    assert len({guess.hands for guess in guesses}) == 5
    for guess in guesses:
        assert SPIN.view(guess, player)._replace(have_chosen=view.have_chosen) == view
        assert hidden_cards(guess) == hidden_cards(state)


def hidden_cards(state):
    deck = Counter(dict(zip(state.rules.cards, state.deck, strict=True)))
    return deck + Counter(card for hand in state.hands for card in hand)


def test_a_bot_that_draws_random_numbers_shifts_nobody_elses_luck():
    def fidget(player, view, moves, rng):
        rng.random()
        return banks_at(3)(player, view, moves, rng)

    def coin(player, view, moves, rng):
        return rng.choice(moves)

    calm, fidgety = (
        play_match(CHEEKY, {"red": bot, "blue": coin}, 5) for bot in (banks_at(3), fidget)
    )
    assert calm == fidgety
