import pytest

import pyuno
from pyuno.words._rulings import explain
from tests.words.corpus import situation

RULINGS = [
    (
        situation("B+2 G1 | B1 B2", "R+2", penalty=2),
        "0 play B+2",
        "Blue Draw Two cannot be played on red Draw Two: penalties cannot be stacked. With "
        "stacking=draw_two, same, upward or any, it would be allowed. You may draw 2 cards.",
    ),
    (
        situation("BS RS | B1 B2", "R+2", penalty=2),
        "0 play RS",
        "Red Skip cannot be played while you owe the penalty for red Draw Two. With "
        "deflect=true, it would be allowed. You may draw 2 cards.",
    ),
    (
        situation("R+2 G1 | B1", "W+4", color="blue", penalty=4, options={"stacking": "any"}),
        "0 play R+2",
        "Red Draw Two would stack on Wild Draw Four, but must also match, and the colour is "
        "blue. With stack_any_color=true, it would be allowed. You may draw 4 cards.",
    ),
    (
        situation("R+2 G1 | B1", "W+6", color="red", penalty=6, rules="no_mercy"),
        "0 play R+2",
        "Red Draw Two does not pass on the penalty for Wild Draw Six. A draw card does not "
        "stack on one of higher value. With stacking=any, it would be allowed. You may draw 6 "
        "cards.",
    ),
    (
        situation("W+4 R2 R9 | B1", "R5", rules="swedish"),
        "0 play W+4 blue",
        "Wild Draw Four cannot be played: the colour in force is red, and you hold red 2 and "
        "red 9. With draw_four=any_time, it would be allowed. With draw_four=challenge, it "
        "would stand as a bluff. You may play red 2 or red 9.",
    ),
    (
        situation("W+4 G5 | B1", "R5", rules="norwegian"),
        "0 play W+4 blue",
        "Wild Draw Four cannot be played while you hold green 5, which would fit on red 5. With"
        " draw_four=challenge, no_color or any_time, it would be allowed. You may play green 5.",
    ),
    (
        situation("W+4 G1 | B1", "R5", rules="norwegian"),
        "0 play W+4 blue uno",
        "Wild Draw Four may be played on red 5: a wild fits on any card. It is allowed, since "
        "you have no other card to play. The colour is now blue. You call UNO! Player 1 owes 4 "
        "cards.",
    ),
    (
        situation("W+4 R2 G1 | B1", "R5"),
        "0 play W+4 blue",
        "Wild Draw Four may be played on red 5: a wild fits on any card. It is a bluff: the "
        "colour in force is red, and you hold red 2. The colour is now blue. Player 1 owes 4 "
        "cards. If player 1 challenges, you instead draw 4 cards.",
    ),
    (
        situation("W+4 G5 G1 | B1", "R5"),
        "0 play W+4 blue",
        "Wild Draw Four may be played on red 5: a wild fits on any card. It is an honest play, "
        "since you hold nothing in red. The colour is now blue. Player 1 owes 4 cards. A "
        "challenge would make player 1 draw 6 cards.",
    ),
    (
        situation("WC K2 T1 | O1", "K5", rules="flip"),
        "0 play WC orange",
        "Wild Draw Color may be played on pink 5: a wild fits on any card. It is a bluff: the "
        "colour in force is pink, and you hold pink 2. The colour is now orange. Player 1 must "
        "draw until that colour appears. If player 1 challenges, you instead draw cards until "
        "an orange card appears.",
    ),
    (
        situation("WC K2 T1 | O1", "K5", "0 play WC orange", rules="flip"),
        "1 challenge",
        "You may challenge Wild Draw Color, and are shown the hand. If it held a pink card, "
        "player 0 instead draws cards until an orange card appears. If not, you lose the turn "
        "and draw cards until an orange card appears, plus 2 cards.",
    ),
    (
        situation("WC K2 T1 | O1", "K5", "0 play WC orange", rules="flip"),
        "1 pass",
        "Passing does not get rid of the penalty for Wild Draw Color. You may take the penalty,"
        " or challenge.",
    ),
    (
        situation("WC | O1", "K5", rules="flip"),
        "0 play WC teal",
        "Wild Draw Color may be played on pink 5: a wild fits on any card. It is an honest "
        "play, since you hold nothing in pink. The colour is now teal. You have no cards left. "
        "Player 1 draws until the named colour appears, and loses the turn. You win the round.",
    ),
    (
        situation("W+4 R2 G1 | B1 | B2", "R5", "0 play W+4 blue"),
        "2 challenge",
        "Only player 1, who owes for Wild Draw Four, may challenge.",
    ),
    (
        situation("W+4 G2 G1 | B1", "R5", "0 play W+4 blue", rules="swedish"),
        "1 challenge",
        "Wild Draw Four cannot be challenged under these rules. With draw_four=challenge, its "
        "victim may challenge it. You may draw 4 cards.",
    ),
    (
        situation("G1 | B1", "W+4", color="red", penalty=4),
        "0 challenge",
        "Wild Draw Four is no longer open to a challenge. You may draw 4 cards.",
    ),
    (
        situation("R1 R2 R3 R4 W+4 G1 | B1", "R5"),
        "0 play G1",
        "Green 1 cannot be played on red 5: no colour, number or symbol matches. You may play "
        "red 1, red 2 or one of 2 other cards, bluff with Wild Draw Four, or draw.",
    ),
    (
        situation("G1 G2 | B1", "W", color="red"),
        "0 play G1",
        "Green 1 cannot be played on Wild: the colour named is red. You may draw.",
    ),
    (
        situation("G1 G2 | B1", "R5"),
        "0 play KSE",
        "Pink Skip Everyone is not in this deck. You may draw.",
    ),
    (
        situation("W G2 | B1", "R5"),
        "0 play W",
        "Wild sets the colour in force, so you must name one: red, yellow, green or blue. You may"
        " play Wild, or draw.",
    ),
    (
        situation("WCR G2 | B1", "R5", rules="no_mercy"),
        "0 play WCR red",
        "Wild Color Roulette makes the next player name a colour and draw until it appears, so "
        "you name none. You may play Wild Color Roulette.",
    ),
    (
        situation("R1 G2 | B1", "R5"),
        "0 play R1 blue",
        "Red 1 is not a wild, so no colour is named with it. You may play red 1, or draw.",
    ),
    (
        situation("R1 G2 | B1", "R5"),
        "0 play R1",
        "Red 1 may be played on red 5: the colour matches. You can then be caught, until you "
        "call UNO. Player 1 is next.",
    ),
    (
        situation("R7 G2 G3 | B1 | B2", "R5", options={"seven_zero": True}),
        "0 play R7",
        "Red 7 swaps your hand with an opponent's, so you must name one: player 1 or player 2. "
        "With seven_zero=false, it would be allowed. You may play red 7, or draw.",
    ),
    (
        situation("R7 G2 G3 | B1 | B2", "R5", options={"seven_zero": True}),
        "0 play R7 at 2",
        "Red 7 may be played on red 5: the colour matches. You swap hands with player 2. You "
        "can then be caught, until you call UNO. Player 1 is next.",
    ),
    (
        situation("R7 G2 G3 | B1", "R5"),
        "0 play R7 at 1",
        "Red 7 swaps no hands under these rules, so you name no player. With seven_zero=true, it "
        "would be allowed. You may play red 7, or draw.",
    ),
    (
        situation("R4 G4 | B1", "R5", options={"same_number": True}),
        "0 play R4 more uno",
        "UNO is called with the last card of a run, not with red 4. You may play red 4, or draw.",
    ),
    (
        situation("G1 G2 | R5 B1", "R5"),
        "1 play R5",
        "It is not your turn: the table is waiting for player 0. With jump_in=true, a card "
        "identical to one just played may jump in.",
    ),
    (
        situation("G1 G2 | R5 B1", "R5", options={"jump_in": True}),
        "1 play R5",
        "Nobody can jump in on red 5 now. The chance to jump in lasts from a play until the "
        "next turn begins.",
    ),
    (
        situation("GS G2 G3 | B1", "RS"),
        "0 play GS",
        "Green Skip may be played on red Skip: the symbol matches. Player 1 is skipped. You go "
        "again.",
    ),
    (
        situation("R+2 | B1", "R5"),
        "0 play R+2",
        "Red Draw Two may be played on red 5: the colour matches. You have no cards left. "
        "Player 1 draws 2 cards as a penalty. You win the round.",
    ),
    (
        situation("RF G2 G3 | B1", "R5", rules="flip"),
        "0 play RF",
        "Red Flip may be played on red 5: the colour matches. Everything flips to the other side.",
    ),
    (
        situation("RDA R1 R2 | B1", "R5", rules="no_mercy"),
        "0 play RDA",
        "Red Discard All may be played on red 5: the colour matches. You also discard 2 cards "
        "(red 1, red 2). You have no cards left. You win the round.",
    ),
    (
        situation("WR+4 G1 G2 | B1", "R5", rules="no_mercy"),
        "0 play WR+4 red",
        "Wild Reverse Draw Four may be played on red 5: a wild fits on any card. The colour is "
        "now red. Play now runs anticlockwise. Player 1 is skipped. You owe 4 cards.",
    ),
    (
        situation("G1 | B1 | B2", "R+2", penalty=8, options={"hand_limit": 8, "stacking": "same"}),
        "0 draw",
        "The draw pays the penalty for red Draw Two. You draw 7 cards as a penalty. You hold too "
        "many cards and are out of the round. Player 1 is next.",
    ),
    (
        situation("R1 G2 | B1", "R5", rules="swedish"),
        "0 draw",
        "You cannot draw while you have a card to play on red 5. With must_play=false, it would"
        " be allowed. You may play red 1.",
    ),
    (
        situation("G1 G2 | B1", "R5", rules="norwegian"),
        "0 draw",
        "Drawing is allowed, since no card has to be played. You draw one card. If the drawn card"
        " fits, it must be played.",
    ),
    (
        situation("G1 G2 | B1", "R5", exposed=[1]),
        "1 catch 1",
        "Only another player can make the catch. You may call UNO.",
    ),
    (
        situation("G1 G2 | B1", "R5", exposed=[1]),
        "0 catch 1",
        "The catch is in time. Player 1 draws 2 cards as a penalty.",
    ),
    (
        situation("G1 G2 | B1", "R5", rules="swedish"),
        "0 catch 1",
        "Player 1 cannot be caught: UNO was called, or a card has been played since. You may draw.",
    ),
    (
        situation("G1 G2 | B1 | B2", "R5", "2 leave"),
        "0 catch 2",
        "Player 2 is no longer in the game. You may draw.",
    ),
    (
        situation("G1 G2 | B1", "W"),
        "0 timeout",
        "That is allowed. Player 0 runs out of time. The colour held most is named. Player 0 is"
        " next.",
    ),
    (
        situation("G1 G2 | B1", "R5", options={"max_players": 2}),
        "join",
        "Nobody can join a table that has 2 players. This depends on the option max_players.",
    ),
    (
        situation("G1 G2 | B1", "W"),
        "0 choose pink",
        "The colour must be red, yellow, green or blue, not pink. You may name a colour.",
    ),
]


