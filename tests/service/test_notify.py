"""The daemon's side of systemd, against a socket and a stand-in for busctl that the tests own."""

import os
import socket
import sys
import time
import uuid

import pytest

from monkeyspin.daemon import systemd
from monkeyspin.daemon.systemd import Systemd
from monkeyspin.errors import RunError

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="systemd is for Linux")


@pytest.fixture(autouse=True)
def logind(monkeypatch, tmp_path):
    """Put a script in place of the real command, so that no test can switch this machine off."""
    script = tmp_path / "logind.py"
    script.write_text("open(__file__ + '.asked', 'w').close()")
    monkeypatch.setattr(systemd, "_POWER_OFF", (sys.executable, "-S", str(script)))
    for name in ("NOTIFY_SOCKET", "WATCHDOG_USEC", "WATCHDOG_PID", "SYSTEMD_EXEC_PID"):
        monkeypatch.delenv(name, raising=False)
    return script


def was_asked(logind):
    return logind.with_name("logind.py.asked").exists()


@pytest.fixture
def manager(monkeypatch):
    name = f"monkeyspin-test-{uuid.uuid4()}"
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind("\0" + name)
        listener.settimeout(2)
        monkeypatch.setenv("NOTIFY_SOCKET", "@" + name)
        yield listener


@pytest.fixture
def cgroups(manager, monkeypatch, tmp_path):
    """Make this process look like the service's main one."""
    file = tmp_path / "cgroup"
    file.write_text("0::/system.slice/monkeyspin.service\n")
    monkeypatch.setattr(systemd, "_OWN_CGROUPS", file)
    monkeypatch.setattr(os, "getppid", lambda: 1)
    monkeypatch.setenv("SYSTEMD_EXEC_PID", str(os.getpid()))
    return file


def test_without_systemd_nothing_is_expected_or_sent():
    alone = Systemd.from_environment()
    alone.ready()
    assert not alone.supervised
    assert not alone.is_installed_service
    assert alone.watchdog_interval is None


def test_each_notification_is_one_datagram(manager):
    service = Systemd.from_environment()
    service.ready()
    service.status("Playing")
    service.feed_watchdog()
    service.stopping()
    heard = [manager.recv(4096) for _ in range(4)]
    assert heard == [b"READY=1", b"STATUS=Playing", b"WATCHDOG=1", b"STOPPING=1"]


def test_the_socket_may_be_a_file(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)  # A socket's path is limited to 108 bytes.
    monkeypatch.setenv("NOTIFY_SOCKET", "notify")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind("notify")
        Systemd.from_environment().ready()
        assert listener.recv(4096, socket.MSG_DONTWAIT) == b"READY=1"


def test_a_status_is_always_one_short_line(manager):
    Systemd.from_environment().status("bad \udcff key\nREADY=1 " + "x" * 9000)
    heard = manager.recv(20_000)
    assert heard.startswith(b"STATUS=bad ? key READY=1 xxx")
    assert len(heard) < 4096


def test_a_manager_that_does_not_read_or_has_gone_holds_nothing_up(manager):
    service = Systemd.from_environment()
    started = time.monotonic()
    for _ in range(2000):  # Far more than the socket's queue holds.
        service.feed_watchdog()
    manager.close()
    service.stopping()
    assert time.monotonic() - started < 5


@pytest.mark.parametrize(
    ("microseconds", "pid", "interval"),
    [
        ("15000000", None, 5),
        ("15000000", "own", 5),
        ("15000000", "1", None),
        ("15000000", "soon", None),
        ("0", None, None),
        ("soon", None, None),
    ],
)
def test_the_watchdog_interval(manager, monkeypatch, microseconds, pid, interval):
    monkeypatch.setenv("WATCHDOG_USEC", microseconds)
    if pid:
        monkeypatch.setenv("WATCHDOG_PID", pid.replace("own", str(os.getpid())))
    assert Systemd.from_environment().watchdog_interval == interval


def test_the_installed_service_may_switch_off(cgroups, logind):
    Systemd.from_environment().power_off()
    assert was_asked(logind)


@pytest.mark.parametrize(
    "difference", ["a shell", "a user's unit", "another unit", "a child", "an orphan", "no /proc"]
)
def test_nobody_else_may_switch_off(cgroups, logind, monkeypatch, difference):
    match difference:
        case "a shell":
            cgroups.write_text("0::/user.slice/user-1000.slice/session-3.scope\n")
        case "a user's unit":
            cgroups.write_text("0::/user.slice/user@1000.service/app.slice/monkeyspin.service\n")
        case "another unit":
            cgroups.write_text("0::/system.slice/monkeyspin.service.old.service\n")
        case "a child":
            monkeypatch.setattr(os, "getppid", lambda: 4321)
        case "an orphan":
            monkeypatch.setenv("SYSTEMD_EXEC_PID", str(os.getpid() + 1))
        case "no /proc":
            cgroups.unlink()
    with pytest.raises(RunError, match=r"only monkeyspin\.service"):
        Systemd.from_environment().power_off()
    assert not was_asked(logind)


def test_a_refusal_to_switch_off_gives_its_cause(cgroups, logind):
    logind.write_text("raise SystemExit('Call failed: Access denied')")
    with pytest.raises(RunError, match="cannot switch off: Call failed: Access denied"):
        Systemd.from_environment().power_off()


def test_switching_off_gives_up_on_a_silent_logind(cgroups, logind, monkeypatch):
    logind.write_text("import time; time.sleep(60)")
    monkeypatch.setattr(systemd, "_POWER_OFF_SECONDS", 0.05)
    with pytest.raises(RunError, match="timed out"):
        Systemd.from_environment().power_off()
