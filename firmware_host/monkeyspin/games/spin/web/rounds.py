"""The arena as a scene, and a round's events as beats. All of it is public."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from monkeyspin.engine.game import Event
from monkeyspin.games.spin.rules import events
from monkeyspin.games.spin.rules.arena import THINGS, WORTH, Point
from monkeyspin.games.spin.rules.state import View
from monkeyspin.games.spin.rules.watching import view_after
from monkeyspin.table.view import MoveOutcome
from monkeyspin.ui.pages import Beat, Json, story

_WEIGHTS = {"step": 0.5, "edge_turn": 0.4, "fruit": 0.3, "reveal": 2.0, "order": 2.0}


def scene(view: View, trails: Mapping[str, Sequence[Point]] | None = None) -> Json:
    return {
        "round": view.round,
        "floor": {
            f"{x},{y}": THINGS[sign]
            for y, row in enumerate(view.floor)
            for x, sign in enumerate(row)
            if sign in THINGS
        },
        "cars": {
            car.player: {
                "at": car.at,
                "heading": car.heading,
                "row": [card._asdict() for card in car.face_up],
                "score": car.score,
                "trail": trails[car.player] if trails else (),
            }
            for car in view.cars
        },
    }


@lru_cache(maxsize=4)  # Every phone is sent the same rounds, after each player's choice.
def tell_round(outcome: MoveOutcome[View]) -> Json:
    return story(outcome.number, scene(outcome.before), _beats(outcome))


def _beats(outcome: MoveOutcome[View]) -> Iterator[Beat]:
    view = outcome.before
    trails: dict[str, tuple[Point, ...]] = {car.player: (car.at,) for car in view.cars if car.at}
    driving: dict[str, object] = {}
    for index, event in enumerate(outcome.events):
        view = view_after(view, event)
        match event:
            case events.Ordered(players):
                driving["order"] = players
            case events.SetOff(player):
                driving["driver"] = player
            case events.Stepped(player, to):
                trails[player] += (to,)
            case events.RoundEnded():
                driving.clear()
        if told := _told(event):
            kind, details = told
            after = {**scene(view, trails), **driving}
            yield Beat(index, kind, details, after, _WEIGHTS.get(kind, 1.0))


def _told(event: Event) -> tuple[str, Json] | None:
    """A beat's kind and details. `player` is the car that it happens to."""
    match event:
        case events.Revealed():
            return "reveal", {}
        case events.Ordered():
            return "order", {}
        case events.Whirled(player, by):
            return "whirl", {"player": player, "other": by}
        case events.SetOff(player, card, _, steps):
            return "set_off", {"player": player, "steps": steps, **card._asdict()}
        case events.Stepped(player):
            return "step", {"player": player}
        case events.PickedUp(player, _, fruit):
            return "fruit", {"player": player, "fruit": fruit, "points": WORTH[fruit]}
        case events.Slipped(player):
            return "slip", {"player": player}
        case events.Gripped(player):
            return "grip", {"player": player}
        case events.Swerved(player, card):
            return "swerve", {"player": player, "angle": card.angle}
        case events.MetEdge(player, spring):
            return "spring" if spring else "wall", {"player": player}
        case events.TurnedAtEdge(player):
            return "edge_turn", {"player": player}
        case events.Stuck(player):
            return "stuck", {"player": player}
        case events.Discarded(player, _, cause):
            return "discard", {"player": player, "cause": cause}
        case events.Bumped(player, other):
            return "bump", {"player": player, "other": other}
        case events.Stole(player, victim, fruit):
            taken = {"fruit": fruit, "points": WORTH[fruit]}
            return "steal", {"player": player, "other": victim, **taken}
        case events.Pushed(player, by):
            return "pushed", {"player": player, "other": by}
        case events.SlidIntoEdge(player):
            return "slid", {"player": player}
        case events.RoundEnded():
            return "round_end", {}
    return None
