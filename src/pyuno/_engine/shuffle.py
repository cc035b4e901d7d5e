"""A shuffle that is the same on every Python, and simple to port."""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import shake_256
from struct import unpack
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Sequence[T], seed: int, counter: int) -> tuple[T, ...]:
    """Give each item a 32-bit key from SHAKE-256, and sort by key."""
    size, attempt = len(items), 0
    while True:
        stream = shake_256(f"pyuno:{seed}:{counter}:{attempt}".encode()).digest(4 * size)
        by_key = dict(zip(unpack(f">{size}I", stream), items))  # noqa: B905 - equal by construction
        if len(by_key) == size:
            return tuple(map(by_key.__getitem__, sorted(by_key)))
        attempt += 1  # Breaking a tie by position would favour the order we started from.
