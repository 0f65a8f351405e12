import gc
import threading
from dataclasses import replace

import pytest
from gpiozero.pins.mock import MockFactory

from monkeyspin_hw.config import PinConfig, SpinnerConfig
from monkeyspin_hw.controls import Controls
from monkeyspin_hw.presets import PRESETS
from monkeyspin_hw.wires import Wires
from tests.hw.rig import Rig, picture

PINS = {"A": 17, "B": 27, "R": 5, "G": 26, "K": 16}
CLOCKWISE, ANTICLOCKWISE = "A0 B0 A1 B1 ", "B0 A0 B1 A1 "
RED = [("red", 1), ("red", 0)]


def edges(rig, text, gap=0.001):
    """`A0` is pin A falling. Nothing reads the controls meanwhile."""
    for pin, level in text.split():
        rig.box.pins.pin(PINS[pin]).ground(level == "0")
        rig.clock.now += gap


def watched_edges(rig, text, gap):
    for edge in text.split():
        edges(rig, edge, gap=0)
        rig.wait(gap)


def detents(rig):
    return [value for control, value in rig.happened() if control == "knob"]


def detents_of_each(rig, clicks):
    totals = []
    for click in clicks:
        rig.events.clear()
        edges(rig, click)
        totals.append(detents(rig))
    return totals


def press(rig, switch, seconds=0.08):
    for held, lasting in (True, seconds), (False, 0.05):
        rig.box.switches[switch].hold(held)
        rig.wait(lasting)


# The knob


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (CLOCKWISE, [1]),
        (ANTICLOCKWISE, [-1]),
        (CLOCKWISE + ANTICLOCKWISE + CLOCKWISE, [1, -1, 1]),
        ("A0 A1 A0 B0 B1 B0 A1 A0 A1 B1 B0 B1", [1]),
        ("A0 B0 B1 A1", []),
        ("A0 B0", []),
    ],
)
def test_a_full_step_encoder(text, expected):
    rig = Rig()
    edges(rig, text)
    assert detents(rig) == expected


def test_a_knob_that_rests_with_both_pins_low():
    clicks = ["A1 B1 A0 B0"] * 2 + ["B1 A1 B0 A0"] * 2
    assert detents_of_each(Rig(grounded=(17, 27)), clicks) == [[1], [1], [-1], [-1]]


def test_a_knob_with_an_edge_in_its_detent():
    clicks = ["A0 B0 A1", "B1 A0 B0 A1 B1", "A0 B0 A1", "A0 B1 A1"]
    assert detents_of_each(Rig(), clicks) == [[1], [1], [1], [-1]]


@pytest.mark.parametrize(
    ("grounded", "first", "second"), [((), "A0 B0", "A1 B1"), ((17, 27), "A1 B1", "A0 B0")]
)
def test_a_half_step_encoder_from_either_rest(grounded, first, second):
    rig = Rig(grounded, spinner=SpinnerConfig(kind="half-step"))
    assert detents_of_each(rig, [first, second]) == [[1], [1]]


def test_a_quarter_step_encoder_gives_one_detent_for_an_edge_and_its_bounces():
    rig = Rig(spinner=SpinnerConfig(kind="quarter-step"))
    clicks = ["A0 A1 A0", "B0", "A1 B1 A0", "A1 A0 A1", "B0 B1"]
    assert detents_of_each(rig, clicks) == [[1], [1], [1, 1, 1], [-1], []]


def test_the_kind_and_direction_of_the_knob_can_change_in_play():
    rig = Rig(spinner=SpinnerConfig(reverse=True))
    edges(rig, CLOCKWISE + "A0 B0")
    assert detents(rig) == [-1]
    rig.parts.controls.set_knob("half-step", reverse=False)
    edges(rig, "B1 A1 " + CLOCKWISE)
    assert detents(rig) == [-1, -1, 1, 1]


