"""What the OLED is showing, in terms that let a table screen keep time with it."""

import math
from collections.abc import Mapping

from monkeyspin.shell.director import Director
from monkeyspin.shell.timeline import Timeline


def cue_of(director: Director) -> Mapping[str, object]:
    """It is public, and stays the same from frame to frame of one scene."""
    presenter = director.game.presenter
    at_the_box = presenter.at_the_box() if presenter else []
    return {
        "story": _story(director.timeline),
        "paused": director.game.paused,
        "at_box": at_the_box[0] if at_the_box else None,
        "shows": director.timeline.screen.cue(),
    }


def _story(timeline: Timeline) -> Mapping[str, object] | None:
    """The next scene that tells of an event. A lesson before it keeps it waiting."""
    scenes = [one for one in timeline.asides or timeline.story if one.outcome_number is not None]
    if not scenes:
        return None
    outcome = scenes[0].outcome_number
    told = (one for one in scenes if one.outcome_number == outcome and one.event_index is not None)
    scene = next(told, scenes[0])
    playing, event = scene is timeline.screen and not timeline.frozen, scene.event_index
    return {
        "outcome": outcome,
        "event": event,
        "until": None if event is None else event + scene.event_count,
        "playing": playing,
        "seconds": round(scene.due / timeline.speed, 3)
        if playing and scene.due < math.inf
        else None,
    }
