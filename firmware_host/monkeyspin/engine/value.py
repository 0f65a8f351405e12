"""A frozen dataclass that is cheap to define, for the kinds of which there are dozens.

`@dataclass` compiles six methods for each class, which for the events and effects alone would be a
seventh of the box's start-up. Here only `__init__` is compiled, since bots call it all the time.
"""

from collections.abc import Callable
from typing import ClassVar, NoReturn, dataclass_transform


@dataclass_transform(frozen_default=True)
class Value:
    """A subclass's annotations are its fields, in order. A field may have an immutable default."""

    __match_args__: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        own = (name for name, kind in cls.__annotations__.items() if "ClassVar" not in str(kind))
        cls.__match_args__ = (*cls.__match_args__, *own)  # type: ignore[misc]
        cls.__init__ = _initialiser(cls)  # type: ignore[method-assign]

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} is immutable")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} is immutable")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({fields})"


def _initialiser(cls: type[Value]) -> Callable[..., None]:
    """Such as `lambda self, a, b=cls.b: self.__dict__.update(a=a, b=b)`, as namedtuple makes."""
    names = cls.__match_args__
    parameters = ", ".join(f"{name}=cls.{name}" if hasattr(cls, name) else name for name in names)
    fields = ", ".join(f"{name}={name}" for name in names)
    source = f"lambda self, {parameters}: self.__dict__.update({fields})"
    initialiser: Callable[..., None] = eval(source, {"cls": cls})
    return initialiser
