"""`install.sh --phones` on a scratch root, and the unit that it adds."""

import subprocess
import sys

import pytest

from monkeyspin.cli.flags import PHONES_SOCKET
from tests.service.scratch_pi import NEEDS
from tests.service.tools import SYSTEMD, needs

pytestmark = NEEDS

UNIT = SYSTEMD / "monkeyspin-web.service"


def units(pi):
    folder = pi.root / "etc/systemd/system"
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*")}


def has_phones(pi):
    added = {UNIT.name, "monkeyspin.service.d", "monkeyspin.service.d/phones.conf"}
    always = {"monkeyspin.service", "monkeyspin-upkeep.socket", "monkeyspin-upkeep@.service"}
    assert units(pi) - always in (set(), added)
    wifi = list(pi.root.glob("etc/NetworkManager/conf.d/*.conf"))
    assert ["wifi.powersave = 2\n" in path.read_text() for path in wifi] == (
        [True] if UNIT.name in units(pi) else []
    )
    return UNIT.name in units(pi)


def test_phones_are_added_when_asked_for_kept_by_an_upgrade_and_taken_away_again(pi):
    for options, expected in (
        ((), False),
        (["--phones"], True),
        ((), True),
        (["--no-phones"], False),
    ):
        done = pi.install(*options)
        assert (done.returncode, has_phones(pi)) == (0, expected), done.stderr
        assert ("restart monkeyspin-web" in pi.read("calls")) == expected
        assert (f"enable monkeyspin.service {UNIT.name}" in pi.read("calls")) == expected
    assert f"disable --now {UNIT.name}" in pi.read("calls")


@pytest.mark.parametrize("had_phones", [True, False])
def test_a_failed_upgrade_puts_phones_back_as_they_were(pi, had_phones):
    pi.install("--phones" if had_phones else "--no-phones")
    pi.fail_at("start-2")
    assert pi.install("--no-phones" if had_phones else "--phones", version="2").returncode == 1
    assert (has_phones(pi), pi.read("running")) == (had_phones, "1")


def test_a_dry_run_names_the_unit_and_uninstalling_removes_it(pi):
    assert UNIT.name in pi.install("--phones", "--dry-run").stdout
    assert units(pi) == set()
    pi.install("--phones")
    assert pi.install("--uninstall", "--phones").returncode == 2
    assert pi.install("--uninstall").returncode == 0
    assert units(pi) == set()


def test_both_halves_use_the_same_socket():
    assert f"run --phones {PHONES_SOCKET}\n" in (SYSTEMD / "phones.conf").read_text()


@needs("systemd-analyze")
def test_systemd_accepts_the_unit_and_its_exposure_is_at_most_one_and_a_half(tmp_path):
    copy = tmp_path / UNIT.name
    copy.write_text(
        UNIT.read_text().replace("/opt/monkeyspin/current/bin/monkeyspin", sys.executable)
    )
    for check in (
        ["verify", "--recursive-errors=no", "--man=no"],
        ["security", "--offline=true", "--threshold=15"],
    ):
        verdict = subprocess.run(["systemd-analyze", *check, copy], capture_output=True, text=True)
        assert verdict.returncode == 0, verdict.stdout + verdict.stderr
