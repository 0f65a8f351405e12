"""Opens the window, passes on its events, and redraws the box when it changes."""

import time
from collections.abc import Callable

import pygame

from monkeyspin_sim.live import Bench, FrontEndError
from monkeyspin_sim.window import art, layout
from monkeyspin_sim.window.scene import Scene
from monkeyspin_sim.window.speaker import listening_to
from monkeyspin_sim.window.user import User

_REPEAT_DELAY_MS, _REPEAT_MS = 350, 120


def run(bench: Bench, running: Callable[[], bool]) -> None:
    try:
        scene = Scene(_open(layout.size(bench.box)), bench)
        user = User(bench)
        with listening_to(bench.box):
            while running() and not bench.finished:
                exposed = False
                for event in pygame.event.get():
                    exposed |= event.type == pygame.WINDOWEXPOSED
                    user.handle(event)
                user.hold_switches()
                next_round = time.monotonic() + bench.work()
                if bench.changed() or exposed:
                    scene.draw()
                    pygame.display.flip()
                # pygame.event.wait() would wake a thousand times a second.
                time.sleep(max(0.0, next_round - time.monotonic()))
    finally:
        pygame.quit()


def _open(size: layout.Point) -> pygame.Surface:
    try:
        pygame.display.init()
        pygame.font.init()
        pygame.display.set_caption("monkeyspin")
        pygame.display.set_icon(art.knob(0, pushed=False))
        pygame.display.set_allow_screensaver(True)
        screen = pygame.display.set_mode(size)
    except pygame.error as error:
        raise FrontEndError(f"cannot open a window ({error}): try --terminal") from error
    pygame.key.set_repeat(_REPEAT_DELAY_MS, _REPEAT_MS)
    return screen