def test_a_hundred_fast_detents_keep_their_times_while_the_oled_is_written():
    rig = Rig()
    rig.box.oled.on_transfer = lambda _: turns and edges(rig, turns.pop())
    turns = [CLOCKWISE * 50] * 2
    rig.show(picture(border=True))
    assert detents(rig) == [1] * 100
    assert [time for *_, time in rig.events] == pytest.approx(
        [0.002 + 0.004 * n for n in range(100)]
    )


# Switches


def test_a_press_counts_after_2_ms_and_keeps_the_time_of_its_edge():
    rig = Rig()
    rig.clock.now = 7
    edges(rig, "R0", gap=0)
    assert rig.parts.controls.read(7) == []
    assert rig.parts.controls.deadline() == 7.002
    assert rig.parts.controls.read(7.002) == [("red", 1, 7)]
    assert rig.parts.controls.deadline() is None


@pytest.mark.parametrize("work", [edges, watched_edges])
def test_two_presses_of_10_ms(work):
    rig = Rig()
    for _ in range(2):
        work(rig, "R0 R1", 0.01)
        rig.clock.now += 5
    assert rig.happened() == RED * 2
    assert [time for *_, time in rig.events] == pytest.approx([0, 0.01, 5.02, 5.03])
    assert rig.step() is None


@pytest.mark.parametrize("work", [edges, watched_edges])
@pytest.mark.parametrize("seconds", [0.000_05, 0.001, 0.0019])
def test_a_spike_is_no_press(work, seconds):
    rig = Rig()
    work(rig, "R0 R1", seconds)
    assert rig.happened() == []


@pytest.mark.parametrize("rest", [0.015, 0.001])
def test_a_train_of_spikes_neither_presses_back_nor_keeps_it_held(rest):
    rig = Rig()

    def spikes():
        for _ in range(250):
            watched_edges(rig, "K0", 0.001)
            watched_edges(rig, "K1", rest)

    spikes()
    assert rig.events == []
    watched_edges(rig, "K0", 0.1)
    spikes()
    assert [event[:2] for event in rig.events] == [("back", 1), ("back", 0)]


@pytest.mark.parametrize("gap", [0.0001, 0.001, 0.005])
def test_a_pad_that_bounces_five_times_each_way_is_one_press(gap):
    rig = Rig()
    for text in ("R0 R1 " * 5 + "R0", "R1 R0 " * 5 + "R1"):
        watched_edges(rig, text, gap)
        rig.wait(0.1)
    assert rig.happened() == RED


@pytest.mark.parametrize(
    ("level", "named", "expected"), [(0, 1, RED[:1]), (1, 0, [])], ids=["press", "spike"]
)
def test_the_pin_is_believed_over_an_edge_that_the_kernel_named_wrongly(level, named, expected):
    rig = Rig()
    pin = rig.box.pins.pin(PINS["R"])
    rig.box.pins.delivering = False
    pin.ground(not level)
    pin.when_changed(0, named)
    assert rig.happened() == expected


def test_a_release_that_was_named_wrongly_is_found_on_the_pin():
    rig = Rig()
    watched_edges(rig, "R0", 0.1)
    rig.box.pins.delivering = False
    edges(rig, "R1", gap=0)
    rig.box.pins.pin(PINS["R"]).when_changed(rig.clock.now, 0)
    assert rig.happened() == RED


@pytest.mark.parametrize(("length", "expected"), [(0.08, RED), (0.001, [])], ids=["press", "spike"])
@pytest.mark.parametrize("delay", [0.001, 0.01, 0.03, 1])
def test_a_closure_is_judged_by_its_length_however_late_its_edges_arrive(length, expected, delay):
    rig = Rig()
    rig.wait(1)
    for stamp, level in (1 - length, 0), (1, 1):
        rig.box.pins.pin(PINS["R"]).when_changed(stamp, level)
        rig.wait(delay)
    assert rig.happened() == expected


