"""Joining what is said of one play over several lines: its colour, its target and its call."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile
from typing import Final

from pyuno._base.arguments import show
from pyuno._base.errors import NotationError
from pyuno._card_rules.card_rules import card_rules
from pyuno._notation.meant import is_same, lacks_color
from pyuno._notation.mistakes import WHICH_CARD, mistake
from pyuno._notation.plays import COLORS, PLAYS, with_its_way
from pyuno._notation.ways import dealt_as
from pyuno._values.rules import Rules
from pyuno.referee._dealing import PARTS_OF_A_DEAL
from pyuno.referee._lines import on_line
from pyuno.referee._reading import require_in_deck
from pyuno.referee._statements import MOVES, Said
from pyuno.referee._told_presses import with_presses_joined

_NOT_OF_THE_PLAY: Final = MOVES | {"deal", "gets"}


def joined(statements: Sequence[Said], rules: Rules) -> list[Said]:
    done: list[Said] = []
    statements = with_presses_joined(statements, rules)
    for place, said in enumerate(statements):
        following = statements[place + 1].meaning if statements[place + 1 : place + 2] else "deal"
        with on_line(said.line):
            if said.meaning == "deal" and not _turns_up_a_card(statements[place + 1 :]):
                raise NotationError(
                    "the referee rules on the players' moves, and on a deal only if the account "
                    "says which card is turned up"
                )
            if said.meaning in PLAYS:
                _add_play(done, said, rules)
            elif said.meaning in COLORS and _color_after_hand(done, said, rules):
                pass
            elif said.meaning in COLORS and done and done[-1].meaning == "stood":
                pass  # It was named with the claim.
            elif play := done and _with_part(done[-1], said, following, rules):
                done[-1] = play
                done += [said] * (said.meaning == "swap")
            elif said.meaning == "drawn" and done and done[-1].meaning == "draw":
                done[-1] = done[-1].changed(count=None, cards=(said.clause.card,))
            elif said.meaning == "stuck":  # After a draw, "cannot play it" ends the turn.
                goes_on = any(each.seat == said.seat for each in statements[place + 1 : place + 2])
                done += [said.changed(meaning="pass")] * (_after_draw(done, said) and not goes_on)
            elif _after_draw(done, said) and _restates(done[-1], said):
                done[-1] = said.changed(meaning="draw")
            elif said.meaning == "more":
                raise NotationError(f"{show(said.clause.text)} belongs to a play")
            else:
                done.append(said)
    return done


def _color_after_hand(done: list[Said], color: Said, rules: Rules) -> bool:
    """Join the colour in "plays +4, though she has a red 3, and says blue" to its play."""
    if len(done) < 2 or done[-1].meaning not in ("holds", "holds_some", "shown", "lacks"):
        return False
    play = _with_part(done[-2], color, "", rules)
    done[-2] = play or done[-2]
    return play is not None


def _after_draw(done: Sequence[Said], said: Said) -> bool:
    return any(last.meaning == "draw" and last.seat == said.seat for last in done[-1:])


def _restates(draw: Said, said: Said) -> bool:
    """ "Accepts and draws 4" is one draw, and so is "draws a card and gets a red 3"."""
    if said.line != draw.line or said.meaning not in ("draw", "gets"):
        return False
    first, second = draw.clause.amount, said.clause.amount
    return first is None or (said.meaning == "gets" and first == second)


def _turns_up_a_card(statements: Sequence[Said]) -> bool:
    parts = takewhile(lambda said: said.meaning in PARTS_OF_A_DEAL, statements)
    return any(said.clause.top for said in parts)


def _with_part(play: Said, part: Said, following: str, rules: Rules) -> Said | None:
    card, clause = play.clause.claim or play.clause.card, part.clause
    if play.meaning not in PLAYS or play.seat != part.seat or card is None:
        return None
    if part.meaning in COLORS and not rules.deck.colors:
        return play
    if part.meaning in COLORS and card_rules(rules).kinds[card.kind].names_color:
        return (
            play.changed(color=clause.color) if play.clause.color in (None, clause.color) else None
        )
    if part.meaning == "swap" and play.clause.target is None:
        return play.changed(target=clause.target)
    if part.meaning == "more":
        return play.changed(more=True)
    # A call that comes before what the card does was made with the play.
    if part.meaning == "uno" and (
        following not in _NOT_OF_THE_PLAY
        or card_rules(rules).kinds[card.kind].face_down
        or play.clause.claim
    ):
        return play.changed(uno=True)
    return None


def _add_play(done: list[Said], play: Said, rules: Rules) -> None:
    last = done[-1] if done and done[-1].seat == play.seat else None
    if last and (whole := _with_way_told(last, play)):
        del done[-1]
        _add_play(done, whole, rules)
        return
    if claim := play.clause.claim:
        require_in_deck([claim], rules)
        if lacks_color(claim):
            raise mistake(f"the claim in {show(play.clause.text)} needs a colour", WHICH_CARD)
    if play.meaning == "play_drawn" and last and play.clause.card is None:
        play = play.changed(card=(last.clause.cards or [None])[-1])
    elif play.meaning == "play_drawn" and last and _is_one_unnamed_card(last):
        done[-1] = last.changed(count=None, cards=(play.clause.card,))
    card = play.clause.card
    if card is None:
        done.append(play)
        return
    play = Said(play.line, with_its_way(play.clause, rules))
    play = play.changed(card=(card := dealt_as(play.clause.card or card, rules.deck)))
    require_in_deck([card], rules)
    is_its_own = card.color and play.clause.color == card.color and not play.clause.claim
    if is_its_own or not rules.deck.colors:
        play = play.changed(color=None)
    if last and last.meaning in PLAYS and _is_run(last, play, rules):
        done[-1] = last.changed(more=True, uno=False)
        play = play.changed(uno=play.clause.uno or last.clause.uno)
    done.append(play)


def _with_way_told(play: Said, part: Said) -> Said | None:
    """Join "she flexes it" or "she says it is a red 5" to the play on the line before."""
    first, second = play.clause, part.clause
    if play.meaning not in PLAYS or second.card:
        return None
    if second.flex and first.card and not first.flex:
        return play.changed(
            flex=True,
            color=first.color or second.color,
            target=first.target if second.target is None else second.target,
        )
    if second.claim and first.face_down and not first.claim:
        return part.changed(card=first.card, text=f"{first.text} {second.text}")
    return None


def _is_one_unnamed_card(draw: Said) -> bool:
    unnamed = draw.clause.amount in (None, 1) and not any(draw.clause.cards or ())
    return draw.meaning == "draw" and unnamed


def _is_run(first: Said, second: Said, rules: Rules) -> bool:
    """Without the house rule, cards laid in one breath are still a run, and are refused as one."""
    one, other = first.clause.card, second.clause.card
    if one is None or other is None or one.kind != other.kind or second.meaning == "jump":
        return False
    kind = card_rules(rules).kinds[one.kind]
    if kind.opens_jump and is_same(one, other) and not kind.runs:
        return False
    together = second.meaning == "card" or first.clause.text == second.clause.text
    at_once = first.line == second.line and together
    return at_once or bool(kind.runs and not kind.turn_effects)
