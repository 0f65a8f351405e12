"""Starting real processes, none of which outlives its test."""

import json
import os
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]

GIVE_UP_AFTER = 120
"""Seconds. Only a process that has hung gets near it."""


@contextmanager
def python(*arguments, cwd=ROOT, **variables):
    """A process with pipes for its output. If it hangs it is killed, so reading them ends."""
    process = subprocess.Popen(
        [sys.executable, *map(str, arguments)],
        cwd=cwd,
        env=os.environ | variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )
    timer = threading.Timer(GIVE_UP_AFTER, process.kill)
    timer.start()
    with process:
        try:
            yield process
        finally:
            timer.cancel()
            process.kill()


def victim(config, state_dir, *arguments, plant="nothing"):
    """The daemon, playing a game by itself on simulated wires."""
    places = ("--config", config, "--state-dir", state_dir)
    return python("-m", "tests.torture.victim", plant, *places, *arguments, NOTIFY_SOCKET="")


def reports(process):
    """A victim's, as they come. A kill may cut the last one short."""
    return (json.loads(line) for line in process.stdout if line.endswith("\n"))