def test_a_pad_stuck_from_the_start_gives_nothing_and_blocks_nothing():
    rig = Rig(grounded=[PINS["R"]])
    watched_edges(rig, "R1 R0", 0.001)
    watched_edges(rig, "G0 G1 R1", 0.1)
    assert rig.happened() == [("green", 1), ("green", 0)]
    rig.wait(3)
    watched_edges(rig, "R0", 10)
    assert rig.happened()[2:] == [("red", 1)]


def test_an_active_high_switch_is_one_press_with_the_key():
    rig = Rig(pins=PinConfig(active_high=("back", "spinner_push")))
    assert rig.box.pins.pin(16).pull == "down"
    for switch in "back", "push", "red":
        press(rig, switch)
    assert rig.happened() == [("back", 1), ("back", 0), ("push", 1), ("push", 0), *RED]


def test_without_the_key_an_active_high_switch_is_never_held_for_long():
    rig = Rig(grounded=[PINS["K"]])
    for _ in range(2):
        watched_edges(rig, "K1", 0.3)
        watched_edges(rig, "K0", 60)
    (_, _, pressed), (_, _, released) = rig.events[2:]
    assert rig.happened() == [("back", 1), ("back", 0)] * 2
    assert released - pressed == pytest.approx(0.5)


# Other sets of controls


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_claims_only_its_own_pins_and_can_turn_push_and_go_back(preset):
    rig = Rig(hardware=PRESETS[preset])
    claimed = [pin for pin, users in rig.box.pins._reservations.items() if users]
    assert len(claimed) == len(rig.hardware.pins_in_use())
    for switch in "push", "confirm", "back":
        press(rig, switch)
    assert rig.happened() == [("push", 1), ("push", 0)] * 2 + [("back", 1), ("back", 0)]


@pytest.fixture
def joystick():
    return Rig(hardware=PRESETS["adafruit-oled-bonnet"])


def test_a_tap_of_a_joystick_is_one_detent_whatever_the_knob_is_set_to(joystick):
    joystick.parts.controls.set_knob("half-step", reverse=True)
    for way in "right", "left", "up", "down":
        press(joystick, way, 0.3)
    assert joystick.happened() == [("knob", 1), ("knob", -1)] * 2


def test_a_held_button_repeats_until_it_is_let_go(joystick):
    press(joystick, "left", 0.65)
    joystick.wait(5)
    assert joystick.events == [("knob", -1, pytest.approx(at)) for at in (0, 0.35, 0.47, 0.59)]


def test_a_joystick_pushed_askew_goes_one_way(joystick):
    joystick.box.switches["right"].hold(True)
    joystick.wait(0.01)
    press(joystick, "down")
    joystick.box.switches["right"].hold(False)
    assert detents(joystick) == [1]


def test_a_button_that_sticks_stops_repeating_and_the_others_work_again(joystick):
    joystick.box.faults["stuck-left"](True)
    joystick.box.faults["stuck-push"](True)
    joystick.wait(16)
    assert joystick.step() is None
    joystick.events.clear()
    press(joystick, "right")
    press(joystick, "confirm")
    assert joystick.happened() == [("knob", 1), ("push", 0), ("push", 1), ("push", 0)]


def test_buttons_and_a_knob_may_both_be_fitted():
    rig = Rig(pins=replace(PinConfig(), left=20, right=21))
    rig.box.knob.click(1)
    rig.wait(1)
    press(rig, "left")
    assert detents(rig) == [1, -1]


# Callbacks


def test_every_control_survives_garbage_collection_with_no_thread():
    threads = set(threading.enumerate())
    rig = Rig()
    gc.collect()
    for switch in rig.box.switches.values():
        switch.hold(True)
    edges(rig, CLOCKWISE)
    assert set(rig.happened()) == {(name, 1) for name in (*PinConfig().switches(), "knob")}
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
    controls = Controls(PinConfig(), SpinnerConfig(), Wires(pins, lambda: 10.0, *[None] * 4))
    controls.start(lambda: None)
    pin = pins.pin(PINS["R"])
    pin._change_state(False)
    pin.when_changed(ticks, 0)
    assert controls.read(10) + controls.read(11) == [("red", 1, expected)]
