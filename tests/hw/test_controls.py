import gc
import random
import threading

import pytest
from gpiozero.pins.mock import MockFactory

from monkeyspin_hw.config import PinConfig, SpinnerConfig
from monkeyspin_hw.contacts import SETTLE_SECONDS
from monkeyspin_hw.controls import Controls, switch_pins
from monkeyspin_hw.wires import Wires
from tests.hw.rig import Rig, picture

PINS = {"A": 17, "B": 27, "R": 5, "G": 26}
CLOCKWISE, ANTICLOCKWISE = "A0 B0 A1 B1 ", "B0 A0 B1 A1 "
HALF_STEP = SpinnerConfig(kind="half-step")


def edges(rig, text, gap=0.001):
    """`A0` is pin A falling."""
    for pin, level in text.split():
        rig.box.pins.pin(PINS[pin]).ground(level == "0")
        rig.clock.now += gap


def detents(rig):
    return [value for control, value in rig.happened() if control == "knob"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (CLOCKWISE, [1]),
        (ANTICLOCKWISE, [-1]),
        (CLOCKWISE + ANTICLOCKWISE + CLOCKWISE, [1, -1, 1]),
        ("A0 A1 A0 B0 B1 B0 A1 A0 A1 B1 B0 B1", [1]),
        ("A0 B0 A1 A0 B1 A1", []),
        ("A0 B0", []),
    ],
)
def test_a_full_step_encoder(text, expected):
    rig = Rig()
    edges(rig, text)
    assert detents(rig) == expected


@pytest.mark.parametrize(
    ("grounded", "first", "second"), [((), "A0 B0", "A1 B1"), ((17, 27), "A1 B1", "A0 B0")]
)
def test_a_half_step_encoder_from_either_rest(grounded, first, second):
    rig = Rig(grounded, spinner=HALF_STEP)
    edges(rig, first)
    assert detents(rig) == [1]
    rig.clock.now += 5
    edges(rig, second)
    assert detents(rig) == [1, 1]


def test_the_kind_and_direction_of_the_knob_can_change_in_play():
    rig = Rig(spinner=SpinnerConfig(reverse=True))
    edges(rig, CLOCKWISE + "A0 B0")
    assert detents(rig) == [-1]
    rig.parts.controls.set_knob(half_step=True, reverse=False)
    edges(rig, "B1 A1 " + CLOCKWISE)
    assert detents(rig) == [-1, -1, 1, 1]


def test_a_hundred_fast_detents_keep_their_times_while_the_oled_is_written():
    rig = Rig()
    rig.box.oled.on_transfer = lambda _: turns and edges(rig, turns.pop())
    turns = [CLOCKWISE * 50] * 2
    rig.show(picture(border=True))
    assert detents(rig) == [1] * 100
    assert [time for *_, time in rig.events] == pytest.approx(
        [0.003 + 0.004 * n for n in range(100)]
    )


def test_a_press_counts_at_its_first_edge():
    rig = Rig()
    rig.clock.now = 7
    edges(rig, "R0", gap=0)
    assert rig.parts.controls.read(7) == [("red", 1, 7)]


@pytest.mark.parametrize("read_between", [True, False])
def test_two_presses_of_10_ms(read_between):
    rig = Rig()
    for _ in range(2):
        edges(rig, "R0 R1", gap=0.01)
        rig.clock.now += 5
        if read_between:
            rig.step()
    assert rig.happened() == [("red", 1), ("red", 0)] * 2
    assert [time for *_, time in rig.events] == pytest.approx([0, 0.01, 5.02, 5.03])


@pytest.mark.parametrize("gap", [0.0001, 0.001, 0.005])
def test_a_pad_that_bounces_five_times_each_way_is_one_press(gap):
    rig = Rig()
    for text in ("R0 R1 " * 5 + "R0", "R1 R0 " * 5 + "R1"):
        for edge in text.split():
            edges(rig, edge, gap)
            rig.step()
        rig.clock.now += 0.1
    assert rig.happened() == [("red", 1), ("red", 0)]


