"""The changes that mutmut proposes, and how one is put into the running engine."""

import ast
import difflib
import inspect
import re
import textwrap
from functools import cached_property
from importlib import import_module
from pathlib import Path

import pyuno

MUTATED = ("_engine", "_card_rules")


def engine_files():
    package = Path(pyuno.__file__).parent
    return sorted(path for folder in MUTATED for path in (package / folder).rglob("*.py"))


def every_function():
    """Yield the mutants of each function as a list."""
    from mutmut.mutation.file_mutation import create_mutations

    for path in engine_files():
        parts = path.relative_to(Path(pyuno.__file__).parents[1]).with_suffix("").parts
        module = import_module(".".join(parts).removesuffix(".__init__"))
        # mutmut passes over decorated functions, so it is not shown the decorators.
        source = re.sub(r"(?m)^ *@(lru_cache|property)\b.*", "", path.read_text(encoding="utf-8"))
        tree, mutations, *_ = create_mutations(str(path), source)
        for name, node in _functions(ast.parse(source)):
            statements = [each for each in ast.walk(node) if isinstance(each, ast.stmt)]
            mutants = [
                Mutant(module, name, tree, mutation, lines)
                for mutation in mutations
                if (lines := _statement_at(statements, mutation.source_span))
            ]
            if mutants:
                yield mutants


def _functions(tree, prefix=""):
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            yield prefix + node.name, node
        elif isinstance(node, ast.ClassDef):
            yield from _functions(node, f"{node.name}.")


def _statement_at(statements, span):
    """Return the lines of the smallest statement that holds a change."""
    ranges = [range(each.lineno, each.end_lineno + 1) for each in statements]
    around = [lines for lines in ranges if span.start_line in lines and span.end_line in lines]
    return min(around, key=len, default=None)


class Mutant:
    def __init__(self, module, name, tree, mutation, lines):
        self.module, self.name, self.lines = module, name, lines
        self.function = f"{module.__name__.rpartition('.')[2]}.{name}"
        self._tree, self._mutation = tree, mutation

    @cached_property
    def original(self):
        return self._tree.code_for_node(self._mutation.contained_by_top_level_function)

    @cached_property
    def source(self):
        from mutmut.mutation.file_mutation import deep_replace

        change = self._mutation
        function = change.contained_by_top_level_function
        return self._tree.code_for_node(
            deep_replace(function, change.original_node, change.mutated_node)
        )

    def install(self, source=None):
        replace_function(self.module, self.name, source or self.source)


def replace_function(module, name, source):
    """Change a function in place, so that the tables and modules which hold it see the change."""
    *classes, _ = path = name.split(".")
    for cls in classes:  # super() compiles only within a class.
        source = f"class {cls}:\n{textwrap.indent(source, '    ')}"
    scope = dict(vars(module))
    exec(f"from __future__ import annotations\n{source}", scope)
    old, new = _find(vars(module), path), _find(scope, path)
    for part in "__code__", "__defaults__", "__kwdefaults__":
        setattr(old, part, getattr(new, part))


def _find(scope, path):
    found = scope[path[0]]
    if path[1:]:
        return _find(vars(found), path[1:])
    return inspect.unwrap(getattr(found, "fget", found))


def change_between(original, source):
    """Return the lines before and after. They name a mutant, since any edit renumbers it."""
    lines = [*difflib.unified_diff(original.splitlines(), source.splitlines())][2:]
    return tuple(" ".join(line[1:].strip() for line in lines if line[0] == sign) for sign in "-+")
