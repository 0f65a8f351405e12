"""Spin Monkeys on the box, from its questions to its winners."""

from random import Random

import pytest

from monkeyspin.engine.registry import find_game
from monkeyspin.games.spin.rules.arena import HEADINGS
from monkeyspin.games.spin.screens.drive import Drive
from monkeyspin.games.spin.screens.rounds import Deal, Order, Reveal, Standings
from monkeyspin.games.spin.screens.turns import Aim, Cover, Hand, Place
from monkeyspin.ui.drawing.fonts import render
from monkeyspin.ui.drawing.sprites import arrow, sprite
from tests.player import INSTANT, NO_LESSONS

SPIN = find_game("spin-monkeys")
PLACED = ["red place 3 0", "blue place 9 0"]
AIMED = ["red aim S", "blue aim S"]


def dealt(*cards):
    return [*PLACED, *(f"chance card {card}" for card in cards), *AIMED]


def set_up(box, players, length="Quick: 15 rounds", hands="Secret hands", start="Automatic"):
    box.choose("Spin Monkeys")
    box.turn(players - 2, 0.02)
    box.press("push")
    box.press("push")
    for answer in (length, hands, start):
        box.choose(answer)
    return box


@pytest.mark.parametrize(
    ("players", "hands", "start"),
    [
        (2, "Open hands", "By hand"),
        (5, "Secret hands", "By hand"),
        (8, "Secret hands", "Automatic"),
    ],
)
def test_a_quick_game_from_power_on_to_the_winners(player, players, hands, start):
    box = set_up(player(), players, hands=hands, start=start)
    box.play_to_the_end(Random(players))

    state = SPIN.start(SPIN.read_rules({"max_rounds": 15}), SPIN.colours[:players])
    for move in box.moves:
        state, _ = SPIN.apply(state, move)
    assert (state.round, SPIN.to_move(state)) == (15, ())
    assert box.reads(max(SPIN.scores(state).values()), "big")
    met = box.screens_met
    assert met.count(Reveal) == met.count(Order) == met.count(Standings) == 15
    assert met.count(Deal) == 3
    assert met.count(Place) == met.count(Aim) == (players if start == "By hand" else 0)
    assert met.count(Hand) == 12 * players
    assert met.count(Cover) == (12 * players if hands == "Secret hands" else 0)


def test_a_full_game_ends_when_the_fruit_does(player):
    arena = '[spin-monkeys]\narena = ["S.a.", ".o.b", "..a.", "...S"]'
    box = set_up(player(INSTANT + arena), 2, "Full game")
    box.play_to_the_end(Random(1))
    assert box.table.rules.max_rounds == 0
    assert len(set("".join(box.table.view().floor)) & set("aob")) <= 1


def test_every_frame_of_a_round_can_be_drawn(player):
    arena = '[spin-monkeys]\nmax_rounds = 3\narena = ["SapS", "pobp", "SbaS"]'
    box = player(f'[play]\npace = "fast"\n{arena}', "spin-monkeys", "red,blue,yellow,green")
    box.watches_every_frame = True
    box.play_to_the_end(Random(1))
    assert box.screens_met.count(Drive) > 30


def test_the_dial_stops_at_as_many_players_as_the_arena_has_starts(player):
    box = set_up(player('[spin-monkeys]\narena = ["SaoS", "Sb.."]'), 8)
    assert len(box.table.players) == 3


def test_back_returns_to_the_question_before_with_its_answer(player):
    box = player()
    box.choose("Spin Monkeys")
    box.turn(3)
    asked = box.pixels
    box.press("push")
    box.press("push")
    box.press("back")
    box.press("back")
    assert box.pixels == asked


def test_placing_and_aiming_go_round_clockwise(player):
    box = set_up(player(NO_LESSONS), 2, start="By hand")
    for detents in (0, -1, 0, 1):
        box.settle()
        box.turn(detents)
        box.press("push")
    chosen = [move for move in box.moves if not move.startswith("chance")]
    assert chosen == ["red place 9 0", "blue place 3 0", "red aim SW", "blue aim S"]


def test_each_card_shows_the_way_that_it_would_send_the_car(player):
    moves = dealt(45, 90, 135, 270, 360, *[180] * 5)
    box = player(NO_LESSONS).deal("spin-monkeys", "red,blue", moves, options={"open_hands": True})
    for angle, heading in ((45, "SW"), (90, "W"), (135, "NW"), (270, "E"), (360, "S")):
        assert box.reads(f"+{angle}°")
        assert box.finds(arrow(HEADINGS.index(heading)), inverted=True)
        assert box.reads("Wall ahead!") == (heading in ("W", "NW"))
        box.turn(1)
    box.turn(-2)
    box.press("push")
    assert box.moves[len(moves)] == "red play 270"


