from collections import Counter

import attrs
import pytest

import pyuno
from pyuno import Game, parse_action, position, preset, rl
from tests.rl.tables import OWN_DECK, TABLES, act, env_at, walk


def sections(game, seat):
    state = game.state
    encoding = rl.Encoding(len(state.scores), rules=state.rules)
    row = encoding.observation(game.view(seat)).tolist()
    return {name: row[part] for name, part in encoding.layout.items()}


def cards(game, counts):
    """Read a section of faces as text, one entry for each seat that it covers."""
    faces = rl.Encoding(2, rules=game.state.rules).faces
    rows = [counts[start : start + len(faces)] for start in range(0, len(counts), len(faces))]
    held = [Counter(dict(zip(faces, map(int, row), strict=True))) for row in rows]
    return [" ".join(map(str, counter.elements())) for counter in held]


def played(state, *moves):
    game = Game.from_state(state)
    for move in moves:
        game = game.apply(parse_action(move))
    return game


def test_every_section_of_a_classic_position():
    state = position(["W+4 R2", "B1 G3 B1", "Y1 Y2 Y3 Y4"], "R5", scores=[10, 20, 30])
    game = played(state, "0 play W+4 blue")
    seen = sections(game, 1)
    by_face = {name: cards(game, seen.pop(name)) for name in ("hand", "drawn", "top", "shown")}
    assert by_face == {"hand": ["G3 B1 B1"], "drawn": [""], "top": ["W+4"], "shown": ["", ""]}
    assert seen == {
        "color": [0, 0, 0, 1],
        "phase": [0, 0, 1, 0, 0, 0, 0, 0, 0],
        "penalty": [4],
        "penalty_kind": [kind.name == "wild_draw_four" for kind in state.rules.deck.kinds],
        "accused": [0, 0, 1],
        "color_before": [1, 0, 0, 0],
        "turn": [1, 0, 0],
        "dealer": [0, 1, 0],
        "reversed": [0],
        "jump_open": [0],
        "draw_size": [98],
        "discard_size": [2],
        "hand_sizes": [3, 4, 1],
        "exposed": [0, 0, 1],
        "finished": [0, 0, 0],
        "knocked_out": [0, 0, 0],
        "gone": [0, 0, 0],
        "scores": [20, 30, 10],
        **{name: [] for name in ("team", "side", "draw_back", "backs")},
    }


def test_only_the_drawer_sees_the_drawn_card():
    game = played(position(["R1 R2", "B1 B2"], "R5", draw="G7"), "0 draw")
    assert [cards(game, sections(game, seat)["drawn"]) for seat in (0, 1)] == [["G7"], [""]]


def test_flip_shows_the_backs_of_the_other_hands_and_of_the_pile():
    hands = ["RF/K8 R1/K3", "B1/USE G1/O5", "Y1/W"]
    state = position(hands, "R5/K2", draw="R2/OR", rules=preset("flip"))
    game = played(state)
    seen = sections(game, 1)
    assert cards(game, seen["backs"]) == ["W", "K3 K8"]
    assert (cards(game, seen["draw_back"]), seen["side"]) == (["OR"], [0])
    seen = sections(played(state, "0 play RF uno"), 1)
    assert (cards(game, seen["backs"]), seen["side"]) == (["Y1", "R1"], [1])


def test_flags_of_house_rules():
    rules = preset("official", teams=2, jump_in=True, hand_limit=8)
    hands = ["RR R1 R2", "B1", "G1", "Y1", "B2 B3 B4 B5 B6 B7 B8"]
    state = position(hands, "R5", rules=rules)
    seen = sections(played(state, "0 play RR"), 3)
    assert (seen["reversed"], seen["jump_open"], seen["team"]) == ([1], [1], [1, 0, 0, 1, 0])
    seen = sections(played(state, "0 play RR", "4 draw", "1 leave"), 3)
    assert (seen["knocked_out"], seen["gone"]) == ([0, 1, 0, 0, 0], [0, 0, 0, 1, 0])


