"""What the drive scenes show is what the engine did, and every event is told with its cause."""

import inspect
from itertools import pairwise

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from monkeyspin.engine.game import Event
from monkeyspin.engine.registry import find_game
from monkeyspin.games.spin.rules import events
from monkeyspin.games.spin.screens.drive import cause_of
from monkeyspin.games.spin.screens.storyboard import storyboard
from tests.games.particulars import spin_rules
from tests.games.playout import playout

SPIN = find_game("spin-monkeys")
BETWEEN_DRIVES = {
    events.Placed,
    events.Dealt,
    events.Reshuffled,
    events.Aimed,
    events.Chose,
    events.Revealed,
    events.Ordered,
    events.RoundEnded,
}


def stills_of(steps):
    """Each move's stills, with the onlooker's view that the engine gives after it."""
    for (_, _, before), (_, happened, after) in pairwise(steps):
        yield list(storyboard(SPIN.view(before, None), happened)), SPIN.view(after, None)


@settings(
    max_examples=25,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
@given(st.data(), st.integers(2, 5), st.integers(0, 2**32))
def test_the_last_still_is_the_engine_s_position_and_the_car_is_always_in_sight(data, count, seed):
    rules = SPIN.read_rules(data.draw(spin_rules(count)))
    for stills, view in stills_of(playout(SPIN, rules, SPIN.colours[:count], seed)):
        if stills:
            assert (stills[-1].after.floor, stills[-1].after.cars) == (view.floor, view.cars)
        for still in filter(cause_of, stills):
            assert still.window.shows(still.after.cars[still.seat].at)


def test_every_event_of_a_drive_has_a_cause_to_show():
    rules = SPIN.read_rules({"max_rounds": 40, "kinds_left": 0})
    games = (playout(SPIN, rules, SPIN.colours, seed) for seed in range(8))
    told = {
        type(still.event)
        for steps in games
        for stills, _ in stills_of(steps)
        for still in stills
        if cause_of(still)
    }
    kinds = {kind for _, kind in inspect.getmembers(events, inspect.isclass)}
    untold = {kind for kind in kinds - told if Event in kind.__bases__}
    assert untold == BETWEEN_DRIVES
