"""Starting our daemon and Mission Pinball Framework, and asking Linux what they have used."""

import os
import socket
import subprocess
import sys
import time
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

ROOT = Path(__file__).parents[2]
SERVICE_CONFIG = ROOT / "systemd" / "config.toml"

_SOURCE = (ROOT / "firmware_host", ROOT / "hw")
_WATCHDOG_SECONDS = 20  # As in the unit.
_MPF_CONFIG = """\
#config_version=6
mpf:
  report_crashes: never
hardware:
  platform: virtual
bcp:
  connections: []
  servers: []
"""


class Process:
    def __init__(self, command, **variables):
        # Both sides run from cached bytecode, as an installed program does.
        environment = os.environ | variables
        environment |= {
            "PYTHONPYCACHEPREFIX": str(_bytecode()),
            "TMPDIR": str(scratch()),
        }
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        self.started = time.monotonic()
        self._process = subprocess.Popen(
            [sys.executable, *map(str, command)],
            cwd=ROOT,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        )
        self._proc = Path("/proc", str(self._process.pid))

    def wait_for(self, words):
        """The rest of the next line of its log that has these words."""
        log = []
        for line in self._process.stderr:
            if words in line:
                return line.partition(words)[2]
            log.append(line)
        raise RuntimeError(f"{self._process.args} ended before {words!r}:\n{''.join(log[-30:])}")

    def tell(self, command):
        print(command, file=self._process.stdin, flush=True)

    def mebibytes(self):
        return _field(self._proc / "status", "VmRSS") / 1024

    def wake_ups(self):
        """How often its threads have gone to sleep, which is how often they have woken."""
        statuses = self._proc.glob("task/*/status")
        return sum(_field(status, "voluntary_ctxt_switches") for status in statuses)

    def writes(self):
        """Calls that write to any file, its log included."""
        return _field(self._proc / "io", "syscw")

    def close(self):
        self._process.terminate()
        self._process.communicate()


class Ours(Process):
    """`monkeyspin run` as the service runs it: with a config file, and feeding a watchdog."""

    def __init__(self, state_dir, *flags, config=SERVICE_CONFIG, hertz=400_000):
        address = str(new_directory() / "notify")
        self._systemd = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self._systemd.bind(address)
        flags = ("--state-dir", state_dir, "--config", config, *flags)
        super().__init__(
            ("-m", "tests.bench.real_run", hertz, *flags),
            GPIOZERO_PIN_FACTORY="mock",
            NOTIFY_SOCKET=address,
            WATCHDOG_USEC=str(_WATCHDOG_SECONDS * 10**6),
        )

    def seconds_to_start(self):
        """Until the panel is switched on, with all of the home menu in it."""
        return float(self.wait_for("lit at")) - self.started

    def seconds_to_answer(self):
        """From the start, until pixels answer a turn of the knob that is made now."""
        self.tell("turn")
        return float(self.wait_for("answered at")) - self.started

    def seconds_to_choose(self):
        """From a push that is made now, until pixels answer it, and until a new screen begins."""
        pushed = time.monotonic()
        self.tell("choose")
        return [float(self.wait_for(f"{event} at")) - pushed for event in ("answered", "opened")]

    def bus_bytes(self):
        self.tell("bytes")
        return int(self.wait_for("bus bytes"))

    def close(self):
        super().close()
        self._systemd.close()


class Mpf(Process):
    """Its smallest virtual machine, with no text screen, and no port to listen or connect to."""

    def __init__(self):
        super().__init__((Path(sys.executable).with_name("mpf"), "game", _machine(), "-t", "-b"))

    def seconds_to_start(self):
        self.wait_for("Starting the main run loop")
        return time.monotonic() - self.started


@cache
def warm_up():
    """Fill the caches of bytecode and of MPF's config, so that neither side pays for them.

    Like pip at an install, it compiles the games too, which a start does not load.
    """
    subprocess.run(
        [sys.executable, "-X", f"pycache_prefix={_bytecode()}", "-m", "compileall", "-q", *_SOURCE],
        check=True,
    )
    for start in (lambda: Ours(new_directory()), Mpf):
        with closing(start()) as process:
            process.seconds_to_start()


def new_directory():
    return Path(mkdtemp(dir=scratch()))


def scratch():
    return Path(_scratch_until_exit().name)


def _bytecode():
    return scratch() / "bytecode"


@cache
def _scratch_until_exit():
    return TemporaryDirectory()


@cache
def _machine():
    machine = new_directory()
    (machine / "config").mkdir()
    (machine / "config" / "config.yaml").write_text(_MPF_CONFIG)
    return machine


def _field(path, name):
    fields = dict(line.split(":", 1) for line in path.read_text().splitlines())
    return int(fields[name].split()[0])
