"""The doctor and the other commands, as people with and without permission would type them."""

import re

import pytest

from tests.vm.box import INSTANT, PINS
from tests.vm.guest import wait_for
from tests.vm.twin import start_a_game


def examine(box, user="pi"):
    """The exit status, and each complaint with its cure."""
    status, said = box.attempt("monkeyspin doctor", user)
    print(said)
    return status, "\n".join(re.findall(r"^(?:FAIL|warn).*\n +-> .+", said, re.MULTILINE))


def test_a_healthy_box_passes_and_plays_on(box):
    box.start_afresh(f'{INSTANT}[board]\nport = "/dev/ttyACM0"\n')
    box.run("systemctl start test-rig-board")
    twin = start_a_game(box)
    assert examine(box) == (0, "")
    twin.flick()
    twin.compare()


def test_an_unplugged_oled(box):
    box.start_afresh()
    box.set_i2c(plugged=False)
    status, complaints = examine(box)
    assert status == 1
    assert re.search("nothing answers at 0x3C\n.*Check its wires", complaints)


def test_a_pin_that_something_else_holds(box):
    box.start_afresh()
    pin = box.first_gpio() + PINS.red
    box.run(f"systemctl stop monkeyspin; echo {pin} >/sys/class/gpio/export")
    try:
        assert box.attempt("systemctl start monkeyspin")[0] != 0
        status, complaints = examine(box)
    finally:
        box.run(f"echo {pin} >/sys/class/gpio/unexport")
    assert status == 1
    assert f"GPIO {PINS.red} (red) is held by sysfs" in complaints
    box.wait_until_ready()


@pytest.mark.parametrize("back_end", ["gpiod", "lgpio"])
def test_a_second_daemon_is_told_who_has_the_pins(box, back_end):
    box.start_afresh()
    status, said = box.attempt(f"GPIOZERO_PIN_FACTORY={back_end} monkeyspin run", "pi", seconds=120)
    assert status == 1
    assert re.fullmatch(
        f"the pins use {back_end}\nmonkeyspin: GPIO .* is busy: .*stop monkeyspin`", said
    )


def test_a_mistake_in_the_config_is_on_the_screen_and_in_the_report(box):
    box.start_afresh("[play]\npace = 'brisk'\n")
    heading = (0, 0, 128, 1)
    wait_for("a lit heading", lambda: box.panel.image().crop(heading).getextrema()[0])
    assert "brisk" in box.service("StatusText")
    status, complaints = examine(box)
    assert status == 2
    assert "brisk" in complaints


def test_somebody_without_the_groups_is_told_which(box):
    box.start_afresh()
    box.run("useradd --create-home visitor")
    status, said = box.attempt("monkeyspin history", "visitor")
    assert status == 1
    assert "sudo adduser $USER monkeyspin" in said
    status, complaints = examine(box, "visitor")
    assert status == 1
    assert set(re.findall(r"adduser \$USER (\w+)", complaints)) == {"gpio", "i2c", "monkeyspin"}
