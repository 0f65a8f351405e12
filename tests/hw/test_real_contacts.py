"""Whatever contacts, wires and the kernel do to the edges, exactly what was done is read."""

import heapq
import itertools
from random import Random

import pytest

from monkeyspin_hw.config import EDGES_PER_CLICK, PinConfig, SpinnerConfig
from tests.hw.rig import Rig

A, B = 17, 27
LEVELS = ((1, 1), (0, 1), (0, 0), (1, 0))  # Of A and B, clockwise.
SEEDS = range(4)


class Recording:
    """The true edges on some pins, as (time, pin, level, the level that the kernel will name)."""

    def __init__(self, random):
        self.random = random
        self.now = 1.0
        self.edges = []

    def rest(self, least, most):
        self.now += self.random.uniform(least, most)

    def change(self, pin, level):
        """It bounces for up to 5 ms. Only the last edge is sure to be named rightly."""
        for _ in range(self.random.choice([0, 0, 1, 2, 5])):
            for bounce in level, not level:
                self.edges.append((self.now, pin, bounce, self.random.random() < 0.5))
                self.rest(0.000_01, 0.000_5)
        self.edges.append((self.now, pin, level, level))

    def interfere(self, levels):
        """Spikes of up to 1 ms, off each pin's level. A short one is over when it is named."""
        for _ in range(self.random.choice([0, 1, 8])):
            self.rest(0.007, 0.02)
            pin, level = self.random.choice(list(levels.items()))
            width = self.random.choice([0.000_05, 0.001])
            self.edges.append((self.now, pin, not level, level if width < 0.001 else not level))
            self.now += width
            self.edges.append((self.now, pin, level, level))
            self.rest(0.007, 0.008)

    def play(self, rig):
        """Edges are passed on late, and now and then that thread or the reader stalls."""
        random, pins, order = self.random, rig.box.pins, itertools.count()
        pins.delivering = False
        queue, arrives, reader_free_at = [], 0.0, 0.0
        for time, number, level, named in self.edges:
            stall = random.uniform(0, 0.015) if random.random() < 0.1 and arrives < time else 0
            arrives = max(arrives + 0.000_01, time + random.uniform(0, 0.000_6) + stall)
            pin = pins.pin(number)
            queue.append((time, next(order), pin.force, (bool(level),)))
            queue.append((arrives, next(order), pin.when_changed, (time, named)))
        heapq.heapify(queue)
        while queue:
            time, _, act, arguments = heapq.heappop(queue)
            if reader_free_at <= time:
                rig.clock.now = max(rig.clock.now, reader_free_at)
                rig.wait(time - rig.clock.now)
                reader_free_at = time + (0.04 if random.random() < 0.02 else 0)
            rig.clock.now = time
            act(*arguments)
        return rig.happened()


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("active_high", [False, True])
@pytest.mark.parametrize(
    ("switch", "events"),
    [
        ("red", [("red", 1), ("red", 0)]),
        ("confirm", [("push", 1), ("push", 0)]),
        ("left", [("knob", -1)]),
    ],
)
def test_a_switch(switch, events, active_high, seed):
    pins = PinConfig(left=20, confirm=21, active_high=(switch,) * active_high)
    pin, recording, presses = pins.switches()[switch], Recording(Random(seed)), 30
    for _ in range(presses):
        recording.interfere({pin: not active_high})
        recording.change(pin, active_high)
        if recording.random.random() < 0.5:
            recording.now += 0.01
        else:
            recording.rest(0.01, 0.03)
            recording.interfere({pin: active_high})
        recording.change(pin, not active_high)
        recording.rest(0.04, 0.2)
    assert recording.play(Rig(pins=pins)) == events * presses


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("reverse", [False, True])
@pytest.mark.parametrize(
    ("kind", "start", "play_in_detent"),
    [
        ("full-step", 0, [0]),
        ("full-step", 2, [0]),
        ("full-step", 0, [0, -1]),
        ("full-step", 0, [0, 1]),
        ("full-step", 2, [0, -1]),
        ("half-step", 0, [0]),
        ("half-step", 2, [0]),
        *(("quarter-step", phase, [0]) for phase in range(4)),
    ],
)
def test_a_knob(kind, start, play_in_detent, reverse, seed):
    """`start` 2 rests with both pins low. With play, an edge lies in the detent itself."""
    recording, made = Recording(Random(seed)), []
    random, position, detent = recording.random, start, start
    for _ in range(15):
        direction = random.choice([-1, 1])
        for _ in range(random.choice([1, 1, 2, 6])):
            made.append(("knob", -direction if reverse else direction))
            detent += direction * EDGES_PER_CLICK[kind]
            stop = detent + random.choice(play_in_detent)
            while position != stop:
                before, after = LEVELS[position % 4], LEVELS[(position + direction) % 4]
                line = before[1] != after[1]
                recording.change((A, B)[line], after[line])
                recording.rest(0.000_2, random.choice([0.002, 0.3]))
                position += direction
        recording.rest(0.03, 0.1)
        recording.interfere(dict(zip((A, B), LEVELS[position % 4], strict=True)))
    grounded = [pin for pin, level in zip((A, B), LEVELS[start], strict=True) if not level]
    assert recording.play(Rig(grounded, spinner=SpinnerConfig(kind, reverse))) == made
