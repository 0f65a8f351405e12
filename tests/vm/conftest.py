"""The installer runs once. Most tests then share one guest, on a copy of the disk that it left."""

import os
import shutil
from contextlib import contextmanager
from dataclasses import dataclass

import pytest

from tests.vm import image
from tests.vm.box import Box
from tests.vm.image import Image

SUITE = os.environ.get("MONKEYSPIN_VM_SUITE", "bookworm")

_PROGRAMS = ("qemu-system-x86_64", "mmdebstrap", "mke2fs")
_figures = []
_shared = []


@dataclass(frozen=True)
class Installation:
    image: Image
    dry_run_said: str
    dry_run_changed: str
    installer_said: str


@contextmanager
def new_pi(directory):
    """A guest that is switched on, and has a clone but nothing installed."""
    if not all(map(shutil.which, _PROGRAMS)):
        pytest.exit("first run: apt-get install qemu-system-x86 mmdebstrap e2fsprogs", 1)
    if SUITE not in image.PYTHON_OF_SUITE:
        pytest.exit(f"MONKEYSPIN_VM_SUITE is one of {', '.join(image.PYTHON_OF_SUITE)}", 2)
    box = Box(image.build(SUITE), directory)
    try:
        box.power_on()
        box.receive_clone()
        box.receive_wheels(image.wheels(SUITE))
        yield box
    finally:
        box.discard()


@pytest.fixture
def bare_box(tmp_path):
    for box in _shared:
        box.cut_power()  # It would slow this one down, and has had its last test.
    with new_pi(tmp_path) as box:
        yield box


@pytest.fixture(scope="session")
def installation(tmp_path_factory):
    with new_pi(tmp_path_factory.mktemp("installation")) as box:
        box.run("touch /run/before")
        status, dry_run_said = box.install("--dry-run")
        assert status == 0, dry_run_said
        changed = box.run("find /boot /etc /home /opt /usr/local /var/lib/dpkg -newer /run/before")
        status, said = box.install()
        assert status == 0, "\n".join([said, *box.journal()])
        box.shut_down()
        yield Installation(box.image, dry_run_said, changed, said)


@pytest.fixture(scope="session")
def installed(installation, tmp_path_factory):
    box = Box(installation.image, tmp_path_factory.mktemp("box"))
    _shared.append(box)
    yield box
    box.discard()


@pytest.fixture
def box(installed):
    if not installed.is_on:
        installed.boot()
    yield installed
    if installed.is_on:
        print(*installed.journal(), sep="\n")  # pytest shows it if the test failed.


@pytest.fixture
def report():
    """Takes a line for the end of the run. No test passes or fails on a time."""
    return _figures.append


def pytest_collection_modifyitems(items):
    items.sort(key=lambda test: "bare_box" in test.fixturenames)


def pytest_terminal_summary(terminalreporter):
    if _figures:
        terminalreporter.section(f"measured in the {SUITE} guest")
        terminalreporter.line("\n".join(_figures))
