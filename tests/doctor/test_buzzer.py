"""What makes the buzzer's tones."""

import re

from monkeyspin.doctor import buzzer
from tests.hw import pwm_files


def test_the_kernel_s_pwm_needs_its_driver_and_the_group(pi, examine):
    pwm_files.route(pi.root, 12)
    examine(0, "cannot sound.*no driver")
    pwm_files.add_chip(pi.root)
    examine(0, "cannot sound: the group gpio.*installer")
    pi.groups["export"] = "gpio"
    assert re.search("buzzer +the kernel's PWM", examine(0))


def test_lgpio_serves_until_the_reboot_if_it_is_installed(pi, examine, monkeypatch):
    assert re.search("buzzer +lgpio", examine(0))
    pi.put("run/monkeyspin-needs-reboot", b"PWM")
    examine(0, "lgpio.*sudo reboot")
    monkeypatch.setattr(buzzer, "find_spec", lambda name: None)
    examine(0, "cannot sound.*lgpio is missing")


def test_a_pin_that_has_another_job_now(pi, examine):
    pwm_files.route(pi.root, 12)
    pi.config.write_text("[pins]\nbuzzer = false\nred = 12")
    examine(0, r"GPIO 12 \(red\) is also set up for PWM.*Remove the line")
