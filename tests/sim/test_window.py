import sys

import pygame
import pytest

from monkeyspin_hw.config import BoardConfig, PinConfig
from monkeyspin_sim.live import FrontEndError
from monkeyspin_sim.window import layout, run_window, window_available
from monkeyspin_sim.window.speaker import listening_to
from tests.hw.rig import Rig, picture

KNOB_X, KNOB_Y = layout.KNOB


@pytest.fixture
def rig(monkeypatch):
    rig = Rig(pins=PinConfig(red_lamp=20), board=BoardConfig(port="sim"))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    return rig


def play(rig, *events):
    """Post an event every 0.1 s of virtual time, and return what the window showed last."""
    waiting, shown = [*events, None], []

    def running():
        rig.clock.now += 0.1
        if not waiting:
            shown.append(pygame.display.get_surface().copy())
            return False
        if event := waiting.pop(0):
            pygame.event.post(event)
        return True

    run_window(rig.box, running)
    return shown[0] if shown else None


def key(code, kind=pygame.KEYDOWN):
    return pygame.Event(kind, key=code)


def mouse(kind, position):
    return pygame.Event(kind, pos=position, button=pygame.BUTTON_LEFT)


def click(position):
    return mouse(pygame.MOUSEBUTTONDOWN, position), mouse(pygame.MOUSEBUTTONUP, position)


def test_a_held_key_holds_while_others_turn_and_flick(rig):
    escape = key(pygame.K_ESCAPE)
    rest = [None] * 8
    play(rig, escape, key(pygame.K_LEFT), escape, key(pygame.K_SPACE), *rest, key(27, pygame.KEYUP))
    assert rig.happened() == [("back", 1), ("knob", -1), *[("knob", 1)] * 8, ("back", 0)]


def test_the_mouse_clicks_drags_and_scrolls(rig):
    rim = (KNOB_X, KNOB_Y - 60)
    places = (*layout.PADS.values(), layout.BACK.center, layout.KNOB, rim)
    play(
        rig,
        *[event for place in places for event in click(place)],
        None,
        mouse(pygame.MOUSEBUTTONDOWN, rim),
        mouse(pygame.MOUSEMOTION, (KNOB_X + 90, KNOB_Y + 5)),
        mouse(pygame.MOUSEBUTTONUP, rim),
        pygame.Event(pygame.MOUSEWHEEL, y=2),
    )
    clicked = [(name, down) for name in (*layout.PADS, "back", "push", "push") for down in (1, 0)]
    assert rig.happened() == clicked + [("knob", 1)] * 5 + [("knob", -1)] * 2


def test_it_shows_the_oled_at_its_brightness_the_board_and_the_lamps(rig):
    rig.show(picture((0, 0)))
    bright = play(rig)
    rig.show(picture((0, 0)), brightness=0.1)
    rig.parts.board.show(b"\0\xff\0" * 256, rig.clock.now)
    rig.parts.lamps.show(frozenset({"red"}), 0)
    dim = play(rig)
    corner, led = layout.OLED.topleft, layout.BOARD.move(9, 9).topleft
    assert bright.get_at(corner).g > dim.get_at(corner).g > dim.get_at(layout.OLED.center).g
    assert dim.get_at(led).g > 100 > bright.get_at(led).g
    rim = (layout.PADS["red"][0] - 30, layout.PADS["red"][1])
    assert dim.get_at(rim).g > bright.get_at(rim).g


def test_the_board_and_the_faults_are_worked_from_the_window(rig):
    play(rig, key(pygame.K_u), key(pygame.K_f), *click(layout.fault_row(0, 11).center))
    assert not rig.box.board.plugged
    assert not rig.box.oled.plugged


@pytest.mark.parametrize("event", [key(pygame.K_q), pygame.Event(pygame.QUIT)])
def test_it_ends_when_asked(rig, event):
    assert play(rig, event) is None
    assert not pygame.display.get_init()


def test_the_buzzer_is_played(rig):
    with listening_to(rig.box):
        assert not pygame.mixer.get_busy()
        rig.parts.buzzer.show((0, [(440, 1)]), 0)
        assert pygame.mixer.get_busy()


def test_without_a_sound_device_it_is_silent(rig, monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "nonesuch")
    with listening_to(rig.box):
        rig.parts.buzzer.show((0, [(440, 1)]), 0)
    assert rig.box.tone == 440
    assert capfd.readouterr().err == ""


def test_a_window_needs_both_a_display_and_pygame(rig, monkeypatch):
    assert window_available()
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "pygame", None)
        assert not window_available()
    monkeypatch.setenv("SDL_VIDEODRIVER", "nonesuch")
    assert not window_available()
    with pytest.raises(FrontEndError, match="--terminal"):
        play(rig)
