"""About the most that anyone can win against "bank at N cards", in Cheeky Monkeys for two.

It works backwards from the last card, taking the better of spin and bank in every position. The
real game has billions of positions, so this solves a close model of it, with the default rules:

- a theft takes the 6 if the victim has it, and otherwise a 3;
- until the last few cards, the deck is known only by its size and whether it holds the 6;
- bananas past the limits below count at once if held, and for nobody if in the pool.

A row is the replier's chance of winning at each lead, so a gain is a shift of the row.
"""

from array import array
from collections import Counter
from functools import cache
from itertools import combinations, permutations, product

from monkeyspin import find_game
from monkeyspin.engine.piles import spread

RULES = find_game("cheeky-monkeys").read_rules({})
*OTHER_CARDS, SIX = CARDS = spread(RULES.deck, RULES.cards)
KNOWN_CARDS, MOST_HELD, MOST_IN_POOL, MOST_LEAD, SWEEPS = 4, 16, 20, 32, 12

ME, RIVAL, HELD, POOL, DECK = 1, -1, "held", "pool", "deck"
"""The players, as the sign of their gains, and the other places where the 6 can be."""

RESULT = array("f", [0] * MOST_LEAD + [0.5] + [1] * MOST_LEAD)


def best_share(bank_at):
    """The best reply's share of the wins, starting every other game. None is never banking."""

    @cache
    def turn_starts(deck, six_in_deck):
        """Turns can pass without a draw, so these depend on each other and are found by sweeps."""
        places = [DECK] if six_in_deck else [ME, RIVAL, POOL]
        keys = list(product(places, (ME, RIVAL), range(MOST_IN_POOL + 1)))
        drawing = {(six, who, pool): draw(deck, six, who, 0, 0, pool) for six, who, pool in keys}
        rows = dict(drawing)
        for _, (six, who, pool) in product(range(SWEEPS), keys):
            rows[six, who, pool] = spin(drawing[six, who, pool], rows, six, who, 0, pool)
        return rows

    def draw(deck, six, who, held, count, pool):
        count += who == RIVAL and bank_at is not None
        outcomes = []
        for card, odds, rest in draws(deck, six == DECK):
            holds = min(held + card, MOST_HELD)
            row = holding(rest, HELD if card == SIX else six, who, holds, count, pool)
            outcomes.append((odds, shifted(row, who * (held + card - holds))))
        return mixed(outcomes)

    @cache
    def holding(deck, six, who, held, count, pool):
        if not deck:
            return shifted(RESULT, who * held)
        if deck == KNOWN_CARDS:
            known = last_cards(six == DECK)
            return mixed([(odds, holding(d, six, who, held, count, pool)) for d, odds in known])
        rows = turn_starts(deck, six == DECK)
        banks = shifted(rows[who if six == HELD else six, -who, pool], who * held)
        if count == bank_at:
            return banks
        spins = spin(draw(deck, six, who, held, count, pool), rows, six, who, held, pool)
        return spins if who == RIVAL else array("f", map(max, spins, banks))

    deals = Counter(permutations(CARDS, 2))
    total = 0
    for (mine, theirs), ways in deals.items():
        six = ME if mine == SIX else RIVAL if theirs == SIX else DECK
        rows = turn_starts(len(CARDS) - 2, six == DECK)
        total += ways * sum(rows[six, who, 0][MOST_LEAD + mine - theirs] for who in (ME, RIVAL))
    return total / deals.total() / 2


def spin(drawing, turn_starts, six, who, held, pool):
    """Half of the spinner draws. Cheeky, pool and question have a sixth each, and end the turn."""
    hung = who if six == HELD else six
    loot, after_theft = (SIX, who) if six == -who else (OTHER_CARDS[-1], hung)
    steals = shifted(turn_starts[after_theft, -who, pool], who * (held + 2 * loot))
    falls = turn_starts[POOL if six == HELD else six, -who, min(pool + held, MOST_IN_POOL)]
    wins = shifted(turn_starts[who if six == POOL else hung, -who, 0], who * (held + pool))
    outcomes = zip(drawing, steals, falls, wins, strict=True)
    return array("f", [a / 2 + (b + c + d) / 6 for a, b, c, d in outcomes])


@cache
def draws(deck, has_six):
    """Each card, its odds and the deck after it. A deck is its size, or near the end its cards."""
    if isinstance(deck, tuple):
        places = {card: place for place, card in enumerate(deck)}
        return [(c, deck.count(c) / len(deck), deck[:p] + deck[p + 1 :]) for c, p in places.items()]
    each = (1 - has_six / deck) / len(OTHER_CARDS)
    others = [(card, count * each, deck - 1) for card, count in Counter(OTHER_CARDS).items()]
    return others + [(SIX, 1 / deck, deck - 1)] * has_six


@cache
def last_cards(has_six):
    ways = Counter(combinations(OTHER_CARDS, KNOWN_CARDS - has_six))
    return [(cards + (SIX,) * has_six, count / ways.total()) for cards, count in ways.items()]


def shifted(row, gain):
    if gain >= 0:
        return row[gain:] + row[-1:] * gain
    return row[:1] * -gain + row[:gain]


def mixed(outcomes):
    total = [0.0] * len(RESULT)
    for odds, row in outcomes:
        total = [so_far + odds * chance for so_far, chance in zip(total, row, strict=True)]
    return array("f", total)
