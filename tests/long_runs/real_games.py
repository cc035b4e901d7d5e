"""Checks the referee against real games: ``python -m tests.long_runs.real_games [ACCOUNTS]``.

Each account is a stretch of a random game with some of its facts withheld, and may end in an
illegal move. Whatever the referee then says must be true of that game.
"""

import contextlib
import random
import re
import sys
from collections import Counter

import attrs

import pyuno
from pyuno import events as ev
from pyuno import referee
from pyuno._card_rules.card_rules import card_rules
from pyuno.phases import Claimed, Drawn, Inspecting, Laying, Owing, Turn
from pyuno.words._rulings import explain
from pyuno.words._what_if import behavior
from tests.long_runs.read_back import EDITIONS, edition

NAMES = ["North", "East", "South", "West"]
HOUSE_RULES = {
    "stacking": ["same", "any", "draw_four", "on_draw_two"],
    "deflect": [True],
    "seven_zero": [True],
    "jump_in": [True],
    "same_number": [True],
    "draw_until_playable": [True],
    "force_play": [True],
    "last_card": ["no_wild", "number"],
    "scoring": ["lowest"],
    "last_wild_effect": [True],
    "catch_until": ["next_play"],
    "wild_on_wild": [False],
    "penalty_skips": [False],
    "same_symbol": [True],
    "early_call": [True],
}


def any_rules(rng, name=None, *, launcher=False):
    """Return an edition with any house rules that it does not refuse."""
    name = rng.choice(EDITIONS) if name is None else name
    while True:
        options = {key: rng.choice(each) for key, each in HOUSE_RULES.items() if rng.random() < 0.2}
        if rng.random() < 0.1:
            options |= {"play_on": True, "target_score": None}
        if launcher or edition(name).launcher:
            options |= {"force_play": False, "draw_until_playable": False}
            options["launcher"] = rng.choice([pyuno.preset("attack").launcher, (1, 1, 0, 1)])
        with contextlib.suppress(pyuno.SetupError):
            return edition(name, hand_size=rng.choice([2, 3, 6]), **options)


def any_legal_action(rng, state):
    seat = rng.choice([state.turn, *pyuno.actors(state)])
    actions = pyuno.legal_actions(state, seat)
    return rng.choice([actions[0], rng.choice(actions)])


def any_action(rng, state):
    seat = rng.choice([state.turn, state.turn, rng.choice(state.active)])
    other = rng.choice([each for each in state.active if each != seat])
    card = rng.choice(state.hands[seat] or state.rules.deck.cards)
    colors = state.rules.deck.back_colors if state.side else state.rules.deck.colors
    cards, laying = card_rules(state.rules), isinstance(state.phase, Laying)
    claim = cards.true_claim.get(card)
    if cards.hides and rng.random() < 0.5:
        claim = rng.choice(cards.claims)
    face = claim or card
    named = None if face.color or "roulette" in card.kind or not colors else rng.choice(colors)
    flex = cards.has_power and rng.random() < 0.5
    calls = {"uno": rng.random() < 0.2, "more": rng.random() < 0.1}
    play = pyuno.Play(seat, card, named, **calls, flex=flex, claim=claim)
    play = pyuno.Play(seat, card) if laying else play
    others = [pyuno.Draw(seat), pyuno.Pass(seat), pyuno.Challenge(seat), pyuno.CallUno(seat)]
    action = rng.choice([play, play, play, pyuno.Catch(seat, other), *others])
    return pyuno.Pass(seat) if pyuno.judge(state, action).rule == "play.target" else action


def a_start(rng, **which):
    """Return a state that the settings of an account can describe."""
    while True:
        players = rng.randint(2, 4)
        state = pyuno.new_game(players, seed=rng.getrandbits(32), rules=any_rules(rng, **which))
        for _ in range(rng.randrange(12)):
            if not state.round_over:
                state = pyuno.apply(state, any_legal_action(rng, state))
        phase = state.phase
        previous = (state.turn - state.direction) % players
        plain = phase == Turn() or (
            isinstance(phase, Owing)
            and phase.card is state.top
            and state.jump_open == state.rules.jump_in
            and phase.accused in (None, previous)
        )
        if plain and len(state.active) == players and not (state.exposed or state.called_early):
            return state


