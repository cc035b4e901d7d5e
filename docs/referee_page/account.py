"""An account of what happened: a ruling on each move, and the table that it leaves."""

from pyuno import referee, words

from . import rulings as shown
from .markup import Reply, join, tag


def rulings(request):
    # Until an edition is chosen on the page, the account may name its own.
    chosen = request.rules if request.edition else None
    review = referee.review(request.account, rules=chosen, changes=request.house, lang=request.lang)
    return reviewed(request, review)


def reviewed(request, review):
    """Lead with the verdict, and with the move that it rests on."""
    moves = [shown.decision(request, made, _title(request, made)) for made in review.decisions]
    gravest = next((made for made in review.decisions if made.verdict == review.verdict), None)
    is_question = all(made.line is None for made in review.decisions)
    if review.verdict == "legal" and not is_question:
        gist = request.say("all_legal")
    else:
        gist = _title(request, gravest)
    html = join(
        not is_question and tag("h2.gist", shown.verdict(request, review.verdict), " ", gist),
        is_question and tag("h2.eyebrow", request.say("understood")),
        tag("ol.rulings", moves),
        _question(request, review) if is_question else _table(request, review),
        shown.footer(request, review.rules, review.assumptions),
    )
    return Reply(html, f"{request.say(review.verdict)}. {gist}")


def _title(request, made):
    return request.say("line", line=made.line, move=made.echo) if made.line else made.echo


def _question(request, review):
    played = [made.action.card for made in review.decisions if hasattr(made.action, "card")]
    rows = [
        _top(request, review.start),
        played and _row(request.say("played"), [shown.card(request, card) for card in played]),
    ]
    return tag("dl.felt", rows)


def _table(request, review):
    table, scored = review.table, review.rules.target_score is not None
    rows = [_top(request, table)]
    for place, seat in enumerate(table.seats):
        notes = [
            place == table.turn and request.say("on_turn"),
            place in (table.round_winners or ()) and request.say("winner"),
            scored and seat.points and f"+{seat.points}",
        ]
        name = [tag("bdi", seat.name), [tag("small", note) for note in notes if note]]
        rows.append(_row(name, _hand(request, seat)))
    return [tag("h2.eyebrow", request.say("table_now")), tag("dl.felt", rows)]


def _top(request, table):
    named = table.color and not (table.top and table.top.color)
    return _row(
        [request.say("top"), named and tag("small", words.color_name(table.color, request.lang))],
        shown.card(request, table.top) if table.top else request.say("unknown"),
    )


def _hand(request, seat):
    cards = [shown.card(request, card) for card in seat.cards]
    if seat.size is None:
        return [cards, tag("span", request.say("perhaps_more" if cards else "unknown"))]
    if hidden := seat.size - len(cards):
        return [cards, tag("span", request.say("unknown_cards", count=hidden))]
    return cards or request.say("no_cards")


def _row(name, contents):
    return tag("div", tag("dt", name), tag("dd", contents))
