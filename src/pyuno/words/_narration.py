"""Events in words. Each is told alone, so a sentence never leans on the one before."""

from __future__ import annotations

from collections.abc import Iterable
from types import EllipsisType
from typing import Final, assert_never

from pyuno import events as ev
from pyuno._base.arguments import require_seat, require_type, show
from pyuno._base.errors import ArgumentError
from pyuno._base.limits import MAX_SEATS
from pyuno._base.player_names import Names
from pyuno._base.rule_ids import RuleId
from pyuno._card_rules.behaviors import JUMP
from pyuno._card_rules.card_rules import DRAW_ON, PRESS
from pyuno._door import view_event
from pyuno._values.rules import Rules
from pyuno.words import _actions as doing
from pyuno.words import _face_down as face_down
from pyuno.words import _power as power
from pyuno.words._book import RULES
from pyuno.words._book.clauses import Told
from pyuno.words._book.scoring import without_points
from pyuno.words._names import count_cards, count_points, count_presses
from pyuno.words._presses import must_press, pressed
from pyuno.words._voice import Voice, sentences

_NO_PENALTY: Final = (
    "draw.one",
    DRAW_ON,
    PRESS,
    "table.timeout",
    "card.draw_now",
    "first_card.as_played",
)


def narrate(
    event: ev.Event,
    *,
    lang: str = "en",
    names: Names | None = None,
    viewer: int | EllipsisType | None = ...,
    emoji: bool = False,
    hints: bool = True,
    rules: Rules | None = None,
) -> str:
    """Return an event as one line of text, or ``""`` if it is not worth a sentence.

    >>> state = pyuno.position(["G2 B1", "B3 Y4"], top="R9", draw="R1")
    >>> state, (drew,) = pyuno.step(state, pyuno.Draw(0))
    >>> pyuno.words.narrate(drew, names=["Ann", "Bo"], viewer=0)
    'You draw red 1.'
    >>> pyuno.words.narrate(drew, names=["Ann", "Bo"], viewer=1)
    'Ann draws one card.'

    :param names: The players' names, as a list or a dict by seat. A seat without one is
        "player 2". Control characters are escaped; HTML and Markdown are not.
    :param viewer: The seat that is addressed as "you" and is told only what it may know, or
        ``None`` for a spectator. If omitted, the text gives away every secret in the event.
    :param emoji: Put a coloured square before each card and colour.
    :param hints: With ``False``, a missed UNO call is left for the players to notice.
    :param rules: The game's rules. If they keep no score, as in UNO Junior, no points are told.
    """
    if not isinstance(event, ev.Event):
        raise ArgumentError(f"narrate takes one event, not {show(event)}")
    seat = None if viewer is None or viewer is ... else require_seat(viewer, MAX_SEATS)
    voice = Voice(lang, names, seat, emoji=emoji)
    if isinstance(event, ev.Exposed) and not hints:
        return ""
    scored = rules is None or not without_points(require_type("rules", rules, Rules))
    return tell(voice, event if viewer is ... else view_event(event, seat), scored=scored)


