"""The stored formats. This is the only part of the library that imports cattrs."""

from pyuno._storage.documents import from_json, to_json

__all__ = ["from_json", "to_json"]
