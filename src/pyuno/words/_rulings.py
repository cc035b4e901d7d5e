"""A ruling in words."""

from pyuno._api.ruling import Ruling


def explain(ruling: Ruling, lang: str, *, public: bool) -> str:
    return f"{ruling.action}: {ruling.verdict} ({ruling.rule})"
