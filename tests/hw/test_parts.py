import subprocess
import sys

import pytest
from gpiozero.pins.mock import MockFactory

from monkeyspin_hw.buzzer import Buzzer
from monkeyspin_hw.config import BoardConfig, HardwareConfig, OledConfig, PinConfig
from monkeyspin_hw.errors import HardwareError
from monkeyspin_hw.parts import open_parts
from monkeyspin_sim.box import Box
from monkeyspin_sim.clock import VirtualClock
from tests.hw.rig import Rig

TUNE = (10.0, [(440, 0.25), (0, 0.25), (880, 0.5)])


def test_only_what_is_fitted_is_opened():
    bare = Rig(pins=PinConfig(buzzer=None)).parts
    assert (bare.board, bare.buzzer, bare.lamps) == (None, None, None)
    full = Rig(pins=PinConfig(red_lamp=20), board=BoardConfig(port="sim")).parts
    assert None not in (full.board, full.buzzer, full.lamps)


def test_a_pin_used_twice_is_named_and_leaves_no_pin_claimed():
    box = Box(HardwareConfig(), VirtualClock())
    clashing = HardwareConfig(oled=OledConfig(interface="spi", reset_pin=5))
    with pytest.raises(HardwareError, match=r"GPIO 5 \(reset_pin\) is used twice") as kept_alive:
        open_parts(clashing, box.wires)
    assert open_parts(HardwareConfig(oled=OledConfig(interface="spi")), box.wires)
    assert "\n" not in str(kept_alive.value)


def test_the_buzzer_plays_a_tune_by_saying_when_each_note_is_due():
    rig = Rig()
    due = 9.0
    while due is not None:
        rig.clock.now = due
        due = rig.parts.buzzer.show(TUNE, due)
    assert list(rig.box.tones) == [(10, 440), (10.25, 0), (10.5, 880), (11, 0)]
    assert rig.box.pins.pin(12).frequency is None


def test_a_late_buzzer_skips_to_the_present_note_and_closing_silences_it():
    rig = Rig()
    assert rig.parts.buzzer.show(TUNE, 10.75) == 11
    assert rig.box.tone == 880
    rig.parts.buzzer.close()
    assert rig.box.tone == 0


def test_pins_without_pwm_make_a_silent_buzzer():
    pins = MockFactory()
    assert Buzzer(12, pins).show(TUNE, 10) == 10.25
    assert not pins.pin(12).state


def test_lamps_light_the_named_pads_that_have_one():
    rig = Rig(pins=PinConfig(red_lamp=20, blue_lamp=21))
    for asked, lit in ({"red", "green"}, {"red"}), ({"blue"}, {"blue"}):
        rig.parts.lamps.show(frozenset(asked), 0)
        assert rig.box.lamps == lit
    rig.parts.lamps.close()
    assert rig.box.lamps == set()


def test_the_drivers_import_no_library_before_its_part_is_used():
    code = "import sys, monkeyspin_hw.parts; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"serial", "spidev", "smbus2", "lgpio", "luma.oled"} & set(modules)
