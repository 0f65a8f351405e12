"""The rounds of Spin Monkeys: who moves when, the deals, the reveal and the end."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import compress
from typing import Any

from monkeyspin.engine.game import CHANCE, COLOURS, Chances, Event, Game, IllegalMoveError, Step
from monkeyspin.engine.piles import changed, draw_from, replaced
from monkeyspin.games.spin import GAME
from monkeyspin.games.spin.rules import events
from monkeyspin.games.spin.rules.arena import FRUIT, HEADINGS, Heading, Point, ahead_of, fruit_on
from monkeyspin.games.spin.rules.data import (
    HAND_SIZE,
    Card,
    Rules,
    check_fit,
    read_rules,
    write_rules,
)
from monkeyspin.games.spin.rules.driving import Track
from monkeyspin.games.spin.rules.preview import Preview, preview_card
from monkeyspin.games.spin.rules.stalemate import StalemateCheck
from monkeyspin.games.spin.rules.state import Car, Pause, Phase, State, View, seat_of, without
from monkeyspin.games.spin.rules.telling import tell

Outcome = tuple[State, Sequence[Event]]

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

    def apply(self, state: State, move: str) -> Outcome:
        match move.split(" "):
            case ["chance", "card", _] if _can_draw(state, move):
                kind = state.rules.draws.index(move)
                return _swerve(state, state.pause, kind) if state.pause else _deal(state, kind)
            case [player, "play", name] if play := _playable(state, player, name):
                return _choose(state, *play)
            case ["chance", "fruit", fruit] if state.pause and move in self.legal_moves(state):
                return _steal(state, state.pause, FRUIT.index(fruit))
            case [player, "aim", heading] if move in self.legal_moves(state):
                return _aim(state, seat_of(state.cars, player), HEADINGS.index(heading))
            case [player, "place", x, y] if move in self.legal_moves(state):
                return _place(state, seat_of(state.cars, player), (int(x), int(y)))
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


def _card_needed(state: State) -> bool:
    return state.pause.draw == "card" if state.pause else state.phase == "deal"


def _can_draw(state: State, move: str) -> bool:
    return _card_needed(state) and move in compress(state.rules.draws, state.deck)


def _playable(state: State, player: str, name: str) -> tuple[int, Card] | None:
    """The player's seat and the card, if they have aimed, have yet to choose, and hold it."""
    card = state.rules.card_named.get(name)
    for seat, car in enumerate(state.cars):
        if car.player == player and card in state.hands[seat]:
            ready = state.phase == "choose" and car.heading is not None and not state.chosen[seat]
            return (seat, card) if ready else None
    return None


def _place(state: State, seat: int, at: Point) -> Outcome:
    car = state.cars[seat]._replace(at=at)
    phase: Phase = "deal" if seat == len(state.cars) - 1 else "place"
    placed = state._replace(phase=phase, cars=replaced(state.cars, seat, car))
    return placed, (events.Placed(car.player, at),)


def _aim(state: State, seat: int, heading: Heading) -> Outcome:
    car = state.cars[seat]._replace(heading=heading)
    aimed = state._replace(cars=replaced(state.cars, seat, car))
    return aimed, (events.Aimed(car.player, heading),)


def _choose(state: State, seat: int, card: Card) -> Outcome:
    """A chosen card stays in the hand until everyone has chosen. Then all are revealed."""
    chose = events.Chose(state.cars[seat].player)
    chosen = replaced(state.chosen, seat, card)
    cards = [card for card in chosen if card]
    if len(cards) < len(chosen):
        return state._replace(chosen=chosen), (chose,)
    track = Track(state)
    track.events += chose, events.Revealed(state.round, tuple(cards))
    track.reveal(list(enumerate(cards)))
    hands = tuple(map(without, state.hands, cards))
    return _drive_on(state._replace(hands=hands, chosen=(None,) * len(cards)), track)


def _swerve(state: State, pause: Pause, kind: int) -> Outcome:
    """Chance draws the card for a slip or a push."""
    track = Track(state, state.to_drive)
    track.card_drawn(pause, state.rules.cards[kind])
    return _drive_on(state._replace(deck=changed(state.deck, kind, -1)), track)


def _steal(state: State, pause: Pause, kind: int) -> Outcome:
    """Chance picks the fruit that a bump takes."""
    track = Track(state, state.to_drive)
    track.fruit_drawn(pause, kind)
    return _drive_on(state, track)


def _deal(state: State, kind: int) -> Outcome:
    """Each player in seat order draws five cards."""
    seat = sum(map(len, state.hands)) // HAND_SIZE
    hand = tuple(sorted((*state.hands[seat], state.rules.cards[kind])))
    full = len(hand) == HAND_SIZE
    dealt = state._replace(
        phase="choose" if full and seat == len(state.cars) - 1 else "deal",
        deck=changed(state.deck, kind, -1),
        hands=replaced(state.hands, seat, hand),
    )
    return _stock_deck(dealt, [events.Dealt(state.cars[seat].player)] if full else [])


def _drive_on(state: State, track: Track) -> Outcome:
    """Drive until chance is needed or the round is done. Only then can the game end."""
    track.drive_on()
    phase: Phase = "drive"
    round_number = state.round
    if not track.pause:
        track.events.append(events.RoundEnded(round_number))
        kinds = sum(map(bool, fruit_on(track.floor)))
        if kinds <= state.rules.kinds_left or round_number == state.rules.max_rounds:
            phase = "over"
        else:
            phase = "choose" if state.hands[0] else "deal"
            round_number += 1
    driven = State(
        state.rules,
        phase,
        round_number,
        track.floor,
        tuple([car.frozen() for car in track.cars]),
        track.discards,
        tuple(track.to_drive),
        track.pause,
        state.deck,
        state.hands,
        state.chosen,
    )
    return _stock_deck(driven, track.events)


def _stock_deck(state: State, happened: list[Event]) -> Outcome:
    """When a card is needed and the deck is empty, the discards become the deck.

    If there are none, the player with the most face-up cards first discards their earliest.
    """
    if any(state.deck) or not _card_needed(state):
        return state, happened
    track = Track(state)
    if not any(track.discards):
        track.discard_earliest(max(track.cars, key=lambda car: len(car.face_up)), "empty deck")
    cars = tuple(car.frozen() for car in track.cars)
    stocked = state._replace(cars=cars, deck=track.discards, discards=state.deck)
    return stocked, [*happened, *track.events, events.Reshuffled()]
