"""`monkeyspin run` on an emulated Zero 2 W, through Linux's real drivers for its pins and buses."""

import re

import pytest

from monkeyspin_hw.config import PinConfig
from monkeyspin_hw.gpio import HOLDER_NAMES
from tests.arm import zero
from tests.arm.on_zero import BACK_ENDS, CONFIG, LAMPS

INPUTS = [*PinConfig().encoder(), *PinConfig().switches().values()]
DECODERS = {"i2c": zero.i2c_transfers, "spi": zero.spi_transfers}

each_back_end = pytest.mark.parametrize("back_end", BACK_ENDS)
each_bus = pytest.mark.parametrize("bus", DECODERS)


@pytest.fixture(scope="module")
def boot(tmp_path_factory):
    return zero.run(tmp_path_factory.mktemp("zero"), *map(str, INPUTS))


@each_back_end
def test_the_inputs_are_claimed_for_both_edges(boot, back_end):
    watched = dict(boot.seen["i2c"][back_end]["watched"])
    assert watched == dict.fromkeys(INPUTS, HOLDER_NAMES[back_end])


@each_back_end
def test_the_lamp_of_the_first_player_lights_until_the_daemon_stops(boot, back_end):
    seen, lamps = boot.seen["turn"][back_end], set(LAMPS.values())
    assert lamps <= set(seen["outputs"])
    assert lamps & set(seen["high"]) == {LAMPS["red"]}
    assert not lamps & set(seen["high afterwards"])


@each_bus
@each_back_end
def test_the_first_picture_is_the_simulators(boot, bus, back_end, player):
    pictures = zero.first_pictures(DECODERS[bus](boot.trace))
    assert pictures[BACK_ENDS.index(back_end)].tobytes() == player(CONFIG).pixels


@pytest.mark.parametrize("run", [*DECODERS, "turn"])
@each_back_end
def test_it_meets_no_trouble_and_stops_cleanly(boot, run, back_end):
    seen = boot.seen[run][back_end]
    assert f"the pins use {back_end}" in seen["log"]
    assert "not working" not in seen["log"]
    assert "Traceback" not in seen["log"]
    assert seen["status"] == 0


@each_bus
@each_back_end
def test_the_doctor_misses_only_a_card_and_the_service(boot, bus, back_end):
    report = boot.seen[bus][back_end]["doctor"]
    assert re.findall(r"(?m)^(?:FAIL|warn) +(\w+)", report) == ["saves", "service"], report
    assert "is in memory" in report
    assert "(pinctrl-bcm2835)" in report
    assert ("answers at 0x3C" if bus == "i2c" else "/dev/spidev0.0") in report


def test_qemu_changes_levels_but_makes_no_edges(boot):
    """When this fails, a newer QEMU may let these tests work the controls."""
    assert boot.seen["edges"] == {"levels": [1, 0], "event": False}
