"""What the installer needs of the clone that it runs from."""

import re
import shutil
import subprocess
import tomllib

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.service.tools import REPOSITORY, SYSTEMD, needs


@needs("git")
def test_a_checkout_with_autocrlf_has_line_feeds(tmp_path):
    source = tmp_path / "source"
    shutil.copytree(SYSTEMD, source / "systemd", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(REPOSITORY / ".gitattributes", source)
    for command in ["init"], ["add", "."], ["checkout-index", "--all", f"--prefix={tmp_path}/"]:
        git = ["git", "-c", "core.autocrlf=true", *command]
        subprocess.run(git, cwd=source, check=True, capture_output=True)
    files = list((tmp_path / "systemd").rglob("*.*"))
    assert tmp_path / "systemd/install.sh" in files
    assert [path.name for path in files if b"\r" in path.read_bytes()] == []


def test_every_dependency_is_pinned_to_a_version_that_it_allows():
    pins = dict(re.findall(r"(?m)^([\w-]+)==(\S+)", (REPOSITORY / "constraints.txt").read_text()))
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]
    for wanted in map(Requirement, project["dependencies"]):
        version = pins.get(canonicalize_name(wanted.name))
        assert version, f"{wanted.name} is not pinned: run `make constraints`"
        assert version in wanted.specifier, f"{wanted} is pinned to {version}"
