"""One player's part in a round: what their card was meant to do, what happened, and why."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from monkeyspin.engine.game import Event
from monkeyspin.games.spin.rules import events
from monkeyspin.games.spin.rules.arena import WORTH, Point
from monkeyspin.games.spin.rules.plans import Plan, plan_for
from monkeyspin.games.spin.rules.state import Car, View
from monkeyspin.games.spin.rules.watching import cards_revealed
from monkeyspin.games.spin.screens import words
from monkeyspin.games.spin.screens.incidents import Incident, incident_in
from monkeyspin.games.spin.screens.storyboard import Beat, storyboard
from monkeyspin.table.view import MoveOutcome
from monkeyspin.ui.words.phrase import Phrase


class Cause(NamedTuple):
    incident: Incident
    kind: type[Event] = Event
    """Of the event that began it."""
    at: Point | None = None
    was_planned: bool = False


class Report(NamedTuple):
    seat: int
    before: View
    plan: Plan
    path: tuple[Point, ...]
    """Where the car really went, under its own power or pushed."""
    car: Car
    """As it ended the round."""
    picked: list[Point]
    causes: list[Cause]
    """The surprises in the order in which they came or, with none, what went to plan."""

    @property
    def points(self) -> int:
        return self.car.score - self.before.cars[self.seat].score


def reports_for(seat: int, outcomes: Sequence[MoveOutcome[View]]) -> list[Report]:
    """On the last round for which cards were chosen, and on any that then played itself."""
    found: list[Report] = []
    for outcome in reversed([one for one in outcomes if cards_revealed(one.events)]):
        found.insert(0, report_on(seat, storyboard(outcome.before, outcome.events)))
        if not outcome.before.is_last_card:
            break
    return found


def report_on(seat: int, beats: Sequence[Beat]) -> Report:
    before, car = beats[0].before, beats[-1].after.cars[seat]
    assert car.played
    plan = plan_for(before._replace(seat=seat), car.played)
    picked = [
        event.at
        for beat in beats
        for event in beat.events
        if isinstance(event, events.PickedUp) and event.player == car.player
    ]
    found = _causes(seat, plan, beats)
    surprises: list[Cause] = []
    for cause in found:
        is_repeated = any(_tells_the_same(cause.incident, one.incident) for one in surprises)
        if not (cause.was_planned or is_repeated):
            surprises.append(cause)
    causes = surprises or found[:1] or [Cause(Incident(words.AS_PLANNED, "thumbs-up-16"))]
    return Report(seat, before, plan, beats[-1].trails[seat], car, picked, causes)


def _causes(seat: int, plan: Plan, beats: Sequence[Beat]) -> list[Cause]:
    causes: list[Cause] = []
    spoilt: list[Cause] = []
    for beat in beats:
        if beat.seat != seat:
            spoilt += _spoilt(plan, beat)
            causes += filter(None, [_done_to(seat, beat)])
        elif isinstance(beat.event, events.SetOff):
            # For a car that has been turned or moved, what became of its old route is no cause.
            causes += spoilt if _is_on_course(causes) else []
        elif not _follows_a_robbery(beat, causes) and (cause := _own_doing(beat, plan)):
            is_new_wall = cause.kind is events.MetEdge and not _is_on_course(causes)
            causes.append(cause._replace(was_planned=False) if is_new_wall else cause)
    return causes


def _tells_the_same(one: Incident, other: Incident) -> bool:
    return (one.caption, one.rival) == (other.caption, other.rival)


def _is_on_course(causes: Sequence[Cause]) -> bool:
    return all(cause.was_planned for cause in causes)


def _follows_a_robbery(beat: Beat, causes: Sequence[Cause]) -> bool:
    """The robbery has already told of the bump that pushed the car."""
    if not (isinstance(beat.event, events.Pushed) and causes):
        return False
    last = causes[-1].incident
    return last.caption == words.ROBBED_YOU and last.rival == beat.seat_of(beat.event.by)


def _own_doing(beat: Beat, plan: Plan) -> Cause | None:
    incident, at = incident_in(beat), beat.after.cars[beat.seat].at
    if incident is None:
        return None
    match beat.event:
        case events.MetEdge():
            was_planned = any(at == place for place, _ in plan.walls)
        case events.Bumped() if any(beat.before.cars[incident.rival or 0].fruit):
            return None  # The steal that follows tells of both.
        case events.Bumped():
            incident, was_planned = incident._replace(caption=words.YOU_BUMPED), False
        case events.Stole():
            incident, was_planned = incident._replace(caption=words.YOU_STOLE), False
        case events.Pushed():
            incident = incident._replace(caption=words.PUSHED_YOU, by_rival=True)
            was_planned = False
        case events.Slipped() | events.Discarded(cause="empty deck"):
            was_planned = False  # The plan may have warned of a peel, but not of where it led.
        case events.Discarded() | events.Stepped():
            was_planned = True
        case _:
            return None
    return Cause(incident, type(beat.event), at, was_planned)


def _done_to(seat: int, beat: Beat) -> Cause | None:
    car = beat.before.cars[seat]
    match beat.event:
        case events.Whirled():
            whirled = _by_rival(beat, words.WHIRLED_YOU, "effect-whirl-16")
            return Cause(whirled, events.Whirled, car.at)
        case events.Stole(victim=victim, fruit=fruit) if victim == car.player:
            robbed = _by_rival(beat, words.ROBBED_YOU, f"{fruit}-16", -WORTH[fruit])
            return Cause(robbed, events.Stole, car.at)
    return None


def _spoilt(plan: Plan, beat: Beat) -> Iterator[Cause]:
    """What a rival who went first took out of the plan's way."""
    match beat.events:
        case (_, events.PickedUp(at=at, fruit=fruit), *_) if at in plan.fruit:
            yield Cause(_by_rival(beat, words.WAS_FIRST, f"{fruit}-16"))
        case (events.Slipped(at=at), *_) if plan.slips and at == plan.path[-1]:
            yield Cause(_by_rival(beat, words.TOOK_THE_PEEL, "peel-16"))
    is_first_step = isinstance(beat.event, events.Stepped) and len(beat.trails[beat.seat]) == 2
    if beat.seat == plan.bumps and is_first_step:
        yield Cause(_by_rival(beat, words.GOT_AWAY, "arrow-ne"))


def _by_rival(beat: Beat, caption: Phrase, picture: str, points: int = 0) -> Incident:
    return Incident(caption, picture, beat.seat, points, by_rival=True)
