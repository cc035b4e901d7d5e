"""Strict readers of plain data, whose errors say where the fault lies."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from typing import Any, Final, TypeVar

from pyuno._values.cards import COLOR_CODES, KIND_CODES, WILD_CODES, Card
from pyuno._values.checks import is_color, is_name, show, suggestion
from pyuno._values.errors import UnoError

T = TypeVar("T")

_COLORS: Final = {code: color for color, code in COLOR_CODES.items()}
_KINDS: Final = {code: kind for kind, code in KIND_CODES.items()}
_WILDS: Final = {code: kind for kind, code in WILD_CODES.items()}


class Fault(UnoError):
    """Something wrong at a path such as ``.hands[1][0]``. The doors reword it as a public error."""

    def __init__(self, message: str, path: str = "") -> None:
        super().__init__(message, path)
        self.message, self.path = message, path

    @classmethod
    def within(cls, step: str, error: UnoError) -> Fault:
        if isinstance(error, Fault):
            return cls(error.message, step + error.path)
        return cls(str(error), step)

    def __str__(self) -> str:
        return f"{self.path.removeprefix('.')}: {self.message}" if self.path else self.message


def expected(what: str, found: object) -> Fault:
    if isinstance(found, Fault):  # A parser left it in place of a value, to be given its path.
        return found
    return Fault(f"expected {what}, not {show(found)}")


def read_field(data: Mapping[str, Any], key: str, read: Callable[[Any], T]) -> T:
    try:
        return read(data[key])
    except UnoError as error:
        raise Fault.within(f".{key}", error) from None


def read_list(data: object, read: Callable[[Any], T]) -> tuple[T, ...]:
    if not isinstance(data, list | tuple):
        raise expected("a list", data)
    items: list[T] = []
    try:
        for item in data:
            items.append(read(item))
    except UnoError as error:
        raise Fault.within(f"[{len(items)}]", error) from None
    return tuple(items)


def require_keys(
    data: object, required: Collection[str], optional: Collection[str] = ()
) -> Mapping[str, Any]:
    """Return an object that has all the required keys, and no unknown one."""
    if not isinstance(data, Mapping):
        raise expected("an object with keys", data)
    for key in data:
        if key not in required and key not in optional:
            raise Fault(f"unknown key {show(key)}{suggestion(key, [*required, *optional])}")
    for key in required:
        if key not in data:
            raise Fault(f"the key {key!r} is missing")
    return data


def tag_of(cls: type) -> str:
    """Return the ``type`` under which a class is stored, such as ``call_uno``."""
    return re.sub("(?<=.)(?=[A-Z])", "_", cls.__name__).lower()


def read_tag(data: object, classes: Mapping[str, type[T]]) -> type[T]:
    """Return the class that an object's ``type`` names."""
    if not isinstance(data, Mapping):
        raise expected("an object with a 'type'", data)
    if "type" not in data:
        raise Fault("the key 'type' is missing")
    tag = data["type"]
    if type(tag) is str and tag in classes:
        return classes[tag]
    known = " or ".join(map(repr, classes)) if len(classes) < 12 else "a known type"
    raise Fault(f"expected {known}, not {show(tag)}{suggestion(tag, classes)}", ".type")


def read_card(text: object) -> Card:
    """Read a face exactly as ``str`` writes it, and in no other spelling."""
    if type(text) is not str:
        raise expected("a card such as 'R5'", text)
    return _card(text)


@lru_cache(maxsize=1024)
def _card(text: str) -> Card:
    code, colon, kind = text.partition(":")
    if text in _WILDS:
        code, kind = "W", _WILDS[text]
    elif not colon:
        code, kind = text[:1], _KINDS.get(text[1:], "")
    color = None if code == "W" else _COLORS.get(code, code)
    if is_name(kind) and (color is None or is_color(color)):
        card = Card(color, kind)
        if str(card) == text:
            return card
    raise expected("a card such as 'R5'", text)
