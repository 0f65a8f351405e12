"""The play of Cheeky Monkeys."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import compress
from typing import Any

from monkeyspin.engine.game import CHANCE, COLOURS, Chances, Event, Game, IllegalMoveError, Step
from monkeyspin.engine.piles import Pile, changed, draw_from, merged, replaced
from monkeyspin.games.cheeky import GAME
from monkeyspin.games.cheeky.rules import events
from monkeyspin.games.cheeky.rules.data import (
    BANANA,
    POOL,
    QUESTION,
    Rules,
    check_fit,
    read_rules,
    write_rules,
)
from monkeyspin.games.cheeky.rules.state import State
from monkeyspin.games.cheeky.rules.telling import tell

_CHANCE_TO_MOVE = (CHANCE,)
_SPIN = {colour: (f"{colour} spin",) for colour in COLOURS}
_SPIN_OR_BANK = {colour: (f"{colour} spin", f"{colour} bank") for colour in COLOURS}


Outcome = tuple[State, Sequence[Event]]


class CheekyMonkeys(Game[Rules, State, State]):
    listing = GAME
    colours = COLOURS[:4]

    def read_rules(self, data: Mapping[str, object]) -> Rules:
        return read_rules(data)

    def write_rules(self, rules: Rules) -> dict[str, Any]:
        return write_rules(rules)

    def start(self, rules: Rules, players: Sequence[str]) -> State:
        seated = self.check_players(players)
        check_fit(rules, len(seated))
        empty = rules.no_cards
        return State(rules, seated, 0, "deal", rules.deck, (empty,) * len(seated), empty, empty)

    def to_move(self, state: State) -> tuple[str, ...]:
        if state.phase in ("turn", "steal"):
            return (state.players[state.seat],)
        return () if state.phase == "over" else _CHANCE_TO_MOVE

    def moves(self, state: State, player: str) -> Sequence[str]:
        if state.phase == "steal":
            return (*_thefts(state), f"{player} pass")
        return _SPIN_OR_BANK[player] if any(state.held) else _SPIN[player]

    def chances(self, state: State) -> Chances:
        if state.phase == "spinner":
            return state.rules.spins
        return draw_from(state.deck, state.rules.draws, "card")

    def apply(self, state: State, move: str) -> Outcome:
        match state.phase:
            case "spinner" if move in state.rules.spins.moves:
                return _arrow_stops(state, move.removeprefix("chance spinner "))
            case "turn" if move in self.moves(state, state.players[state.seat]):
                return (state.waiting_for("spinner"), ()) if move.endswith("spin") else _hang(state)
            case "card" if move in compress(state.rules.draws, state.deck):
                return _draw(state, state.rules.draws.index(move))
            case "deal" if move in compress(state.rules.draws, state.deck):
                return _deal(state, state.rules.draws.index(move))
            case "steal" if move == f"{state.player} pass":
                return _hang(state, events.Declined(state.player))
            case "steal" if theft := _thefts(state).get(move):
                return _steal(state, *theft)
        raise IllegalMoveError(move, self.legal_moves(state))

    def view(self, state: State, player: str | None) -> State:
        return state

    def scores(self, state: State) -> dict[str, int]:
        return dict(zip(state.players, map(state.rules.bananas, state.trees), strict=True))

    def details(self, state: State) -> dict[str, Any]:
        return {
            "trees": {
                player: list(state.cards(tree))
                for player, tree in zip(state.players, state.trees, strict=True)
            },
            "held": list(state.cards(state.held)),
            "pool": list(state.cards(state.pool)),
            "face_down": sum(state.deck),
        }

    def tell(self, start: State, steps: Iterable[Step]) -> Iterator[str]:
        return tell(start, steps)


def _deal(state: State, kind: int) -> Outcome:
    """In seat order, each player draws one card onto their tree."""
    seat = (state.seat + 1) % len(state.players)
    dealt = state._replace(
        seat=seat,
        phase="deal" if seat else "turn",
        deck=changed(state.deck, kind, -1),
        trees=replaced(state.trees, state.seat, changed(state.rules.no_cards, kind, +1)),
    )
    return dealt, (events.Dealt(state.player, state.rules.cards[kind]),)


def _arrow_stops(state: State, section: str) -> Outcome:
    rules, players, seat, _, _, trees, held, pool = state
    player = players[seat]
    spun = events.Spun(player, section)
    if section == BANANA:
        return state.waiting_for("card"), (spun,)
    if section == POOL:
        lost = events.FellInPool(player, sum(held), rules.bananas(held))
        return _next_turn(state, trees, merged(pool, held)), (spun, lost)
    if section == QUESTION:
        won = events.WonPool(player, sum(pool), rules.bananas(pool))
        trees = replaced(trees, seat, merged(trees[seat], pool))
        return _hang(state._replace(trees=trees, pool=rules.no_cards), spun, won)
    if any(map(any, trees[:seat] + trees[seat + 1 :])):
        return state.waiting_for("steal"), (spun,)
    return _hang(state, spun, events.NothingToSteal(player))


def _draw(state: State, kind: int) -> Outcome:
    """The player holds one more card. Drawing the last one ends the game at once."""
    rules, players, seat, _, deck, trees, held, pool = state
    deck = changed(deck, kind, -1)
    holding = State(rules, players, seat, "turn", deck, trees, changed(held, kind, +1), pool)
    drew = events.Drew(players[seat], rules.cards[kind])
    if any(deck):
        return holding, (drew,)
    hung, happened = _hang(holding, drew)
    return hung.waiting_for("over"), happened


def _thefts(state: State) -> dict[str, tuple[int, int]]:
    """Each move that steals, with the victim's seat and the kind of card."""
    thief, cards = state.player, state.rules.cards
    return {
        f"{thief} steal {victim} {cards[kind]}": (seat, kind)
        for seat, victim in enumerate(state.players)
        if victim != thief
        for kind, count in enumerate(state.trees[seat])
        if count
    }


def _steal(state: State, victim: int, kind: int) -> Outcome:
    trees = list(state.trees)
    trees[victim] = changed(trees[victim], kind, -1)
    trees[state.seat] = changed(trees[state.seat], kind, +1)
    stole = events.Stole(state.player, state.players[victim], state.rules.cards[kind])
    return _hang(state._replace(trees=tuple(trees)), stole)


def _hang(state: State, *earlier: Event) -> Outcome:
    """The held cards go on the player's tree, and the turn ends."""
    rules, players, seat, _, _, trees, held, pool = state
    if not any(held):
        return _next_turn(state, trees, pool), earlier
    hung = events.Hung(players[seat], sum(held), rules.bananas(held))
    trees = replaced(trees, seat, merged(trees[seat], held))
    return _next_turn(state, trees, pool), (*earlier, hung)


def _next_turn(state: State, trees: tuple[Pile, ...], pool: Pile) -> State:
    rules, players = state.rules, state.players
    seat = (state.seat + 1) % len(players)
    return State(rules, players, seat, "turn", state.deck, trees, rules.no_cards, pool)
