import argparse
import re
import sys
from types import SimpleNamespace

import pytest

from monkeyspin.app import paths
from monkeyspin.cli import doctor

if sys.platform == "linux":
    from monkeyspin.doctor import buzzer, machine, pins
    from tests.doctor.pi import Pi
else:
    collect_ignore_glob = ["test_*.py"]


@pytest.fixture
def pi(tmp_path, monkeypatch):
    pi = Pi(tmp_path)
    monkeypatch.setattr(machine, "Machine", lambda: pi)
    monkeypatch.setattr(pins, "pin_factory", lambda name: SimpleNamespace(close=lambda: None))
    monkeypatch.setattr(buzzer, "find_spec", lambda name: "installed")
    monkeypatch.setattr(paths, "SERVICE_CONFIG", pi.config)
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    return pi


@pytest.fixture
def examine(pi, capsys):
    """Run the doctor, and expect this exit status and one complaint, with its cure, per pattern."""

    def examine(status, *patterns):
        exit_status = doctor.run(argparse.Namespace(config=pi.config, state_dir=pi.saves))
        report = capsys.readouterr().out
        complaints = re.findall(r"^(?:FAIL|warn).*\n +-> .+", report, re.MULTILINE)
        assert (exit_status, len(complaints)) == (status, len(patterns)), report
        for pattern, complaint in zip(patterns, complaints, strict=True):
            assert re.search(pattern, complaint, re.DOTALL), report
        return report

    return examine
