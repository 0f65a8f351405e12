"""The report as a whole, the config, and machines that are no Pi."""

import re
import sys

import pytest


def test_a_healthy_box_passes_every_check_and_is_left_as_it_was(pi, examine):
    before = set(pi.root.rglob("*"))
    subjects = re.findall(r"^ok +(.{12})", examine(0), re.MULTILINE)
    assert [subject.strip() for subject in subjects] == [
        "config", "groups", "pin factory", "GPIO chip", "pins", "buzzer", "I2C bus", "OLED",
        "LED board", "saves", "service",
    ]  # fmt: skip
    assert set(pi.root.rglob("*")) == before


def test_a_bad_config_exits_with_2_and_the_rest_is_still_checked(pi, examine):
    pi.config.write_text("[pins]\nred = 6")
    pi.on_the_bus.clear()
    examine(2, r"config\.toml.*twice", "nothing answers")


def test_a_config_that_the_service_does_not_read_is_pointed_out(pi, examine):
    pi.config = pi.root / "mine.toml"
    pi.put("mine.toml")
    examine(0, r"service does not read it.*--config .*config\.toml")


@pytest.mark.parametrize("platform", ["darwin", "linux"])
def test_a_laptop_is_sent_to_the_simulator_and_its_files_are_still_checked(
    pi, examine, monkeypatch, platform
):
    monkeypatch.setattr(sys, "platform", platform)
    pi.put("proc/cpuinfo", b"model name\t: Intel(R) Core(TM)\n")
    pi.device("i2c-1").unlink()
    pi.service = None
    examine(1, "not a Raspberry Pi.*monkeyspin sim")
    pi.config.write_text("[pins]\nred = 6")
    pi.put("saves")
    examine(2, "twice", "not a Raspberry Pi", "not a directory")


def test_a_pi_may_tell_its_revision_only_in_the_device_tree(pi, examine):
    pi.put("proc/cpuinfo")
    pi.put("proc/device-tree/system/linux,revision", bytes.fromhex("00902120"))
    examine(0)


def test_a_bad_config_still_says_where_the_oled_is(pi, examine):
    pi.config.write_text("oled.address = 0x3D\nplay.pase = 'fast'")
    pi.on_the_bus = {0x3D}
    examine(2, "no key 'pase'")
