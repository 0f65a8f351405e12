"""Stand-ins for systemd and logind. No test can reach the real ones through these."""

import os
import socket
import sys
import uuid
from contextlib import contextmanager

from monkeyspin.daemon import systemd


class Service:
    """Makes this process look like the installed service, and notes what it then asks for."""

    def __init__(self, monkeypatch, directory, listener):
        self._listener = listener
        self._heard = []
        self._asked = directory / "logind-was-asked"
        logind = f"open({str(self._asked)!r}, 'w').close()"
        monkeypatch.setattr(systemd, "_POWER_OFF", (sys.executable, "-S", "-c", logind))
        cgroups = directory / "cgroup"
        cgroups.write_text("0::/system.slice/monkeyspin.service\n")
        monkeypatch.setattr(systemd, "_OWN_CGROUPS", cgroups)
        monkeypatch.setattr(os, "getppid", lambda: 1)
        monkeypatch.setenv("SYSTEMD_EXEC_PID", str(os.getpid()))
        monkeypatch.setenv("NOTIFY_SOCKET", "@" + listener.getsockname()[1:].decode())
        monkeypatch.delenv("WATCHDOG_USEC", raising=False)

    @property
    def powered_off(self):
        return self._asked.exists()

    def heard(self):
        try:
            while True:
                self._heard.append(self._listener.recv(1000).decode())
        except BlockingIOError:
            return self._heard


@contextmanager
def as_the_service(monkeypatch, directory):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(f"\0monkeyspin-test-{uuid.uuid4()}")
        listener.setblocking(False)
        yield Service(monkeypatch, directory, listener)
