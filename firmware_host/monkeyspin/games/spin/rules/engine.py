"""Spin Monkeys as a `Game`: who may move, which moves are legal, and what each player sees."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import compress
from typing import Any

from monkeyspin.engine.game import CHANCE, COLOURS, Chances, Game, IllegalMoveError, Step
from monkeyspin.engine.piles import draw_from
from monkeyspin.games.spin import GAME
from monkeyspin.games.spin.rules import rounds
from monkeyspin.games.spin.rules.arena import FRUIT, HEADINGS, Heading, ahead_of
from monkeyspin.games.spin.rules.data import (
    Card,
    Rules,
    check_fit,
    read_rules,
    write_rules,
)
from monkeyspin.games.spin.rules.preview import Preview, preview_card
from monkeyspin.games.spin.rules.stalemate import StalemateCheck
from monkeyspin.games.spin.rules.state import Car, State, View, seat_of
from monkeyspin.games.spin.rules.telling import tell

_FRUIT_DRAWS = tuple(f"chance fruit {fruit}" for fruit in FRUIT)


class SpinMonkeys(Game[Rules, State, View]):
    listing = GAME
    colours = COLOURS
    secret_draws = ("deal",)

    def read_rules(self, data: Mapping[str, object]) -> Rules:
        return read_rules(data)

    def write_rules(self, rules: Rules) -> dict[str, Any]:
        return write_rules(rules)

    def start(self, rules: Rules, players: Sequence[str]) -> State:
        cars = tuple(map(Car, self.check_players(players)))
        check_fit(rules, len(cars))
        return State(
            rules,
            phase="place",
            round=1,
            floor=rules.arena.rows,
            cars=cars,
            discards=(0,) * len(rules.cards),
            to_drive=(),
            pause=None,
            deck=rules.deck,
            hands=((),) * len(cars),
            chosen=(None,) * len(cars),
        )

    def to_move(self, state: State) -> tuple[str, ...]:
        if state.phase == "choose":
            seats = zip(state.cars, state.chosen, strict=True)
            return tuple([car.player for car, chosen in seats if chosen is None])
        if state.phase == "place":
            return (next(car.player for car in state.cars if car.at is None),)
        return () if state.phase == "over" else (CHANCE,)

    def moves(self, state: State, player: str) -> Sequence[str]:
        seat = seat_of(state.cars, player)
        if state.phase == "place":
            taken = [car.at for car in state.cars]
            starts = state.rules.arena.starts
            return [f"{player} place {x} {y}" for x, y in starts if (x, y) not in taken]
        if state.cars[seat].heading is None:
            return [f"{player} aim {heading}" for heading in HEADINGS]
        names = state.rules.names
        return [f"{player} play {names[card]}" for card in dict.fromkeys(state.hands[seat])]

    def chances(self, state: State) -> Chances:
        if state.pause and state.pause.draw == "fruit":
            driver = state.cars[state.pause.seat]
            assert driver.at is not None
            assert driver.heading is not None
            bumped = ahead_of(driver.at, driver.heading)
            victim = next(car for car in state.cars if car.at == bumped)
            return draw_from(victim.fruit, _FRUIT_DRAWS, "fruit")
        return draw_from(state.deck, state.rules.draws, state.phase)

    def apply(self, state: State, move: str) -> rounds.Outcome:
        match move.split(" "):
            case ["chance", "card", _] if _can_draw(state, move):
                kind = state.rules.draws.index(move)
                if state.pause:
                    return rounds.swerve(state, state.pause, kind)
                return rounds.deal(state, kind)
            case [player, "play", name] if play := _playable(state, player, name):
                return rounds.choose(state, *play)
            case ["chance", "fruit", fruit] if state.pause and move in self.legal_moves(state):
                return rounds.steal(state, state.pause, FRUIT.index(fruit))
            case [player, "aim", heading] if move in self.legal_moves(state):
                return rounds.aim(state, seat_of(state.cars, player), HEADINGS.index(heading))
            case [player, "place", x, y] if move in self.legal_moves(state):
                return rounds.place(state, seat_of(state.cars, player), (int(x), int(y)))
        raise IllegalMoveError(move, self.legal_moves(state))

    def view(self, state: State, player: str | None) -> View:
        seat = None if player is None else seat_of(state.cars, player)
        return View(
            state.rules,
            state.phase,
            state.round,
            state.floor,
            state.cars,
            state.discards,
            hand_sizes=tuple(map(len, state.hands)),
            have_chosen=tuple(card is not None for card in state.chosen),
            seat=seat,
            hand=() if seat is None else state.hands[seat],
            chosen=None if seat is None else state.chosen[seat],
        )

    def bot_view(self, state: State, player: str) -> View:
        """It is not told who has chosen, so that it plays the same whenever it is asked."""
        return self.view(state, player)._replace(have_chosen=(False,) * len(state.cars))

    def preview(self, view: View, card: Card, heading: Heading | None = None) -> Preview:
        """The viewer's drive with this card if nobody else moved, up to the first slip or bump."""
        return preview_card(view, card, heading)

    def rounds(self, state: State) -> int:
        return state.round

    def stalemate_check(self) -> StalemateCheck:
        return StalemateCheck()

    def scores(self, state: State) -> dict[str, int]:
        return {car.player: car.score for car in state.cars}

    def details(self, state: State) -> dict[str, Any]:
        return {
            "round": state.round,
            "arena": list(state.floor),
            "cars": {
                car.player: {
                    "at": None if car.at is None else list(car.at),
                    "heading": None if car.heading is None else HEADINGS[car.heading],
                    "face_up": list(map(str, car.face_up)),
                    "hand": list(map(str, hand)),
                    "fruit": dict(zip(FRUIT, car.fruit, strict=True)),
                }
                for car, hand in zip(state.cars, state.hands, strict=True)
            },
        }

    def spelled(self, typed: str) -> str:
        move = super().spelled(typed).replace(" :", ":").replace(": ", ":")
        player, aim, heading = move.partition(" aim ")
        return player + aim + heading.upper()

    def tell(self, start: State, steps: Iterable[Step]) -> Iterator[str]:
        return tell(start, steps)


def _can_draw(state: State, move: str) -> bool:
    return rounds.card_needed(state) and move in compress(state.rules.draws, state.deck)


def _playable(state: State, player: str, name: str) -> tuple[int, Card] | None:
    """The player's seat and the card, if they have aimed, have yet to choose, and hold it."""
    card = state.rules.card_named.get(name)
    for seat, car in enumerate(state.cars):
        if car.player == player and card in state.hands[seat]:
            ready = state.phase == "choose" and car.heading is not None and not state.chosen[seat]
            return (seat, card) if ready else None
    return None