def ruling_on(state, move):
    return pyuno.judge(state, pyuno.parse_action(move))


@pytest.mark.parametrize(("state", "move", "text"), RULINGS, ids=[move for _, move, _ in RULINGS])
def test_the_actor_is_told(state, move, text):
    assert ruling_on(state, move).explain() == text


def test_a_ruling_in_swedish_and_norwegian():
    ruling = ruling_on(situation("B+2 G1 | B1 B2", "R+2", penalty=2), "0 play B+2")
    assert ruling.explain("sv") == (
        "Blå Dra 2 får inte läggas på röd Dra 2: straff kan inte staplas. "
        "Med stacking=draw_two, same, upward eller any vore det tillåtet. Du får dra 2 kort."
    )
    assert ruling.explain("nb").startswith("Blå Trekk to kan ikke legges på rød Trekk to: ")


def test_a_colour_agrees_with_the_word_for_card():
    ruling = ruling_on(situation("W+4 R2 G1 | B1", "R5", "0 play W+4 blue"), "1 challenge")
    assert "innehöll ett rött kort" in ruling.explain("sv")
    assert "inneholdt et rødt kort" in ruling.explain("nb")


@pytest.mark.parametrize("hand", ["W+4 R2 G1", "W+4 G5 G1"])
def test_in_public_a_bluff_is_an_honest_play(hand):
    ruling = ruling_on(situation(f"{hand} | B1", "R5"), "0 play W+4 blue")
    assert explain(ruling, "en", public=True, names=["North", "south"]) == (
        "Wild Draw Four may be played on red 5: a wild fits on any card. "
        "The colour is now blue. south owes 4 cards. south may challenge."
    )


