"""The LED board's pictures, as decoded from what pyserial sent."""

import math
from itertools import combinations
from random import Random

from monkeyspin.engine.registry import find_game
from monkeyspin.games.spin.rules import events
from monkeyspin.games.spin.rules.arena import ahead_of
from monkeyspin.games.spin.screens.drive import Drive
from monkeyspin.games.spin.screens.turns import Cover, Hand
from tests.player import NO_LESSONS

EVERYONE = ",".join(find_game("spin-monkeys").colours)


def led(box, at):
    """The light of a junction of the usual arena, which lies one LED in from the corner."""
    return box.box.board.image().getpixel((at[0] + 1, at[1] + 1))


def hue(colour):
    return [channel / max(colour) for channel in colour]


def eight_cars(player):
    box = player(NO_LESSONS, "spin-monkeys", EVERYONE)
    box.play_until(Hand, Random(1))
    return box, box.table.view()


def test_eight_cars_differ_in_colour_and_outshine_the_floor(player):
    box, view = eight_cars(player)
    cars = [led(box, car.at) for car in view.cars]
    assert min(math.dist(hue(one), hue(other)) for one, other in combinations(cars, 2)) > 0.35
    assert min(map(max, cars)) > 1.5 * max(led(box, (6, 3)))


def test_fruit_is_told_apart_by_brightness_as_well_as_colour(player):
    box, _ = eight_cars(player)
    nothing, apple, orange, banana = (sum(led(box, at)) for at in ((6, 4), (6, 7), (6, 5), (6, 3)))
    assert nothing == 0 < apple < orange < banana


def test_a_white_lamp_shows_each_car_s_heading(player):
    box, view = eight_cars(player)
    for car in view.cars:
        assert min(hue(led(box, ahead_of(car.at, car.heading)))) > 0.9


def test_whose_turn_it_is_can_be_counted(player):
    box, _ = eight_cars(player)
    for number in range(1, 9):
        box.play_until(Hand, Random(1))
        row = box.box.board.image().crop((0, 15, 16, 16))
        assert sum(any(row.getpixel((x, 0))) for x in range(16)) == number
        box.press("push")


def test_the_board_keeps_step_with_the_oled_s_drive(player):
    box, view = eight_cars(player)
    colours = [hue(led(box, car.at)) for car in view.cars]
    rng, checked = Random(2), set()
    while box.table.view().round < 7:
        if box.showing == Drive:
            box.wait(0.1)
            still = box.screen.still
            assert (
                math.dist(hue(led(box, still.after.cars[still.seat].at)), colours[still.seat]) < 0.2
            )
            checked.add(type(still.event))
        box.take_a_turn(rng) if box.showing in (Cover, Hand) else box.jump_to(1)
    assert {events.Stepped, events.Slipped, events.Bumped, events.Pushed} <= checked
