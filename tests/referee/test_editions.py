"""Questions, accounts and scores in the editions with Power Cards, claims or no colours."""

import pytest

import pyuno
from pyuno import referee
from pyuno._cli import main
from tests.long_runs import real_games
from tests.long_runs.read_back import edition

NAMES = ["Ann", "Bo", "Cy", "Di"]


def review(name, top, told, players=4, **changes):
    """Each hand has five cards, unless the account gives it."""
    lines = [f"players: {', '.join(NAMES[:players])}", f"top: {top}", "penalty: paid"]
    lines += [f"{each}: 5 cards" for each in NAMES[:players] if f"{each}:" not in told]
    return referee.review("\n".join(lines + told.split(" / ")), rules=edition(name, **changes))


def outcome(result):
    """Return the verdict, who is on turn, and the size of each hand."""
    table = result.table
    sizes = "".join("?" if seat.size is None else str(seat.size) for seat in table.seats)
    return f"{result.verdict} {'-' if table.turn is None else NAMES[table.turn]} {sizes}"


ACCOUNTS = {
    ("all_wild", "W"): {
        "Ann plays skip two / Bo and Cy are skipped": "legal Di 4555",
        "Ann plays a wild skip / Cy plays a wild / Di plays reverse": "legal Cy 4544",
        "Ann plays targeted draw two on Bo / Bo draws 2 / Bo plays a wild": "legal Cy 4655",
        "Ann: WSW W / Ann plays forced swap with Cy / Bo catches Cy": "legal Bo 5535",
        "Ann: WSW / Ann plays forced swap and wins": "legal - 0555",
        "Ann plays skip two / Cy plays a wild": "illegal Di 4555",
    },
    ("flex", "B5"): {
        "Ann flexes a red Flex 2 / Ann's Power Card turns red / Bo plays G2": "legal Cy 4455",
        "Ann plays red flex 2 / Bo plays blue 4": "illegal Bo 4555",
        "Ann plays blue flex reverse / Di plays blue 4": "legal Cy 4554",
        "Ann flexes a blue reverse / Di is skipped / Cy plays blue 4": "legal Bo 4545",
        "Ann plays blue flex skip / She flexes it / Ann plays blue 4": "legal Bo 3555",
        "Ann's Power Card is red / Ann flexes red 2": "illegal Ann 5555",
        "Ann flexes red 2 / Ann's Power Card is green": "illegal Bo 4555",
        "Bo is red / Cy's power card is red / Di has a red Power Card / Ann flexes blue +2 / "
        "Everyone else draws one / All Power Cards turn green / Bo plays B4": "legal Cy 4566",
        "Ann flexes blue +2 / Bo, Cy and Di each draw one / Bo plays B4": "legal Cy 4566",
        "Ann flexes blue +2 / Everyone else draws two": "illegal Bo 4666",
        "Ann plays flex wild target on Cy, red / Cy draws two": "legal Bo 4575",
        "Ann: WX+4 G1 WAF / Ann plays +4, red / Bo challenges / Ann draws 4": "bluff Bo 6555",
    },
    ("liars", "R3"): {
        "Ann lays a liar's green 8 as red draw two / Everyone passes / Bo draws 2 / "
        "Cy plays red 4": "bluff Di 4745",
        "Ann claims red +2 / Bo draws two / Cy claims blue +2 / Di draws 2": "legal Ann 4747",
        "Ann claims red +2 / Di challenges / It was a green 8 / Ann takes it back and draws one / "
        "Bo plays green 3": "bluff Cy 6455",
        "Ann claims red +2 / Di challenges / It was a green 8 / Ann draws 6": "bluff Bo 11555",
        "Ann claims red +2 / Di challenges / It was GL8 / Ann draws 6": "illegal Bo 6555",
        "Ann claims red +2 / Di calls her a liar / It was a lie / She draws 1": "legal Bo 6555",
        "Ann claims red +2 / Di challenges / It was true / Di draws 1": "legal Bo 4556",
        "Ann claims red +2 / Di challenges / Bo plays green 3": "depends Cy ?455",
        "Ann: RL7 G1 G2 / Ann lays a card face down as a red 7 and swaps with Cy / "
        "Cy challenges / It was a red 7 / Cy draws one": "legal Bo 5535",
        "Ann plays a red skip / Bo believes her / Cy plays red 4": "legal Di 4545",
        "Ann claims red +2 / Bo challenges / Bo is wrong / Bo draws 3": "legal Cy 4855",
        "Ann claims blue 5": "illegal Ann 5555",
        "Ann claims red 5 / Bo plays R4 / Cy challenges": "illegal Cy 4455",
        "Ann lays a card face down / She says it's a red 5 / Nobody challenges": "legal Bo 4555",
        "Ann: ... / Ann claims red 5 / Nobody challenges / Ann wins": "legal - 0555",
        "Ann: 2 cards / Ann claims red 5 / Bo catches Ann / Ann draws 2": "legal Bo 3555",
        "Ann: 2 cards / Ann claims red 5 / Ann says uno / Bo catches Ann": "illegal Bo 1555",
        "Di: G2 / Ann plays liar's challenge, blue / Bo lays R4 / Cy lays B1 / Di lays G2 / "
        "Ann challenges Bo / Bo takes it back and one more / Ann challenges Cy / "
        "Di wins": "bluff - 4640",
        "Ann plays liar's challenge, blue / Everyone lays a card face down / Ann challenges Cy / "
        "It was a red 4 / Cy draws one / Bo plays blue 2": "bluff Cy 4364",
        "Bo: ... / Cy: 1 card / Ann plays WLC blue / Cy lays a card face down / "
        "Bo claims blue / Ann stops / Bo and Cy win": "legal - 4004",
        "Bo: 2 cards / Ann plays WLC blue / Bo lays a card face down and says uno / "
        "Ann stops / Cy catches Bo": "illegal Bo 4144",
    },
    ("junior", "R3"): {
        "Ann plays green 3 / Bo plays green 8": "legal Cy 4455",
        "Ann plays green 8": "illegal Ann 5555",
    },
    ("junior", "R+1"): {
        "Ann plays red draw two": "legal Bo 4555",
        "Ann plays blue draw two": "illegal Ann 5555",
    },
    ("express", "R5"): {
        "Ann plays red draw one / Bo takes one / Cy plays red 2": "legal Di 4645",
        "Ann: W+2 R1 / Ann plays wild +2, blue / Bo challenges / Ann takes four": "bluff Bo 5555",
        "Ann: W+2 G5 / Ann plays +2, blue / Bo challenges / Bo takes four": "legal Cy 1955",
    },
    ("masters", "R5"): {
        "Ann plays power of grayskull, blue / Everyone else draws three": "legal Bo 4888",
    },
    ("disney_parks", "R5"): {"Ann plays parks magic, red / All hands pass left": "legal Bo 5455"},
    ("minions", "R5"): {
        "Ann plays mutated minion, blue / Bo draws R1 G2 B3": "legal Cy 4855",
        "Ann plays mutated minion, blue / Bo draws R1 G2": "illegal Bo 4555",
    },
    ("hot_wheels", "R5"): {
        "Ann: W:super_charged B1 B2 / Ann plays super charged, blue, and wins": "legal - 0555",
        "Ann: W:super_charged B1 R2 G3 / Ann plays super charged, blue": "legal Bo 2555",
    },
}


