"""Reads and runs the worked cases in tests/cases. Each table of a file is one case:

rules             the name of a rule file in docs/examples/decks, in place of a preset
preset, options   arguments of pyuno.preset (default "official"; the value "none" means None)
kinds             arguments of pyuno.Kind to add to the deck, and copies (default 2); an effect is
                  written as "DrawNow 2 others"
cards             the whole deck, where a small one is needed
position | deal   arguments of pyuno.position | pyuno.new_game (any seed)
moves             in order; "!" marks one that must be refused, "?" one that is accepted as a bluff,
                  and a final "[rule.id]" names the rule of the ruling. A table among the moves is
                  checked at that point, as expect is
expect            attributes of the final state. Also: sizes (of the hands), hands (in any order),
                  held and backs (in order), draw_size, discard_size, draw and discards (the top of
                  that pile, in the pile's own order), top_not, phase (its class), legal (all
                  actions of the player on turn, in any order) and listed (by seat, in order)
events            all that the last accepted move caused, or else the deal, one a line as
                  write_event writes them; "*" stands for what depends on the seed, and "..."
                  for any number of lines
"""

import re
import tomllib
from pathlib import Path

import attrs
import pytest

import pyuno
from pyuno import settings
from pyuno._door import defects

_VERDICTS = {"!": "illegal", "?": "bluff"}
_SILENT_WHEN = {
    "color": None,
    "target": None,
    "back": None,
    "backs": (),
    "partners": (),
    "score": 0,
    "presses": False,
    "claim": None,
}


def _read(case):
    """Keep the script under "steps", and leave in "moves" only the marks and the notation."""
    steps = case.get("moves", [])
    moves = [step.partition(" [")[0] for step in steps if isinstance(step, str)]
    return {"expect": {}, **case, "steps": steps, "moves": moves}


CASES = {
    f"{path.stem}.{name}": _read(case)
    for path in sorted((Path(__file__).parent / "cases").glob("*.toml"))
    for name, case in tomllib.loads(path.read_text(encoding="utf-8")).items()
}


def rules_of(case):
    options = {k: None if v == "none" else v for k, v in case.get("options", {}).items()}
    if "rules" in case:
        path = Path(__file__).parents[1] / "docs/examples/decks" / f"{case['rules']}.toml"
        return attrs.evolve(settings.from_toml(path.read_bytes()), **options)
    name = case.get("preset", "official")
    deck = pyuno.preset(name, **options).deck
    for given in case.get("kinds", ()):
        fields = {"points": 20, "copies": 2, **given}
        copies, effects = fields.pop("copies"), map(_effect, fields.pop("effects", ()))
        flex = map(_effect, fields.pop("flex", ()))
        deck = deck.with_kind(pyuno.Kind(effects=effects, flex=flex, **fields), copies)
    if "cards" in case:
        deck = attrs.evolve(deck, cards=pyuno.parse_cards(case["cards"]))
    return pyuno.preset(name, **{**options, "deck": deck})


def _effect(text):
    name, *words = text.split()
    return getattr(pyuno.effects, name)(*[int(word) if word.isdigit() else word for word in words])


def first_game(case, seed=0):
    rules = rules_of(case)
    if "deal" in case:
        return pyuno.Game.start(**case["deal"], rules=rules, seed=seed)
    return pyuno.Game.from_state(pyuno.position(**case["position"], rules=rules, seed=seed))


def run(case, seed=0):
    """Play a case's moves, checking each ruling and the events, and return the game."""
    game = first_game(case, seed)
    for step in case["steps"]:
        if isinstance(step, str):
            game = make_move(game, step)
        else:
            check(game.state, step)
    if "events" in case:
        check_events(game.last_events, case["events"])
    return game


def make_move(game, move):
    notation, _, rule = move.removesuffix("]").partition(" [")
    action = pyuno.parse_action(notation.lstrip("!?"))
    ruling = pyuno.judge(game.state, action)
    wanted = _VERDICTS.get(move[0], "legal"), rule or ruling.rule
    assert (ruling.verdict, ruling.rule) == wanted, f"{move}: {ruling.verdict} [{ruling.rule}]"
    if isinstance(action, pyuno.PlayerAction) and action.player < len(game.state.scores):
        is_listed = action in pyuno.legal_actions(game.state, action.player)
        assert is_listed == (ruling.verdict != "illegal"), f"{move}: listed is {is_listed}"
    if ruling.verdict == "illegal":
        with pytest.raises(pyuno.IllegalActionError) as refusal:
            game.apply(action)
        assert refusal.value.ruling == ruling
        return game
    after = game.apply(action)
    assert defects(after.state) == [], move
    assert pyuno.apply(game.state, action) == after.state, f"{move}: apply and step differ"
    return after


def check(state, expect):
    for key, wanted in expect.items():
        if key == "top_not":
            assert str(state.top) not in wanted
            continue
        if key == "hands":
            wanted = [sorted(hand.split()) for hand in wanted]
        elif key == "legal":
            wanted = sorted(wanted)
        found = _fact(state, key, wanted)
        assert found == wanted, f"{key} is {found}, not {wanted}"


def _fact(state, key, wanted):
    match key:
        case "hands":
            return [sorted(map(str, hand)) for hand in state.hands]
        case "held" | "backs":
            return [_write(hand) for hand in (state.hands if key == "held" else state.backs)]
        case "sizes":
            return [len(hand) for hand in state.hands]
        case "draw_size" | "discard_size":
            return len(getattr(state, key.replace("size", "pile")))
        case "draw":
            return _write(state.draw_pile[: len(wanted.split())])
        case "discards":
            return _write(state.discard_pile[-len(wanted.split()) :])
        case "legal":
            return sorted(map(str, pyuno.legal_actions(state)))
        case "listed":
            return {seat: list(map(str, pyuno.legal_actions(state, int(seat)))) for seat in wanted}
        case "phase":
            return type(state.phase).__name__
        case "top":
            return str(state.top)
    value = getattr(state, key)
    return list(value) if isinstance(value, tuple) else "none" if value is None else value


def check_events(events, wanted):
    found = "".join(f"{write_event(event)}\n" for event in events)
    lines = [re.escape(line.strip()) + "\n" for line in wanted.strip().splitlines()]
    pattern = "".join(lines).replace(r"\*", ".*").replace("\\.\\.\\.\n", "(?:.*\n)*")
    assert re.fullmatch(pattern, found), f"the events are\n{found}"


def write_event(event):
    """Write the class, the fields in order and the rule, as in ``Drew 1 2 (R8 R9) [draw.one]``."""
    words = [type(event).__name__]
    for name, value in attrs.asdict(event, recurse=False).items():
        if isinstance(value, bool):
            words += [name] * value
        elif name == "rule":
            words.append(f"[{value}]")
        elif name not in _SILENT_WHEN or value != _SILENT_WHEN[name]:
            words.append(_write([value]))
    return " ".join(words)


def _write(items):
    return " ".join(f"({_write(item)})" if isinstance(item, tuple) else str(item) for item in items)
