"""Means and rates with 95% intervals, from sums that can be added up in any order."""

from __future__ import annotations

from math import hypot, inf, sqrt
from typing import Final

import attrs

_Z: Final = 1.959964
_STUDENT: Final = (12.706, 4.303, 3.182, 2.776)


@attrs.frozen
class Estimate:
    """A measured value and its 95% interval. Subtract two independent ones to compare them."""

    value: float
    low: float
    high: float

    def __sub__(self, other: Estimate) -> Estimate:
        if not isinstance(other, Estimate):
            return NotImplemented
        value = self.value - other.value
        below = hypot(self.value - self.low, other.high - other.value)
        above = hypot(self.high - self.value, other.value - other.low)
        return Estimate(value, value - below, value + above)


@attrs.frozen
class Sums:
    """Whole-number observations, one for each deal: how many, their sum, and that of squares."""

    count: int = 0
    total: int = 0
    squares: int = 0

    def __add__(self, other: Sums) -> Sums:
        return Sums(
            self.count + other.count, self.total + other.total, self.squares + other.squares
        )

    def mean(self, per_deal: int) -> Estimate:
        """Return the mean for one game, with Student's interval."""
        value = self.total / (self.count * per_deal)
        if self.count < 2:
            return Estimate(value, 0.0, inf)
        error = sqrt(self._scatter(per_deal) / (self.count * (self.count - 1)))
        margin = _student(self.count - 1) * error
        return Estimate(value, max(0.0, value - margin), value + margin)

    def rate(self, per_deal: int) -> Estimate:
        """Return a share of games, with Wilson's interval for as many as the deals are worth.

        The games of one deal are not independent, so their worth is read from how deals differ.
        """
        value = self.total / (self.count * per_deal)
        # One imagined lopsided deal keeps a run of even ones from claiming certainty.
        variance = (self._scatter(per_deal) + 0.25) / self.count**2
        weight = _Z**2 / max(self.count, value * (1 - value) / variance)
        center = (value + weight / 2) / (1 + weight)
        margin = sqrt(weight * (value * (1 - value) + weight / 4)) / (1 + weight)
        low = center - margin if value > 0 else 0.0
        return Estimate(value, low, center + margin if value < 1 else 1.0)

    def _scatter(self, per_deal: int) -> float:
        return (self.count * self.squares - self.total**2) / (self.count * per_deal**2)


def _student(freedom: int) -> float:
    """Return the 97.5th percentile of Student's t, to within 0.01."""
    if freedom <= len(_STUDENT):
        return _STUDENT[freedom - 1]
    return _Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3
