"""To everyone else, a bluff is an honest play."""

import pytest

import pyuno
from tests.properties import privacy

# The two hands differ in one face, which is of the colour on top only in the first.
_CASES = [
    *[(name, "W+4 R2 G3", "W+4 Y2 G3", "R5", "blue") for name in ("official", "vintage", "modern")],
    ("flip", "W+2/O4 R2/OR G3/KF", "W+2/O4 B5/OR G3/KF", "R5", "blue"),
    ("flip", "WC/R3 K3/R1 T5/R5", "WC/R3 U2/R1 T5/R5", "K9", "teal"),
]


@pytest.mark.parametrize(("name", "guilty", "innocent", "top", "color"), _CASES)
@pytest.mark.parametrize("options", [{}, {"stacking": "any", "jump_in": True}])
def test_a_bluff_shows_only_in_a_challenge(name, guilty, innocent, top, color, options):
    rules = pyuno.preset(name, **options)
    others = ["O8 O9", "T8 T9"] if color == "teal" else ["Y8 Y9", "G8 G9"]
    draw = "U6 U7 U8 U4 O6" if color == "teal" else "G6 G7 Y6 Y7 B8 R9 R8"
    worlds = [
        pyuno.position([hand, *others], top, rules=rules, draw=draw) for hand in (guilty, innocent)
    ]
    play = pyuno.Play(0, worlds[0].hands[0][0], color)
    rulings = [pyuno.judge(world, play) for world in worlds]
    assert [ruling.verdict for ruling in rulings] == ["bluff", "legal"]
    assert rulings[0].explain(public=True) == rulings[1].explain(public=True)

    bluffed, honest = [pyuno.Game.from_state(world).apply(play) for world in worlds]
    assert bluffed.events == honest.events
    for viewer in 1, 2, None:
        assert bluffed.view(viewer) == honest.view(viewer)
    privacy.check_knowledge(bluffed.state, honest.state, 1, [pyuno.Challenge(1), pyuno.Draw(1)])
    challenges = [game.apply(pyuno.Challenge(1)).view(2).events for game in (bluffed, honest)]
    shown = [e for seen in challenges for e in seen if isinstance(e, pyuno.events.Challenged)]
    assert [(event.guilty, event.cards) for event in shown] == [(True, None), (False, None)]