def test_in_public_discard_all_keeps_its_cards_secret():
    ruling = ruling_on(situation("RDA R1 R2 | B1", "R5", rules="no_mercy"), "0 play RDA")
    assert ruling.explain(public=True).endswith("Any other cards of that colour go with it.")


def test_in_public_a_refusal_that_needs_no_hand_gives_its_reason():
    ruling = ruling_on(situation("G1 G2 | R5 B1", "R5"), "1 play R5")
    text = "Player 1 is not on turn: the table is waiting for player 0."
    assert ruling.explain(public=True) == text


def test_a_challenge_reads_the_same_however_it_would_end():
    states = [situation(f"W+4 {card} G1 | B1", "R5", "0 play W+4 blue") for card in ("R2", "G2")]
    assert len({ruling_on(state, "1 challenge").explain() for state in states}) == 1


def test_a_flip_reads_the_same_whatever_it_would_uncover():
    tops = "R3/K7", "R3/WC"
    states = [situation("RF G2 G3 | B1", top, rules="flip") for top in tops]
    texts = {ruling_on(state, "0 play RF").explain() for state in states}
    assert texts == {
        "Red Flip may be played on red 3: the colour matches. Everything flips to the other side."
    }


def test_the_error_carries_the_explanation():
    with pytest.raises(pyuno.IllegalActionError, match=r"You do not hold red 9\. .*\[play.held\]"):
        pyuno.apply(situation("G1 G2 | B1", "R5"), pyuno.parse_action("0 play R9"))