def test_a_bounce_that_arrives_late_and_an_edge_at_a_time_is_one_press():
    pins = MockFactory()
    pins.ticks = lambda: 10.0
    controls = Controls(PinConfig(), SpinnerConfig(), Wires(pins, lambda: 10.0, *[None] * 3))
    pad = pins.pin(PINS["R"])
    controls.start(lambda: None)
    pad._change_state(False)  # It came to rest before the first edge was passed on.
    events = []
    for ticks, level in ((9.900, 0), (9.901, 1), (9.902, 0)):
        pad.when_changed(ticks, level)
        events += controls.read(10)
    assert events == [("red", 1, pytest.approx(9.9))]


def test_there_is_a_deadline_only_while_a_contact_settles():
    rig = Rig()
    assert rig.step() is None
    edges(rig, "R0 R1", gap=0.01)
    rig.clock.now = rig.step()
    assert rig.clock.now == pytest.approx(0.01 + SETTLE_SECONDS)
    assert rig.step() is None
    assert rig.happened() == [("red", 1), ("red", 0)]


def test_a_release_whose_edge_was_lost_is_found_on_the_pin():
    rig = Rig()
    edges(rig, "R0")
    rig.box.pins.delivering = False
    edges(rig, "R1", gap=0.1)
    assert rig.happened() == [("red", 1), ("red", 0)]


def test_a_pad_stuck_from_the_start_gives_nothing_and_blocks_nothing():
    rig = Rig(grounded=[PINS["R"]])
    edges(rig, "G0 G1 R1", gap=0.1)
    assert rig.happened() == [("green", 1), ("green", 0)]
    edges(rig, "R0")
    assert rig.happened()[2:] == [("red", 1)]


def test_presses_and_releases_alternate_and_end_true_whatever_the_noise():
    noise = random.Random(1)
    rig = Rig()
    for _ in range(3000):
        edges(rig, noise.choice(["R0", "R1"]), gap=noise.choice([0, 0.002, 0.019, 0.02, 0.3]))
        if noise.random() < 0.3:
            rig.step()
    edges(rig, "R1", gap=1)
    happened = rig.happened()
    assert len(happened) > 100
    assert happened == [("red", 1), ("red", 0)] * (len(happened) // 2)


def test_every_control_survives_garbage_collection_with_no_thread():
    threads = set(threading.enumerate())
    rig = Rig()
    gc.collect()
    for switch in rig.box.switches.values():
        switch.hold(True)
    edges(rig, CLOCKWISE)
    assert rig.happened() == [(name, 1) for name in (*switch_pins(PinConfig()), "knob")]
    assert set(threading.enumerate()) <= threads


def test_a_callback_never_raises(caplog):
    rig = Rig()
    rig.parts.controls.start(lambda: 1 / 0)
    edges(rig, "R0")
    assert rig.happened() == [("red", 1)]
    assert "ZeroDivisionError" in caplog.text


def test_the_death_of_the_input_thread_is_noticed():
    rig = Rig()
    assert rig.parts.controls.alive()
    rig.box.faults["input-thread"](True)
    edges(rig, "R0")
    assert not rig.parts.controls.alive()
    assert rig.happened() == []


@pytest.mark.parametrize(("ticks", "expected"), [(499.75, 9.75), (1.7e9, 10), (3.0, 10)])
def test_edge_times_move_onto_our_clock_unless_their_origin_is_foreign(ticks, expected):
    pins = MockFactory()
    pins.ticks = lambda: 500.0
    controls = Controls(PinConfig(), SpinnerConfig(), Wires(pins, lambda: 10.0, *[None] * 3))
    controls.start(lambda: None)
    pins.pin(PINS["R"]).when_changed(ticks, 0)
    assert controls.read(9) == [("red", 1, expected)]
