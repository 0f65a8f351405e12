import pytest

from tests.service.scratch_pi import ScratchPi


@pytest.fixture
def pi(tmp_path):
    return ScratchPi(tmp_path / "a pi")


@pytest.fixture
def box(pi):
    """A Pi on which version 1 is installed and running."""
    done = pi.install()
    assert done.returncode == 0, done.stdout + done.stderr
    return pi
