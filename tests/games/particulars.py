"""What the conformance test knows about each game. A game with no entry plays by its defaults."""

from collections import Counter
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from hypothesis import strategies as st

from monkeyspin.games.cheeky.rules.data import BANANA, SECTIONS
from monkeyspin.games.spin.rules import events
from monkeyspin.games.spin.rules.arena import OUTSIDE, START, STEPS, fruit_on
from monkeyspin.games.spin.rules.data import ANGLES, EFFECTS, HAND_SIZE
from monkeyspin.games.spin.rules.driving import TURBO_STEPS


class Particulars(NamedTuple):
    rules: Callable = lambda players: st.just({})
    """A strategy for the rules data that this many players can play by."""
    invariants: tuple[Callable, ...] = ()
    """Each asserts something of every step."""
    pick: Callable = Random.choice
    """Chooses a playout's next move."""
    games: int = 25
    """How many are played on random rules."""


@st.composite
def decks(draw, cards, at_least):
    """Often no larger than it must be, since that is where decks run out."""
    deck = draw(st.dictionaries(cards, st.integers(1, 4), min_size=1, max_size=10))
    deck[min(deck)] += max(0, at_least - sum(deck.values()))
    return deck


def cheeky_rules(players):
    spinners = st.lists(st.sampled_from(SECTIONS), max_size=7).map(lambda rest: [*rest, BANANA])
    cards = st.integers(0, 9).map(str)
    return st.fixed_dictionaries({"deck": decks(cards, players + 1), "spinner": spinners})


def cheeky_cards_are_conserved(step):
    state = step.state
    piles = (state.deck, state.held, state.pool, *state.trees)
    assert tuple(map(sum, zip(*piles, strict=True))) == state.rules.deck
    assert min(map(min, piles)) >= 0


@st.composite
def arenas(draw, players):
    """A connected arena of any shape, grown a junction at a time."""
    random = draw(st.randoms(use_true_random=True))
    size = draw(st.integers(players, 40))
    junctions = [(0, 0)]
    while len(junctions) < size:
        (x, y), (dx, dy) = random.choice(junctions), random.choice(STEPS)
        if (x + dx, y + dy) not in junctions:
            junctions.append((x + dx, y + dy))
    signs = [START] * players + random.choices("..aobbpp", k=size - players)
    random.shuffle(signs)
    sign_at = dict(zip(junctions, signs, strict=True))
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*junctions, strict=True))
    return ["".join(sign_at.get((x, y), OUTSIDE) for x in xs) for y in ys]


def spin_rules(players):
    endings = ["", *(f":{effect}" for effect in EFFECTS)]
    cards = st.sampled_from([f"{angle}{ending}" for angle in ANGLES for ending in endings])
    return st.fixed_dictionaries(
        {
            "arena": arenas(players),
            "deck": decks(cards, HAND_SIZE * players),
            "edge_costs_movement": st.booleans(),
            "kinds_left": st.sampled_from([0, 0, 1, 2]),
            # Without a limit, some decks never clear the floor.
            "max_rounds": st.sampled_from([12, 7, 1]),
        }
    )


def spin_cards_are_conserved(step):
    state = step.state
    in_play = Counter(card for hand in state.hands for card in hand)
    in_play.update(card for car in state.cars for card in car.face_up)
    piles = (state.deck, state.discards, [in_play[card] for card in state.rules.cards])
    assert tuple(map(sum, zip(*piles, strict=True))) == state.rules.deck
    assert min(map(min, piles)) >= 0


def fruit_is_conserved(step):
    state = step.state
    piles = (fruit_on(state.floor), *(car.fruit for car in state.cars))
    assert tuple(map(sum, zip(*piles, strict=True))) == fruit_on(state.rules.arena.rows)
    assert min(map(min, piles)) >= 0


def no_two_cars_share_a_junction(step):
    places = [car.at for car in step.state.cars if car.at]
    assert len(places) == len(set(places))


def no_car_leaves_the_arena(step):
    rows = step.state.rules.arena.rows
    passed = [event.to for event in step.events if isinstance(event, events.Stepped)]
    for x, y in passed + [car.at for car in step.state.cars if car.at]:
        assert min(x, y) >= 0
        assert rows[y][x] != OUTSIDE


def no_drive_outlasts_its_steps(step):
    left = sum(step.state.rules.deck) + TURBO_STEPS
    for event in step.events:
        if isinstance(event, events.SetOff):
            left = event.steps
        elif isinstance(event, events.Stepped):
            assert 0 <= event.steps < left
            left = event.steps


def cheeky_companion_rules(players):
    return st.builds(
        lambda rules, scored: rules | {"keep_score": scored}, cheeky_rules(players), st.booleans()
    )


def onwards(random, moves):
    """A companion lists hundreds of entries for each move that gets the game any further."""
    few = [move for move in moves if move.count(" ") == 1] + [moves[0], random.choice(moves)]
    return random.choices(few, [0.05 if move.endswith(" end") else 1 for move in few])[0]


PARTICULARS = {
    "cheeky-monkeys-companion": Particulars(cheeky_companion_rules, pick=onwards, games=8),
    "spin-monkeys-companion": Particulars(pick=onwards, games=2),
    "cheeky-monkeys": Particulars(cheeky_rules, (cheeky_cards_are_conserved,)),
    "spin-monkeys": Particulars(
        spin_rules,
        (
            spin_cards_are_conserved,
            fruit_is_conserved,
            no_two_cars_share_a_junction,
            no_car_leaves_the_arena,
            no_drive_outlasts_its_steps,
        ),
    ),
}