@pytest.mark.parametrize(
    ("name", "top", "told", "expected"),
    [(*table, *case) for table, cases in ACCOUNTS.items() for case in cases.items()],
)
def test_accounts_in_plain_words(name, top, told, expected):
    assert outcome(review(name, top, told)) == expected


@pytest.mark.parametrize(
    ("name", "top", "told", "expected"),
    [
        ("flex", "B5", "Ann plays red 2", "depends Bo 45"),
        ("flex", "B5", "Ann plays R2", "illegal Ann 55"),
        ("flex", "B5", "Ann plays red 4", "illegal Ann 55"),
        ("flex", "B5", "Ann: red 2, G1 / Ann flexes red 2", "legal Bo 15"),
        ("flex", "B5", "Ann: R2, G1 / Ann flexes red 2", "illegal Ann 25"),
        ("flex", "B5", "Ann: RX2, G1 / Ann plays red 2", "legal Bo 15"),
        ("flex", "B5", "Ann draws red 2 / Ann flexes it", "legal Bo 55"),
        ("flex", "red 2", "Ann: R2, G1 / Ann plays R2", "legal Bo 15"),
        (
            "flex",
            "R5",
            "Ann: red 2, G1 / Bo: red 2, G3 / Ann plays RX2 / Bo plays R2",
            "legal Ann 11",
        ),
        ("flex", "R5", "Ann: RX2 G1 / Ann draws B7 / Ann holds red 2, green 1, B7", "legal Ann 35"),
        ("flex", "R5", "Ann plays red 2 / Bo plays R3 / Ann flexes blue 3", "depends Bo 34"),
        ("flex", "R5", "Ann plays R2 / Bo plays R3 / Ann flexes blue 3", "illegal Ann 44"),
        (
            "flex",
            "R5",
            "Ann plays red 2 / Ann is green / Bo plays R3 / Ann flexes BX3",
            "legal Bo 34",
        ),
        ("liars", "R3", "Ann plays red 5 / Bo challenges / Bo draws 1", "depends Bo 46"),
        ("liars", "R3", "Ann: red 5, G1 / Ann plays red liar's 5", "legal Bo 15"),
        (
            "liars",
            "R3",
            "Ann: green 8, G1 / Ann lays green 8 as R5 / Bo challenges / Ann draws 1",
            "bluff Bo 35",
        ),
    ],
)
def test_a_plain_name_allows_for_both_cards_and_a_code_for_one(name, top, told, expected):
    assert outcome(review(name, top, told, 2)) == expected


