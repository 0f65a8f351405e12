"""Hands that work the box at random, through its pins."""

from typing import NamedTuple

from monkeyspin_hw.config import PADS, PinConfig
from tests.player import Player
from tests.store.saves import unsynced

CONTROLS = tuple(PinConfig().switches())
FAULTS = (
    "oled",
    "board",
    "i2c-data",
    "disk-full",
    "disk-slow",
    "clock",
    *(f"stuck-{control}" for control in CONTROLS),
)

_SETTLED = 0.025
"""A switch that closed again sooner would seem never to have opened."""

_BURST = 0.002
"""Detents this close together reach the loop all at once."""


class Mood(NamedTuple):
    switches: tuple[str, ...]
    """One that is listed twice is pressed twice as often."""
    holds: tuple[float, ...]
    gaps: tuple[float, ...]
    meddles: bool = False
    """Whether it also breaks things, and walks away."""


TODDLER = Mood(("push", *CONTROLS), holds=(0.01, 0.05, 0.15, 0.6), gaps=(0.0, 0.03, 0.1, 0.4))
PLAYER = Mood(("push", "push", "push", *PADS), holds=(0.08,), gaps=(0.15, 0.5, 1.1, 3.0))
MEDDLER = Mood(
    ("push", "push", "push", *CONTROLS),
    holds=(0.01, 0.08, 0.08, 0.08, 0.5, 1.1, 2.1, 3.2),
    gaps=(0.0, 0.1, 0.5, 1.2, 2.5, 3.5),
    meddles=True,
)
MOODS = (TODDLER, PLAYER, MEDDLER)


class Masher(Player):
    """An input is one detent, or one press with its release."""

    def __init__(self, state_dir, config, rng):
        self.rng = rng
        self.inputs = 0
        self.screen_kinds = set()
        self._lifts = {}
        self._broken = set()
        super().__init__(state_dir, config, "cheeky-monkeys", "red,blue", rng.getrandbits(32))
        # Nobody is killed here, and syncing would take a third of the time.
        store = self.simulation.loop.workers[0].output
        store.show = unsynced()(store.show)

    def step(self):
        super().step()
        self.screen_kinds.update(self.screens_met)
        self.screens_met.clear()  # Our own memory must stay flat too.

    def act(self, mood):
        rng = self.rng
        if mood.meddles and rng.random() < 0.03:
            self._meddle()
        control = rng.choice(mood.switches)
        if rng.random() < 0.3 or control in self._lifts:
            self._turn_knob()
        else:
            self.inputs += 1
            self._lifts[control] = self.clock.now + rng.choice(mood.holds)
            self.down(control)
        self._pass(rng.choice(mood.gaps))
        if rng.random() < 0.005:
            self._pass(1)
            self.wait(1)  # With every frame drawn.

    def let_go(self):
        """Lift every finger and mend every fault."""
        self._pass(max(self._lifts.values(), default=self.clock.now) - self.clock.now)
        for fault in sorted(self._broken):
            self.mend(fault)
        self._broken.clear()
        self.jump(1.1)  # A worker that failed tries again.

    def _turn_knob(self):
        direction = self.rng.choice((-1, 1, 1))
        apart = self.rng.choice((_BURST, _BURST, 0.03, 0.35))
        for _ in range(self.rng.choice((1, 1, 1, 2, 3, 5))):
            self.inputs += 1
            self.box.knob.click(direction)
            if apart > _BURST:
                self.step()
            self._pass(apart)
        self.step()

    def _meddle(self):
        fault = self.rng.choice((*FAULTS, "walk away", "walk away"))
        if fault == "walk away":
            self._pass(self.rng.choice((70, 400)))
            self.step()
        else:
            self._broken ^= {fault}
            (self.break_ if fault in self._broken else self.mend)(fault)

    def _pass(self, seconds):
        """Move the clock on, lifting each finger at its time. The next step catches up."""
        until = self.clock.now + seconds
        for control, at in sorted(self._lifts.items(), key=lambda lift: lift[1]):
            if at <= until + 1e-9:
                self.clock.now = max(self.clock.now, at)
                del self._lifts[control]
                self.up(control)
                until = max(until, self.clock.now + _SETTLED)
        self.clock.now = until
