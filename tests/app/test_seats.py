import pytest

from monkeyspin import BadInputError, find_game
from monkeyspin.app.seats import parse_seats

CHEEKY = find_game("cheeky-monkeys")


@pytest.mark.parametrize(
    "typed", ["blue,red:hard", " Blue , RED : Hard ", "blue,,red:hard,", "blue red:hard"]
)
def test_a_list_gives_the_seat_order_and_the_bots(typed):
    assert parse_seats(CHEEKY, typed) == (("blue", "red"), {"red": "hard"})


@pytest.mark.parametrize(
    "name",
    [
        "MyBot.py",
        "My Bots/a b.PY:Bold",
        r"C:\Bots\a.py",
        r"C:\Bots\a.py:bold",
        "hard.py",
        "a.py/b.py",
    ],
)
def test_a_file_is_kept_as_it_was_typed(name):
    assert parse_seats(CHEEKY, f"Red: {name} ,blue") == (("red", "blue"), {"red": name})


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("", "for 2 to 4 players, not 0"),
        ("red", "for 2 to 4 players, not 1"),
        ("red,red:easy", "red is seated twice"),
        ("red,bleu", "no player 'bleu'; did you mean 'blue'?"),
        ("red,teal", "no player 'teal'; choose from red, blue, yellow, green"),
        ("red,:hard", "no player ''"),
        ("red,blue:hrad", "unknown level 'hrad'; did you mean 'hard'?"),
        ("red,blue:mybot", "choose from easy, normal, hard, FILE.py"),
        ("red,blue:", "unknown level ''; choose from easy, normal, hard"),
    ],
)
def test_a_mistake_is_named_with_the_flag(typed, problem):
    with pytest.raises(BadInputError) as caught:
        parse_seats(CHEEKY, typed)
    assert str(caught.value).startswith(f"--players '{typed}': ")
    assert problem in str(caught.value)
