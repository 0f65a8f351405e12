"""Keep this version's saves and configs as a fixture: `python -m tests.releases`, at a release."""

import sys
import tempfile
from pathlib import Path

from monkeyspin import __version__
from tests.releases.keeping import HERE, keep

release = HERE / __version__
if release.exists():
    sys.exit(f"{release} exists, and what was released never changes: raise the version first")
with tempfile.TemporaryDirectory() as scratch:
    keep(release, Path(scratch))
