"""Frozen behaves as the standard library's frozen dataclasses do."""

import pickle
from dataclasses import FrozenInstanceError, dataclass, field, replace

import pytest

from monkeyspin.frozen import Frozen


@dataclass(frozen=True)
class Standard:
    x: int
    y: tuple = field(default_factory=tuple)
    z: str = "z"


class Quick(Frozen):
    x: int
    y: tuple = field(default_factory=tuple)
    z: str = "z"


@pytest.fixture(params=[Standard, Quick])
def kind(request):
    return request.param


def test_values_are_equal_if_their_class_and_their_fields_are(kind):
    class Other(kind):
        pass

    assert kind(1) == kind(1, (), z="z") == replace(kind(2), x=1)
    assert kind(1) not in (kind(2), kind(1, z=""), Other(1), (1, (), "z"))
    assert len({kind(1), kind(1), kind(2)}) == 2


def test_a_value_prints_its_fields_and_survives_pickling(kind):
    assert repr(kind(1)) == f"{kind.__name__}(x=1, y=(), z='z')"
    assert pickle.loads(pickle.dumps(kind(1, (2,)))) == kind(1, (2,))


@pytest.mark.parametrize("name", ["x", "z", "unknown"])
def test_nothing_can_be_set_or_deleted(kind, name):
    with pytest.raises(FrozenInstanceError):
        setattr(kind(1), name, 2)
    with pytest.raises(FrozenInstanceError):
        delattr(kind(1), name)
