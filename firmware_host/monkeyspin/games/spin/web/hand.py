"""One player's choices, each with the engine's preview of where it leads."""

from collections.abc import Sequence
from typing import Any

from monkeyspin.games.spin.rules import events
from monkeyspin.games.spin.rules.arena import HEADINGS, STEPS, WORTH, Heading, Point, ahead_of
from monkeyspin.games.spin.rules.data import Card
from monkeyspin.games.spin.rules.driving import preview
from monkeyspin.games.spin.rules.state import View
from monkeyspin.games.spin.web.rounds import cards_revealed
from monkeyspin.table.view import MoveOutcome
from monkeyspin.ui.pages import Json


def hand(view: View, moves: Sequence[str]) -> Json:
    """`poses` are the ways the car can stand: at each free start, in each aim, or as it is."""
    assert view.seat is not None
    car = view.cars[view.seat]
    step = moves[0].split()[1] if moves else "wait"
    if step == "place":
        starts = [start for start in view.rules.arena.starts if _place(car.player, start) in moves]
        poses = [{"move": _place(car.player, at), "at": at, "previews": []} for at in starts]
    elif step == "aim":
        poses = [
            {**_pose(view, heading), "move": f"{car.player} aim {name}", "towards": STEPS[heading]}
            for heading, name in enumerate(HEADINGS)
        ]
    else:
        poses = [] if car.heading is None else [_pose(view, car.heading)]
    return {
        "step": step,
        "poses": poses,
        "cards": [{**card._asdict(), "move": f"{car.player} play {card}"} for card in view.hand],
        "chosen": view.hand.index(view.chosen) if view.chosen else None,
    }


def planned_path(outcome: MoveOutcome[View], player: str) -> Sequence[Point]:
    """What the preview showed for the card that the player then played."""
    seat = [car.player for car in outcome.before.cars].index(player)
    view = outcome.before._replace(seat=seat)
    path: Sequence[Point] = _preview(view, cards_revealed(outcome)[seat])["path"]
    return path


def _place(player: str, at: Point) -> str:
    return f"{player} place {at[0]} {at[1]}"


def _pose(view: View, heading: Heading) -> dict[str, Any]:
    assert view.seat is not None
    previews = [_preview(view, card, heading) for card in view.hand]
    return {"at": view.cars[view.seat].at, "heading": heading, "previews": previews}


def _preview(view: View, card: Card, aim: Heading | None = None) -> Json:
    assert view.seat is not None
    start = view.cars[view.seat].at
    assert start is not None
    path, hazards = [start], []
    heading = sets_off = points = cards_lost = 0
    for event in preview(view, card, aim):
        match event:
            case events.SetOff():
                heading = sets_off = event.heading
            case events.TurnedAtEdge():
                heading = event.heading
            case events.Stepped(_, to):
                path.append(to)
            case events.PickedUp(fruit=fruit):
                points += WORTH[fruit]
            case events.Discarded():
                cards_lost += 1
            case events.MetEdge(spring=False):
                hazards.append({"kind": "wall", "at": ahead_of(path[-1], heading)})
            case events.Slipped(_, at):
                hazards.append({"kind": "peel", "at": at})
            case events.Bumped():
                hazards.append({"kind": "bump", "at": ahead_of(path[-1], heading)})
    return {
        "heading": sets_off,
        "path": path,
        "points": points,
        "cards_lost": cards_lost,
        "hazards": hazards,
    }
