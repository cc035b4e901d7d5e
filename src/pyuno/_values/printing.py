"""Keeps the large values short wherever they are printed."""

from typing import Any


class PrintsBriefly:
    """Hypothesis lists every field of an attrs class, whatever its repr, unless given this hook."""

    __slots__ = ()

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))
