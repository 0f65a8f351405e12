"""The box orders the cars, turns them at random and adds up. The players drive on the real board.

Each player enters their own cards and fruit. The first seat moves for the whole table.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from monkeyspin.engine.checks import RuleError, deck_counts, one_of, with_defaults
from monkeyspin.engine.game import CHANCE, COLOURS, Chances, Event, Game, IllegalMoveError, Step
from monkeyspin.engine.piles import replaced
from monkeyspin.games.spin import COMPANION
from monkeyspin.games.spin.companion.rules.state import (
    MOST_CARDS,
    MOST_FRUIT,
    Row,
    Rules,
    State,
    Turned,
)
from monkeyspin.games.spin.companion.rules.telling import tell
from monkeyspin.games.spin.rules import data as spin
from monkeyspin.games.spin.rules.arena import FRUIT

_VERBS = ("order", "skip", "turn", "next", "finish", "end", "angle", "cards", "fruit")


class SpinCompanion(Game[Rules, State, State]):
    listing = COMPANION
    colours = COLOURS

    def read_rules(self, data: Mapping[str, object]) -> Rules:
        """A random turn is as likely as drawing its angle from the whole deck."""
        counts = deck_counts(with_defaults(data, {"deck": _DEFAULT_DECK})["deck"], _read_angle)
        if not counts:
            raise RuleError("deck", "add a card, or there is no random turn to draw")
        return Rules(tuple(sorted(counts.items())))

    def write_rules(self, rules: Rules) -> dict[str, Any]:
        return {"deck": {str(angle): count for angle, count in rules.turns}}

    def start(self, rules: Rules, players: Sequence[str]) -> State:
        """In the first round everyone has one card, so there is nothing to count."""
        seated = self.check_players(players)
        uncounted = ((None,) * len(FRUIT),) * len(seated)
        return State(rules, seated, 1, "drive", ((None,),) * len(seated), uncounted)

    def to_move(self, state: State) -> tuple[str, ...]:
        return {"turn": (CHANCE,), "over": ()}.get(state.phase, state.players)

    def moves(self, state: State, player: str) -> Sequence[str]:
        seat = state.players.index(player)
        return [f"{player} {action}" for verb in _VERBS for action in _actions(state, seat, verb)]

    def chances(self, state: State) -> Chances:
        angles, weights = zip(*state.rules.turns, strict=True)
        return Chances("turn", tuple(f"chance angle {angle}" for angle in angles), weights)

    def apply(self, state: State, move: str) -> tuple[State, Sequence[Event]]:
        player, _, action = move.partition(" ")
        if state.phase == "turn" and move in self.chances(state).moves:
            return state._replace(phase="drive"), (Turned(int(move.split()[2])),)
        if player in state.players:
            seat = state.players.index(player)
            if action in _actions(state, seat, action.partition(" ")[0]):
                return _act(state, seat, action.split()), ()
        raise IllegalMoveError(move, self.legal_moves(state))

    def view(self, state: State, player: str | None) -> State:
        return state

    def scores(self, state: State) -> dict[str, int]:
        return {player: state.score(seat) for seat, player in enumerate(state.players)}

    def details(self, state: State) -> dict[str, Any]:
        cars = {
            player: {"face_up": list(reversed(row)), "fruit": dict(zip(FRUIT, fruit, strict=True))}
            for player, row, fruit in zip(state.players, state.rows, state.fruit, strict=True)
        }
        order = [[state.players[seat] for seat in place] for place in state.places]
        return {"round": state.round, "order": order, "cars": cars}

    def tell(self, start: State, steps: Iterable[Step]) -> Iterator[str]:
        return tell(start, steps)


def angles_in(deck: Mapping[str, int]) -> dict[str, int]:
    """A Spin Monkeys deck without its effects, which do nothing in a random turn."""
    angles: dict[str, int] = {}
    for card, count in deck.items():
        angle = card.partition(":")[0]
        angles[angle] = angles.get(angle, 0) + count
    return angles


_DEFAULT_DECK = angles_in(spin.DEFAULT_DECK)


def _read_angle(name: str) -> int:
    return int(one_of("deck", name, map(str, spin.ANGLES), "angle"))


def _actions(state: State, seat: int, verb: str) -> Iterator[str]:
    """The moves with one verb, less the player's name. There are too many to list all each time."""
    match verb, state.phase:
        case ("order", "cards") | ("end", "cards" | "drive") if seat == 0:
            yield verb
        case "turn" | "next", "drive" if seat == 0 and not state.ask:
            yield verb
        case "skip", "drive" if seat == 0 and state.ask:
            yield verb
        case "finish", "count" if seat == 0 and all(None not in fruit for fruit in state.fruit):
            yield verb
        case "cards", "cards" | "drive":
            yield from (f"cards {count}" for count in range(1, MOST_CARDS + 1))
        case "angle", "drive":
            for card in range(1, len(state.rows[seat]) + 1):
                yield from (f"angle {card} {angle}" for angle in spin.ANGLES)
        case "fruit", "count":
            yield from (f"fruit {kind} {n}" for kind in FRUIT for n in range(MOST_FRUIT + 1))


def _act(state: State, seat: int, action: list[str]) -> State:
    match action:
        case ["cards", count]:
            row = _resized(state.rows[seat], int(count))
            return state._replace(rows=replaced(state.rows, seat, row))
        case ["angle", card, angle]:
            row = replaced(state.rows[seat], int(card) - 1, int(angle))
            return state._replace(rows=replaced(state.rows, seat, row))
        case ["fruit", kind, count]:
            fruit = replaced(state.fruit[seat], FRUIT.index(kind), int(count))
            return state._replace(fruit=replaced(state.fruit, seat, fruit))
        case ["next"]:
            rows = tuple((None, *row)[:MOST_CARDS] for row in state.rows)
            return state._replace(
                round=state.round + 1, phase="cards", rows=rows, ties_skipped=False
            )
        case ["order"]:
            return state._replace(phase="drive")
        case ["skip"]:
            return state._replace(ties_skipped=True)
        case ["turn"]:
            return state._replace(phase="turn")
        case ["end"]:
            return state._replace(phase="count")
    return state._replace(phase="over")


def _resized(row: Row, cards: int) -> Row:
    """Cards are only ever lost from the old end, so the angles of the rest are still known.

    More cards than expected may mean a round played without the box, which shifts them all.
    """
    return row[:cards] if cards <= len(row) else (row[0], *(None,) * (cards - 1))
