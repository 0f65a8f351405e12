"""How often an idle box wakes the processor, and how much of that is lgpio's doing."""

import time

from tests.vm.box import AS_INSTALLED, INSTANT, PINS
from tests.vm.guest import wait_for

_SECONDS = 60  # Three of the watchdog's periods.
_LGPIO_ALONE = f"""
import lgpio, pathlib, signal
lgpio.gpio_claim_alert(lgpio.gpiochip_open(0), {PINS.red}, lgpio.BOTH_EDGES, lgpio.SET_PULL_UP)
pathlib.Path("/run/claimed").touch()
signal.pause()
"""


def test_a_sleeping_box_wakes_only_to_feed_the_watchdog(box, report):
    box.run("systemctl stop monkeyspin")
    box.write("/run/alone.py", _LGPIO_ALONE.encode())
    box.run("systemd-run --unit=alone /opt/monkeyspin/current/bin/python /run/alone.py")
    wait_for("lgpio to claim a pin", lambda: box.attempt("test -e /run/claimed")[0] == 0, every=1)
    _, *alone = box.wake_ups_a_second(box.run("systemctl show -P MainPID alone"), _SECONDS / 3)
    box.run("systemctl stop alone")

    box.start_afresh(f"{INSTANT}dim_after = 1\nsleep_after = 2\n", AS_INSTALLED)
    time.sleep(5)
    wait_for("the screen to go dark", lambda: not box.panel.image().getbbox())
    loop, *threads = box.wake_ups_a_second(box.service("MainPID"), _SECONDS)
    # lgpio starts its threads as the pins are claimed, which is before we start any.
    lgpio, rest = threads[: len(alone)], threads[len(alone) :]

    report(
        f"wake-ups a second, asleep: our loop {loop:.2f}, lgpio's {len(lgpio)} threads "
        f"{sum(lgpio):.0f}, the other {len(rest)} threads {sum(rest):.2f}; "
        f"lgpio in a program that does nothing else {sum(alone):.0f}"
    )
    assert rest
    assert not any(rest)
    assert loop < 1
    assert box.service("NRestarts") == "0"
