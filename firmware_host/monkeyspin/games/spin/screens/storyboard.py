"""The engine's events as a row of beats. Each is taken at its word: no rule is known here."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from monkeyspin.engine.game import Event
from monkeyspin.engine.piles import changed, replaced
from monkeyspin.games.spin.rules import events
from monkeyspin.games.spin.rules.arena import EMPTY, FRUIT, Point, with_sign
from monkeyspin.games.spin.rules.state import Car, View


class Beat(NamedTuple):
    """Events that are told as one, such as a wall with all the cards and turns that it costs."""

    events: tuple[Event, ...]
    event_index: int
    """Of the first of them, among all that were given."""
    seat: int
    """Of the car that the first happens to."""
    before: View
    after: View
    trails: tuple[tuple[Point, ...], ...]
    """Where each car has been so far, from where it stood at first."""

    @property
    def event(self) -> Event:
        return self.events[0]

    @property
    def cards_lost(self) -> int:
        return sum(isinstance(event, events.Discarded) for event in self.events)

    def seat_of(self, player: str) -> int:
        return [car.player for car in self.before.cars].index(player)


def storyboard(view: View, happened: Sequence[Event]) -> list[Beat]:
    seats = {car.player: seat for seat, car in enumerate(view.cars)}
    trails: tuple[tuple[Point, ...], ...] = tuple((car.at,) if car.at else () for car in view.cars)
    beats: list[Beat] = []
    for index, event in enumerate(happened):
        after = view_after(view, event)
        seat = seats.get(event.by if isinstance(event, events.Whirled) else _player(event), 0)
        if isinstance(event, events.Stepped):
            trails = replaced(trails, seat, (*trails[seat], event.to))
        if beats and _goes_with(event, (last := beats[-1]).event):
            beats[-1] = last._replace(events=(*last.events, event), after=after)
        else:
            beats.append(Beat((event,), index, seat, view, after, trails))
        view = after
    return beats


def _player(event: Event) -> str:
    return getattr(event, "player", "")


def _goes_with(event: Event, first: Event) -> bool:
    """Whether it only finishes what an earlier event began."""
    match event, first:
        case events.Swerved(), events.Slipped() | events.Pushed():
            return True
        case events.Whirled(by=one), events.Whirled(by=other):
            return one == other
        case events.Discarded(one, _, "brake"), events.Discarded(other, _, "brake"):
            return one == other
        case events.Discarded(cause=cause), _:
            return cause in ("edge", "bump")
    return isinstance(
        event,
        events.PickedUp | events.Gripped | events.TurnedAtEdge | events.Stuck | events.Reshuffled,
    )


def view_after(view: View, event: Event) -> View:
    """The cars and the floor as they are once this has happened."""
    seats = {car.player: seat for seat, car in enumerate(view.cars)}

    def car(player: str) -> Car:
        return view.cars[seats[player]]

    def with_car(table: View, player: str, **changes: Any) -> View:
        return table._replace(
            cars=replaced(table.cars, seats[player], car(player)._replace(**changes))
        )

    def with_fruit(table: View, player: str, fruit: str, by: int) -> View:
        return with_car(table, player, fruit=changed(car(player).fruit, FRUIT.index(fruit), by))

    match event:
        case events.Placed(player, at) | events.Stepped(player, at):
            return with_car(view, player, at=at)
        case (
            events.Aimed(player, heading)
            | events.Whirled(player, _, heading)
            | events.SetOff(player, _, heading)
            | events.Swerved(player, _, heading)
            | events.TurnedAtEdge(player, heading)
        ):
            return with_car(view, player, heading=heading)
        case events.Revealed(_, cards):
            cars = zip(view.cars, cards, strict=True)
            return view._replace(
                cars=tuple(c._replace(face_up=(*c.face_up, card), played=card) for c, card in cars)
            )
        case events.Discarded(player):
            return with_car(view, player, face_up=car(player).face_up[1:])
        case events.PickedUp(player, at, fruit, leaves):
            cleared = view._replace(floor=with_sign(view.floor, at, leaves))
            return with_fruit(cleared, player, fruit, +1)
        case events.Slipped(_, at):
            return view._replace(floor=with_sign(view.floor, at, EMPTY))
        case events.Stole(player, victim, fruit):
            return with_fruit(with_fruit(view, victim, fruit, -1), player, fruit, +1)
    return view
