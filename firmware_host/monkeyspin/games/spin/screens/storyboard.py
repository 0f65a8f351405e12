"""The engine's events as a row of stills. Each is taken at its word: no rule is known here."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from monkeyspin.engine.game import Event
from monkeyspin.engine.piles import changed, replaced
from monkeyspin.games.spin.rules import events
from monkeyspin.games.spin.rules.arena import EMPTY, FRUIT, Point, with_sign
from monkeyspin.games.spin.rules.state import Car, View
from monkeyspin.games.spin.screens.maps import Window, framing


class Still(NamedTuple):
    event: Event
    before: View
    after: View
    seat: int
    """The car that it happens to."""
    order: tuple[int, ...]
    """The seats in this round's driving order, once that is known."""
    driver: int | None
    """Whose drive it is part of."""
    steps: int
    """Left to the car that is moving."""
    window: Window


def storyboard(view: View, happened: Sequence[Event]) -> Iterator[Still]:
    seats = {car.player: seat for seat, car in enumerate(view.cars)}
    order: tuple[int, ...] = ()
    seat, driver, steps, window = 0, None, 0, None
    for number, event in enumerate(happened):
        after = _after(view, event, seats)
        seat = seats.get(getattr(event, "player", ""), seat)
        steps = getattr(event, "steps", steps)
        if isinstance(event, events.Ordered):
            order = tuple(seats[player] for player in event.players)
        if isinstance(event, events.SetOff):
            driver = seat
        at = after.cars[seat].at or (0, 0)
        if window is None or isinstance(event, events.SetOff) or not window.shows(at, margin=1):
            window = framing(view.floor, _path_ahead(at, view.cars[seat], happened[number + 1 :]))
        yield Still(event, view, after, seat, order, driver, steps, window)
        view = after


def _path_ahead(at: Point, car: Car, later: Sequence[Event]) -> list[Point]:
    """Where a car is, and as much of where it goes next as one window holds."""
    path = [at]
    for event in later:
        if len(path) == 5 or isinstance(event, events.SetOff | events.Pushed):
            break
        if isinstance(event, events.Stepped) and event.player == car.player:
            path.append(event.to)
    return path


def _after(view: View, event: Event, seats: dict[str, int]) -> View:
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
