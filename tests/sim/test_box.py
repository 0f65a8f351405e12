import math
import os
import select

import pytest

from monkeyspin_hw.config import EDGES_PER_CLICK, BoardConfig, OledConfig, PinConfig, SpinnerConfig
from monkeyspin_sim.driver import Driver
from tests.hw.rig import Rig, picture

FAULT_NAMES = (
    *("oled", "board", "i2c-command", "i2c-data", "input-thread", "noise"),
    *(f"stuck-{control}" for control in PinConfig().switches()),
)


def test_the_faults_that_scripts_may_name_are_the_ones_that_the_box_has():
    assert tuple(Rig().box.faults) == FAULT_NAMES


@pytest.mark.parametrize("kind", EDGES_PER_CLICK)
@pytest.mark.parametrize("reverse", [False, True])
def test_the_knob_is_the_one_that_the_settings_describe(kind, reverse):
    rig = Rig(spinner=SpinnerConfig(kind, reverse))
    directions = [1, 1, 1, -1, 1, -1, -1, -1, -1]
    for direction in directions:
        rig.box.knob.click(direction)
        rig.wait(0.01)
    assert rig.happened() == [("knob", direction) for direction in directions]


def test_contacts_bounce_and_pins_keep_no_history():
    rig = Rig()
    edges = []
    rig.parts.controls.start(lambda: edges.append(None))
    for held in (True, False) * 50:
        rig.box.switches["red"].hold(held)
    assert len(edges) > 200
    assert len(rig.box.pins.pin(5).states) == 1


def test_a_stuck_pad_stays_down_when_the_finger_lifts():
    box = Rig().box
    box.faults["stuck-red"](True)
    box.switches["red"].hold(False)
    assert not box.pins.pin(5).state
    box.faults["stuck-red"](False)
    assert box.pins.pin(5).state


def test_i2c_takes_nine_clocks_a_byte_and_can_block_for_them(monkeypatch):
    oled = Rig().box.oled
    slept = []
    monkeypatch.setattr("time.sleep", slept.append)
    oled.hertz, oled.real_time = 100_000, True
    oled.open_i2c(1, 0x3C).data(bytes(1024))
    assert (oled.bus_bytes, oled.data_bytes) == (1026, 1024)
    assert [oled.busy_until] == slept == [pytest.approx(1026 * 9 / 100_000)]


def test_nothing_answers_at_another_address():
    with pytest.raises(OSError, match="Remote I/O"):
        Rig().box.oled.open_i2c(1, 0x3D).data(b"\0")


def test_a_controller_that_was_not_set_up_shows_noise_or_nothing():
    sh1106, ssd1306 = Rig(oled=OledConfig(driver="sh1106")).box.oled, Rig().box.oled
    for oled in sh1106, ssd1306:
        oled.open_i2c(1, 0x3C).command(0xAF)
    assert 3000 < sh1106.image().histogram()[0] < 5000
    assert ssd1306.image().getbbox() is None


def test_the_controller_mirrors_and_inverts_and_waits_for_a_late_argument():
    rig = Rig()
    rig.show(picture((3, 9)))
    oled = rig.box.oled
    link = oled.open_i2c(1, 0x3C)
    link.command(0xA0, 0xC0, 0x81)
    link.command(0x33)
    assert oled.image().getbbox() == (124, 54, 125, 55)
    assert oled.brightness == 0.2
    link.command(0xA7)
    assert oled.image().histogram()[0] == 1


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pty")
def test_a_real_port_gets_the_frames_and_the_model_mirrors_them():
    far_end, port = os.openpty()
    rig = Rig(board=BoardConfig(port=os.ttyname(port)))
    try:
        for rig.clock.now in 0, 2, 2.1:
            rig.parts.board.show(b"\xff\0\0" + bytes(765), rig.clock.now)
        assert select.select([far_end], [], [], 5)[0]
        assert os.read(far_end, 3) == b"Ada"
        assert rig.box.board.image().getbbox() == (0, 0, 1, 1)
        rig.box.faults["board"](True)
        with pytest.raises(OSError, match="unplugged"):
            rig.parts.board.show(bytes(768), 3)
    finally:
        rig.parts.board.close()
        os.close(far_end)
        os.close(port)


@pytest.mark.parametrize("kind", EDGES_PER_CLICK)
def test_noise_reaches_the_pins_and_is_neither_a_press_nor_a_click(kind):
    rig = Rig(spinner=SpinnerConfig(kind), pins=PinConfig(left=20, active_high=("red",)))
    edges = []
    rig.parts.controls.start(lambda: edges.append(None))
    driver = Driver(rig.box, rig, rig.clock)
    driver.break_("noise")
    driver.wait(10)
    assert len(edges) == 2 * rig.box.noise.spikes > 1000
    driver.hold("red", 1)
    driver.turn(2)
    driver.mend("noise")
    assert rig.happened() == [("red", 1), ("red", 0), ("knob", 1), ("knob", 1)]
    assert rig.box.step() == math.inf
