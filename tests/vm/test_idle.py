"""How often an idle box wakes the processor."""

import time

from tests.vm.box import AS_INSTALLED, INSTANT
from tests.vm.guest import wait_for

_SECONDS = 60  # Three of the watchdog's periods.


def test_a_sleeping_box_wakes_only_to_feed_the_watchdog(box, report):
    box.start_afresh(f"{INSTANT}dim_after = 1\nsleep_after = 2\n", AS_INSTALLED)
    time.sleep(5)
    wait_for("the screen to go dark", lambda: not box.panel.image().getbbox())
    loop, *threads = box.wake_ups_a_second(box.service("MainPID"), _SECONDS)

    report(
        f"wake-ups a second, asleep: the loop {loop:.2f}, "
        f"the other {len(threads)} threads {sum(threads):.2f}"
    )
    assert threads
    assert not any(threads)
    assert loop < 1
    assert box.service("NRestarts") == "0"
