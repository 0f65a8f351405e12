"""The box spins and follows the turns. The players turn over the real cards."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from monkeyspin.engine.checks import RuleError, true_or_false, with_defaults
from monkeyspin.engine.game import CHANCE, COLOURS, Chances, Event, Game, IllegalMoveError, Step
from monkeyspin.engine.piles import replaced
from monkeyspin.games.cheeky import COMPANION
from monkeyspin.games.cheeky.companion.rules.state import (
    Card,
    Rules,
    State,
    Took,
)
from monkeyspin.games.cheeky.companion.rules.telling import tell
from monkeyspin.games.cheeky.rules import data as cheeky
from monkeyspin.games.cheeky.rules import events
from monkeyspin.games.cheeky.rules.data import HELD, POOL

MOST_CARDS = 200

_DEFAULTS = {**cheeky.DEFAULTS, "keep_score": False}

Outcome = tuple[State, Sequence[Event]]


class CheekyCompanion(Game[Rules, State, State]):
    listing = COMPANION
    colours = COLOURS[:4]

    def read_rules(self, data: Mapping[str, object]) -> Rules:
        given = with_defaults(data, _DEFAULTS)
        keep_score = true_or_false("keep_score", given.pop("keep_score"))
        base = cheeky.read_rules(given)
        return Rules(base.cards, base.deck, base.spinner, keep_score)

    def write_rules(self, rules: Rules) -> dict[str, Any]:
        return {**cheeky.write_rules(rules), "keep_score": rules.keep_score}

    def start(self, rules: Rules, players: Sequence[str]) -> State:
        seated = self.check_players(players)
        cheeky.check_fit(rules, len(seated))
        if sum(rules.deck) > MOST_CARDS:
            raise RuleError("deck", f"too many cards for a real table; the limit is {MOST_CARDS}")
        state = State(rules, seated, 0, "deal", (), (None,) * len(seated))
        if rules.keep_score:
            return state
        return state._replace(phase="turn", drawn=tuple(Card(None, player) for player in seated))

    def to_move(self, state: State) -> tuple[str, ...]:
        match state.phase:
            case "spinner":
                return (CHANCE,)
            case "count":
                return state.players
        return () if state.phase == "over" else (state.player,)

    def moves(self, state: State, player: str) -> Sequence[str]:
        return [f"{player} {action}" for verb in _VERBS for action in _actions(state, player, verb)]

    def chances(self, state: State) -> Chances:
        return state.rules.spins

    def apply(self, state: State, move: str) -> Outcome:
        if state.phase == "spinner" and move in state.rules.spins.moves:
            return _arrow_stops(state, move.removeprefix("chance spinner "))
        player, _, action = move.partition(" ")
        may_move = player != CHANCE and player in self.to_move(state)
        if not may_move or action not in _actions(state, player, action.partition(" ")[0]):
            raise IllegalMoveError(move, self.legal_moves(state))
        return _act(state, player, action.split())

    def view(self, state: State, player: str | None) -> State:
        return state

    def scores(self, state: State) -> dict[str, int]:
        return {
            player: sum(state.known_at(player)) if total is None else total
            for player, total in zip(state.players, state.totals, strict=True)
        }

    def details(self, state: State) -> dict[str, Any]:
        return {"cards": [card._asdict() for card in state.drawn], "face_down": state.face_down}

    def tell(self, start: State, steps: Iterable[Step]) -> Iterator[str]:
        return tell(start, steps)


_VERBS = ("spin", "bank", "card", "steal", "pass", "finish", "total", "end", "correct")


def _actions(state: State, player: str, verb: str) -> Iterator[str]:
    """The moves with one verb, less the player's name. There are too many to list all each time."""
    match verb, state.phase:
        case ("spin", "turn") | ("pass", "steal") | ("end", "deal" | "turn" | "card" | "steal"):
            yield verb
        case "bank", "turn" if state.count_at(HELD):
            yield verb
        case "card", "deal" | "card":
            yield from (f"card {bananas}" for bananas in state.rules.cards)
        case "steal", "steal":
            yield from (f"steal {victim} {bananas}" for victim, bananas in _loot(state))
        case "correct", "deal" | "turn" | "card" | "steal" if state.rules.keep_score:
            for number in range(1, len(state.drawn) + 1):
                for bananas in state.rules.cards:
                    yield from (f"correct {number} {bananas} {place}" for place in state.places)
        case "total", "count":
            yield from (f"total {bananas}" for bananas in range(state.rules.most_bananas + 1))
        case "finish", "count" if player == state.players[0] and None not in state.totals:
            yield verb


