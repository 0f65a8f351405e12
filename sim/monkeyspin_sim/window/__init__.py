"""A window that looks like the box. Importing this package does not import pygame."""

import os
import sys
from collections.abc import Callable

from monkeyspin_sim.live import Bench

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def window_available() -> bool:
    """Whether pygame is installed, and has a display to draw on."""
    # Left to itself, SDL would settle for a window that nobody can see.
    hints = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    if sys.platform not in ("darwin", "win32") and not any(map(os.environ.get, hints)):
        return False
    try:
        import pygame
    except ImportError:
        return False
    try:
        pygame.display.init()
        unseen = pygame.display.get_driver() in ("dummy", "offscreen")
    except pygame.error:
        return False
    finally:
        pygame.display.quit()
    return not unseen or bool(os.environ.get("SDL_VIDEODRIVER"))


def run_window(bench: Bench, running: Callable[[], bool]) -> None:
    """Show the box until the window is closed or `running` says no. Call it on the main thread.

    Raises FrontEndError if the window cannot be opened.
    """
    from monkeyspin_sim.window.loop import run

    run(bench, running)
