"""No frame, light, sound or log line gives a hand away, and no hand comes up without its cover."""

from itertools import pairwise
from random import Random
from traceback import format_exception

import pytest

from monkeyspin.errors import BadInputError
from monkeyspin.games.spin.screens.turns import Aim, Cover, Hand, Private
from monkeyspin.ui.drawing.sprites import sprite
from tests.games.spin.playing import skip_to
from tests.player import NO_LESSONS

PLAYERS = "red,blue,yellow"
PLACED = ["red place 3 0", "blue place 9 0", "yellow place 0 3"]
AIMED = ["red aim S", "blue aim S", "yellow aim E"]
HAND = ["45", "90", "135", "180", "225"]
OTHER_HAND = ["45:brake", "90:whirl", "270", "315:grip", "360:turbo"]


def dealt(red=HAND, blue=HAND, yellow=HAND):
    return [*PLACED, *(f"chance card {card}" for card in (*red, *blue, *yellow))]


class Onlooker:
    """Notes all that leaves the box, but looks away from the OLED during `owner`'s own hand."""

    def __init__(self, box, owner):
        self.box, self.owner = box, owner
        self.frames, self.lights = [], []
        box.on_step = self._note

    def _note(self):
        box, now = self.box, round(self.box.clock.now, 6)
        if not (isinstance(box.screen, Private) and box.screen.player == self.owner):
            _note_change(self.frames, now, box.pixels)
        _note_change(self.lights, now, (box.box.board.leds, box.box.lamps, box.box.tone))


def _note_change(notes, now, value):
    if not notes or notes[-1][1] != value:
        notes.append((now, value))


def choose(box, detents):
    """It takes the same time whichever card is chosen."""
    box.wait(1)
    box.press("push")
    for beat in range(5):
        box.turn(int(beat < detents), 0)
        box.wait(0.2)
    box.press("push")


def up_to_the_last_choice(player, caplog, red_hand, red_choice, bots=None):
    caplog.clear()
    box = player(NO_LESSONS)
    onlooker = Onlooker(box, "red")
    box.deal("spin-monkeys", PLAYERS, [*dealt(red=red_hand), *AIMED], bots=bots)
    box.wait(2) if bots else choose(box, red_choice)
    box.wait(1)
    box.press("green")
    box.wait(2)
    box.press("green")
    box.pause_and_choose("Undo")
    box.wait(1)
    box.press("back")
    box.choose("Hint")
    choose(box, 1)
    box.wait(1)
    box.press("push")
    box.wait(1)
    assert (box.showing, box.screen.player) == (Hand, "yellow")
    logged = [message.replace(str(box.state_dir), "") for message in caplog.messages]
    return box.moves, (onlooker.frames, onlooker.lights, logged)


@pytest.mark.parametrize(
    ("hand", "choice", "bots"),
    [
        (OTHER_HAND, 0, None),
        (HAND, 3, None),
        (OTHER_HAND, 4, None),
        (OTHER_HAND, 0, {"red": "normal"}),
    ],
)
def test_games_that_differ_only_in_a_secret_look_and_sound_the_same(
    player, caplog, hand, choice, bots
):
    moves, seen = up_to_the_last_choice(player, caplog, HAND, 0, bots)
    other_moves, otherwise_seen = up_to_the_last_choice(player, caplog, hand, choice, bots)
    assert moves != other_moves
    assert len(seen[0]) > 10
    assert seen == otherwise_seen


def test_the_owner_does_see_the_difference(player):
    def hand_on_the_oled(hand):
        box = player(NO_LESSONS).deal("spin-monkeys", PLAYERS, [*dealt(red=hand), *AIMED])
        box.wait(1)
        box.press("push")
        return box.pixels

    assert hand_on_the_oled(HAND) != hand_on_the_oled(OTHER_HAND)


def test_the_lessons_about_a_hand_tell_the_others_nothing(player):
    def seen_from_outside(hand):
        box = player().deal("spin-monkeys", PLAYERS, [*dealt(red=hand), *AIMED])
        skip_to(box, Cover, Random(0)).wait(3)
        onlooker, pushes, start = Onlooker(box, "red"), 0, box.clock.now
        while box.showing != Hand:
            box.press("push")
            box.wait(0.5)
            pushes += 1
        box.wait(start + 10 - box.clock.now)
        return pushes, (onlooker.frames, onlooker.lights)

    (pushes, plain), (more_pushes, special) = map(seen_from_outside, (HAND, OTHER_HAND))
    assert more_pushes == pushes + 4
    assert plain == special


