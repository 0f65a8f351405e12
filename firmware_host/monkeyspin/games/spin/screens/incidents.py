"""What befalls a car besides plain driving, and how the side of the screen tells it."""

from collections.abc import Sequence
from typing import NamedTuple

from monkeyspin.games.spin.rules import events
from monkeyspin.games.spin.rules.arena import WORTH, Heading
from monkeyspin.games.spin.screens import cards, sounds, words
from monkeyspin.games.spin.screens.storyboard import Beat
from monkeyspin.ui import tunes
from monkeyspin.ui.drawing.canvas import Canvas
from monkeyspin.ui.drawing.players import Badge, draw_badge
from monkeyspin.ui.drawing.sprites import arrow
from monkeyspin.ui.words.phrase import Phrase


class Incident(NamedTuple):
    caption: Phrase
    picture: str
    rival: int | None = None
    """The seat of the other car that had a part in it."""
    points: int = 0
    cards_lost: int = 0
    seconds: float = 0.0
    tune: tunes.Tune = ()
    direction: Heading | None = None
    """Of a push."""
    by_rival: bool = False
    """Whether the caption goes on from the rival's face, as in "stole your fruit"."""


def incident_in(beat: Beat) -> Incident | None:
    """As it is for the car that the beat is about."""
    lost = beat.cards_lost
    match beat.event:
        case events.MetEdge(spring=True):
            return Incident(words.SPRINGS, "effect-spring-16", seconds=0.8, tune=sounds.THUD)
        case events.MetEdge():
            stuck = any(isinstance(event, events.Stuck) for event in beat.events)
            caption = words.STUCK if stuck else words.MEETS_WALL
            return Incident(caption, "wall-16", None, 0, lost, 1.0, sounds.THUD)
        case events.SlidIntoEdge():
            return Incident(words.STOPS_AT_WALL, "wall-16", seconds=0.6, tune=sounds.THUD)
        case events.Slipped():
            return Incident(words.SLIPS, "peel-16", seconds=1.5, tune=sounds.SLIP)
        case events.Swerved():
            return Incident(words.SWERVES, "effect-whirl-16", seconds=0.8)
        case events.Bumped(other=other):
            return Incident(words.BUMPS, "bump-16", beat.seat_of(other), 0, lost, 1.1, sounds.THUD)
        case events.Stole(victim=victim, fruit=fruit):
            rival, points = beat.seat_of(victim), WORTH[fruit]
            return Incident(words.STEALS, f"{fruit}-16", rival, points, lost, 1.5, tunes.MISCHIEF)
        case events.Pushed(by=by, direction=way):
            return Incident(words.PUSHED, "bump-16", beat.seat_of(by), seconds=1.1, direction=way)
        case events.Whirled():
            return Incident(words.WHIRLS, "effect-whirl-16", seconds=1.3, tune=sounds.SLIP)
        case events.Discarded(cause="brake"):
            return Incident(words.BRAKES, "effect-brake-16", cards_lost=lost, seconds=1.0)
        case events.Discarded():
            return Incident(words.FILLS_THE_DECK, "deck-9", cards_lost=lost, seconds=0.8)
        case events.Stepped() if isinstance(beat.events[-1], events.Gripped):
            return Incident(words.GRIPS, "effect-grip-16", seconds=0.6)
    return None


def draw_incident(canvas: Canvas, incident: Incident, badges: Sequence[Badge], y: int) -> None:
    """A row of pictures, 16 px high, that leaves the corner free for a prompt. Under it, words."""
    x, rival = 66, None if incident.rival is None else badges[incident.rival]
    if rival and incident.by_rival:
        draw_badge(canvas, rival, x + 7, y + 8, 15)
        x += 17
    canvas.centre(incident.picture, x + 8, y + 8)
    x += 18
    if incident.points:
        canvas.text(f"{incident.points:+}", x - 1, y + 3)
        x += 12
    if rival and not incident.by_rival:
        if incident.points:
            canvas.centre("chevron-left", x + 1, y + 8)
            x += 4
        draw_badge(canvas, rival, x + 7, y + 8, 15)
        x += 17
    if incident.direction is not None:
        canvas.stamp(arrow(incident.direction), x + 1, y + 2)
    elif not incident.points:
        cards.draw_cost(canvas, x, y + 4, incident.cards_lost)
    canvas.say(incident.caption, 97, 42)
