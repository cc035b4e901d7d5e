import pickle
from collections import deque

import pytest

import pyuno
from pyuno import Card, parse_card, parse_cards, svg
from pyuno.svg import _colors as paint
from tests.svg.reading import SVG, Read, without_paint

DECKS = [pyuno.preset(name).deck for name in pyuno.PRESETS]
DECKS.append(pyuno.preset("modern", deck="modern_swap").deck)
EVERY_CARD = sorted({card for deck in DECKS for card in deck.cards + deck.backs})
OWN_CARDS = [
    Card("red", "gift"),
    Card("red", "wild"),
    Card("red", "12"),
    Card("red", "12345"),
    Card(None, "5"),
    Card(None, "draw_four"),
    Card(None, "wild_everyone_draws_two"),
    Card("brown", "5"),
    Card("black", "5"),
    Card("light_blue", "5"),
    Card("light_green", "5"),
    Card("dark_blue", "5"),
    Card("x" * 40, "w" * 40),
    Card("a_", "0_"),
]


def test_every_card_differs_without_colour():
    faces = {without_paint(Read(card).faces[0]) for card in EVERY_CARD + OWN_CARDS}
    assert len(faces) == len(EVERY_CARD + OWN_CARDS)


def test_every_card_differs_without_colour_when_overlapped():
    faces = {without_paint(Read([card] * 24).faces[0]) for card in EVERY_CARD}
    assert len(faces) == len(EVERY_CARD)


@pytest.mark.parametrize("kind", [*"0123456789", "10", "68", "88"])
def test_numbers_that_change_upside_down_are_underlined(kind):
    strokes = [p for p in Read(Card("red", kind)).root.iter(f"{SVG}path") if p.get("stroke")]
    assert len(strokes) == (kind in ("6", "9", "68"))


def contrast(*colors):
    def luminance(color):
        rgb = [c / 255 for c in bytes.fromhex(color[1:])]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    dark, light = sorted(map(luminance, colors))
    return light / dark


def test_text_meets_wcag_contrast():
    colors = [*paint._BUILT_IN, *paint._FAMILIAR, *(f"hue{n}" for n in range(100))]
    colors += [f"{shade}_{color}" for shade in ("light", "dark") for color in colors[:8]]
    for color in colors:
        fill = paint.fill_of(color)
        assert contrast(fill, paint.ink_on(fill)) >= 4.5, color
    for ground in paint.FELT, paint.SEAT, paint.SEAT_ON_TURN:
        assert contrast(ground, paint.MUTED) >= 4.5
    for page in "#ffffff", "#131416":
        assert contrast(page, paint.EDGE) >= 3


@pytest.mark.parametrize(
    ("card", "title", "texts"),
    [
        (Card("red", "5"), "red 5", ["5", "red"]),
        (Card("teal", "skip_everyone"), "teal skip everyone", ["skip all", "teal"]),
        (Card(None, "wild_draw_four"), "wild draw four", ["+4", "wild"]),
        (Card(None, "steal"), "wild steal", ["steal", "wild"]),
        (Card("light_blue", "big_gift"), "light blue big gift", ["big gift", "light blue"]),
    ],
)
def test_a_card_says_what_it_is(card, title, texts):
    picture = Read(card)
    assert (picture.title, picture.texts) == (title, texts)
    assert picture.root.get("role") == "img"


def test_a_hand_keeps_its_order():
    picture = Read(parse_cards("W G2 R1"))
    assert picture.cards == ["wild", "green 2", "red 1"]
    assert (picture.title, picture.description) == ("3 cards", "wild, green 2, red 1")


@pytest.mark.parametrize("size", [0, 1, 2, 10, 11, 24, 25, 26, 108, 500])
def test_a_hand_of_any_size_fits(size):
    picture = Read((EVERY_CARD * 5)[:size])
    assert len(picture.cards) == size
    width, height = float(picture.root.get("width")), float(picture.root.get("height"))
    assert width < 700
    assert all(
        0 <= x0 < x1 <= width and 0 <= y0 < y1 <= height for x0, y0, x1, y1 in picture.boxes()
    )


def test_cards_that_are_spelt_out_are_never_overlapped():
    assert Read([Card("red", "gift")] * 30).texts == ["gift", "red"] * 30
    assert Read([Card("brown", "5")] * 30).texts == ["5", "brown"] * 30


def test_a_wild_shows_the_colours_of_its_company():
    def band(text):
        return [rect.get("fill") for rect in Read(parse_cards(text)).faces[0].iter(f"{SVG}rect")]

    assert paint.fill_of("teal") in band("W T1 K2")
    assert paint.fill_of("red") not in band("W T1 K2")
    assert band("W R1 G2") == band("W")


def test_a_picture_is_text_that_shows_itself():
    card = parse_card("R5")
    picture = svg.render(card)
    assert isinstance(picture, str)
    assert (
        picture._repr_svg_() == card._repr_svg_() == svg.render([card]) == svg.render(deque([card]))
    )
    assert pickle.loads(pickle.dumps(picture))._repr_svg_() == picture


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("R5", "parse_cards"),
        (b"R5", "takes a Card"),
        (None, "takes a Card"),
        ({parse_card("R5")}, "takes a Card"),
        (["R5"], "each card must be a Card"),
        (range(10**30), "each card must be a Card"),
        ([parse_card("R5")] * 10_001, "at most 10,000"),
        (pyuno.Game.start(2, seed=1), "pass its state"),
    ],
)
def test_bad_values_are_refused(value, cause):
    with pytest.raises(pyuno.ArgumentError, match=cause):
        svg.render(value)
