import re
from random import Random

from monkeyspin.games.spin.screens.drive import Drive
from monkeyspin.games.spin.screens.rounds import Order, Reveal
from monkeyspin.games.spin.screens.turns import Cover, Hand
from tests.gallery import each_new_screen
from tests.player import NO_LESSONS, Player

LARGE_ARENA = ["S" + "aob." * 5 + "S", *[".ao.bp" * 3 + "..#."] * 20]


def words_of(name):
    return re.sub(r"(?<!^)(?=[A-Z])", "-", name).lower()


def name_of(player):
    screen = player.screen
    if player.showing == Drive:
        return f"drive-{words_of(type(screen.still.event).__name__)}"
    if screen.lesson:
        return f"lesson-{screen.lesson}" if screen.lesson in ("goal", "slip", "bump") else None
    return words_of(type(screen).__name__)


def shots(tmp_path):
    player = Player(tmp_path / "five", seed=4)
    player.choose("Spin Monkeys")
    player.turn(3)
    yield "how-many-players", player
    player.press("push")
    player.turn(2)
    yield "how-many-bots", player
    player.press("push")
    yield "how-good", player
    player.press("back")
    player.turn(-2)
    for question in ("how-long", "who-sees", "placing"):
        player.press("push")
        yield question, player
    player.choose("By hand")
    yield from each_new_screen(player, Random(1), name_of, lambda player: player.table.over)
    player.close()

    colours = "red,blue,yellow,green,orange,purple,teal,magenta"
    player = Player(tmp_path / "eight", NO_LESSONS, "spin-monkeys", colours)
    rng = Random(3)
    while player.table.view().round < 4:
        player.take_a_turn(rng)
    for scene in (Reveal, Order):
        while player.showing != scene:
            player.jump_to(1)
        player.jump_to(0.9)
        player.wait(0.1)
        yield f"{scene.__name__.lower()}-for-eight", player
    player.play_until(Hand, rng)
    player.turn(2)
    yield "hand-with-a-path", player
    player.press("red")
    player.wait(0.5)
    yield "overview-for-eight", player

    placed = ["red place 0 0", "blue place 21 0"]
    player.deal("spin-monkeys", "red,blue", placed, {"arena": LARGE_ARENA})
    player.play_until(Cover, rng)
    player.press("red")
    player.wait(3)
    yield "a-larger-arena-scrolls", player
    player.deal("spin-monkeys", "red,blue", placed[:0], bots={"red": "easy"})
    player.wait(0.2)
    yield "the-box-places-a-car", player
    dealt = ["red place 3 0", "blue place 9 0", *["chance card 90"] * 10, "red aim S", "blue aim S"]
    player.deal("spin-monkeys", "red,blue", dealt, bots={"red": "easy"})
    player.wait(0.6)
    yield "a-bot-chooses", player
    player.close()
