"""What each legal move does: the starts, the deals, the reveal and the end of a round."""

from collections.abc import Sequence

from monkeyspin.engine.game import Event
from monkeyspin.engine.piles import changed, replaced
from monkeyspin.games.spin.rules import events
from monkeyspin.games.spin.rules.arena import Heading, Point, fruit_on
from monkeyspin.games.spin.rules.data import (
    HAND_SIZE,
    Card,
)
from monkeyspin.games.spin.rules.driving import Track
from monkeyspin.games.spin.rules.state import Pause, Phase, State, without

Outcome = tuple[State, Sequence[Event]]


def place(state: State, seat: int, at: Point) -> Outcome:
    car = state.cars[seat]._replace(at=at)
    phase: Phase = "deal" if seat == len(state.cars) - 1 else "place"
    placed = state._replace(phase=phase, cars=replaced(state.cars, seat, car))
    return placed, (events.Placed(car.player, at),)


def aim(state: State, seat: int, heading: Heading) -> Outcome:
    car = state.cars[seat]._replace(heading=heading)
    aimed = state._replace(cars=replaced(state.cars, seat, car))
    return aimed, (events.Aimed(car.player, heading),)


def choose(state: State, seat: int, card: Card) -> Outcome:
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


def swerve(state: State, pause: Pause, kind: int) -> Outcome:
    """Chance draws the card for a slip or a push."""
    track = Track(state, state.to_drive)
    track.card_drawn(pause, state.rules.cards[kind])
    return _drive_on(state._replace(deck=changed(state.deck, kind, -1)), track)


def steal(state: State, pause: Pause, kind: int) -> Outcome:
    """Chance picks the fruit that a bump takes."""
    track = Track(state, state.to_drive)
    track.fruit_drawn(pause, kind)
    return _drive_on(state, track)


def deal(state: State, kind: int) -> Outcome:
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
    if any(state.deck) or not card_needed(state):
        return state, happened
    track = Track(state)
    if not any(track.discards):
        track.discard_earliest(max(track.cars, key=lambda car: len(car.face_up)), "empty deck")
    cars = tuple(car.frozen() for car in track.cars)
    stocked = state._replace(cars=cars, deck=track.discards, discards=state.deck)
    return stocked, [*happened, *track.events, events.Reshuffled()]


def card_needed(state: State) -> bool:
    return state.pause.draw == "card" if state.pause else state.phase == "deal"
