"""A view as plain text, in the library's notation."""

from __future__ import annotations

import warnings
from typing import Final

from pyuno._card_rules.card_rules import card_rules
from pyuno._values.cards import write_cards
from pyuno._values.view import View
from pyuno.phases import (
    Claimed,
    Drawn,
    GameOver,
    Inspecting,
    Laying,
    NameColor,
    Owing,
    RoundOver,
    Run,
)
from pyuno.rl._episode import Episode, agent_name, refuse_unstarted

RENDER_MODES: Final = ("ansi", "human")


def render(mode: str | None, episode: Episode | None, seat: int) -> str | None:
    """Return a seat's view as text, or in the mode for humans print it."""
    if mode is None:
        warnings.warn("render() needs an environment with a render_mode", stacklevel=3)
        return None
    text = _write_view((episode or refuse_unstarted()).view(seat))
    if mode == "ansi":
        return text
    print(text, end="\n\n")
    return None


def _write_view(view: View) -> str:
    names = [agent_name(seat) for seat in range(len(view.scores))]
    way = "clockwise" if view.direction == 1 else "anticlockwise"
    pile = f"{view.draw_size} to draw" + (f" showing {view.draw_back}" if view.draw_back else "")
    top = f"{view.top}{' by claim' * view.top_is_claim} ({view.color or 'no colour'})"
    lines = [f"round {view.round}, top {top}, {way}, {pile}"]
    width = max(map(len, names))
    for seat, name in enumerate(names):
        cards = f"cards {view.hand_sizes[seat]:<2}  score {view.scores[seat]:<3}"
        lines.append(f"{name:<{width}}  {cards}  {'; '.join(_notes(view, seat))}".rstrip())
    return "\n".join(lines)


def _notes(view: View, seat: int) -> list[str]:
    partners_hand = view.partner_hands[seat] if view.partner_hands else ()
    has_power = card_rules(view.rules).has_power and seat in view.active
    notes = {
        write_cards(sorted(view.hand)): seat == view.player and view.hand,
        f"holds {write_cards(sorted(partners_hand))}": partners_hand,
        f"backs {write_cards(view.backs[seat])}": view.backs[seat],
        f"{'red' if seat in view.powerless else 'green'} Power Card": has_power,
        _lying(view, seat): True,
        _duty(view): seat == view.turn and type(view.phase) is not GameOver,
        "has not called UNO": seat in view.exposed,
        "finished": seat in view.finished,
        "knocked out": seat in view.knocked_out,
        "out of the game": seat in view.gone,
        "wins": seat in view.winners,
    }
    return [note for note, applies in notes.items() if note and applies]


def _lying(view: View, seat: int) -> str:
    match view.phase:
        case Claimed(player, claim, color, target, uno, undecided, card):
            if seat != player:
                return "undecided" * (seat in undecided[1:])
            at = "" if target is None else f" at {agent_name(target)}"
            said = f"{claim} {color}" if color else claim
            return f"has laid {card or 'a card'} as {said}{at}{' with UNO' * uno}"
        case Laying(laid=laid) | Inspecting(laid=laid) if seat in laid:
            return f"has laid a card as {view.color}"
    return ""


def _duty(view: View) -> str:
    match view.phase:
        case Drawn(card):
            return f"has drawn {card or 'a card'}"
        case Owing(card) if card_rules(view.rules).kinds[card.kind].until_color:
            return f"must draw until {view.color}"
        case Owing(count=count) if view.rules.launcher:
            times = "once" if count == 1 else f"{count} times"
            return f"must press {times if count else 'until cards come'}"
        case Owing(count=count):
            return f"must draw {count}"
        case Claimed():
            return "to challenge or pass"
        case Laying():
            return f"to lay a card as {view.color}"
        case Inspecting():
            return "to challenge a card or stop"
        case Run():
            return "to continue the run"
        case NameColor():
            return "to name a colour"
        case RoundOver():
            return "to deal"
        case _:
            return "on turn"
