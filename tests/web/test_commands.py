"""`sim --web` and `web` as they are typed, and the address that phones are given."""

import re
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import ifaddr
import pytest

from monkeyspin.app.config_file import parse_config
from monkeyspin.app.phones import serving_phones
from monkeyspin.app.simulation import Simulation
from monkeyspin.app.simulation.front_end import play_live
from monkeyspin.cli.main import main
from monkeyspin.daemon.phones.link import SocketLink
from monkeyspin.ui.effects import NewCode
from monkeyspin.web import addresses
from monkeyspin_sim.live import Bench
from tests.sim.terminal import plain
from tests.web.rig import Browser, Errands, until


def test_sim_prints_both_addresses_and_a_phone_joins_there(tmp_path):
    (script := tmp_path / "script").write_text("wait 60\n")
    options = ["--web", "0", "--script", script, "--state-dir", tmp_path]
    game = ["--game", "spin-monkeys", "--players", "red,blue:easy"]
    command = [sys.executable, "-m", "monkeyspin", "sim", *options, *game]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as sim:
        try:
            said = (line for line in sim.stderr if line.startswith(("phones:", "table:")))
            url = re.fullmatch(r"phones: (http://127\.0\.0\.1:\d+/\w{4})\n", next(said))[1]
            assert next(said) == f"table: {url}/table\n"
            phone = Browser(url).join("lion")
            phone.wait(lambda: phone.game)
            assert (phone.me["joined"], phone.held_by) == (True, ["box", "bot"])
        finally:
            sim.kill()


def test_the_terminal_view_keeps_the_addresses_in_sight_and_follows_a_new_code(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(signal, "signal", lambda *_: None)  # Ctrl-C stays pytest's.
    simulation = Simulation(parse_config(""), tmp_path, time.monotonic, 1, None)
    loop, context = simulation.loop, simulation.loop.director.context

    def front_end(bench, running):
        def view():
            return [line[:64].strip() for line in plain(bench, 80, 24)]

        url = until(lambda: context.room.invitations)[0].url
        bench.say("Saved")
        assert view()[-3:] == [f"phones: {url}", f"table: {url}/table", "Saved"]
        assert any("quit" in line for line in view())
        bench.changed()
        errands.effects.append(NewCode())
        errands.wake()
        new = until(lambda: (now := context.room.invitations[0].url) != url and now)
        assert bench.changed()
        assert f"phones: {new}" in view()

    loop.inputs.add(errands := Errands(loop.director))
    with serving_phones(loop, "0"):
        play_live(loop, Bench(simulation.box, {}), front_end)


def test_a_script_waits_in_real_time_for_phones(tmp_path):
    (script := tmp_path / "script").write_text("wait 1\n")
    began = time.monotonic()
    assert main(["sim", "--web", "0", "--scratch", "--script", str(script)]) == 0
    assert time.monotonic() - began >= 1


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--listen", "eighty"], "expected [HOST:]PORT"),
        (["--listen", "65536"], "expected [HOST:]PORT"),
        (["--listen", "a b:80"], "not a host's name"),
        (["--listen", "0", "--allow-host", "http://box"], "expected a name"),
    ],
)
def test_a_bad_option_is_named(options, cause, capsys):
    assert main(["web", *options]) == 2
    assert cause in capsys.readouterr().err


def test_a_name_is_refused_with_no_server_to_allow_it(tmp_path, capsys):
    (script := tmp_path / "script").write_text("wait 1\n")
    assert main(["sim", "--allow-host", "box.lan", "--scratch", "--script", str(script)]) == 2
    assert "without --web" in capsys.readouterr().err


def test_a_port_that_is_in_use_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        assert main(["web", "--listen", port := str(other.getsockname()[1])]) == 1
    assert f"cannot listen on '{port}': Address already in use" in capsys.readouterr().err


def test_a_socket_is_replaced_only_if_nothing_listens_on_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = Path("phones.sock")
    with socket.create_server(str(path), family=socket.AF_UNIX):
        with pytest.raises(OSError, match="Address already in use"):
            SocketLink(path)
        assert path.is_socket()
    SocketLink(path).close()
    assert not path.exists()


@pytest.mark.parametrize("likeliest", ["wlan0", "wlp2s0", "uap0", "eth0", "end0"])
def test_phones_are_given_the_address_that_they_can_reach_and_then_the_others(
    monkeypatch, likeliest
):
    own = {
        "lo": ["127.0.0.1"],
        "usb0": ["10.12.194.1"],
        "tailscale0": ["100.64.0.7"],
        "docker0": ["172.17.0.1"],
        "eth1": ["169.254.3.4"],
        likeliest: [("fe80::1", 0, 2), "192.168.1.5"],
    }
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name) for address in each])
        for name, each in own.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    on_every_address = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8080))
    given = addresses.addresses_for_phones(on_every_address)
    assert given == ["192.168.1.5", "10.12.194.1", "100.64.0.7", "172.17.0.1"]
