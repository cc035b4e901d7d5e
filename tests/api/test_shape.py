"""The shape that keeps the library open to new rules."""

import ast
import re
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Literal, get_args

import attrs
import pytest

import pyuno
from pyuno import effects
from pyuno._base.closed import closed
from pyuno._engine import visibility
from pyuno._engine.phases.base import PhaseRules
from pyuno._values.rules import OPTIONS

ROOT = Path(pyuno.__file__).parent
PATHS = {path.relative_to(ROOT.parent).with_suffix("").parts: path for path in ROOT.rglob("*.py")}
SOURCES = {
    ".".join(parts).removesuffix(".__init__"): path.read_text(encoding="utf-8")
    for parts, path in PATHS.items()
}
EVERY_GAME = "deck decks hand_size max_players uno_penalty scoring target_score"
# A launcher is no house rule: it changes what drawing means, wherever a draw is told or counted.
HOUSE_RULES = [key for key in OPTIONS if key not in (*EVERY_GAME.split(), "launcher")]
EFFECTS = [(cls.__name__, cls._rule.removeprefix("card.")) for cls in get_args(effects.Effect)]
MOST_FILES = 9


def imported_by(code):
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                whole = f"{node.module}.{alias.name}"
                yield whole if whole in SOURCES else node.module


def test_no_modules_import_each_other_even_lazily():
    graph = {name: set(imported_by(code)) & SOURCES.keys() for name, code in SOURCES.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == len(SOURCES)


@cache
def names_in(code):
    """Return the attributes, the declared names and the parts of rule ids that code mentions."""
    # The value in option("stacking", "draw_four") is not the option of that name.
    tree, words = ast.parse(re.sub(r'(\boption\("\w+")(, "\w+")+\)', r"\1)", code)), set()
    for node in ast.walk(tree):
        text = (
            getattr(node, "attr", None) or getattr(node, "id", None) or getattr(node, "value", "")
        )
        if isinstance(text, str) and re.fullmatch(r"[\w.]+", text):
            words.update(text.split("."))
    return words


@pytest.mark.parametrize("names", [*map(str.split, HOUSE_RULES), *EFFECTS], ids=str)
def test_a_rule_is_named_in_few_files(names):
    files = [module for module, code in SOURCES.items() if names_in(code) & set(names)]
    # An edition only uses a rule, and a frozen format is never edited.
    files = [module for module in files if not re.search("_editions|format_1", module)]
    assert 0 < len(files) <= MOST_FILES, files


def test_a_table_that_forgets_a_member_or_has_a_stranger_is_refused():
    assert closed(Literal["a", "b"], {"a": 1, "b": 2}) == {"a": 1, "b": 2}
    for table, odd in ({"a": 1}, "b"), ({"a": 1, "b": 2, "c": 3}, "c"):
        with pytest.raises(TypeError, match=f"disagree about \\['{odd}'\\]"):
            closed(Literal["a", "b"], table)


def test_a_field_is_not_public_by_default():
    peeked = attrs.make_class("Peeked", ["player", "cards", "rule"])
    with pytest.raises(TypeError, match=r"who may see .* Peeked: \['cards'\]"):
        visibility._shows("player rule", peeked)


def test_an_effect_must_cite_a_rule_and_a_phase_must_be_whole():
    with pytest.raises(TypeError, match="Peek must name the rule"):
        type("Peek", (effects._MovesCards,), {})
    with pytest.raises(TypeError, match="leads_to"):
        type("Napping", (PhaseRules,), {})()
