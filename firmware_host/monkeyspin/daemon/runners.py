"""Two ways to drive the same loop and workers: on threads, or inline in virtual time."""

import logging
import math
import sys
import threading
import time
from contextlib import suppress
from typing import Any

from monkeyspin.daemon.devices import Clock
from monkeyspin.daemon.loop import Loop
from monkeyspin.daemon.systemd import Systemd
from monkeyspin.daemon.worker import Worker

log = logging.getLogger(__name__)

HUNG_AFTER = 20.0
"""Seconds in one call after which a worker no longer counts as alive.

The store is exempt. A restart makes no card quicker, and would lose the moves that wait for it.
"""

STOP_PATIENCE = 8.0
LAST_SAVE_PATIENCE = 60.0
"""Further seconds that a stop waits for a slow card."""

BOT_REST = 0.1
"""Seconds after an input in which a bot stops thinking."""
BOT_PATIENCE = 2.0
"""Seconds into a decision after which it rests no more, so that endless input cannot stop it."""

_SWITCH_INTERVAL = 0.0002
"""How long a thinking bot may keep the interpreter from the loop. Python's default is 5 ms."""


class Bell:
    """What a thread sleeps on. It may be rung from any thread, and from a signal handler.

    It is a bare lock. An Event can deadlock in a signal handler, and Python 3.11's SimpleQueue
    waits for ever if its timeout runs out just as it begins to wait.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._silence = threading.Lock()
        self._silence.acquire()

    def ring(self) -> None:
        with suppress(RuntimeError):  # It has been rung already.
            self._silence.release()

    def sleep_until(self, deadline: float) -> bool:
        """True if it was rung."""
        timeout = -1 if deadline == math.inf else max(0.0, deadline - self._clock())
        return self._silence.acquire(timeout=timeout)


class ThreadedRunner:
    """The loop on the calling thread, and a thread for each worker."""

    def __init__(self, loop: Loop, systemd: Systemd) -> None:
        self._loop = loop
        self._systemd = systemd
        self._bell = Bell(loop.clock)
        self._input_at = -math.inf
        loop.thinker.give_way = self._give_way
        self._stop_asked = False
        self._closing = False
        self._threads: dict[Worker[Any], threading.Thread] = {}
        self._next_feed = loop.clock() if systemd.watchdog_interval else math.inf
        self._reported_dead = False

    def stop(self) -> None:
        self._stop_asked = True
        self._bell.ring()

    def run(self) -> None:
        """Until `stop`, or until the box is switched off. Then save, go dark and let go."""
        loop = self._loop
        sys.setswitchinterval(_SWITCH_INTERVAL)
        try:
            for worker in loop.workers:
                self._start(worker)
            loop.inputs.start(self._wake_for_input)
            deadline = loop.step()
            self._systemd.ready()
            log.info("ready to play")
            while not (self._stop_asked or loop.director.stopped):
                deadline = loop.step(woken=self._bell.sleep_until(min(deadline, self._next_feed)))
                self._feed_watchdog()
        finally:
            self._close()

    def _start(self, worker: Worker[Any]) -> None:
        bell = Bell(self._loop.clock)
        worker.wake_worker, worker.wake_loop = bell.ring, self._bell.ring

        def work() -> None:
            while not self._closing:
                bell.sleep_until(worker.work())
            worker.finish()

        self._threads[worker] = threading.Thread(target=work, name=worker.name, daemon=True)
        self._threads[worker].start()

    def _wake_for_input(self) -> None:
        self._input_at = self._loop.clock()
        self._bell.ring()

    def _give_way(self) -> None:
        """On the bots' thread, which would take half of the interpreter from an input's answer."""
        now = self._loop.clock()
        rest = self._input_at + BOT_REST - now
        if rest > 0 and now - self._loop.bots.busy_since < BOT_PATIENCE:
            time.sleep(rest)

    def _feed_watchdog(self) -> None:
        now = self._loop.clock()
        if now < self._next_feed:
            return
        self._next_feed = now + (self._systemd.watchdog_interval or math.inf)
        dead = [
            worker.name
            for worker, thread in self._threads.items()
            if not thread.is_alive()
            or (now - worker.busy_since > HUNG_AFTER and worker is not self._loop.saving.worker)
        ]
        if not self._loop.inputs.alive():
            dead.append("input")
        if not dead:
            self._systemd.feed_watchdog()
        elif not self._reported_dead:
            log.error("the %s thread has stopped; leaving it to the watchdog", " and ".join(dead))
        self._reported_dead = bool(dead)

    def _close(self) -> None:
        self._systemd.stopping()
        self._loop.saving.post()
        self._closing = True
        for worker in self._threads:
            worker.wake_worker()
        give_up = self._loop.clock() + STOP_PATIENCE
        for worker, thread in self._threads.items():
            if worker is self._loop.bots:  # Nobody wants the answer that it may be working on.
                continue
            thread.join(max(0.0, give_up - self._loop.clock()))
            if thread.is_alive() and worker is self._loop.saving.worker:
                self._systemd.extend_timeout(LAST_SAVE_PATIENCE + STOP_PATIENCE)
                thread.join(LAST_SAVE_PATIENCE)
            if thread.is_alive():
                log.warning("the %s did not stop in time", worker.name)
        self._loop.inputs.close()


class InlineRunner:
    """No threads and no sleeping: whoever owns the clock calls `step` at each deadline."""

    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self._woken = False
        self.running = True
        loop.inputs.start(lambda: None)
        for worker in loop.workers:
            worker.wake_loop = self._wake

    def step(self) -> float | None:
        deadline = math.inf
        self._woken = self.running
        while self._woken:
            self._woken = False
            deadline = min(self._loop.step(), *[worker.work() for worker in self._loop.workers])
        if self._loop.director.stopped:
            self.close()
        return deadline if self.running and deadline < math.inf else None

    def close(self) -> None:
        if self.running:
            self.running = False
            self._loop.saving.post()
            for worker in self._loop.workers:
                worker.finish()
            self._loop.inputs.close()

    def _wake(self) -> None:
        self._woken = True
