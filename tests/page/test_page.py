"""The referee page's Python, without a browser."""

import ast
import json
import re
import string
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest

import pyuno
from docs import referee_page
from docs.referee_page import questions, reply, shell
from docs.referee_page.request import LABELS, Request
from pyuno import referee, settings, words

SOURCE = Path(referee_page.__file__).parent
MARKUP = '"><script>alert(1)</script>'


class Read(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append({"tag": tag, **dict(attrs)})

    def handle_data(self, data):
        self.text += data

    def values(self, attribute, **having):
        found = [each for each in self.elements if having.items() <= each.items()]
        return [each[attribute] for each in found if attribute in each]


@pytest.fixture(scope="module")
def served():
    return Read(shell.page("en", missing="Node.js"))


def placeholders(labels):
    return {
        key: placeholders(text)
        if isinstance(text, dict)
        else {name for _, name, _, _ in string.Formatter().parse(text) if name}
        for key, text in labels.items()
    }


@pytest.mark.parametrize("lang", words.LANGUAGES)
def test_each_language_has_every_label_and_an_example_that_reads(lang):
    assert placeholders(LABELS[lang]) == placeholders(LABELS["en"])
    answer = reply("account", lang=lang, account=LABELS[lang]["account_example"])
    assert answer.spoken.startswith(LABELS[lang]["illegal"])
    assert words.cite("penalty.no_stacking", lang=lang).source in Read(answer.html).text


def test_the_page_uses_only_the_public_api():
    for path in SOURCE.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom) and not getattr(node, "level", 0):
                names = [alias.name for alias in node.names]
                module = getattr(node, "module", names[0])
                assert module.split(".")[0] in {"pyuno", "attrs", *sys.stdlib_module_names}
                if module.startswith("pyuno"):
                    assert set(names) <= {"pyuno", *pyuno.__all__}, path.name
                    assert module == "pyuno", path.name


def test_the_menus_hold_every_edition_and_option(served):
    assert set(pyuno.PRESETS) <= set(served.values("value", tag="option"))
    assert sorted(served.values("data-option")) == sorted(o.key for o in settings.options())


def test_the_values_of_the_menus_read_back_as_each_edition(served):
    for name, values in json.loads(served.values("data-page")[0])["presets"].items():
        house = [f"{key}={value}" for key, value in values.items() if value]
        assert Request(edition=name, house=house).rules == pyuno.preset(name)


def test_every_dispute_is_listed_and_the_common_ones_are_answered(served):
    assert sorted(served.values("data-dispute")) == sorted(d.id for d in referee.disputes())
    for dispute in referee.disputes():
        if dispute.id in questions.COMMON:
            assert dispute.answer().verdict in served.text
    assert "`" not in served.text


def test_a_page_without_python_says_what_is_missing(served):
    assert "built without Node.js" in served.text


def test_the_page_names_no_other_host(served):
    assert not [
        url for url in served.values("src") + served.values("href") if re.match(r"\w*:?//", url)
    ]
    for path in (SOURCE / "static").iterdir():
        assert "://" not in path.read_text(encoding="utf-8")


def test_a_dispute_is_answered_for_the_chosen_rules_with_its_picture_and_source():
    answer = reply("dispute", dispute="stack-two-on-two", house=["stacking=same"])
    assert answer.spoken.startswith("Yes")
    assert "Source: " in answer.html
    assert "<figure" in answer.html
    assert "Official rules · Stacking: " in Read(answer.html).text


@pytest.mark.parametrize(
    ("question", "spoken"),
    [
        ("can i put a plus 2 on a plus 4", "Can I put a +2 on a +4? No"),
        ("red 7 on blue 7", "Allowed. You play red 7."),
        ("can I play a blue skip on a red 7", "Not allowed. You play blue Skip."),
        ("how does the knight move in chess", "The referee has no answer"),
    ],
)
def test_the_box_takes_a_question_or_a_move(question, spoken):
    assert reply("search", q=question).spoken.startswith(spoken)