def test_an_aim_is_not_shown_until_it_is_played_with_its_card(player):
    box = player(NO_LESSONS).deal("spin-monkeys", PLAYERS, dealt())
    skip_to(box, Aim, Random(0)).wait(1)
    onlooker = Onlooker(box, "red")
    box.turn(3)
    box.press("push")
    box.turn(2)
    assert (box.showing, box.moves, len(onlooker.lights)) == (Hand, dealt(), 1)


@pytest.fixture
def red_is_looking(player):
    box = player(NO_LESSONS).deal("spin-monkeys", PLAYERS, [*dealt(), *AIMED])
    box.wait(1)
    box.press("push")
    box.wait(1)
    assert box.showing == Hand
    return box


@pytest.mark.parametrize("gap", [0.0, 0.2, 0.55])
def test_a_double_click_does_not_open_the_next_hand(red_is_looking, gap):
    red_is_looking.press("push")
    red_is_looking.wait(gap)
    red_is_looking.press("push")
    assert (red_is_looking.showing, red_is_looking.screen.player) == (Cover, "blue")


def test_a_double_click_on_the_cover_does_not_play_a_card(red_is_looking):
    box = red_is_looking
    box.press("push")
    box.wait(1)
    made = box.moves
    box.press("push")
    box.press("push")
    assert (box.showing, box.moves) == (Hand, made)


def test_the_hand_goes_at_once_however_long_the_save_takes(red_is_looking):
    box = red_is_looking
    assert box.reads("Steps: 1")
    box.break_("disk-slow")
    box.press("push")
    assert box.finds(sprite("card-back"))
    assert not box.reads("Steps: 1")


def test_the_error_for_an_illegal_move_names_no_card(red_is_looking):
    with pytest.raises(BadInputError, match=r"^move \d+ is not allowed$") as raised:
        red_is_looking.session.table.play("red play 1", by_person=True)
    assert "play 225" not in "".join(format_exception(raised.value))


def asleep_and_woken(box):
    box.wait(301)
    assert not box.box.oled.lit
    box.press("push")
    box.press("push")
    return box


def paused_and_resumed(box):
    box.press("back")
    box.press("back")
    return box


def overview_and_back(box):
    box.press("green")
    box.press("back")
    return box


def overview_by_the_eye(box):
    box.turn(-1)
    box.press("push")
    box.press("push")
    return box


def undone(box):
    box.press("push")
    box.undo()
    return box


def hinted(box):
    box.pause_and_choose("Hint")
    return box


def restarted(box):
    box = box.restarted()
    box.press("push")
    box.press("push")
    return box


@pytest.mark.parametrize(
    "interruption",
    [
        asleep_and_woken,
        paused_and_resumed,
        overview_and_back,
        overview_by_the_eye,
        undone,
        hinted,
        restarted,
    ],
)
def test_every_way_back_lands_on_the_cover(red_is_looking, interruption):
    hand = red_is_looking.pixels
    box = interruption(red_is_looking)
    assert (box.showing, box.screen.player) == (Cover, "red")
    assert box.reads("Pass the box to")
    assert box.pixels != hand


def test_however_the_box_is_mashed_a_hand_follows_only_its_own_cover(player):
    box = player(f"{NO_LESSONS}sleep_after = 8\ndim_after = 4", "spin-monkeys", PLAYERS)
    rng, opened = Random(5), []

    def note():
        if not opened or opened[-1][0] is not box.screen:
            opened.append((box.screen, box.clock.now))

    box.on_step = note
    for _ in range(600):
        box.press(rng.choice(["push"] * 8 + ["back", "red"]))
        box.turn(rng.choice((-1, 0, 0, 0, 1)), 0.02)
        box.jump(rng.choice((0, 0, 0.3, 0.8, 0.8, 9)))

    private = [pair for pair in pairwise(opened) if isinstance(pair[1][0], Private)]
    assert sum(isinstance(screen, Hand) for _, (screen, _) in private) > 10
    for (earlier, since), (screen, opened_at) in private:
        assert isinstance(earlier, Cover | Private)
        assert earlier.player == screen.player
        assert isinstance(earlier, Private) or opened_at - since >= 0.7