def test_what_a_plain_name_leaves_open_is_said():
    (gap,) = review("flex", "B5", "Ann plays red 2").decisions[0].gaps
    assert gap.advice == "Did you mean R2 or RX2 (Ann)?"
    assert review("flex", "R5", "Ann plays red 2").table.powerless is None
    assert review("flex", "R5", "Ann plays red 3").table.powerless == ()


def test_a_power_card_in_doubt_is_called_its_owners():
    told = "Ann plays red 2 / Bo plays R3 / Ann flexes blue 3"
    decision = review("flex", "R5", told, 2).decisions[-1]
    conditions = {condition for answer in decision.answers for condition in answer.conditions}
    assert {"Ann's Power Card is green", "Ann's Power Card is red"} <= conditions
    advice = [gap.advice for gap in decision.gaps]
    assert "Say whether this player's Power Card is green or red (Ann)." in advice


@pytest.mark.parametrize("seed", [35, 78, 194, 333, 430])
def test_real_games_with_loose_names(seed):
    assert real_games.check_loosely(seed)


def test_the_advice_after_a_refused_claim_leaves_out_an_unknown_hand():
    told = "Ann: YL5 G5 ? / Ann plays YL5 as R8"
    assert "can play" not in review("liars", "Y7", told).decisions[0].answers[0].explanation


@pytest.mark.parametrize("hand", ["USE ...", "USE ?", "USE, 3 cards"])
def test_a_code_that_spells_a_verb_begins_a_hand(hand):
    assert outcome(review("flip", "O5", f"Bo: {hand} / Ann plays O9", 2)).startswith("legal Bo")


def test_a_flex_card_may_begin_a_run_with_a_plain_one_that_is_not_named():
    assert review("flex", "G5", "Ann plays GXS more", same_symbol=True).verdict == "depends"


def test_your_power_card_is_yours_in_norwegian():
    told = "me: Ann / Du flekser rød Flex 2. / Power-kortet ditt blir rødt."
    assert outcome(review("flex", "B5", told)) == "legal Bo 4555"


def test_smaller_tables():
    assert outcome(review("all_wild", "W", "Ann plays skip two", 3)) == "legal Ann 455"
    again = "Ann plays red reverse and goes again"
    assert outcome(review("junior", "R3", again, 2, level=2)) == "legal Ann 45"


@pytest.mark.parametrize(
    "told",
    [
        "Ann påstår att det är en röd +2 / Di utmanar / Det var en grön 8 / Ann drar ett kort",
        "Ann påstår at det er en rød +2 / Di utfordrer / Det var en grønn 8 / Ann trekker ett kort",
        "Ann dice que es un 5 rojo / Di desafía / Era un 8 verde / Ann roba una carta",
        "Ann behauptet, es sei Rot 5 / Di zweifelt an / Es war Grün 8 / Ann zieht eine Karte",
    ],
)
def test_a_lie_in_other_languages(told):
    assert outcome(review("liars", "R3", told)) == "bluff Bo 6555"


