"""The ways to play a card other than as itself: by its flex side, or face down with a claim."""

from __future__ import annotations

from pyuno._base.rule_ids import RuleId
from pyuno._card_rules.menus import Actions, Menu
from pyuno._engine.plays import with_plays
from pyuno._engine.working_table import WorkingTable
from pyuno._values.actions import Play
from pyuno._values.cards import Card, Cards


def with_flexes(
    found: Actions, table: WorkingTable, menu: Menu, hand: Cards, free: Cards
) -> Actions:
    for card in free:
        if not flex_obstacle(table, card):
            found = with_plays(found, table, menu, hand, card, flex=True)
    return found


def flex_obstacle(table: WorkingTable, card: Card) -> RuleId | None:
    """Return the rule by which the player on turn cannot make an ordinary play of a flex side."""
    kind, top = table.cards.kinds[card.kind], table.discard_pile[-1].kind
    if not kind.flex_side:
        return "flex.no_side"
    if table.turn in table.powerless:
        return "flex.power"
    if kind.declared.second_colors:
        second = kind.declared._second_color(card.color)
        return None if second == table.color else "flex.second_color"
    if card in table.cards.fitting[table.color][top]:
        return None
    return table.cards.ban_on_top(card, table.color, top)


def with_lies(found: Actions, table: WorkingTable, menu: Menu, hand: Cards, free: Cards) -> Actions:
    cards, fitting = table.cards, table.cards.fitting[table.color][table.discard_pile[-1].kind]
    claims = [claim for claim in cards.claims if claim in fitting]
    # There are so many that the plays which never vary are worth taking straight from the menu.
    varies = [len(hand) <= 2 or not cards.kinds[claim.kind].simple for claim in claims]
    for card in free:
        lies: Actions = ()
        truth = cards.true_claim.get(card)
        for claim, it_varies in zip(claims, varies, strict=True):
            if claim is truth:
                continue
            if it_varies:
                found, lies = with_plays(found + lies, table, menu, hand, card, claim), ()
            else:
                lies += menu.plays[card, claim, False, None, False, False]
        found += lies
    return found


def is_lie(table: WorkingTable, card: Card, claim: Card) -> bool:
    return table.cards.true_claim.get(card) is not claim


def is_lie_to_demand(table: WorkingTable, card: Card) -> bool:
    return card.color != table.color


def way_obstacle(table: WorkingTable, play: Play) -> RuleId | None:
    """Return the rule that bars the flex side or the claim of an ordinary play."""
    if play.claim is None:
        return flex_obstacle(table, play.card)
    if play.flex or play.claim not in table.cards.claims:
        return "claim.possible"
    return table.cards.ban_on_top(play.claim, table.color, table.discard_pile[-1].kind)
