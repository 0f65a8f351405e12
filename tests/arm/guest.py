"""Boots Debian's arm64 kernel on an initrd with this source in it, and runs one Python module."""

import json
import os
import shlex
import shutil
import subprocess
from itertools import takewhile
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT

from tests.arm import roots
from tests.vm.image import REPOSITORY, cached

_PYTHON = "python3.11"  # bookworm's. Bytecode is the same on any processor, so the host makes it.
_SITE = f"usr/local/lib/{_PYTHON}/dist-packages"
_PACKAGES = ("firmware_host/monkeyspin", "hw/monkeyspin_hw", "sim/monkeyspin_sim", "tests")
_MODULES = ("i2c-dev", "i2c-bcm2835", "spi-bcm2835")
_PATIENCE = 900
_RESULT, _END = "result: ", "the-end"

_INIT = """\
#!/bin/busybox sh
busybox mkdir -p /proc /sys
busybox mount -t proc proc /proc
busybox mount -t sysfs sysfs /sys
busybox mount -t devtmpfs devtmpfs /dev
busybox mount -t tmpfs tmpfs /tmp
busybox mkdir /dev/pts
busybox mount -t devpts devpts /dev/pts
export PYTHONHASHSEED=0 LANG=C.UTF-8 HOME=/tmp PATH=/usr/bin:/bin
python3 -m {command} >/tmp/result && echo "{result}$(busybox cat /tmp/result)"
echo {end}
busybox sleep 1d
"""


def run(work, machine, kernel_arguments, module, *arguments):
    """The JSON that the module prints. `machine` is QEMU's flags, and `work` an empty folder."""
    init = _INIT.format(command=shlex.join((module, *arguments)), result=_RESULT, end=_END)
    initrd = work / "initrd"
    shutil.copy(_system() / "system.cpio", initrd)
    _pack(_source(work / "source", init), initrd)
    command = [
        *("timeout", "--foreground", str(_PATIENCE)),
        *roots.tool("usr/bin/qemu-system-aarch64"),
        *machine,
        *("-nodefaults", "-display", "none"),
        *("-kernel", next(roots.kernel().glob("boot/vmlinuz-*")), "-initrd", initrd),
        *("-append", " ".join(("quiet", "cryptomgr.notests", *kernel_arguments))),
    ]
    # The emulated Pi cannot switch itself off.
    with subprocess.Popen(
        command, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT, errors="replace"
    ) as qemu:
        console = list(takewhile(_goes_on, qemu.stdout))
        qemu.terminate()
    initrd.unlink()
    for line in console:
        if line.startswith(_RESULT):
            return json.loads(line.removeprefix(_RESULT))
    raise RuntimeError(f"the guest gave no result:\n{''.join(console)}")


def _goes_on(line):
    return _END not in line and "end Kernel panic" not in line


def _system():
    root, venv, kernel = roots.ARM64.root, roots.ARM64.venv(), roots.kernel()
    tools = roots.util_linux()

    def build(work):
        files, out = work / "files", work / "out"
        for folder in ("lib", "usr/lib", "usr/bin"):
            shutil.copytree(root / folder, files / folder, symlinks=True)
        shutil.copytree(venv / f"lib/{_PYTHON}/site-packages", files / _SITE)
        for folder in (files / "bin", files / "tmp", files / "modules", out):
            folder.mkdir()
        shutil.copy(kernel / "bin/busybox", files / "bin")
        shutil.copy(tools / "bin/findmnt", files / "bin")
        for library in tools.glob("**/aarch64-linux-gnu/lib*.so.*"):
            if not (copy := files / library.relative_to(tools)).exists():
                shutil.copy(library, copy)
        for module in _MODULES:
            shutil.copy(next(kernel.rglob(f"{module}.ko")), files / "modules")
        _compile(files)
        _pack(files, out / "system.cpio")
        return out

    return cached("arm-cpio", build, [], repr((venv.name, kernel.name, tools.name, _MODULES)))


def _source(files, init):
    unused = shutil.ignore_patterns("__pycache__", "test_*")
    for package in map(Path, _PACKAGES):
        shutil.copytree(REPOSITORY / package, files / _SITE / package.name, ignore=unused)
    shutil.copy(REPOSITORY / "systemd/config.toml", files)
    (files / "init").write_text(init)
    (files / "init").chmod(0o755)
    _compile(files)
    return files


def _compile(files):
    flags = ("-qq", "-f", "-s", files, "-p", "/")
    subprocess.run([_PYTHON, "-I", "-m", "compileall", *flags, files], check=True)


def _pack(files, archive):
    """Appends to it. The kernel unpacks one archive after another."""
    names = b"\n".join(os.fsencode(path.relative_to(files)) for path in sorted(files.rglob("*")))
    command = [*roots.tool("bin/cpio"), "--quiet", "--create", "--format=newc"]
    with archive.open("ab") as output:
        subprocess.run(command, input=names, stdout=output, cwd=files, check=True)
