"""Reading one action, or some cards, as people type them.

docs/notation.rst gives the rule for each ambiguous form.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

import attrs

from pyuno._base.arguments import is_color, show
from pyuno._base.errors import NotationError
from pyuno._notation import written
from pyuno._notation.card_reader import CardReader
from pyuno._notation.chatter import read_clauses
from pyuno._notation.clauses import Clause, Players
from pyuno._notation.echoes import without_echoes
from pyuno._notation.meant import in_deck, is_same, lacks_color
from pyuno._notation.mistakes import (
    FOR_THE_HOST,
    NOT_A_MOVE,
    PLAY_OR_DRAW,
    WHICH_CARD,
    WHICH_PLAYER,
    mistake,
)
from pyuno._notation.names import name_phrases
from pyuno._notation.one_move import DRAWS_OR_OWES, one_move
from pyuno._notation.patterns import grammar
from pyuno._notation.plays import COLORS, PLAYS
from pyuno._notation.short_forms import (
    card_claiming,
    completed,
    held_card,
    honest_plays,
    may_mean,
    plays_in,
)
from pyuno._notation.vocabulary import each_language, vocabulary
from pyuno._notation.ways import dealt_as, is_by_code
from pyuno._values import actions as act
from pyuno._values.cards import Card
from pyuno._values.deck import claims_in
from pyuno._values.rules import Rules
from pyuno._values.view import View
from pyuno.phases import Drawn, Inspecting, Laying, Owing


class Typist(NamedTuple):
    """All that is known of whoever typed an action."""

    player: int | None
    rules: Rules | None
    names: Mapping[int, str]
    view: View | None
    lang: str | None


def read_color(text: str, rules: Rules | None) -> str:
    reader, name = CardReader(text, vocabulary(None), rules), text.strip().lower()
    color = reader.color()
    if color and not reader.more():
        return color
    if is_color(name) and not rules:
        return name
    raise reader.not_a_color(text.strip())


def read_action(text: str, typist: Typist, as_written: act.Action | None) -> act.Action:
    """Read an action, or complete one that was read ``as_written``."""
    if isinstance(as_written, act.Play):
        card, color = in_deck(as_written.card, as_written.color, typist.rules)
        play = _fitted(attrs.evolve(as_written, card=card, color=color), typist.rules)
        if typist.view and play.card not in typist.view.hand:
            play = attrs.evolve(play, card=held_card(play.card, typist.view))
        return completed(play, typist.view)
    if as_written and not (typist.view and as_written == act.Stop()):  # A player means the card.
        return completed(as_written, typist.view)
    try:
        return completed(_action(text, typist), typist.view)
    except NotationError:
        plain = " ".join(text.lower().split())
        own_color = None if typist.rules else written.action(plain, typist.player, None)
        if own_color is None:
            raise
        return own_color


def _action(text: str, typist: Typist) -> act.Action:
    seat, rest = leading_seat(without_echoes(text, typist.lang), typist)
    players = Players(name_phrases(typist.names), numbered=True)
    grammars = map(grammar, [typist.lang] if typist.lang else each_language())
    # A seat's number in front marks the written form, in which every word must have its place.
    clauses = read_clauses(rest, grammars, typist.rules, players, "move" if seat is None else None)
    seat, clause = one_move(
        clauses, typist.player if seat is None else seat, typist.player, typist.rules
    )
    if clause.meaning in ("join", "stop", "stop_game"):
        if seat is not None and seat != typist.player:
            raise mistake(f"{show(clause.text)} takes no seat in front of it", FOR_THE_HOST)
        if clause.meaning == "join":
            return act.Join(clause.count, *clause.points)
        return act.Stop(game=clause.meaning == "stop_game")
    if clause.card and clause.card.kind == "1":
        _refuse_any_one(rest, clause.card, typist)
    action = action_of(clause, 0 if seat is None else seat, typist.view, typist.rules)
    if seat is None:
        raise mistake(
            f"an action starts with its seat, as in '{action}'",
            "Who makes the move? Start with the player.",
        )
    if not isinstance(action, act.Play):
        return action
    has_two_colors = action.card.color and action.color and not clause.face_down
    if has_two_colors and vocabulary(typist.lang).words("apology").found_in(rest):
        raise mistake(f"is the card {action.card.color} or {action.color}?", WHICH_CARD)
    if typist.names and typist.view is None and not _takes_a_target(action, typist):
        action = attrs.evolve(action, target=None)
    return _fitted(action, typist.rules)


def _fitted(play: act.Play, rules: Rules | None) -> act.Play:
    """Return the play with a card that the deck has, and no colour if the deck has none."""
    if rules is None:
        return play
    color = play.color if rules.deck.colors else None
    return attrs.evolve(play, card=dealt_as(play.card, rules.deck), color=color)


def _refuse_any_one(text: str, card: Card, typist: Typist) -> None:
    """ "The red one" is red 1 only if no other red card can be meant."""
    view = typist.view
    if view and {play.card for play in plays_in(view) if play.card.color == card.color} == {card}:
        return
    reader = CardReader(text, vocabulary(typist.lang), typist.rules)
    for start in range(len(reader.keys)):
        reader.place = start
        if reader.said("whichever") and reader.color() and reader.said("one"):
            words = show(reader.typed(start, reader.place))
            raise mistake(f"which card is {words}? Name it, as in 'play {card}'", WHICH_CARD)


def _takes_a_target(play: act.Play, typist: Typist) -> bool:
    """ "A skip on Bo" only says whom the card falls on, unless the deck lets it be aimed."""
    card = play.claim or play.card
    kinds = [kind for kind in (typist.rules or Rules()).deck.kinds if kind.name == card.kind]
    effects = [effect for kind in kinds for effect in (kind.flex if play.flex else kind.effects)]
    return not effects or any(effect._targets for effect in effects)


def leading_seat(text: str, typist: Typist) -> tuple[int | None, str]:
    """A number is a seat, unless the player is known and the number begins a card."""
    reader = CardReader(text, vocabulary(typist.lang), typist.rules)
    reader.more()
    start, number = reader.place, reader.peek()
    if not re.fullmatch(written.SEAT, number) or reader.matches(name_phrases(typist.names), start):
        return None, text
    reader.place += 1
    rest, after = reader.rest(), reader.place
    if typist.player is not None and reader.said("cards") and reader.peek():  # "2 Karten ziehen"
        return None, text
    reader.place = start
    try:
        card = reader.maybe_card()
    except NotationError:
        return int(number), rest
    whole_card = card and not lacks_color(card) and reader.place > after
    if typist.player is None and whole_card and not reader.more():
        raise mistake(
            f"in {show(text.strip())}, put the colour first or write 'choose', after the seat",
            WHICH_CARD,
        )
    if typist.player is not None and (whole_card or not rest):
        return None, text
    return int(number), rest


def action_of(clause: Clause, seat: int, view: View | None, rules: Rules | None) -> act.Action:
    meaning = clause.meaning
    if meaning in PLAYS:
        return _play(clause, seat, view)
    if meaning in DRAWS_OR_OWES:
        return _draw(clause, seat, view, rules)
    if meaning in COLORS and clause.color:
        return act.ChooseColor(seat, clause.color)
    if meaning == "catch":
        if isinstance(clause.target, int):
            return act.Catch(seat, clause.target)
        exposed = [other for other in view.exposed if other != seat] if view else []
        if view and not exposed:
            raise mistake("nobody can be caught just now", "Nobody can be caught just now.")
        if len(exposed) != 1 or clause.target == "me":
            raise mistake("'catch' needs a player, as in 'catch 1'", WHICH_PLAYER)
        return act.Catch(seat, exposed[0])
    if meaning == "penalize" and (count := clause.amount):
        return act.Penalize(seat, count)
    if meaning == "sits_out":
        return act.Pass(seat)
    if meaning == "challenge" and view and isinstance(view.phase, Inspecting):
        return act.Challenge(seat, clause.target if isinstance(clause.target, int) else None)
    if meaning in written.BARE_VERBS:
        return written.BARE_VERBS[meaning](seat)
    if meaning == "question":
        raise mistake("that is a question, and not a move", "That is a question, and not a move.")
    raise mistake(f"{show(clause.text)} is not a move", NOT_A_MOVE, text=show(clause.text))


def _play(clause: Clause, seat: int, view: View | None) -> act.Play:
    card = clause.card
    if card is None and view:
        drawn = view.phase.card if isinstance(view.phase, Drawn) else None
        card = view.top if clause.meaning == "jump" else drawn
        card = card or (clause.claim and card_claiming(clause.claim, view))
    if card is None:
        raise mistake(f"which card is {show(clause.text)}? Name it, as in 'play R5'", WHICH_CARD)
    if lacks_color(clause.claim):
        raise mistake(f"the claim in {show(clause.text)} needs a colour", WHICH_CARD)
    if clause.target == "you" and not (clause.claim or card).kind.isdecimal():  # Whoever is next.
        clause = attrs.evolve(clause, target=None)
    if clause.target is not None and not isinstance(clause.target, int):
        raise mistake("a target needs a player, as in 'at 1'", WHICH_PLAYER)
    if view and clause.top and not is_same(clause.top, view.top):
        raise mistake(
            f"the card on top is {view.top}, and not the one that was named",
            "The card on top is {card}.",
            card=view.top,
        )
    is_loose = bool(clause.claim and clause.card) and not is_by_code(card, clause.text)
    card = held_card(card, view, is_hidden=clause.face_down, is_loose=is_loose)
    has_own_claim = view and card in claims_in(view.rules.deck)
    if (
        clause.face_down
        and view
        and not (clause.claim or has_own_claim or type(view.phase) is Laying)
    ):
        raise mistake(f"what is claimed for {card}? Say it, as in '{card} as R5'", WHICH_CARD)
    said_twice = clause.claim and clause.claim.color == clause.color  # By an emoji and a word.
    words = None if said_twice else clause.color, clause.target, clause.uno, clause.more
    claim = clause.claim
    if claim and view and type(view.phase) is Laying and claim.color == view.color:
        claim = None  # That colour is claimed for every card that is laid now.
    return act.Play(seat, card, *words, flex=clause.flex, claim=claim)


def _draw(clause: Clause, seat: int, view: View | None, rules: Rules | None) -> act.Action:
    count = clause.presses or clause.amount
    if clause.count is None and any(clause.cards or ()):
        raise mistake(
            f"is {show(clause.text)} a play or a draw? Write 'play' and the card, or 'draw' alone",
            PLAY_OR_DRAW,
            text=show(clause.text),
        )
    card = clause.card if names_a_card(clause.card, rules) else None
    if view is None:
        if card:
            raise card_or_draw(clause)
        return act.Draw(seat)
    owed = view.penalty if isinstance(view.phase, Owing) and view.turn == seat else 1
    open_ended = not owed or (owed == 1 and view.rules.draw_until_playable)
    fits = count in (None, owed) or (open_ended and not card)
    if card and any(may_mean(card, play.card, view) for play in honest_plays(view)):
        if fits:
            raise card_or_draw(clause)
        return _play(attrs.evolve(clause, meaning="play"), seat, view)
    if not fits:
        raise mistake(
            f"a draw is {owed} just now, not {count}: write 'draw' to take it",
            "The number of cards to draw is {owed} just now. Type only “draw”.",
            owed=owed,
        )
    return act.Draw(seat)


def names_a_card(card: Card | None, rules: Rules | None) -> bool:
    """Tell whether words such as "draw 4" could be a card of the deck."""
    if card is None:
        return False
    if rules is None:
        return card.kind != "draw_one"
    return any(kind.name == card.kind for kind in rules.deck.kinds)


def card_or_draw(clause: Clause) -> NotationError:
    return mistake(
        f"is {show(clause.text)} the card or the penalty? "
        "'play' lays a draw card, and 'draw' alone takes all that is owed",
        PLAY_OR_DRAW,
        text=show(clause.text),
    )
