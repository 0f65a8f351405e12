from typing import ClassVar

import pytest

from monkeyspin.engine.value import Value


class Base(Value):
    loud: ClassVar[bool] = False


class Moved(Base):
    player: str
    steps: int = 1


class Pushed(Moved):
    by: str = "blue"


class Slid(Moved):
    pass


def test_fields_are_given_in_order_by_name_or_by_default():
    assert Moved("red") == Moved("red", 1) == Moved(steps=1, player="red")
    assert repr(Pushed("red", by="green")) == "Pushed(player='red', steps=1, by='green')"
    assert Base() == Base()


def test_equal_values_are_of_one_kind_and_hash_alike():
    values = [Moved("red"), Moved(steps=1, player="red"), Moved("red", 2), Slid("red")]
    assert len(set(values)) == 3
    assert Moved("red") != ("red", 1)


def test_a_pattern_takes_the_fields_in_order():
    match Pushed("red", 3):
        case Pushed(player, steps, by):
            matched = player, steps, by
    assert matched == ("red", 3, "blue")


@pytest.mark.parametrize("arguments", [(), ("red", 1, 2)])
def test_too_few_or_too_many_fields_are_refused(arguments):
    with pytest.raises(TypeError):
        Moved(*arguments)


def test_it_cannot_be_changed():
    moved = Moved("red")
    with pytest.raises(AttributeError):
        moved.steps = 2
    with pytest.raises(AttributeError):
        del moved.steps
