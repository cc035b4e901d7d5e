"""A shuffle that is the same on every Python, and simple to port."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from hashlib import shake_256
from operator import mod
from struct import unpack
from typing import Final, TypeVar

T = TypeVar("T")

_WORDS: Final = 2**32


def shuffled(items: Sequence[T], seed: int, counter: int) -> tuple[T, ...]:
    return tuple(in_random_order(items, seed, counter))


def in_random_order(items: Sequence[T], seed: int, counter: int) -> Iterator[T]:
    """Take the items out one by one, each chosen by the next 32-bit word of a SHAKE-256 stream."""
    size, attempt = len(items), 0
    choices = range(size, 0, -1)
    while True:
        stream = shake_256(f"pyuno:{seed}:{counter}:{attempt}".encode()).digest(4 * size)
        words = unpack(f">{size}I", stream)
        # A word in the last, partial cycle of remainders would favour the first items. Below
        # 65,536 items such a word starts with these two bytes, which are quick to rule out.
        if b"\xff\xff" not in stream or all(map(_is_fair, words, choices)):
            return map([*items].pop, map(mod, words, choices))
        attempt += 1


def _is_fair(word: int, choices: int) -> bool:
    return word < _WORDS - _WORDS % choices
