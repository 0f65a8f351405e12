"""Turns the window's events into work on the box, and redraws it when it changes."""

import math
import time
from collections.abc import Callable

import pygame

from monkeyspin_sim import gestures
from monkeyspin_sim.contacts import DETENTS_PER_TURN
from monkeyspin_sim.live import SWITCH_KEYS, TURN_KEYS, Bench, FrontEndError
from monkeyspin_sim.window import art, layout
from monkeyspin_sim.window.scene import Scene
from monkeyspin_sim.window.speaker import listening_to

_KEY_NAMES = {"return": "enter", "[1]": "1", "[2]": "2", "[3]": "3", "[4]": "4"}
_REPEAT_DELAY_MS, _REPEAT_MS = 350, 120
_DEAD_RADIUS = 10  # Nearer to the knob's centre than this, the pointer's angle means nothing.


def run(bench: Bench, running: Callable[[], bool]) -> None:
    try:
        scene = Scene(_open(with_board=bench.box.board is not None), bench)
        user = User(bench)
        with listening_to(bench.box):
            while running() and not bench.finished:
                exposed = False
                for event in pygame.event.get():
                    exposed |= event.type == pygame.WINDOWEXPOSED
                    user.handle(event)
                next_round = time.monotonic() + bench.work()
                if bench.changed() or exposed:
                    scene.draw()
                    pygame.display.flip()
                # pygame.event.wait() would wake a thousand times a second.
                time.sleep(max(0.0, next_round - time.monotonic()))
    finally:
        pygame.quit()


def _open(with_board: bool) -> pygame.Surface:
    width = layout.WIDTH_WITH_BOARD if with_board else layout.WIDTH
    try:
        pygame.display.init()
        pygame.font.init()
        pygame.display.set_caption("monkeyspin")
        pygame.display.set_icon(art.knob(0, pushed=False))
        pygame.display.set_allow_screensaver(True)
        screen = pygame.display.set_mode((width, layout.HEIGHT))
    except pygame.error as error:
        raise FrontEndError(f"cannot open a window ({error}): try --terminal") from error
    pygame.key.set_repeat(_REPEAT_DELAY_MS, _REPEAT_MS)
    return screen


class User:
    """The keyboard and the mouse. A switch is down for as long as any key or button holds it."""

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._box = bench.box
        self._keys_down: set[str] = set()
        self._clicked: str | None = None
        self._drag_angle: float | None = None
        """Where the knob is gripped, in detents."""
        self._drag_turned = False

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT:
                self._bench.finished = True
            case pygame.KEYDOWN:
                self._key_down(_key_name(event.key))
            case pygame.KEYUP:
                self._keys_down.discard(_key_name(event.key))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._mouse_down(event.pos)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._mouse_up()
            case pygame.MOUSEMOTION:
                self._drag(event.pos)
                return
            case pygame.MOUSEWHEEL:
                self._turn(-event.y)
            case _:
                return
        self._hold_switches()

    def _key_down(self, key: str) -> None:
        if key not in self._keys_down or key in TURN_KEYS:  # Only the arrows repeat.
            self._bench.key(key)
        self._keys_down.add(key)

    def _mouse_down(self, point: layout.Point) -> None:
        if layout.BACK.collidepoint(point):
            self._clicked = "back"
        elif self._box.board is not None and layout.PLUG_REACH.collidepoint(point):
            self._bench.toggle("board")
        elif self._bench.showing_faults:
            names = self._bench.fault_keys.values()
            for index, name in enumerate(names):
                if layout.fault_row(index, len(names)).collidepoint(point):
                    self._bench.toggle(name)
        elif math.dist(point, layout.KNOB) <= layout.CAP_RADIUS:
            self._clicked = "push"
        elif math.dist(point, layout.KNOB) <= layout.KNOB_RADIUS:
            self._drag_angle, self._drag_turned = _angle(point), False
        else:
            for name, centre in layout.PADS.items():
                if math.dist(point, centre) <= layout.PAD_RADIUS:
                    self._clicked = name

    def _mouse_up(self) -> None:
        if self._drag_angle is not None and not self._drag_turned:
            self._bench.hands.add(gestures.hold(self._box, "push"))
        self._clicked = self._drag_angle = None

    def _drag(self, point: layout.Point) -> None:
        if self._drag_angle is None or math.dist(point, layout.KNOB) < _DEAD_RADIUS:
            return
        detents = int(math.remainder(_angle(point) - self._drag_angle, DETENTS_PER_TURN))
        if detents:
            self._drag_angle += detents
            self._drag_turned = True
            self._turn(detents)

    def _turn(self, detents: int) -> None:
        for _ in range(abs(detents)):
            if self._box.knob:
                self._box.knob.click(1 if detents > 0 else -1)

    def _hold_switches(self) -> None:
        held = {self._clicked, *map(SWITCH_KEYS.get, self._keys_down)}
        for name, switch in self._box.switches.items():
            switch.hold(name in held)


def _key_name(key: int) -> str:
    name = pygame.key.name(key)
    return _KEY_NAMES.get(name, name)


def _angle(point: layout.Point) -> float:
    x, y = layout.KNOB
    return math.atan2(point[1] - y, point[0] - x) / math.tau * DETENTS_PER_TURN
