"""What reaches the buzzer's pin, however late its worker is. tests/vm hears the real back ends."""

from itertools import pairwise

import pytest

from monkeyspin.ui import tunes
from tests.hw.rig import Rig

TUNE = (10.0, [(440, 0.25), (0, 0.25), (880, 0.5)])
TICKS = (10.0, tunes.ticks(0.02 * tick + 0.001 * tick**2 for tick in range(1, 41)))


def play(rig, sound, start, late=0.0):
    """Each note that the pin has had, as its start, length and hertz."""
    due = start
    while due is not None:
        rig.clock.now = due + late
        due = rig.parts.buzzer.show(sound, rig.clock.now)
    assert rig.box.tone == 0
    return [
        (round(on, 4), round(off - on, 4), hertz)
        for (on, hertz), (off, _) in pairwise(rig.box.tones)
        if hertz
    ]


def test_a_tune_keeps_its_beat_and_leaves_the_pwm_off():
    rig = Rig()
    assert play(rig, TUNE, 9) == [(10, 0.25, 440), (10.5, 0.5, 880)]
    assert rig.box.pins.pin(12).frequency is None


@pytest.mark.parametrize("late", [0, 0.005, 0.015])
def test_every_tick_sounds_by_itself_and_the_last_is_on_time(late):
    on_time, notes = play(Rig(), TICKS, 10), play(Rig(), TICKS, 10, late)
    assert len(notes) == 40
    assert min(length for _, length, _ in notes) >= 0.008
    assert all(start + length < after for (start, length, _), (after, _, _) in pairwise(notes))
    assert notes[-1][0] == pytest.approx(on_time[-1][0] + late, abs=0.001)


def test_overdue_notes_are_shortened_until_the_beat_is_caught():
    assert play(Rig(), TUNE, 10.75) == [(10.75, 0.008, 440), (10.758, 0.242, 880)]


def test_after_a_long_stall_old_notes_are_dropped():
    assert play(Rig(), TUNE, 15) == []


def test_a_new_tune_ends_the_old_but_not_before_its_due_notes_have_sounded():
    rig = Rig()
    rig.parts.buzzer.show((10.0, [(0, 0.1), (440, 0.5), (660, 0.5)]), 10)
    assert play(rig, (10.2, [(880, 0.1)]), 10.2) == [(10.2, 0.008, 440), (10.208, 0.092, 880)]


@pytest.mark.parametrize(("after", "length"), [(0.001, 0.008), (0.1, 0.1)])
def test_silence_cuts_a_note_once_it_has_been_audible(after, length):
    rig = Rig()
    rig.clock.now = 10
    rig.parts.buzzer.show(TUNE, 10)
    assert play(rig, (10 + after, ()), 10 + after) == [(10, length, 440)]


def test_closing_silences_it():
    rig = Rig()
    rig.parts.buzzer.show(TUNE, 10)
    assert rig.box.tone == 440
    rig.parts.buzzer.close()
    assert rig.box.tone == 0
