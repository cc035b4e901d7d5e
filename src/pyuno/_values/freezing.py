"""A quick way to build the two large frozen classes, which are made for every action."""

from typing import Any


def unfrozen_twin(cls: Any) -> Any:
    """Return a plain class with the same layout as a frozen, slotted one.

    A frozen class sets each field through a function call. An instance of its twin is filled by
    plain assignment instead, and is then frozen by setting its ``__class__``.
    """
    return type(f"Unfrozen{cls.__name__}", cls.__bases__, {"__slots__": cls.__slots__})
