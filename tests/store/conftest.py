import os
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from monkeyspin.store.store import Store

NOBODY = 65534


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as store:
        yield store


@pytest.fixture
def public_dir():
    """A directory that `read_only` can still reach, which pytest's own is not."""
    with tempfile.TemporaryDirectory() as directory:
        yield Path(directory)


@pytest.fixture
def read_only(public_dir):
    """A context in which `public_dir` and its files can be read but not written, even by root."""
    if sys.platform == "win32":
        pytest.skip("a directory's mode does not stop writing on Windows")

    def set_modes(of_directory, of_files):
        public_dir.chmod(of_directory)
        for path in public_dir.iterdir():
            path.chmod(of_files)

    @contextmanager
    def context():
        user = os.geteuid()
        set_modes(0o555, 0o444)
        os.seteuid(user or NOBODY)
        try:
            yield
        finally:
            os.seteuid(user)
            set_modes(0o755, 0o644)

    return context
