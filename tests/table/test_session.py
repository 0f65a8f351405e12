"""The box and a second, headless client in one game."""

import gc
from itertools import permutations
from random import Random
from types import FunctionType, ModuleType

import pytest

from monkeyspin.engine.game import Game
from monkeyspin.engine.registry import find_game
from monkeyspin.errors import BadInputError
from monkeyspin.games.spin.rules.state import State, View
from monkeyspin.games.spin.screens.rounds import IntoTheMiddle
from monkeyspin.games.spin.screens.turns import Cover
from monkeyspin.shell.menus.home import HomeMenu
from monkeyspin.shell.menus.loading import Loading
from monkeyspin.table.saved import Played, SavedGame
from monkeyspin.table.session import MOVES_REPLAYED_AT_ONCE, Session
from monkeyspin.table.table import Table
from monkeyspin.ui.play.pause import PauseMenu
from monkeyspin.ui.play.waiting import Waiting
from tests.daemon.watching import stored_moves
from tests.player import INSTANT, NO_LESSONS


def ready_to_choose(player, players="red,blue,yellow", bots=None):
    """Every car is placed and aimed, and nobody has chosen a card."""
    game = find_game("spin-monkeys")
    table = Table(game, game.read_rules({}), players.split(","), seed=1)
    for colour in table.players * 2:
        table.play(table.moves(colour)[0], by_person=True)
    moves = [played.move for played in table.saved().played]
    box = player(NO_LESSONS, seed=987654321).deal(game.id, players, moves, bots=bots)
    box.wait(0.8)
    return box


def seat_elsewhere(box, colour):
    client = box.session.join()
    box.session.give_seat(colour, client)
    box.step()
    client.updates.clear()
    return client


def choose(box, client, colour):
    move = client.table.moves(colour)[0]
    client.submit(Played(move, by_person=True))
    box.step()
    return move


def test_two_seats_choose_at_once_and_neither_disturbs_the_other(player):
    box = ready_to_choose(player)
    blue, yellow = seat_elsewhere(box, "blue"), seat_elsewhere(box, "yellow")
    box.press("push")
    box.turn(2)
    hand, picture, blues_seat = box.screen, box.pixels, blue.table.seats["blue"]

    yellows_card = choose(box, yellow, "yellow")
    assert (box.screen, box.pixels) == (hand, picture)
    box.press("push")
    assert box.showing == Waiting
    assert blue.table.to_move == ("blue",)
    assert blue.table.seats["blue"][1:] == blues_seat[1:]

    blues_card = choose(box, blue, "blue")
    assert box.showing == IntoTheMiddle
    assert {yellows_card, blues_card} < set(stored_moves(box.state_dir))
    assert blue.table.view() == box.session.box.table.view()


def test_nobody_sees_a_move_before_it_is_saved(player):
    box = ready_to_choose(player, "red,blue")
    blue = seat_elsewhere(box, "blue")
    box.play_until(Waiting, Random(1))
    seen, picture = (blue.table, box.session.box.table), box.pixels
    box.break_("disk-slow")
    move = choose(box, blue, "blue")
    late = box.session.join()
    box.wait(3)
    assert move in box.moves
    assert (blue.table, box.session.box.table, box.pixels) == (*seen, picture)
    assert late.table.move_count == seen[0].move_count
    box.mend("disk-slow")
    assert move in stored_moves(box.state_dir)
    assert (blue.table.view().round, late.table.view().round, box.showing) == (2, 2, IntoTheMiddle)


def test_a_round_that_ends_elsewhere_waits_for_the_pause_menu(player):
    box = ready_to_choose(player, "red,blue")
    blue = seat_elsewhere(box, "blue")
    box.play_until(Waiting, Random(1))
    box.press("back")
    choose(box, blue, "blue")
    assert box.showing == PauseMenu
    box.press("push")
    assert box.showing == IntoTheMiddle


def test_a_client_moves_only_for_its_own_seat(player):
    box = ready_to_choose(player)
    blue, before = seat_elsewhere(box, "blue"), box.moves
    for client, colour in (blue, "red"), (box.session.box, "blue"):
        with pytest.raises(BadInputError, match="not open"):
            client.submit(Played(box.table.moves(colour)[0]))
    blue.submit(Played(blue.table.moves("blue")[0]), Played(box.table.moves("red")[0]))
    box.step()
    assert (box.moves, blue.unanswered) == (before, 0)


def test_a_move_chosen_for_one_round_is_never_played_in_the_next(player):
    deal = ["red place 3 0", "blue place 9 0", *["chance card 360"] * 10]
    moves = [*deal, "red aim S", "blue aim S", "red play 360"]
    box = player(INSTANT).deal("spin-monkeys", "red,blue", moves, rules={"deck": {"360": 40}})
    blue = seat_elsewhere(box, "blue")
    box.break_("disk-slow")
    for _ in range(2):
        choose(box, blue, "blue")
    box.mend("disk-slow")
    assert (box.moves.count("blue play 360"), blue.unanswered) == (1, 0)


