"""A state made up from a view, for asking the engine what the view alone cannot answer."""

from __future__ import annotations

from typing import Any

import attrs

from pyuno._values.state import Standing, State


def state_behind(view: Standing, **made_up: Any) -> State:
    """Return a state with the view's public facts, and ``made_up`` for all that it hides."""
    shared = [name for name in attrs.fields_dict(State) if hasattr(view, name)]
    public = {name: getattr(view, name) for name in shared}
    return State(**public | made_up)