def heading(rng, state, hiding):
    def told(line):
        return [line] if rng.random() >= hiding else []

    lines = [
        f"players: {', '.join(NAMES[: len(state.hands)])}",
        f"top: {state.top}",
        f"turn: {NAMES[state.turn]}",
        f"direction: {state.direction}",
        *(told(f"color: {state.color}") if state.color else []),
        *[f"{NAMES[seat]}'s Power Card is red" for seat in state.powerless],
    ]
    if not isinstance(state.phase, Owing):
        lines += told("penalty: paid")
    elif state.penalty > 1 and state.rules.stacking != "off":
        lines.append(f"penalty: {state.penalty}")
    else:
        lines += told("penalty: owed")
    for name, hand in zip(NAMES, state.hands, strict=False):
        if told(name):
            lines.append(f"{name}: {' '.join(withheld(rng, hand, hiding))}")
        elif rng.random() < 0.5:
            lines.append(f"{name}: {hand[0]} ...")
    return lines


def withheld(rng, cards, hiding):
    return ["?" if rng.random() < hiding else str(card) for card in cards]


def lines_for(rng, action, events, hiding):
    line = re.sub(r"(^|at |catch |challenge )(\d)", lambda m: m[1] + NAMES[int(m[2])], str(action))
    if any(isinstance(event, ev.Pressed) for event in events):
        return [line] * (not isinstance(action, pyuno.Draw)) + presses_in(rng, events, hiding)
    if isinstance(action, pyuno.Draw) and rng.random() >= hiding:
        cards = [card for event in events if isinstance(event, ev.Drew) for card in event.cards]
        line = " ".join([line, *withheld(rng, cards, hiding)])
    caused = [] if isinstance(action, pyuno.Draw) else events
    drawers = dict.fromkeys(event.player for event in caused if isinstance(event, ev.Drew))
    tops = [f"top: {event.top}" for event in events if isinstance(event, ev.Flipped)]
    return [line, *tops, *[f"{NAMES[seat]} draws" for seat in drawers]]


def presses_in(rng, events, hiding):
    """Tell each player's presses in one line, with or without their number and what they gave."""
    lines = []
    for seat in dict.fromkeys(event.player for event in events if isinstance(event, ev.Pressed)):
        own = [event for event in events if getattr(event, "player", None) == seat]
        times = sum(isinstance(event, ev.Pressed) for event in own)
        cards = [card for event in own if isinstance(event, ev.Drew) for card in event.cards]
        gave = rng.choice([" ".join(withheld(rng, cards, hiding)) or "nothing", len(cards)])
        pressing = f"presses {times} times"
        told = [pressing, "draws"] if rng.random() < hiding else [f"{pressing} and gets {gave}"]
        lines.append(f"{NAMES[seat]} {rng.choice([*told, f'gets {len(cards)}'])}")
    return lines


def reads_as_something_else(ruling, before):
    """Tell whether the referee takes this for something other than the one move."""
    action, earlier = ruling.action, before[0].action
    if isinstance(ruling.view.phase, Claimed | Laying | Inspecting) and ruling.verdict == "illegal":
        return True  # It shows the passes or the face-down cards that were not told.
    drawers = [event.player for event in before[1] if isinstance(event, ev.Drew)]
    out_of_turn = ruling.rule in ("turn.order", "jump_in.identical") and ruling.verdict == "illegal"
    if out_of_turn and type(earlier) is pyuno.Play and ruling.view.turn in drawers:
        return True  # A draw that the card forced reads as that player's own turn.
    pressers = [event.player for event in before[1] if isinstance(event, ev.Pressed)]
    if ruling.rule == "turn.order" and type(action) is pyuno.Draw and action.player in pressers:
        return type(earlier) is not pyuno.Draw  # It reads as one more of the forced presses.
    if isinstance(action, pyuno.Play) and earlier.player == action.player:
        run = isinstance(earlier, pyuno.Play) and earlier.card.kind == action.card.kind
        if isinstance(earlier, pyuno.CallUno) or (run and not earlier.more):
            return True
    if isinstance(ruling.view.phase, Drawn) and ruling.verdict == "illegal":
        view = ruling.view  # The next player's move shows a pass that was not told.
        seats = view.active[:: view.direction]
        if action.player == seats[(seats.index(view.turn) + 1) % len(seats)]:
            return True
    harmless = isinstance(action, pyuno.CallUno | pyuno.Pass) or getattr(action, "uno", False)
    return ruling.verdict == "illegal" and harmless