def tell(voice: Voice, event: ev.Event, *, scored: bool = True) -> str:
    say, about = voice.say, voice.about
    match event:
        case ev.TurnStarted() | ev.ExposureEnded() | ev.BackShown():
            return ""
        case ev.DrewForDeal(player, card):
            return about(
                player,
                "{player} draws {card} to see who deals.",
                "You draw {card} to see who deals.",
                card=voice.card(card),
            )
        case ev.RoundStarted():
            return _round_started(voice, event)
        case ev.Dealt(player, cards=cards):
            hand = voice.cards(sorted(cards or ()))
            return hand and about(player, "{player} gets {cards}.", "You get {cards}.", cards=hand)
        case ev.TurnedUp(card, "first_card.next_number"):
            return say("That is not a number card, so {card} is turned up.", card=voice.card(card))
        case ev.TurnedUp(card):
            return say("{card} is turned up.", card=voice.card(card))
        case ev.PutBack(card):
            return say("{card} cannot start a round and is shuffled back.", card=voice.card(card))
        case ev.Played():
            return _played(voice, event)
        case ev.PowerTurned():
            return power.turned(voice, event)
        case ev.LaidFaceDown(player, card, claim, color, target):
            return face_down.lays(voice, player, card, claim, color, target)
        case ev.Revealed(player, accused):
            challenge = doing.challenges(voice, player, accused)
            return sentences(challenge, face_down.revealed(voice, event))
        case ev.TookBack(player):
            return face_down.took_back(voice, player)
        case ev.Stood():
            return sentences(face_down.stood(voice, event), color_is_now(voice, event.color))
        case ev.Discarded(player):
            return about(
                player,
                "{player} also discards {cards}.",
                "You also discard {cards}.",
                cards=_some_cards(voice, event),
            )
        case ev.Drew():
            return _drew(voice, event)
        case ev.Reshuffled(count):
            return say.plural(
                "One discard goes back to the draw pile.",
                "{n} discards are shuffled into the draw pile.",
                count,
            )
        case ev.Passed(player, "pile.empty"):
            return about(
                player,
                "{player} passes, with nothing left to draw.",
                "You pass, with nothing left to draw.",
            )
        case ev.Passed(player, "claim.decide"):
            return face_down.lets_pass(voice, player)
        case ev.Passed(player, "demand.inspect"):
            return face_down.stops_challenging(voice, player)
        case ev.Passed(player):
            return doing.passes(voice, player)
        case ev.Skipped(player):
            return about(player, "{player} is skipped.", "You are skipped.")
        case ev.Reversed(way):
            return direction(voice, way)
        case ev.ColorOwed(player):
            return color_owed(voice, player)
        case ev.ColorChosen(player, color):
            return doing.names_color(voice, player, color)
        case ev.PenaltyOwed():
            return _penalty_owed(voice, event)
        case ev.PenaltyCancelled(_, "round.no_final_penalty"):
            return say("Nobody has to draw, since it was the last card.")
        case ev.PenaltyCancelled(player, "pile.empty"):
            return say(
                "There is nothing to draw, so the penalty against {player} is cancelled.",
                player=voice.whom(player),
            )
        case ev.PenaltyCancelled(player):
            return say("The penalty against {player} is cancelled.", player=voice.whom(player))
        case ev.Challenged():
            return _challenged(voice, event)
        case ev.UnoCalled(player):
            return doing.calls_uno(voice, player)
        case ev.Exposed(player):
            return about(
                player,
                "{player} has one card and has not called UNO.",
                "You have one card and have not called UNO.",
            )
        case ev.Caught(player, target):
            return doing.catches(voice, player, target)
        case ev.HandsMoved(((player, other), *_), rule):
            return _hands_moved(voice, rule, player, other)
        case ev.HandsMoved():
            return ""
        case ev.HandsShuffled():
            return say("All hands are shuffled together and dealt out.")
        case ev.Flipped(side, top):
            name = voice.card(top)
            if side:
                return say("Everything flips to the dark side, with {card} on top.", card=name)
            return say("Everything flips to the light side, with {card} on top.", card=name)
        case ev.HandChanged(player, cards=cards):
            if not cards or player != voice.listener:
                return ""
            return say("You now hold {cards}.", cards=voice.cards(sorted(cards)))
        case ev.WentOut(player):
            return about(player, "{player} has no cards left.", "You have no cards left.")
        case ev.KnockedOut(player):
            return about(
                player,
                "{player} holds too many cards and is out of the round.",
                "You hold too many cards and are out of the round.",
            )
        case ev.Eliminated(player):
            return about(
                player,
                "{player} has too many points and is out of the game.",
                "You have too many points and are out of the game.",
            )
        case ev.Left(player):
            return doing.leaves(voice, player)
        case ev.Joined(player, score=score):
            return sentences(
                doing.joins(voice, player),
                doing.starts_on(voice, score) if score and scored else "",
            )
        case ev.Pressed():
            return pressed(voice, event)
        case ev.Penalized(player, count):
            return doing.penalizes(voice, player, count)
        case ev.TimedOut(player):
            return doing.times_out(voice, player)
        case ev.RoundEnded() if not scored:
            return round_result(voice, event)
        case ev.RoundEnded(scores=scores):
            totals = say("Scores: {scores}.", scores=_tally(voice, range(len(scores)), scores))
            return sentences(round_result(voice, event), _round_points(voice, event), totals)
        case ev.GameEnded():
            return _game_ended(voice, event, scored=scored)
        case _:
            assert_never(event)


def _told(voice: Voice, rule: RuleId, player: int, **facts: object) -> str:
    told = [voice.about(player, t.text, t.you or t.text, **facts) for t in RULES[rule].parts(Told)]
    return sentences(*told)


def _hands_moved(voice: Voice, rule: RuleId, player: int, other: int) -> str:
    told = RULES[rule].parts(Told)
    return sentences(
        *[voice.between(player, other, t.text, t.you or t.text, t.to_you or t.text) for t in told]
    )


def _round_started(voice: Voice, event: ev.RoundStarted) -> str:
    if event.rule == "deal.again":
        return voice.say("No card in the pile can start the round, so the cards are dealt again.")
    return voice.about(
        event.dealer,
        "Round {round}: {player} deals.",
        "Round {round}: you deal.",
        round=event.round,
    )


