"""What every command that keeps running sets up: its log, and the signals that stop it."""

import logging
import signal
from collections.abc import Callable


def start_logging() -> None:
    """To standard error, and with no times, since the journal adds its own."""
    logging.basicConfig(level=logging.INFO, format="%(message)s")


def on_stop_signal(stop: Callable[[], None]) -> None:
    """Windows has no SIGHUP, and under `nohup` it must stay ignored."""
    for name in ("SIGTERM", "SIGINT", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):
            signal.signal(number, lambda *_: stop())