def an_account(seed, **which):
    """Return the text, the true ruling and events of each move, and the state at the end."""
    rng = random.Random(seed)
    state, hiding = a_start(rng, **which), rng.choice([0, 0.2, 0.5])
    lines, truths = heading(rng, state, hiding), []
    for left in reversed(range(rng.randint(1, 8))):
        action = any_legal_action(rng, state) if left else any_action(rng, state)
        ruling, events = pyuno.judge(state, action), ()
        if truths and reads_as_something_else(ruling, truths[-1]):
            break
        if ruling.verdict != "illegal":
            state, events = pyuno.step(state, action)
        lines += lines_for(rng, action, events, hiding)
        truths.append((ruling, events))
        if state.round_over or len(state.active) < len(state.hands):
            break
    return "\n".join(lines), truths, state


def check(seed, **which):
    """Assert that the referee told only the truth, and return what it ruled."""
    text, truths, state = an_account(seed, **which)
    review = referee.review(text, rules=state.rules)
    context = f"seed {seed}: {state.rules}\n{text}"
    left = [e for e in truths[-1][1] if isinstance(e, ev.WentOut | ev.KnockedOut)]
    if left and review.assumptions:  # The referee said that it was ruling this out.
        truths.pop()
    assert len(review.decisions) >= len(truths), context
    for decision, (ruling, events) in zip(review.decisions, truths, strict=False):
        assert any(is_true(answer, ruling, events) for answer in decision.answers), (
            f"{context}\n{decision}\n{ruling}: {true_explanation(ruling)}"
        )
        assert len(decision.answers) == 1 or decision.gaps, context
    last = review.decisions[-1]
    if not (left and review.assumptions) and (
        truths[-1][0].verdict != "illegal" or last.verdict == "illegal"
    ):
        check_table(review.table, state, truths[-1][1], context)
    return [decision.verdict for decision in review.decisions]


def is_true(answer, ruling, events):
    if challenges := [e for e in events if isinstance(e, ev.Challenged | ev.Revealed)]:
        return answer.citation.id == challenges[0].rule
    truth = (
        true_explanation(ruling) + pyuno.words.cite(ruling.rule, rules=ruling.view.rules).statement
    )
    sentences = [part.rstrip(".") for part in re.split(r"(?<=[.!]) ", answer.explanation)]
    bearing = {ruling.rule, *(event.rule for event in events)}
    if ruling.rule == "turn.order" and ruling.view.rules.launcher:
        bearing.add("launcher.press")
    if isinstance(ruling.action, pyuno.Play) and ruling.verdict != "illegal":
        bearing.update(behavior(ruling.view, ruling.action.card).cites.values())
    return (
        answer.verdict == ruling.verdict
        and answer.citation.id in bearing
        and all(sentence in truth or holds_as_said(sentence, ruling.view) for sentence in sentences)
    )


def true_explanation(ruling):
    """The referee keeps hands sorted, and so lists the plays in that order."""
    plays = [action for action in ruling.view.legal_actions if isinstance(action, pyuno.Play)]
    others = [action for action in ruling.view.legal_actions if action not in plays]
    plays.sort(key=lambda play: (not play.uno, play.card))
    view = attrs.evolve(
        ruling.view, legal_actions=(*plays, *others), hand=tuple(sorted(ruling.view.hand))
    )
    return explain(attrs.evolve(ruling, view=view), "en", public=False, names=NAMES, as_you=False)