@pytest.mark.parametrize(
    ("state", "spoken"),
    [
        ({"top": "R5", "hand": ["B5", "G1", "B5"]}, "You may play: blue 5."),
        ({"top": "R5", "hand": ["G1"]}, "None of these cards may be played."),
        ({"top": "R5", "hand": ["W+4", "G1"]}, "You may play: Wild Draw Four."),
        ({"top": "R5", "hand": ["W+4"], "more": "yes"}, "It depends: Wild Draw Four."),
        ({"top": "W", "hand": ["G1", "B1"], "color": "green"}, "You may play: green 1."),
        ({"top": "R+2", "hand": ["B+2"], "penalty": "owed"}, "None of these cards may be played."),
        (
            {"top": "R+2", "hand": ["B+2"], "penalty": "owed", "house": ["stacking=same"]},
            "You may play: blue Draw Two.",
        ),
        # What was said of another top card, or was never a choice, is passed over.
        ({"top": "R5", "hand": ["R1"], "color": "blue", "players": "x"}, "You may play: red 1."),
        ({"top": "R5", "hand": ["R1"], "edition": "flip"}, "You may play: red 1."),
        ({"top": "R0", "hand": ["R1"], "edition": "flip"}, "Red 0 is not in this deck."),
    ],
)
def test_what_may_be_played(state, spoken):
    assert reply("table", **state).spoken == spoken


def test_only_what_matters_is_asked():
    def asked(top, **state):
        return Read(reply("table", top=top, **state).html).values("id", tag="input")

    assert asked("R5", hand=["R1", "B2"]) == []
    assert asked("R+2", hand=["R1", "B2"]) == ["penalty-owed", "penalty-paid", "penalty-"]
    dark = asked("WC", hand=["K1", "T2"], edition="flip")
    assert "color-pink" in dark
    assert "color-red" not in dark


@pytest.mark.parametrize("edition", pyuno.PRESETS)
def test_every_edition_offers_its_cards_and_rules_on_them(edition):
    faces = settings.cards(pyuno.preset(edition))
    offered = Read(reply("picker", edition=edition).html).values("data-card")
    assert sorted(offered) == sorted(face.card for face in faces)
    top = faces[0]
    held = set(map(str, pyuno.preset(edition).deck.cards))  # Some faces are only ever claimed.
    one_color = [face for face in faces[1:] if face.color == top.color and face.card in held]
    for face in {each.kind.strip(string.digits): each for each in one_color}.values():
        html = reply("table", edition=edition, top=top.card, hand=[face.card]).html
        assert "problem" not in Read(html).values("class"), face.card


@pytest.mark.parametrize("edition", pyuno.PRESETS)
def test_a_face_that_no_card_has_is_offered_only_for_the_top(edition):
    deck, html = pyuno.preset(edition).deck, reply("picker", edition=edition).html
    top_only = re.findall(r'data-card="([^"]+)" data-top-only', html)
    real = {str(card) for card in (*deck.cards, *(deck.backs or ()))}
    assert set(Read(html).values("data-card")) - set(top_only) == real
    for face in top_only[::9]:
        html = reply("table", edition=edition, top=face, hand=["R1"]).html
        assert "problem" not in Read(html).values("class"), face


@pytest.mark.parametrize(("edition", "scored"), [("official", True), ("junior", False)])
def test_points_are_shown_only_where_a_score_is_kept(edition, scored):
    account = f"rules: {edition}\nplayers: Ann, Bo\ntop: R5\nAnn: R1\nBo: G2 G3\nAnn plays R1"
    assert ("<small>+" in reply("account", account=account).html) == scored


def test_an_account_keeps_its_own_edition_until_one_is_chosen():
    account = "rules: no mercy\n" + LABELS["en"]["account_example"]
    assert reply("account", account=account).spoken.startswith("Allowed")
    assert reply("account", account=account, edition="official").spoken.startswith("Not allowed")


@pytest.mark.parametrize("view", referee_page.VIEWS)
@pytest.mark.parametrize(
    "field", ["edition", "house", "q", "dispute", "top", "hand", "color", "account"]
)
def test_typed_text_stays_text(view, field):
    state = {"top": "W", "hand": ["R1"], field: [MARKUP] if field in ("house", "hand") else MARKUP}
    assert "<script" not in reply(view, **state).html


def test_a_players_name_stays_text():
    html = reply("account", account="players: <b, Bo\ntop: R5\nBo plays R1").html
    assert "<b" in Read(html).text
    assert "b" not in Read(html).values("tag")
    assert "<b<" not in html


@pytest.mark.parametrize("edition", pyuno.PRESETS)
def test_a_card_that_the_engine_lets_be_played_is_never_said_to_be_barred(edition):
    rules = pyuno.preset(edition)
    cards = list(dict.fromkeys(rules.deck.cards))
    top, *hand, other = cards[:: len(cards) // 6]
    state = pyuno.position([hand, [other]], top, rules=rules)
    playable = {move.card for move in pyuno.legal_actions(state) if isinstance(move, pyuno.Play)}
    html = reply("table", edition=edition, top=str(top), hand=map(str, hand)).html
    barred = re.findall(
        r'class="ruling illegal"><div class="lead"><span [^>]*data-ruled="(.+?)"', html
    )
    assert set(barred) == set(map(str, set(hand) - playable))
