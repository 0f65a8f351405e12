import itertools
import logging
from threading import RLock

import gpiozero.pins
import pytest
from gpiozero.pins.local import LocalPiFactory

from monkeyspin.app.simulation import InjectedError
from tests.player import Player

# The daemon closes its devices, but tests drop theirs. gpiozero then closes each in `__del__`, and
# would deadlock if the collector ran that for one device while it held this lock for another.
gpiozero.pins.Lock = RLock
LocalPiFactory._res_lock = RLock()


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """No test reads the developer's config or writes to their saves."""
    home = tmp_path_factory.getbasetemp() / "home"
    on_windows = ("WIN_PD_OVERRIDE_APPDATA", "WIN_PD_OVERRIDE_LOCAL_APPDATA")
    for variable in ("XDG_CONFIG_HOME", "XDG_STATE_HOME", *on_windows):
        monkeypatch.setenv(variable, str(home / variable))
    for variable in ("STATE_DIRECTORY", "NOTIFY_SOCKET", "GPIOZERO_PIN_FACTORY"):
        monkeypatch.delenv(variable, raising=False)


@pytest.fixture
def player(tmp_path, caplog):
    """Makes Players, each with saves of its own.

    The daemon recovers from any exception, which would hide a broken screen. So one that is
    logged fails the test, unless the simulator injected it.
    """
    made, numbers = [], itertools.count()
    caplog.set_level(logging.INFO)

    def make(config="", game=None, players=None, seed=1):
        made.append(Player(tmp_path / f"state-{next(numbers)}", config, game, players, seed))
        return made[-1]

    yield make
    for one in made:
        one.close()
    for record in caplog.get_records("call"):
        if record.exc_info and not isinstance(record.exc_info[1], InjectedError):
            raise AssertionError(record.getMessage()) from record.exc_info[1]
