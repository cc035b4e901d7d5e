"""A top card and a hand: the cards to tap, and a ruling on each one in the hand."""

from functools import lru_cache

import pyuno
from pyuno import referee, settings, words

from . import rulings as shown
from .markup import Reply, capital, chips, join, problem, tag
from .ways import other_ways

# Changing one's mind about a follow-up, or taking a card back, asks nothing anew.
_ask = lru_cache(maxsize=512)(referee.ask)
_DRAW = pyuno.Draw(0)


def picker(request):
    """Return a button for each face, one colour at a time. Some can be claimed, but never held."""
    groups = {}
    for info in settings.cards(request.rules, request.lang):
        groups.setdefault(info.color or "none", []).append(info)
    first = next(iter(groups))
    names = {
        color: [_swatch(info.fill), capital(info.color_name or request.say("wilds"))]
        for color, (info, *_) in groups.items()
    }
    rows = [
        tag(
            "div.faces",
            [_face(request, info) for info in faces],
            data_suit=color,
            hidden=color != first,
        )
        for color, faces in groups.items()
    ]
    return Reply(join(len(groups) > 1 and chips("suit", request.say("color"), names, first), rows))


def _swatch(fill):
    square = tag("rect", width=1, height=1, fill=fill)
    return tag("svg.swatch", square, viewBox="0 0 1 1", aria_hidden="true")


def _face(request, info):
    picture = shown.card(request, pyuno.parse_card(info.card))
    return tag(
        "button", picture, type="button", data_card=info.card, data_top_only=not info.in_deck
    )


def rulings(request):
    """Rule on each card of the hand, and on drawing instead."""
    unsaid = _reviews(request)
    if not (ruled := _ruled(unsaid)):
        raise next(iter(unsaid.values()))
    # The referee says what an answer hangs on, and only that is asked.
    gaps = {gap.key for review in ruled.values() for made in review.decisions for gap in made.gaps}
    asked = {key: choices(request) for key, choices in _FOLLOW_UPS.items() if key in gaps}
    facts = {key: getattr(request, key) for key in asked if getattr(request, key) in asked[key]}
    reviews = _reviews(request, **facts) if facts else unsaid

    unsure = {"": request.say("unsure")}
    follow_ups = [
        chips(key, request.say(f"ask_{key}"), choices | unsure, facts.get(key, ""))
        for key, choices in asked.items()
    ]
    ruled = _ruled(reviews)
    verdicts = {m.card: m in ruled and ruled[m].verdict for m in reviews if m != _DRAW}
    gist = _gist(request, verdicts)
    assumptions = dict.fromkeys(text for review in ruled.values() for text in review.assumptions)
    html = join(
        follow_ups,
        tag("h2.gist", gist),
        tag("ul.rulings", [_ruling(request, *pair) for pair in reviews.items()]),
        shown.footer(request, assumptions=assumptions),
    )
    return Reply(html, gist)


def _reviews(request, **facts):
    """Rule on one play of each card: the plain one, or if that is refused, its best other way."""
    hand = [pyuno.parse_card(text) for text in request.hand]
    others = other_ways(request.rules, pyuno.parse_card(request.top), hand)
    reviews = {}
    for card in dict.fromkeys(hand):
        play = pyuno.Play(0, card)
        review = _attempt(request, play, **facts)
        if card in others and getattr(review, "verdict", None) == "illegal":
            play = others[card]
            review = _attempt(request, play, **facts)
            if isinstance(review, referee.Review) and review.decisions[-1].action != play:
                review = pyuno.UnoError(request.say("cards_unknown"))  # It ruled on another play.
        reviews[play] = review
    return reviews | {_DRAW: _attempt(request, _DRAW, **facts)}


def _ruled(reviews):
    return {move: each for move, each in reviews.items() if isinstance(each, referee.Review)}


def _attempt(request, move, *, players=None, **facts):
    """Return the error too, so that one card which cannot be ruled on does not hide the rest."""
    try:
        return _ask(
            move,
            top=request.top,
            hand=(*request.hand, "...") if request.more else request.hand,
            rules=request.rules,
            lang=request.lang,
            players=players and int(players),
            **facts,
        )
    except pyuno.UnoError as error:
        return error


def _ruling(request, move, review):
    if isinstance(review, pyuno.UnoError):
        return tag("li", problem(review.explain(request.lang)))
    made = review.decisions[-1]
    if move == _DRAW:
        return shown.decision(request, made, made.echo)
    picture = tag("span", shown.card(request, move.card), aria_hidden="true", data_ruled=move.card)
    is_plain = move == pyuno.Play(0, move.card)
    title = capital(words.card_name(move.card, request.lang)) if is_plain else made.echo
    return shown.decision(request, made, title, picture)


def _gist(request, verdicts):
    lines = []
    for finding in "legal", "bluff", "depends":
        names = [
            words.card_name(c, request.lang) for c, each in verdicts.items() if each == finding
        ]
        lines += [request.say(f"cards_{finding}", cards=", ".join(names))] if names else []
    return " ".join(lines) or request.say(
        "cards_none" if all(verdicts.values()) else "cards_unknown"
    )


def _colors(request):
    """Return the colours that the referee accepts for the top card: in Flip, those of its side."""
    faces = settings.cards(request.rules, request.lang)
    return {
        color: [_swatch(info.fill), capital(info.color_name)]
        for color, info in {info.color: info for info in faces if info.color}.items()
        if isinstance(_attempt(request, _DRAW, color=color), referee.Review)
    }


_FOLLOW_UPS = {
    "penalty": lambda request: {key: request.say(key) for key in ("owed", "paid")},
    "color": _colors,
    "players": lambda request: {str(count): str(count) for count in request.rules.player_counts},
}