def test_a_move_chosen_before_an_undo_is_dropped(player):
    box = ready_to_choose(player)
    blue, yellow = seat_elsewhere(box, "blue"), seat_elsewhere(box, "yellow")
    before = box.moves
    choose(box, yellow, "yellow")
    blue.submit(Played(blue.table.moves("blue")[0]))
    box.session.undo()
    box.wait(0)
    box.step()
    box.wait(0)
    assert box.moves == before


def test_a_client_that_leaves_gives_its_seat_back_to_the_box(player):
    box = ready_to_choose(player, "red,blue")
    blue = seat_elsewhere(box, "blue")
    box.play_until(Waiting, Random(1))
    box.session.leave(blue)
    box.step()
    assert (box.showing, box.screen.player) == (Cover, "blue")


def reachable_from(*roots):
    found, to_visit = {}, list(roots)
    while to_visit:
        one = to_visit.pop()
        if id(one) not in found and not isinstance(one, type | ModuleType | FunctionType | Game):
            found[id(one)] = one
            to_visit += gc.get_referents(one)
    return list(found.values())


def test_neither_a_screen_nor_a_client_can_reach_the_seed_or_another_seat_s_hand(player):
    box = ready_to_choose(player, bots={"yellow": "easy"})
    blue = seat_elsewhere(box, "blue")
    box.press("push")
    for root, seat in (box.screen, 0), (blue, 1):
        objects = reachable_from(root)
        assert not [one for one in objects if isinstance(one, Session | Table | SavedGame | State)]
        assert box.seed not in [one for one in objects if type(one) is int]
        assert {one.seat for one in objects if isinstance(one, View)} == {None, seat}
    assert box.seed in [one for one in reachable_from(box.session) if type(one) is int]


def test_a_bot_has_chosen_before_the_box_gets_to_it_and_plays_only_then(player):
    box = ready_to_choose(player, "red,blue", {"blue": "normal"})
    assert (box.showing, box.session.next_verb("blue")) == (Cover, "play")
    assert "blue" in box.table.to_move


def test_a_bot_is_asked_the_same_whatever_order_the_others_choose_in(player):
    box = ready_to_choose(player, "red,blue,yellow,green", {"green": "hard"})
    first = box.table.bot_request("green", "hard")
    for order in permutations(("red", "blue", "yellow"), 2):
        table = Table.restore(box.table.saved())
        for colour in order:
            table.play(table.moves(colour)[-1], by_person=True)
            assert table.bot_request("green", "hard") == first


@pytest.fixture
def long_game(player):
    box = player(INSTANT)
    game = find_game("cheeky-monkeys")
    table = Table(game, game.read_rules({"deck": {"1": 2000}}), ("red", "blue"), seed=1)
    while table.move_count < 2000:
        table.play(table.moves(table.to_move[0])[0], by_person=True)
    box.session.saved_games.put(table.saved())
    box.step()
    return box


@pytest.fixture
def slow_replay(long_game, monkeypatch):
    """Each replayed move takes a millisecond. The list has the number replayed in each step."""
    apply, step, counts = Table._apply, long_game.simulation.loop.step, []

    def slowly(table, played):
        long_game.clock.now += 0.001
        counts[-1] += 1
        apply(table, played)

    monkeypatch.setattr(Table, "_apply", slowly)
    monkeypatch.setattr(long_game.simulation.loop, "step", lambda: counts.append(0) or step())
    return counts


def test_continue_and_undo_replay_a_few_moves_in_each_turn_of_the_loop(long_game, slow_replay):
    box, shares = long_game, set()
    box.on_step = lambda: isinstance(box.screen, Loading) and shares.add(box.pixels)
    box.press("push")
    box.wait(3)
    moves = box.moves
    box.undo()
    box.wait(3)
    assert len(moves) > len(box.moves) > 1990
    assert max(slow_replay) <= MOVES_REPLAYED_AT_ONCE
    assert len(shares) > 10


def test_back_leaves_a_game_that_is_still_opening(long_game, slow_replay):
    box = long_game
    saved = box.session.saved_games.unfinished[0]
    box.on_step = lambda: isinstance(box.screen, Loading) and box.box.switches["back"].hold(True)
    box.press("push")
    assert (box.showing, box.session.saved_games.unfinished) == (HomeMenu, [saved])
    assert sum(slow_replay) < 500


def test_continue_mends_a_game_with_an_illegal_move(player):
    good = ["chance card 1", "chance card 1", "red spin"]
    box = player(INSTANT).deal("cheeky-monkeys", "red,blue", [*good, "chance spinner benana", "x"])
    assert box.moves == player(INSTANT).deal("cheeky-monkeys", "red,blue", good).moves
    assert stored_moves(box.state_dir) == box.moves
