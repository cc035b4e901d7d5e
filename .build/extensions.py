"""Compiles the hot modules from their ordinary source.

Compiling Python as it is gains nothing: the time goes into reading and copying fields. So the few
classes that every action touches get a base class that holds their fields in a C struct. A variable
of such a class reads that struct directly, and calls its methods as C functions. All this is worked
out from the source, so a new field or function needs no edit here.
"""

import os
import sys
from pathlib import Path

from inference import STRUCT_OF, WITH_STRUCT
from rewriting import STRUCTS, Module

HOT = """
    _api/moves _api/new_game _api/playout
    _card_rules/behaviors _card_rules/card_rules _card_rules/menus
    _engine/actions _engine/dealing _engine/drawing _engine/launcher _engine/legality
    _engine/machine _engine/penalties _engine/playing _engine/plays _engine/scoring _engine/shuffle
    _engine/turn_effects _engine/working_table _engine/phases/owing _engine/phases/turn
    _values/public_facts _values/state
    rl/_encoding rl/_env rl/_episode rl/_observing
"""
FIELD_TYPES = {"_cards": "CardRulesStruct", "_table": "StateStruct", "players": "Py_ssize_t"}
FIELD_TYPES |= dict.fromkeys(["kinds", "simple_plays", "turns", "drawn", "_faces"], "dict")
FIELD_TYPES |= dict.fromkeys(["menus", "numbers", "_polled", "_unrecorded"], "list")
FIELD_TYPES |= dict.fromkeys(["turn", "direction", "side", "endgame"], "Py_ssize_t")
FIELD_TYPES |= dict.fromkeys(["move", "passes", "round_moves"], "long long")
FIELD_TYPES |= dict.fromkeys(["_draw_pile", "_discard_pile", "exposed"], "tuple")
DIRECTIVES = {"language_level": 3, "annotation_typing": False, "auto_pickle": False}


def build(source, folder):
    """Return the place in the wheel for each file that was built."""
    from Cython.Build import cythonize
    from setuptools import Distribution, Extension

    sys.path.insert(0, str(source))
    files = write_sources(source, folder)
    flags = [] if os.name == "nt" else ["-O2", "-g0", *["-fno-plt"] * (sys.platform == "linux")]
    extensions = [Extension(n, [str(path)], extra_compile_args=flags) for n, path in files.items()]
    extensions = cythonize(
        extensions, include_path=[str(folder)], compiler_directives=DIRECTIVES, quiet=True
    )
    command = Distribution({"ext_modules": extensions}).get_command_obj("build_ext")
    command.build_lib, command.build_temp = str(folder / "lib"), str(folder / "objects")
    command.parallel = os.cpu_count()
    command.ensure_finalized()
    command.run()
    return {
        path: Path(path).relative_to(folder / "lib").as_posix() for path in command.get_outputs()
    }


def write_sources(source, folder):
    """Return the file to compile for each module."""
    from pyuno._engine.working_table import ALIASES

    modules = {
        folder / f"pyuno/{name}.py": Module(
            f"pyuno.{name.replace('/', '.')}", (source / f"pyuno/{name}.py").read_bytes()
        )
        for name in HOT.split()
    }
    fields, declarations, definitions = structs(modules.values())
    for suffix, generated in (".pxd", declarations), (".pyx", definitions):
        written = Path(__file__).with_name(f"structs{suffix}").read_text(encoding="utf-8")
        write(folder / f"pyuno/_structs{suffix}", written + generated)
    for path, module in modules.items():
        write(path.with_suffix(".pxd"), module.header())
        write(path.with_name("__init__.py"), "")
    write(folder / "pyuno/__init__.py", "")
    return {STRUCTS: folder / "pyuno/_structs.pyx"} | {
        module.name: write(path, module.source(modules.values(), fields, ALIASES))
        for path, module in modules.items()
    }


def write(path, text):
    """Leave a file alone if it is up to date, so that it is not compiled again."""
    if not path.exists() or path.read_text(encoding="utf-8") != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return path


def structs(modules):
    """Return the fields of each base class, and the .pxd and the .pyx text for them all."""
    import attrs

    from pyuno._base.speed import Remembers
    from pyuno._values.public_facts import PUBLIC_FIELDS
    from pyuno._values.state import State

    own = {name: module.fields_of(name) for module in modules for name in module.classes}
    copied = {"PublicFacts": PUBLIC_FIELDS, "State": [*attrs.fields_dict(State)]}
    own["PublicFacts"] = [*PUBLIC_FIELDS, *Remembers.__slots__]
    own["State"] = [name for name in copied["State"] if name not in PUBLIC_FIELDS]
    fields, pxd, pyx = {}, [], []
    for name in WITH_STRUCT:
        struct = STRUCT_OF[name]
        fields[struct] = own[name] + own["PublicFacts"] * (name == "State")
        head = f"cdef class {struct}{'(PublicFactsStruct)' * (name == 'State')}:"
        pxd += [head, *[f"    cdef public {FIELD_TYPES.get(f, 'object')} {f}" for f in own[name]]]
        pyx += [head, f"    __slots__ = {tuple(own[name])}"]  # attrs then adds none of its own.
        if name in copied:
            both = f"{struct} source not None, {struct} target not None"
            pyx += ["    @staticmethod", f"    def _copy_struct({both}):"]
            pyx += [f"        target.{field} = source.{field}" for field in copied[name]]
    return fields, "\n".join([*pxd, ""]), "\n".join([*pyx, ""])
