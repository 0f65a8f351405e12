"""How long each part of a round's driving takes: little for plain driving, most for mishaps."""

from collections.abc import Sequence
from itertools import zip_longest

from monkeyspin.games.spin.rules import events
from monkeyspin.games.spin.screens.drive import Drive
from monkeyspin.ui.drawing.players import ROBOT

_SETTING_OFF = 0.6
_STEP = 0.18
_STEP_WITH_FRUIT = 0.32
_REST_AFTER_A_DRIVE = 0.5
_BOTS_SHARE = 0.7
"""A bot gets this share of the seconds above, as nobody is waiting to see how its card does."""

_BUDGET_FOR_A_BOT = 1.95
_BUDGET_FOR_A_PERSON = 2.7
"""Seconds for each car, in the two rounds of a hand that follow with no choice between."""
_MORE_FOR_A_SINGLE_ROUND = 1.35

_MOST_HURRIED = 0.42
"""No scene is cut to less than this share of its time."""
_MISHAPS = (events.Slipped, events.Bumped, events.Stole, events.Pushed)


def give_time(scenes: Sequence[Drive], is_one_of_two: bool = False) -> None:
    """A round that is over its budget hurries its plain driving first, and only then the rest."""
    for scene, following in zip_longest(scenes, scenes[1:]):
        ends_a_drive = not following or isinstance(following.beat.event, events.SetOff)
        scene.rest = _REST_AFTER_A_DRIVE * ends_a_drive
        scene.due = _seconds(scene) + scene.rest
        if scene.badges[scene.beat.seat].face == ROBOT and not scene.incident:
            _scale(scene, _BOTS_SHARE)
    if not scenes:
        return
    budget = (1 if is_one_of_two else _MORE_FOR_A_SINGLE_ROUND) * sum(
        _BUDGET_FOR_A_BOT if badge.face == ROBOT else _BUDGET_FOR_A_PERSON
        for badge in scenes[0].badges
    )
    mishaps = [scene for scene in scenes if isinstance(scene.beat.event, _MISHAPS)]
    for group in ([scene for scene in scenes if scene not in mishaps], mishaps):
        excess = sum(scene.due for scene in scenes) - budget
        if group and excess > 0:
            share = max(_MOST_HURRIED, 1 - excess / sum(scene.due for scene in group))
            for scene in group:
                _scale(scene, share)


def _seconds(scene: Drive) -> float:
    if scene.incident:
        return scene.incident.seconds
    if isinstance(scene.beat.event, events.SetOff):
        return _SETTING_OFF
    return _STEP_WITH_FRUIT if scene.picks_up else _STEP


def _scale(scene: Drive, share: float) -> None:
    scene.due *= share
    scene.rest *= share