@pytest.mark.parametrize(
    ("name", "hand", "moves", "place"),
    [
        ("official", "R1 R2 R3", [], 0),
        ("official", "R1 R2 R3", ["0 draw"], 1),
        ("official", "R1 G1 R3", ["0 play R1 more"], 3),
        ("no_mercy", "WCR R1 R2", ["0 play WCR"], 6),
        ("official", "R1", ["0 play R1"], 7),
    ],
)
def test_phases_are_in_the_documented_order(name, hand, moves, place):
    state = position([hand, "B1 B2"], "R5", rules=preset(name, same_number=True))
    assert sections(played(state, *moves), 1)["phase"].index(1) == place


def test_scores_and_penalties_stay_within_their_bounds():
    state = position(["R1", "W+4 W+4"], "R5", scores=[499, 0])
    assert sections(played(state, "0 play R1"), 0)["scores"] == [500, 0]
    owing = position(["R1", "B1"], "R+2", penalty=2)
    owing = attrs.evolve(owing, phase=attrs.evolve(owing.phase, count=300))
    assert sections(played(owing), 0)["penalty"] == [108]


CHALLENGE = ["0 play W+4 blue", "1 challenge"]


@pytest.mark.parametrize(
    ("moves", "left"),
    [
        ([], "B2 B2 B:shed G3"),
        (["2 play B9", "0 play B2"], "B2 B:shed G3"),
        (["2 play B9", "0 draw", "0 pass"], "B2 B2 B:shed G3"),
        (["2 play B9", "0 play B:shed uno"], "G3"),
        (["2 play B7 at 0"], ""),
        (["2 play B7 at 1"], "B2 B2 B:shed G3"),
    ],
)
def test_the_challenger_remembers_the_hand_until_it_changes(moves, left):
    rules = preset("official", deck=OWN_DECK, seven_zero=True)
    state = position(["W+4 B2 B2 G3 B:shed", "Y1 Y2", "B9 B7 Y3"], "R5", rules=rules)
    game, env = played(state, *CHALLENGE, *moves), env_at(state)
    act(env, *CHALLENGE, *moves)
    remembered = [cards(game, sections(game, seat)["shown"]) for seat in range(3)]
    in_order = " ".join(map(str, sorted(pyuno.parse_cards(left)))) if left else ""
    assert remembered == [["", ""], ["", in_order], ["", ""]]
    for seat, agent in enumerate(env.agents):
        expected = env.encoding.observation(game.view(seat))
        assert env.observe(agent)["observation"].tolist() == expected.tolist()


@pytest.mark.parametrize("moves", [["2 play B9"], ["0 leave"]])
def test_a_shown_hand_is_forgotten_when_it_leaves_play(moves):
    state = position(["W+4 B2 G3", "Y1 Y2", "B9"], "R5")
    assert any(sections(played(state, *CHALLENGE), 1)["shown"])
    assert not any(sections(played(state, *CHALLENGE, *moves), 1)["shown"])


@pytest.mark.parametrize("table", TABLES)
def test_the_environment_observes_exactly_what_the_view_holds(table):
    rules, players = TABLES[table]
    env = rl.env(players, rules=rules)
    for _ in walk(env, 350):
        for seat, agent in enumerate(env.possible_agents):
            expected = env.encoding.observation(env.game.view(seat))
            assert env.observe(agent)["observation"].tobytes() == expected.tobytes()


def test_turning_the_table_changes_no_observation_or_mask():
    hands, scores = ["R7 R1", "R5", "G1 G2 G3", "Y1 Y2"], [1, 2, 3, 4]
    encoding, seen = rl.Encoding(4, rules=preset("official", seven_zero=True)), []
    for by in range(4):
        state = position(
            hands[-by:] + hands[:-by],
            "R5",
            rules=encoding.rules,
            turn=by,
            scores=scores[-by:] + scores[:-by],
            exposed=[(by + 1) % 4],
        )
        view = pyuno.view(attrs.evolve(state, dealer=by), by)
        seen.append((encoding.observation(view), encoding.mask(view)))
    assert seen == [seen[0]] * 4
