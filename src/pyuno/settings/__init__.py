"""Rules as data: a menu of the options, and rule sets as dicts, TOML and differences."""

from pyuno.settings._dicts import change, diff, from_dict, to_dict
from pyuno.settings._menu import Option, options
from pyuno.settings._toml import from_toml, to_toml

__all__ = ["Option", "change", "diff", "from_dict", "from_toml", "options", "to_dict", "to_toml"]