def _act(state: State, player: str, action: list[str]) -> Outcome:
    match action:
        case ["spin"]:
            return state._replace(phase="spinner"), ()
        case ["bank"]:
            return _hang(state)
        case ["pass"]:
            return _hang(state, events.Declined(player))
        case ["card", bananas]:
            return _take(state, int(bananas))
        case ["steal", victim, bananas]:
            number = state.drawn.index(Card(int(bananas), victim))
            robbed = _put(state, number, Card(int(bananas), player))
            return _hang(robbed, events.Stole(player, victim, int(bananas)))
        case ["correct", position, bananas, place]:
            mended = _put(state, int(position) - 1, Card(int(bananas), place))
            return _offer_theft(mended) if state.phase == "steal" else (mended, ())
        case ["end"]:
            return _end(state)
        case ["total", bananas]:
            seat = state.players.index(player)
            return state._replace(totals=replaced(state.totals, seat, int(bananas))), ()
    return state._replace(phase="over"), ()


def _arrow_stops(state: State, section: str) -> Outcome:
    player = state.player
    spun = events.Spun(player, section)
    if section == cheeky.BANANA:
        if state.rules.keep_score:
            return state._replace(phase="card"), (spun,)
        return _take(state, None, spun)
    if section == cheeky.POOL:
        lost = events.FellInPool(player, *_size(state, HELD))
        return _next_turn(_moved(state, HELD, POOL)), (spun, lost)
    if section == cheeky.QUESTION:
        return _hang(_moved(state, POOL, player), spun, events.WonPool(player, *_size(state, POOL)))
    # With no score to keep, the box need not be told what is stolen.
    return _offer_theft(state, spun) if state.rules.keep_score else _hang(state, spun)


def _take(state: State, bananas: int | None, *earlier: Event) -> Outcome:
    dealing = state.phase == "deal"
    took = Took(state.player, Card(bananas, state.player if dealing else HELD))
    state = state._replace(drawn=(*state.drawn, took.card), phase="turn")
    if dealing:
        state = _next_turn(state)
        return state._replace(phase="deal" if state.seat else "turn"), (took,)
    return (state, (*earlier, took)) if state.face_down else _end(state, *earlier, took)


def _loot(state: State) -> list[tuple[str, int]]:
    rivals = (player for player in state.players if player != state.player)
    return [(rival, n) for rival in rivals for n in dict.fromkeys(state.known_at(rival))]


def _offer_theft(state: State, *earlier: Event) -> Outcome:
    if _loot(state):
        return state._replace(phase="steal"), earlier
    return _hang(state, *earlier, events.NothingToSteal(state.player))


def _hang(state: State, *earlier: Event) -> Outcome:
    """The held cards go on the player's tree, and the turn ends."""
    cards, bananas = _size(state, HELD)
    hung = (events.Hung(state.player, cards, bananas),) if cards else ()
    return _next_turn(_moved(state, HELD, state.player)), (*earlier, *hung)


def _end(state: State, *earlier: Event) -> Outcome:
    """The game is not over until the count has been checked."""
    state, happened = _hang(state, *earlier)
    if state.rules.keep_score:
        state = state._replace(totals=tuple(map(state.rules.bananas, state.trees)))
    return state._replace(phase="count"), happened


def _next_turn(state: State) -> State:
    return state._replace(seat=(state.seat + 1) % len(state.players), phase="turn")


def _size(state: State, place: str) -> tuple[int, int]:
    return state.count_at(place), sum(state.known_at(place))


def _put(state: State, number: int, card: Card) -> State:
    return state._replace(drawn=replaced(state.drawn, number, card))


def _moved(state: State, source: str, place: str) -> State:
    drawn = (Card(card.bananas, place) if card.place == source else card for card in state.drawn)
    return state._replace(drawn=tuple(drawn))