def holds_as_said(sentence, view):
    """The referee names only the cards that it knows of, where a ruling names them all."""
    if many := re.search(r"and (\w+) has more$", sentence):
        return view.hand_sizes[NAMES.index(many[1])] > 1
    said = re.search("(?:the hand|and \\w+) holds (.*?)(, which|$)", sentence)
    held = set(map(pyuno.words.card_name, view.hand))
    return said and held.issuperset(re.split(", | and ", said[1]))


def check_table(table, state, events, context):
    for field in "top", "color", "turn", "direction", "penalty", "round_winners":
        assert getattr(table, field) in (None, getattr(state, field)), f"{field}, {context}"
    points = [event.points for event in events if isinstance(event, ev.RoundEnded)]
    for place, (seat, hand) in enumerate(zip(table.seats, state.hands, strict=True)):
        assert seat.size in (None, len(hand)), context
        assert Counter(seat.cards) <= Counter(hand), context
        assert seat.points is None or seat.points == points[0][place], context


def check_loosely(seed):
    """Assert that each true verdict is allowed for, when most numbers are named as plain ones."""
    rng = random.Random(seed)
    text, truths, state = an_account(seed, name=["flex", "liars"][seed % 2])
    colors = {"R": "red", "Y": "yellow", "G": "green", "B": "blue"}

    def named(card):
        loose = f"{colors[card[1]]} {card[2]}" if rng.random() < 0.8 else card[0]
        return loose + "," * bool(re.match(r" [A-Z?]\S*( |$)", card.string[card.end() :], re.M))

    text = re.sub(r"\b([RYGB])[XL]?(\d)\b", named, text)
    review, context = referee.review(text, rules=state.rules), f"seed {seed}: {state.rules}\n{text}"
    if review.assumptions and any(type(e) in (ev.WentOut, ev.KnockedOut) for e in truths[-1][1]):
        truths.pop()
    elif truths[-1][0].verdict != "illegal":
        assert review.table.powerless in (None, state.powerless), context
    assert len(review.decisions) >= len(truths), context
    for decision, (ruling, _) in zip(review.decisions, truths, strict=False):
        verdicts = {answer.verdict for answer in decision.answers}
        assert ruling.verdict in verdicts, f"{context}\n{decision}\n{ruling}"
    return [decision.verdict for decision in review.decisions]


def damaged(seed):
    rng = random.Random(seed)
    account, _, state = an_account(seed)
    parts = [
        *account.split(),
        *":=,?#\n\0\ud800",
        "...",
        "0",
        "-1",
        "99 cards",
        "holds",
        "uno",
        "at",
    ]
    parts += ["\ntop: W\n", "\nset: teams=2\n", "\nNorth holds", "\nEast draws 2\n", "choose"]
    words = account.replace("\n", " \n ").split(" ")
    for _ in range(rng.randint(1, 2)):
        place = rng.randrange(len(words))
        words[place : place + rng.randint(0, 1)] = rng.choices(parts, k=rng.randint(0, 1))
    return " ".join(words), state.rules


def survives_damage(seed):
    """Tell whether a damaged account is still ruled on. Only an ``UnoError`` may come instead."""
    account, rules = damaged(seed)
    try:
        return bool(referee.review(account, rules=rules).decisions)
    except pyuno.UnoError as error:
        message = str(error)
    assert message.isprintable()
    return False


if __name__ == "__main__":
    accounts = int(sys.argv[1]) if sys.argv[1:] else 1_000
    verdicts = Counter(verdict for seed in range(accounts) for verdict in check(seed))
    print(f"{accounts} accounts, {verdicts.total()} moves, no untrue answer: {dict(verdicts)}")
    verdicts = Counter(each for seed in range(accounts) for each in check(seed, launcher=True))
    print(f"{accounts} more with a launcher, no untrue answer: {dict(verdicts)}")
    verdicts = Counter(each for seed in range(accounts // 2) for each in check_loosely(seed))
    print(f"{accounts // 2} more with loose names, no wrong verdict: {dict(verdicts)}")
    ruled = sum(map(survives_damage, range(accounts)))
    print(f"{accounts} damaged accounts: {ruled} ruled on, and the rest refused with an UnoError")
