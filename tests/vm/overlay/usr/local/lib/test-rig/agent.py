"""Runs in the guest. Answers one line of JSON with another, over a virtio serial port.

It never syncs: that would hide a missing sync in the daemon from the power-cut test.
"""

import base64
import json
import os
import signal
import subprocess
import threading
import time
from pathlib import Path

LINES = Path("/sys/devices/platform/gpio-sim.0/gpiochip0")


def run(command, timeout):
    done = subprocess.run(
        ["timeout", str(timeout), "bash", "-c", command],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
    return done.returncode, done.stdout


def read(path, offset):
    with Path(path).open("rb") as file:
        file.seek(offset)
        return base64.b64encode(file.read()).decode()


def write(path, data):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(base64.b64decode(data))


def pull(edges):
    """Work the switches. Each edge is a pin, its new level and the seconds to wait afterwards."""
    for pin, high, pause in edges:
        (LINES / f"sim_gpio{pin}/pull").write_text("pull-up" if high else "pull-down")
        time.sleep(pause)


def freeze_on_write(pid, path):
    """Stop a process as soon as a file is next made or written."""

    def modified():
        return Path(path).exists() and Path(path).stat().st_mtime_ns

    def watch(before):
        _go_first()
        while modified() == before:
            time.sleep(0.002)
        os.kill(pid, signal.SIGSTOP)

    threading.Thread(target=watch, args=[modified()]).start()


def wake_ups(pid):
    """The guest's clock, and how often each thread has gone to sleep, oldest thread first."""
    counts = []
    for task in sorted(Path(f"/proc/{pid}/task").iterdir(), key=lambda task: int(task.name)):
        status = dict(line.split(":", 1) for line in (task / "status").read_text().splitlines())
        counts.append(int(status["voluntary_ctxt_switches"]))
    return time.monotonic(), counts


def _go_first():
    """A hand does not wait for the processor. The commands that this thread runs still do."""
    os.sched_setscheduler(0, os.SCHED_FIFO | os.SCHED_RESET_ON_FORK, os.sched_param(1))


def main():
    _go_first()
    verbs = {verb.__name__: verb for verb in (run, read, write, pull, freeze_on_write, wake_ups)}
    with Path("/dev/virtio-ports/agent").open("r+b", buffering=0) as port:
        requests = open(port.fileno(), "rb", closefd=False)  # noqa: SIM115
        answers = open(port.fileno(), "w", closefd=False)  # noqa: SIM115
        print(json.dumps({"result": "hello"}), file=answers, flush=True)
        for request in requests:
            verb, *arguments = json.loads(request)
            try:
                answer = {"result": verbs[verb](*arguments)}
            except OSError as error:
                answer = {"error": str(error)}
            print(json.dumps(answer), file=answers, flush=True)


main()
