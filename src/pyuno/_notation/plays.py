"""Joining the clauses that make up one play, as in "wild, make it blue, uno"."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Final

import attrs

from pyuno._base.arguments import show
from pyuno._notation.clauses import Clause
from pyuno._notation.meant import in_deck, lacks_color
from pyuno._notation.mistakes import mistake
from pyuno._notation.ways import as_claimed, is_by_code, to_flex
from pyuno._values.cards import Card
from pyuno._values.rules import Rules

PLAYS: Final = ("play", "card", "jump", "play_last", "play_drawn")
COLORS: Final = ("color", "choose")


def with_plays_joined(clauses: Iterable[Clause], rules: Rules | None) -> list[Clause]:
    """Return the clauses with one card in each play, and with all that was said of it."""
    done: list[Clause] = []
    for clause in clauses:
        is_its_card = clause.meaning == "really" and clause.who is None
        last = done[-1] if done and (done[-1].who == clause.who or is_its_card) else None
        if clause.meaning == "turns_out":  # "It will be a red 5" tells a draw, or else a play.
            drew = last and last.meaning in ("draw", "owes")
            clause = attrs.evolve(clause, meaning="drawn" if drew else "play")
        if last and last.meaning in PLAYS and clause.meaning == "choose":
            last = done[-1] = _as_a_wild(last, rules)
        if last and _names_a_wild_and_its_color(_as_a_wild(last, rules), clause):
            wild = attrs.evolve(_as_a_wild(last, rules), meaning="play", count=None, cards=None)
            done[-1] = attrs.evolve(wild, color=clause.color)
        elif clause.meaning in PLAYS:
            if last and _leads_up_to(last, clause):
                done.pop()
                clause = _joined(clause, last, rules) or clause
            cards = clause.cards or [clause.card]
            done += [attrs.evolve(clause, card=card, cards=None, uno=False) for card in cards]
            done[-1] = attrs.evolve(done[-1], uno=clause.uno)
        elif last and last.meaning in PLAYS and (play := _joined(last, clause, rules)):
            done[-1] = play
            done += [clause] * (clause.meaning == "swap")
        elif clause.meaning == "claim":
            play = attrs.evolve(clause, meaning="play", face_down=True)
            if last and last.meaning in ("uno", "really"):
                play = _joined(play, done.pop(), rules) or play
            done.append(play)
        elif clause.meaning == "flexed":  # "Draws a card and flexes it"
            done.append(attrs.evolve(clause, meaning="play_drawn", flex=True))
        elif clause.meaning == "uno_at":
            done.append(attrs.evolve(clause, meaning="catch"))
        elif clause.meaning not in ("remark", "early", "suspects"):
            done.append(clause)
    return [with_its_way(clause, rules) for clause in done]


def with_its_way(play: Clause, rules: Rules | None) -> Clause:
    """Return a play with the card that can be flexed, or the face that can be claimed."""
    deck = rules.deck if rules else None
    if play.flex and play.card and not is_by_code(play.card, play.text):
        return attrs.evolve(play, card=to_flex(play.card, deck))
    return attrs.evolve(play, claim=as_claimed(play.claim, deck)) if play.claim else play


def _as_a_wild(clause: Clause, rules: Rules | None) -> Clause:
    """A draw four that has a colour named after it is the wild, if the deck has one."""
    if clause.card and lacks_color(clause.card) and clause.card.kind == "draw_four":
        card, _ = in_deck(Card(None, "wild_draw_four"), None, rules)
        return attrs.evolve(clause, card=card)
    return clause


def _names_a_wild_and_its_color(first: Clause, second: Clause) -> bool:
    """Nobody names a colour after a draw, so "draw four, red" is the card."""
    wild = first.meaning == "draw_or_card" and first.card and not first.card.color
    return bool(wild) and second.meaning in COLORS


def _leads_up_to(clause: Clause, play: Clause) -> bool:
    unnamed_wild = play.card and not (play.card.color or play.color)
    its_own = play.card and play.card.color == clause.color
    if clause.meaning == "play_drawn" and clause.flex and not clause.card:  # "Flexing: red 2"
        return True
    return clause.meaning == "uno" or bool(clause.meaning in COLORS and (unnamed_wild or its_own))


def _joined(play: Clause, part: Clause, rules: Rules | None) -> Clause | None:
    said: dict[str, Any]
    if part.meaning in COLORS:
        said = {"color": part.color}
    elif part.meaning in ("at", "swap"):
        said = {"target": part.target}
    elif part.meaning == "uno_at":
        said = {"target": part.target, "uno": True}
    elif part.meaning == "early":
        return attrs.evolve(play, early=True, ahead_of=part.target)
    elif part.meaning == "on":
        said = {"top": part.top, "top_color": part.top_color}
    elif part.meaning == "flexed" or (part.meaning == "play_drawn" and part.flex):
        said = {"flex": True}
    elif part.meaning == "claim" and play.claim is None:
        said = {"claim": part.claim, "face_down": True, "color": part.color or play.color}
    elif part.meaning == "really" and play.face_down and play.card is None:
        return attrs.evolve(play, card=part.card, text=f"{play.text} {part.text}")
    elif part.meaning in ("uno", "more"):
        said = {part.meaning: True}
    else:
        return None
    for name, value in said.items():
        if (given := getattr(play, name)) is not None and given is not False and given != value:
            raise mistake(
                f"{show(part.text)} is one too many: a play says each thing once",
                "{text} contradicts the rest of the move.",
                text=show(part.text),
            )
    play = attrs.evolve(play, **said)
    if play.claim and play.color and lacks_color(play.claim):
        return attrs.evolve(play, claim=Card(play.color, play.claim.kind), color=None)
    if play.card and play.color and not (play.face_down or part.face_down):
        bare = lacks_color(play.card)
        card, color = (Card(play.color, play.card.kind), None) if bare else (play.card, play.color)
        card, color = in_deck(card, None if color == card.color else color, rules)
        return attrs.evolve(play, card=card, color=color)
    return play
