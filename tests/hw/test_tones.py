"""Choosing the kernel's PWM or lgpio for the buzzer, and saying so if neither can sound."""

import importlib.util
import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from gpiozero.pins.mock import MockFactory

from monkeyspin_hw import pwm
from monkeyspin_hw.buzzer import Buzzer
from monkeyspin_hw.errors import HardwareError
from monkeyspin_hw.tones import open_tone
from tests.hw import pwm_files

PINS = SimpleNamespace(chip=0)


@pytest.fixture(autouse=True)
def lgpio(monkeypatch, tmp_path, caplog):
    caplog.set_level("INFO")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(pwm, "ROOT", tmp_path)
    source = Path(__file__).with_name("fake_lgpio.py")
    spec = importlib.util.spec_from_file_location("lgpio", source)
    spec.loader.exec_module(lgpio := importlib.util.module_from_spec(spec))
    lgpio.labels[0] = "pinctrl-bcm2835"
    monkeypatch.setitem(sys.modules, "lgpio", lgpio)
    return lgpio


@pytest.mark.skipif(sys.platform != "linux", reason="it looks in /proc")
@pytest.mark.parametrize(("pin", "number"), [(12, 0), (13, 1)])
@pytest.mark.parametrize("device", ["3f20c000.pwm", "1f00098000.pwm"])
def test_the_kernel_is_never_given_a_duty_cycle_above_the_period(
    tmp_path, monkeypatch, lgpio, pin, number, device
):
    pwm_files.route(tmp_path, pin)
    pwm_files.add_chip(tmp_path, "1f0009c000.pwm", 0)  # A Pi 5's fan.
    channel = pwm_files.export(pwm_files.add_chip(tmp_path, device), number)
    state, waves = {"period": 1_000_000, "duty_cycle": 500_000, "enable": 1}, []

    def write(descriptor, value):
        file = Path(f"/proc/self/fd/{descriptor}").readlink()
        assert file.parent == channel
        state[file.name] = int(value)
        assert state["duty_cycle"] <= state["period"]
        if state["enable"] and state["duty_cycle"]:
            waves.append((1e9 / state["period"], state["duty_cycle"] / state["period"]))

    monkeypatch.setattr(os, "write", write)
    now, sound = 0, (0, [(250, 1), (4000, 1), (500, 1)])
    buzzer = Buzzer(open_tone(pin, PINS), lambda: now)
    while now is not None:
        now = buzzer.show(sound, now)
    assert waves == [(250, 0.5), (4000, 0.5), (500, 0.5)]
    assert not state["enable"]
    assert lgpio.open_chips == []
    buzzer.close()


def test_a_driver_that_comes_late_is_waited_for_and_so_is_its_channel(tmp_path, monkeypatch):
    pwm_files.route(tmp_path, 13)
    tone, made = open_tone(13, PINS), []

    def meanwhile(seconds):
        made.append(pwm_files.export(made[0], 1) if made else pwm_files.add_chip(tmp_path))

    monkeypatch.setattr(pwm.time, "sleep", meanwhile)
    tone.stop()
    tone.close()
    assert (made[0] / "export").read_text() == "1"


def test_pwm_that_does_not_work_is_an_error_every_time_and_not_replaced(tmp_path, monkeypatch):
    monkeypatch.setattr(pwm, "_BOOT_SECONDS", 0)
    pwm_files.route(tmp_path, 12)
    buzzer = Buzzer(open_tone(12, PINS), lambda: 0)
    for now in 0, 5:
        with pytest.raises(OSError, match="no driver"):
            buzzer.show((0, ()), now)


def test_any_other_pin_gets_whole_notes_from_lgpio(tmp_path, lgpio, caplog):
    pwm_files.route(tmp_path, 12)
    tone = open_tone(21, PINS)
    assert caplog.messages == ["the buzzer uses lgpio, since the kernel's PWM is not on GPIO 21"]
    for hertz in 2200, 20:
        tone.start(hertz, 0.008)
        tone.stop()
    assert lgpio.queued == [(21, 2200, 18), (21, 20, 1)]
    tone.start(440, 60)
    tone.stop()
    assert lgpio.queued == []
    tone.close()
    assert lgpio.open_chips == []


def test_a_busy_pin_is_named(lgpio):
    lgpio.busy.add(12)
    with pytest.raises(HardwareError, match=r"GPIO 12 \(buzzer\) is busy"):
        open_tone(12, PINS)
    assert lgpio.open_chips == []


def test_a_buzzer_that_cannot_sound_says_why(monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "lgpio", None)
    assert open_tone(12, PINS) is None
    assert open_tone(12, MockFactory()) is None
    assert caplog.messages == [
        "the buzzer cannot sound: GPIO 12 has no PWM, and lgpio is missing",
        "the buzzer cannot sound: this pin factory has no PWM",
    ]
