"""Builds the guest: Debian's kernel with two more drivers, and a disk that resembles Pi OS.

Everything comes from the host's own apt mirror and pip index, and is kept until a recipe changes.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parent
REPOSITORY = HERE.parents[1]
CACHE = Path(os.environ.get("MONKEYSPIN_VM_CACHE", REPOSITORY / "build/vm")).absolute()

PYTHON_OF_SUITE = {"bookworm": "3.11", "trixie": "3.13"}
KERNEL_PACKAGES = "linux-image-amd64,linux-headers-amd64,linux-source-6.1,busybox-static,make"
# Without python3-venv and polkitd, which are the installer's job.
DISK_PACKAGES = "systemd-sysv,udev,dbus,kmod,python3,sudo,adduser,procps,mount,ca-certificates"


@dataclass(frozen=True)
class Image:
    kernel: Path
    initrd: Path
    disk: Path


def build(suite):
    kernel = _cached("kernel", _build_kernel, [HERE / "kernel"], KERNEL_PACKAGES)
    disk = _cached(
        suite,
        lambda work: _build_disk(work, suite, kernel / "modules"),
        [HERE / "overlay", HERE / "furnish.sh"],
        repr((kernel.name, DISK_PACKAGES, _requirements())),
    )
    return Image(kernel / "vmlinuz", kernel / "initrd", disk / "disk.raw")


def _cached(name, builder, recipes, details):
    """The directory that `builder` makes, built afresh only when what it is made from changes."""
    digest = hashlib.sha256(details.encode())
    for recipe in recipes:
        for file in filter(Path.is_file, [recipe, *sorted(recipe.rglob("*"))]):
            digest.update(file.read_bytes())
    result = CACHE / f"{name}-{digest.hexdigest()[:12]}"
    if not result.exists():
        if os.geteuid() != 0:
            raise PermissionError("building the guest needs root; running it afterwards does not")
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as work:
            Path(work).chmod(0o755)  # apt downloads as a user of its own.
            builder(Path(work)).rename(result)
        for stale in set(CACHE.glob(f"{name}-*")) - {result}:
            shutil.rmtree(stale)
    return result


def _build_kernel(work):
    root = work / "root"
    hooks = [f"copy-in '{HERE}/kernel' /", 'chroot "$1" sh /kernel/build.sh']
    _bootstrap("bookworm", root, KERNEL_PACKAGES, hooks)
    return root / "out"


def _build_disk(work, suite, modules):
    root, wheels, out = work / "root", work / "wheels", work / "out"
    _download_wheels(wheels, PYTHON_OF_SUITE[suite])
    hooks = [
        f"cp -r '{HERE}/overlay/.' '{wheels}' '{HERE}/furnish.sh' \"$1\"",
        'chroot "$1" sh /furnish.sh',
        f"cp -al '{modules}' \"$1/usr/lib/\"",
    ]
    _bootstrap(suite, root, DISK_PACKAGES, hooks, "--skip=cleanup/apt")
    out.mkdir()
    _run("mke2fs", "-q", "-t", "ext4", "-d", root, out / "disk.raw", "4G")
    return out


def _bootstrap(suite, root, packages, hooks, *options):
    _run(
        "mmdebstrap",
        "--variant=apt",
        f"--include={packages}",
        *(f"--customize-hook={hook}" for hook in hooks),
        *options,
        suite,
        root,
        _debian_mirror(),
    )


def _debian_mirror():
    query = ["apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian"]
    mirrors = subprocess.check_output(query, text=True).split()
    if not mirrors:
        raise RuntimeError("apt knows no Debian mirror: run 'apt-get update' on a Debian host")
    return mirrors[0]


def _download_wheels(directory, python):
    download = [sys.executable, "-m", "pip", "download", "--quiet", "--dest", directory]
    platforms = ["manylinux2014_x86_64", "manylinux_2_28_x86_64", "manylinux_2_34_x86_64"]
    target = [f"--python-version={python}", *(f"--platform={name}" for name in platforms)]
    required, lgpio = _requirements()
    if python == "3.11":
        required += lgpio
    else:  # lgpio has no wheel for this Python.
        _run(*download, "--no-deps", "--no-binary=lgpio", *lgpio)
    _run(*download, *target, "--only-binary=:all:", *required)


def _requirements():
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())
    required = project["build-system"]["requires"] + project["project"]["dependencies"]
    # The rest of the extra comes from apt.
    for_the_pi = project["project"]["optional-dependencies"]["pi"]
    return required, [name for name in for_the_pi if name.startswith("lgpio")]


def _run(*command):
    subprocess.run(command, check=True, stdin=subprocess.DEVNULL)
