"""A directory for install.sh to treat as a Pi, with stand-ins for venv, pip, apt and systemd.

The real ones are met in tests/vm. Here, a file in `faults` makes a stand-in misbehave.
"""

import os
import subprocess
import sys

import pytest

from tests.service.tools import SYSTEMD, needs

NEEDS = [
    pytest.mark.skipif(sys.platform != "linux", reason="the installer is for Linux"),
    needs("bash", "flock"),
]
BOOT_CONFIG = "dtparam=audio=on\n#dtparam=i2c_arm=on\n[cm4]\notg_mode=1"

_PREAMBLE = """#!/bin/sh
echo "${0##*/} $*" >>"$PI/calls"
fault() { test -e "$PI/faults/$1"; }
"""
_STAND_INS = {
    "python": """
        case "$*" in
        -V) if fault new-python; then echo Python 3.13.5; else echo Python 3.11.2; fi ;;
        -VV) echo "Python 3.11.2, for version $VERSION" ;;
        "-P -m monkeyspin"*) cat "${0%/*}/../version" ;;
        *maxsize*) ! fault 32-bit ;;
        *version_info*) ! fault old-python ;;
        *find_spec*) ! fault no-lgpio ;;
        *"import gpiod"*) fault trixie ;;
        *"pip install"*gpiod*) ! fault no-gpiod-wheel ;;
        "-m venv"*)
            mkdir -p "$4/bin" "$4/lib/python$("$0" -V | cut -c8-11)"
            cp "$0" "$4/bin/" && echo "$VERSION" >"$4/version" ;;
        *"pip install"*) ! fault pip ;;
        *install.options*) exec "$PYTHON" -S "$@" ;;
        *install.configure*) exec "$PYTHON" "$@" ;;
        esac""",
    "systemctl": """
        case $1 in
        stop) rm -f "$PI/running" ;;
        show) if fault "crash-$(cat "$PI/running")"; then echo MainPID=$$; else echo MainPID=7; fi;;
        restart)
            version=$("$PI/usr/local/bin/monkeyspin") || exit
            if fault "migrate-$version"; then echo newer >"$PI/var/lib/monkeyspin/monkeyspin.db"; fi
            if fault "cut-$version"; then rm "$PI/faults/cut-$version"; kill -KILL "$PPID"; fi
            if fault "hang-up-$version"; then kill -HUP "$PPID"; fi
            ! fault "start-$version" && echo "$version" >"$PI/running" ;;
        esac""",
    "apt-cache": """
        case $2 in
        python3-lgpio) fault no-lgpio || echo Package: $2 ;;
        *) echo Package: $2; if fault trixie; then echo Version: 2.2; else echo Version: 1.6; fi ;;
        esac""",
    "apt-get": '! fault apt && touch "$PI/has-packages"',
    "dpkg-query": 'test -e "$PI/has-packages" && echo installed',
    "systemd-sysusers": "",
    "chown": "",
    "udevadm": "",
    "usermod": "",
}


class ScratchPi:
    def __init__(self, root):
        self.root = root
        for directory in ("stand-ins", "faults", "boot/firmware"):
            (root / directory).mkdir(parents=True)
        self.boot_config = root / "boot/firmware/config.txt"
        self.boot_config.write_text(BOOT_CONFIG)
        self.config = root / "etc/monkeyspin/config.toml"
        for name, body in _STAND_INS.items():
            self._stand_in(name, body)
        self._stand_in("sleep", "")

    def install(self, *options, version="1"):
        (self.root / "calls").write_text("")
        python = self.root / "stand-ins/python"
        for_stand_ins = {"PI": str(self.root), "VERSION": version, "PYTHON": sys.executable}
        return subprocess.run(
            ["bash", SYSTEMD / "install.sh", "--root", self.root, "--python", python, *options],
            env={**os.environ, **for_stand_ins, "SUDO_USER": "robin"},
            capture_output=True,
            text=True,
        )

    def command(self):
        """Runs the installed `monkeyspin`, which prints its version."""
        program, environment = self.root / "usr/local/bin/monkeyspin", {"PI": str(self.root)}
        return subprocess.run(program, env=os.environ | environment, capture_output=True, text=True)

    def write_config(self, text, encoding="utf-8"):
        self.config.parent.mkdir(parents=True, exist_ok=True)
        self.config.write_text(text, encoding)

    def fail_at(self, *faults):
        for fault in faults:
            (self.root / "faults" / fault).touch()

    def save_a_game(self):
        database = self.root / "var/lib/monkeyspin/monkeyspin.db"
        database.parent.mkdir(parents=True)
        database.write_text("games")
        return database

    def read(self, path):
        return (self.root / path).read_text().strip()

    def releases(self):
        return list(self.root.glob("opt/monkeyspin/release-*"))

    def files(self):
        return {
            path.relative_to(self.root).as_posix(): path.is_file() and path.read_bytes()
            for path in self.root.rglob("*")
            if path.name != "calls"
        }

    def _stand_in(self, name, body):
        program = self.root / "stand-ins" / name
        program.write_text(_PREAMBLE + body + "\n")
        program.chmod(0o755)
