"""Folders of extracted Debian packages: the emulators, a kernel, and ARM systems with Python.

Nothing in them is configured, which would take minutes under emulation, and nothing is installed
on the host. mmdebstrap keeps apt's state for each inside it.
"""

import os
import subprocess
import tomllib
from dataclasses import dataclass, replace
from functools import cache

from packaging.requirements import Requirement

from tests.vm.image import REPOSITORY, cached, debian_mirror


@dataclass(frozen=True)
class System:
    """An ARM Python that runs under qemu-user, with the packages that the installer asks of apt."""

    architecture: str
    suite: str
    emulator: str
    processor: str
    packages: str
    lacks: tuple[str, ...] = ()
    """The parts of the `pi` extra that neither Debian nor PyPI has built for it."""

    @property
    def root(self):
        return _extracted(
            f"{self.architecture}-{self.suite}", self.suite, self.architecture, self.packages
        )

    def run(self, python, *arguments, **options):
        """Returns what it printed. It cannot start another ARM program, as there is no binfmt."""
        emulator = (_tools() / "usr/bin" / self.emulator, "-cpu", self.processor, "-L", self.root)
        # Compiling the standard library again at each start would take most of the time.
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPATH": ""}
        command = [*emulator, python, *arguments]
        return subprocess.check_output(command, env=environment, text=True, **options)

    def pip_install(self, venv, *requirements):
        """The system's own pip chooses the wheels, as it would on a Pi."""
        pip = next(self.root.glob("usr/share/python-wheels/pip-*.whl")) / "pip"
        flags = ("--quiet", "--no-cache-dir", "--no-compile", "--only-binary=:all:")
        self.run(venv / "bin/python", pip, "install", *flags, *requirements)

    def venv(self):
        """With all that the installer would put in it, except monkeyspin."""
        project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]
        wanted = [*project["dependencies"], *project["optional-dependencies"]["pi"], "gpiod>=2"]
        required = [one for one in wanted if Requirement(one).name not in self.lacks]

        def build(work):
            flags = ("--without-pip", "--system-site-packages")
            self.run(self.root / "usr/bin/python3", "-m", "venv", *flags, work / "venv")
            self.pip_install(work / "venv", *required)
            return work / "venv"

        return cached(f"arm-python-{self.architecture}", build, [], repr((self.root, required)))


ARM64 = System("arm64", "bookworm", "qemu-aarch64", "cortex-a53", "python3-venv,python3-spidev")
ARM64_TRIXIE = replace(ARM64, suite="trixie", lacks=("lgpio",))
# PyPI has no Pillow for 32-bit ARM, and bookworm's own is too old for us.
ARMHF = System(
    "armhf",
    "trixie",
    "qemu-arm",
    "cortex-a7",
    "python3-venv,python3-spidev,python3-pil,python3-cffi,python3-libgpiod",
    lacks=("lgpio",),
)


def kernel():
    return _extracted("kernel", "bookworm", "arm64", "linux-image-arm64,busybox-static")


def util_linux():
    """For findmnt, which every Debian has."""
    return _extracted("util-linux", "bookworm", "arm64", "util-linux")


def tool(path):
    """The start of a command that runs an extracted program, on the libraries that came with it."""
    root = _tools()
    libraries = [root / "lib/x86_64-linux-gnu", root / "usr/lib/x86_64-linux-gnu"]
    loader = libraries[0] / "ld-linux-x86-64.so.2"
    plug_ins = f"QEMU_MODULE_DIR={libraries[1]}/qemu"
    return ["env", plug_ins, loader, "--library-path", ":".join(map(str, libraries)), root / path]


def _tools():
    """From the backports, since bookworm's own QEMU does not model the Pi's I2C or SPI."""
    return _extracted(
        "tools",
        "bookworm",
        "amd64",
        "qemu-system-arm,qemu-user,device-tree-compiler,cpio",
        '--aptopt=APT::Default-Release "bookworm-backports"',
        backports=True,
    )


@cache
def _extracted(name, suite, architecture, packages, *options, backports=False):
    def extract(work):
        root, mirror = work / "root", debian_mirror()
        command = ["mmdebstrap", "--quiet", "--variant=extract", f"--include={packages}", *options]
        command += [f"--architectures={architecture}", suite, root, mirror]
        command += [f"deb {mirror} {suite}-backports main"] if backports else []
        subprocess.run(command, check=True, stdin=subprocess.DEVNULL)
        if not (root / "lib").exists():  # trixie keeps everything under /usr.
            (root / "lib").symlink_to("usr/lib")
        return root

    return cached(f"arm-{name}", extract, [], repr((suite, architecture, packages, options)))