def test_a_card_that_is_not_named_is_never_made_up():
    result = review("liars", "R3", "Ann claims red +2 / Bo challenges")
    claim, challenge = result.decisions
    assert claim.echo == "Ann lays a card face down and says that it is red Draw Two."
    assert "true" not in claim.answers[0].explanation
    assert [answer.citation.id for answer in challenge.answers] == [
        "claim.true",
        "claim.caught",
        "claim.regular",
    ]
    assert [gap.key for gap in challenge.gaps] == ["hidden"]
    assert not any(seat.cards for seat in result.table.seats)
    for told in "Ann claims blue 5", "Ann claims red 5 at Cy", "turn: Bo / Ann claims red 5":
        answer = review("liars", "R3", told).decisions[0].answers[0]
        assert answer.verdict == "illegal"
        assert "Liar's 5" not in answer.explanation


@pytest.mark.parametrize(
    ("told", "problem"),
    [
        ("Ann lays a card face down", "what is claimed"),
        ("Ann claims a +2", "needs a colour"),
        ("Ann plays GL8 as R5 / Bo challenges / It was B2", "the card is GL8"),
        ("Ann plays WLC blue / Ann challenges", "whose card"),
        ("Ann plays WLC blue / Bo claims red", "as a blue one"),
    ],
)
def test_what_cannot_be_followed_is_said(told, problem):
    with pytest.raises(pyuno.UnoError, match=problem):
        review("liars", "R3", told)


@pytest.mark.parametrize(
    ("name", "move", "known", "verdict"),
    [
        ("all_wild", "skip two", {"top": "W"}, "legal"),
        ("flex", "flex red 2", {"top": "B5"}, "depends"),
        ("flex", "flex red 2", {"top": "B5", "power": "green"}, "legal"),
        ("flex", "flex red 2", {"top": "B5", "power": "red"}, "illegal"),
        ("flex", "flex red 4", {"top": "B5"}, "illegal"),
        ("flex", "red flex 2", {"top": "R5"}, "legal"),
        ("flex", "flex red 2", {"top": "B5", "hand": "red 2, G1", "power": "green"}, "legal"),
        ("flex", "flex red 2", {"top": "B5", "drawn": "red 2", "power": "green"}, "legal"),
        ("flex", "flex red 2", {"top": "B5", "hand": "R2 G1", "power": "green"}, "illegal"),
        ("flex", "red 2", {"top": "red 2", "hand": "red 2, G1"}, "legal"),
        ("flex", "red 2", {"top": "B5", "power": "green"}, "depends"),
        ("liars", "green 8 as red +2", {"top": "R3"}, "bluff"),
        ("liars", "red skip", {"top": "blue skip", "hand": "red skip, G1"}, "legal"),
        ("liars", "I claim blue 5", {"top": "R3"}, "illegal"),
        ("express", "wild +2 blue", {"top": "R5", "hand": "W+2 R1"}, "bluff"),
    ],
)
def test_questions(name, move, known, verdict):
    assert referee.ask(move, rules=edition(name), **known).verdict == verdict


def test_scores():
    assert referee.score(["wild, skip two, wild skip"], rules=edition("all_wild")).total == 120
    assert referee.score(["red flex 2, flex skip, +4"], rules=edition("flex")).total == 72
    assert referee.score(["power of grayskull, 3"], rules=edition("masters")).total == 53
    shared = referee.score(["-", "liar's 5, skip, +4", "-"], rules=edition("liars"))
    assert [tally.points for tally in shared.tallies] == [75, 0, 75]
    told = "Ann: WLC R9 / Bo: B1 / Cy: G2 / Ann plays WLC blue / Bo and Cy win"
    assert [seat.points for seat in review("liars", "R3", told, 3).table.seats] == [0, 9, 9]


def test_the_command_shows_power_cards_and_cards_that_lie(tmp_path, capsys):
    assert main(["judge", "--rules", "flex", "--top", "B5", "--power", "red", "flex red 2"]) == 1
    for rules, move, line in [
        ("UNO Flex", "flexes red 2", "Ann: red Power Card"),
        ("Liar's UNO", "claims blue 2", "lies face down: Ann."),
    ]:
        path = tmp_path / "account.txt"
        path.write_text(f"rules: {rules}\nplayers: Ann, Bo\ntop: B5\nAnn {move}", "utf-8")
        assert main(["judge", str(path)]) == 0
        assert line in capsys.readouterr().out
