"""These base classes turn a subclass's annotations into its fields.

mypy sees dataclasses. Real ones take half a millisecond each to make, and there are so many faults
and entries that every command would take half as long again.
"""

from typing import TYPE_CHECKING, ClassVar, dataclass_transform


@dataclass_transform()
class Fields:
    __match_args__: ClassVar[tuple[str, ...]]

    def __init_subclass__(cls) -> None:
        own = tuple(name for name in cls.__annotations__ if name != "_")
        cls.__match_args__ = own or getattr(cls, "__match_args__", ())  # type: ignore[misc]

    def __init__(self, *values: object, **named: object) -> None:
        vars(self).update(zip(self.__match_args__, values, strict=False), **named)


if TYPE_CHECKING:
    from dataclasses import KW_ONLY as KW_ONLY
    from dataclasses import replace as replace
else:
    KW_ONLY = None

    def replace(original, /, **changes):
        return type(original)(**vars(original) | changes)


class Value(Fields):
    """A value equals another of the same class that has the same fields."""

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return False
        return all(getattr(self, name) == getattr(other, name) for name in vars(self) | vars(other))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"
