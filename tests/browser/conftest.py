from contextlib import ExitStack

import pytest

pytest.importorskip("playwright", reason="Playwright has no build for a 32-bit Pi")

from tests.browser.devices import CHROMIUM, PHONE, Device, chromium
from tests.web.rig import Rig


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session: while Playwright runs, no other test could start asyncio."""
    if not CHROMIUM:
        pytest.skip("the pages are tested in Chromium, which is not on the PATH")
    with chromium() as launched:
        yield launched


@pytest.fixture
def box(browser, tmp_path):
    """Starts the daemon and the web process. `play` goes in that table of the config."""
    with ExitStack() as stack:

        def start(play='pace = "instant"', **first_game):
            config = f"[play]\nteach = false\n{play}"
            return stack.enter_context(Rig(tmp_path, config=config, **first_game))

        yield start


@pytest.fixture
def device(browser, box):
    """Makes Devices. A script's error, or anything that the CSP blocks, fails the test."""
    made = []

    def make(size=PHONE, **options):
        made.append(Device(browser, size, **options))
        return made[-1]

    yield make
    for one in made:
        one.context.close()
    assert [error.stack for one in made for error in one.errors] == []