def test_a_preview_stops_at_a_peel_with_a_question_mark(player):
    moves = ["red place 0 0", "blue place 4 0", *dealt(270, *[360] * 9)[2:]]
    rules = {"arena": ["S.aoS", "p..b.", "....."]}
    box = player(NO_LESSONS).deal(
        "spin-monkeys", "red,blue", moves, rules, {}, {"open_hands": True}
    )
    assert not box.reads("?")
    box.turn(1)
    assert box.reads("?")


def test_a_hand_with_no_choice_plays_itself_once_it_has_been_seen(player):
    moves = dealt(*[90] * 5, 45, *[180] * 4)
    box = player(NO_LESSONS).deal("spin-monkeys", "red,blue", moves)
    box.wait(5)
    assert box.moves == moves
    box.press("push")
    box.wait(5)
    assert (box.moves, box.showing) == ([*moves, "red play 90"], Cover)


@pytest.fixture
def driving(player):
    """Two cars about to drive their first round."""
    moves = [*dealt(*[360] * 4, 45, *[360] * 4, 45), "red play 360"]
    box = player(NO_LESSONS).deal("spin-monkeys", "red,blue", moves)
    box.play_until(Hand, Random(0))
    box.press("push")
    return box


def frames_of_scenes(box):
    frames = []
    while box.showing != Cover:
        box.jump_to(0.99)
        frames.append((box.showing, box.pixels))
        box.jump_to(1)
    return frames


def test_what_just_happened_shows_the_round_again_and_changes_nothing(driving):
    first_time, moves = frames_of_scenes(driving), driving.moves
    driving.pause_and_choose("What happened?")
    assert frames_of_scenes(driving) == first_time
    assert [name for name, _ in first_time] == [Reveal, Order, *[Drive] * 4, Standings]
    assert driving.moves == moves


def test_a_double_click_on_the_last_card_does_not_hurry_the_round(driving):
    driving.press("push")
    driving.press("push")
    assert (driving.showing, driving.director.timeline.speed) == (Reveal, 1)


def test_a_pause_loses_nothing_of_the_round_even_with_help_between(driving):
    driving.wait_for(Order)
    driving.pause_and_choose("Help")
    driving.pause_and_choose("Play on")
    assert [name for name, _ in frames_of_scenes(driving)] == [Order, *[Drive] * 4, Standings]


def test_the_recap_reaches_back_past_a_round_that_played_itself(player):
    box, rng = player(NO_LESSONS, "spin-monkeys", "red,blue"), Random(1)
    while box.table.view().round < 6:
        box.take_a_turn(rng)
        box.settle()
    box.pause_and_choose("What happened?")
    assert box.reads("Round 4")
    assert [name for name, _ in frames_of_scenes(box)].count(Reveal) == 2


def test_fast_forward_shows_every_scene_and_lasts_for_one_round(driving):
    driving.wait(0.7)
    start = driving.clock.now
    driving.press("push")
    driving.wait_for(Cover)
    assert driving.screens_met[-8:] == [Reveal, Order, *[Drive] * 4, Standings, Cover]
    assert driving.clock.now - start < 3
    assert driving.director.timeline.speed == 1


@pytest.mark.parametrize("hidden", [False, True])
def test_any_pad_shows_the_overview(player, hidden):
    moves = ["red place 0 0", "blue place 4 0", *dealt(*[360] * 10)[2:]]
    rules = {"arena": ["S.aoS", "b..oa", "..oa."], "max_rounds": 7}
    box = player(f"{NO_LESSONS}hidden_scores = {str(hidden).lower()}")
    box.deal("spin-monkeys", "red,blue", [*moves, "red play 360", "blue play 360"], rules).settle()
    box.press("yellow")
    assert (box.reads(5, "big"), box.reads(1, "big")) == (not hidden, not hidden)
    assert box.finds(sprite("flag-9"))
    assert box.reads(6)
    box.press("green")
    assert box.showing == Cover


def test_the_overview_of_a_larger_arena_scrolls_to_every_car(player):
    corners = {"red": (0, 0), "blue": (29, 0), "yellow": (0, 19), "green": (29, 19)}
    arena = ["S" + "ao" * 14 + "S", *["." * 30] * 18, "S" + "." * 28 + "S"]
    moves = [f"{colour} place {x} {y}" for colour, (x, y) in corners.items()]
    box = player(NO_LESSONS).deal("spin-monkeys", ",".join(corners), moves, {"arena": arena})
    box.settle()
    box.press("red")
    seen = set()
    for _ in range(12):
        for number in range(1, 5):
            badges = box.places_of(render(str(number), "badge"), inverted=True)
            seen |= {number for x, _ in badges if x < 64}
        box.turn(1)
    assert seen == {1, 2, 3, 4}
