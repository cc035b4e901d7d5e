"""The rule sets that the generated pages try, in order to say where a rule or a reading applies."""

from functools import cache

import pyuno
from pyuno import effects, settings

NUMBERS = {
    "hand_size": [5],
    "uno_penalty": [0, 3],
    "hand_limit": [20],
    "teams": [2],
    "target_score": ["none", 200],
}
OWN_CARD = pyuno.Kind(
    "own",
    40,
    [effects.DrawNow(2, "others"), effects.RotateHands(), effects.SwapHands()],
    wild=True,
)


@cache
def presets():
    return {f"``{name}``": pyuno.preset(name) for name in pyuno.PRESETS}


@cache
def one_change(name="official"):
    """Return a preset with each option changed in turn, by a label that says how."""
    base, found = pyuno.preset(name), {}
    for option in settings.options():
        values = option.choices or NUMBERS.get(option.key, [])
        for value in ["true", "false"] if option.type == "bool" else values:
            changes = [f"{option.key}={value}"]
            if option.key == "play_on":
                changes.append("target_score=none")
            rules = settings.change(base, changes)
            if getattr(rules, option.key) != getattr(base, option.key):
                found[f"``{changes[0]}``"] = rules
    if not base.deck.backs:
        found["cards of your own"] = pyuno.preset(name, deck=base.deck.with_kind(OWN_CARD, 1))
    return found


def where(test):
    """Name the presets and the changes to the official rules under which ``test`` holds."""
    labels = [label for label, rules in presets().items() if test(rules)]
    if labels == list(presets()):
        return "every preset"
    if not test(pyuno.Rules()):
        labels += _changes(test, "official", labels)
    if labels:
        return ", ".join(labels)
    for name in pyuno.PRESETS:
        if changes := _changes(test, name, []):
            return f"for example ``{name}`` with {changes[0]}"
    return ""


def _changes(test, name, presets_named):
    labels = [label for label, rules in one_change(name).items() if test(rules)]
    stacking = [label for label in one_change(name) if label.startswith("``stacking=")]
    if set(stacking) <= set(labels):
        labels = ["any form of ``stacking``", *(one for one in labels if one not in stacking)]
    # A preset's own deck goes without saying.
    return [label for label in labels if label.replace("deck=", "") not in presets_named]
