"""The ways in which a hand lets a card be played, and the reason when a play is not among them."""

from __future__ import annotations

from pyuno._base.rule_ids import RuleId
from pyuno._card_rules.bans import BLUFF
from pyuno._card_rules.behaviors import Behavior, acting
from pyuno._card_rules.menus import Actions, Menu
from pyuno._card_rules.runs import run_refusal
from pyuno._engine.working_table import WorkingTable
from pyuno._values.actions import Play
from pyuno._values.cards import Card, Cards, face_of, faces_of
from pyuno.phases import Drawn, Owing, Run


def hand_obstacle(table: WorkingTable, player: int, hand: Cards, card: Card) -> RuleId | None:
    """Return the rule by which the rest of a hand bars an admitted card, or makes it a bluff."""
    kind: Behavior = table.cards.kinds[card.kind]
    if kind.ban_as_last and not kind.cards_left(hand, card):
        return kind.ban_as_last
    if test := kind.hand_test:
        top, on_turn = table.discard_pile[-1].kind, player == table.turn
        in_the_way = table.cards.in_the_way(card, table.color, top, table.phase, on_turn)
        if card in in_the_way and hand.count(card) == 1:  # Only another copy is in its way.
            in_the_way -= {card}
        if not in_the_way.isdisjoint(hand):
            return BLUFF if test.challengeable else test.rule
    return None


def is_lawful(table: WorkingTable, hand: Cards, card: Card) -> bool:
    """Tell whether the player on turn could make an ordinary play of this card, and not bluff."""
    face, fitting = face_of(card), table.cards.fitting[table.color][table.discard_pile[-1].kind]
    return face in fitting and not hand_obstacle(table, table.turn, faces_of(hand), face)


def with_plays(
    found: Actions,
    table: WorkingTable,
    menu: Menu,
    hand: Cards,
    card: Card,
    claim: Card | None = None,
    flex: bool = False,
) -> Actions:
    """Add every form of one way to play a card, keeping the plays that call UNO in front."""
    kind = acting(table.cards.kinds, card, claim, flex)
    # How many cards a wild sheds depends on the colour that it names.
    for named in table.cards.colors[table.side] if kind.sheds and kind.names_color else [None]:
        left = kind.cards_left(hand, card, named)
        for target in _targets(table, menu.player, kind, left):
            found += _naming(named, menu.plays[card, claim, flex, target, False, False])
            if left == 1 and table.rules.uno_penalty:
                calls = sum([type(play) is Play and play.uno for play in found])
                calling = _naming(named, menu.plays[card, claim, flex, target, True, False])
                found = found[:calls] + calling + found[calls:]
    if kind.runs and not _run_obstacle(table, menu.player, hand, card):
        found += menu.plays[card, None, False, None, False, True]
    return found


def _naming(color: str | None, plays: tuple[Play, ...]) -> tuple[Play, ...]:
    return tuple([play for play in plays if play.color == color]) if color else plays


def _targets(table: WorkingTable, player: int, kind: Behavior, left: int) -> list[int | None]:
    if kind.ban_as_last and not left:
        return []
    if kind.targets if left else kind.last_card_targets:
        return [seat for seat in table.active if seat != player]
    return [None]


def _run_obstacle(table: WorkingTable, player: int, hand: Cards, card: Card) -> RuleId | None:
    """Return the rule by which a card may not be played with ``more``."""
    kind, just_drawn = table.cards.kinds[card.kind], type(table.phase) is Drawn
    if not kind.runs:
        return run_refusal(table.rules, just_drawn)
    if just_drawn:
        return kind.runs.just_drawn
    has_another = sum([other in table.cards.with_symbol[card.kind] for other in hand]) > 1
    could_finish = len(hand) > 2 or not kind.ban_as_last
    may_start = type(table.phase) is not Owing and (player == table.turn or not kind.runs.adds_up)
    return None if has_another and could_finish and may_start else kind.runs.alone


def form_refusal(table: WorkingTable, play: Play, hand: Cards) -> RuleId:
    """Explain a refusal where the card could be played, but not with these words."""
    kind = table.cards.acting(play)
    if play.color not in (table.cards.colors[table.side] if kind.names_color else (None,)):
        return "play.color"
    if play.more and (play.flex or play.claim):
        return "play.one_card"
    if play.more and (obstacle := _run_obstacle(table, play.player, hand, play.card)):
        return obstacle
    left = kind.cards_left(hand, play.card, play.color)
    if kind.ban_as_last and not left:
        return kind.ban_as_last
    if play.target not in ([None] if play.more else _targets(table, play.player, kind, left)):
        return "play.target"
    return "uno.call" if table.rules.uno_penalty else "uno.off"


def play_rule(table: WorkingTable, play: Play) -> RuleId:
    """Return the rule under which an accepted card is laid, as the whole table can tell."""
    if play.flex or play.claim:
        return "flex.side" if play.flex else "claim.face_down"
    if way := table.cards.way(play.card, table.phase, play.player == table.turn):
        return way
    kind = table.cards.kinds[play.card.kind]
    if kind.runs and (play.more or type(table.phase) is Run):
        return kind.runs.rule
    if kind.hand_test:
        return kind.hand_test.rule
    return "play.match" if play.card.color else "play.wild"