def _played(voice: Voice, event: ev.Played) -> str:
    player, color = event.player, event.color
    if event.rule == JUMP:
        jump = _told(voice, JUMP, player, card=voice.card(event.card))
        laid = sentences(jump, color_is_now(voice, color))
    elif event.flex:
        laid = power.flexes(voice, player, event.card, color)
    else:
        laid = doing.plays(voice, player, event.card, color)
    return sentences(laid, doing.more_follows(voice, event.card) if event.more else "")


def direction(voice: Voice, way: int) -> str:
    say = voice.say
    return say("Play now runs clockwise.") if way == 1 else say("Play now runs anticlockwise.")


def color_owed(voice: Voice, player: int) -> str:
    return voice.about(player, "{player} must name a colour.", "You must name a colour.")


def color_is_now(voice: Voice, color: str | None) -> str:
    return voice.say("The colour is now {color}.", color=voice.color(color)) if color else ""


def _some_cards(voice: Voice, event: ev.Drew | ev.Discarded) -> str:
    amount = count_cards(voice.say, event.count)
    if not event.cards:
        return amount
    faces = ", ".join(map(voice.card, event.cards))
    if event.count == 1:
        return voice.say.in_context("a card that is drawn or discarded", "{card}", card=faces)
    return f"{amount} ({faces})"


def _drew(voice: Voice, event: ev.Drew) -> str:
    player, cards = event.player, _some_cards(voice, event)
    if event.rule in _NO_PENALTY:
        return voice.about(player, "{player} draws {cards}.", "You draw {cards}.", cards=cards)
    return voice.about(
        player,
        "{player} draws {cards} as a penalty.",
        "You draw {cards} as a penalty.",
        cards=cards,
    )


def _penalty_owed(voice: Voice, event: ev.PenaltyOwed) -> str:
    amount = (count_presses if event.presses else count_cards)(voice.say, event.count)
    for told in RULES[event.rule].parts(Told) if event.count else ():
        return voice.say(told.text, cards=amount, player=voice.whom(event.player))
    return (must_press if event.presses else must_draw)(voice, event.player, event.count)


def must_draw(voice: Voice, player: int, count: int) -> str:
    if not count:
        return voice.about(
            player,
            "{player} must draw until that colour appears.",
            "You must draw until that colour appears.",
        )
    cards = count_cards(voice.say, count)
    return voice.about(player, "{player} must draw {cards}.", "You must draw {cards}.", cards=cards)


def _challenged(voice: Voice, event: ev.Challenged) -> str:
    say, cards = voice.say, voice.cards(sorted(event.cards or ()))
    return sentences(
        doing.challenges(voice, event.player, event.accused),
        cards and say("The hand held {cards}.", cards=cards),
        say("It was a bluff.") if event.guilty else say("It was not a bluff."),
    )


def round_result(voice: Voice, event: ev.RoundEnded) -> str:
    say, winners = voice.say, event.winners
    if not winners:
        return _told(voice, event.rule, 0)
    if len(winners) > 1:
        return say("{players} win the round.", players=voice.players(winners))
    if event.rule == "table.last_seated" and not event.hands[winners[0]]:
        return voice.about(
            winners[0],
            "{player} went out first and wins the round.",
            "You went out first and win the round.",
        )
    if event.hands[winners[0]]:
        return voice.about(
            winners[0],
            "{player} is the last one in and wins the round.",
            "You are the last one in and win the round.",
        )
    return voice.about(winners[0], "{player} wins the round.", "You win the round.")


def _round_points(voice: Voice, event: ev.RoundEnded) -> str:
    say, points = voice.say, event.points
    scorers = tuple([seat for seat, added in enumerate(points) if added])
    if not scorers:
        return ""
    if scorers == event.winners:
        return say("It is worth {points}.", points=count_points(say, points[scorers[0]]))
    return say("Penalty points: {scores}.", scores=_tally(voice, scorers, points))


def game_result(voice: Voice, winners: tuple[int, ...]) -> str:
    if len(winners) == 1:
        return voice.about(winners[0], "{player} wins the game!", "You win the game!")
    return voice.say("{players} win the game!", players=voice.players(winners))


def _game_ended(voice: Voice, event: ev.GameEnded, *, scored: bool) -> str:
    stopped = doing.stops_game(voice) if event.rule == "table.stop" else ""
    totals = voice.say("Final scores: {scores}.", scores=_tally(voice, event.ranking, event.scores))
    return sentences(stopped, game_result(voice, event.winners), totals if scored else "")


def _tally(voice: Voice, seats: Iterable[int], numbers: tuple[int, ...]) -> str:
    return ", ".join(f"{voice.name(seat)} ({numbers[seat]})" for seat in seats)
