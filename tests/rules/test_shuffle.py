from collections import Counter
from hashlib import shake_256
from itertools import count, permutations

import pytest

import pyuno
from pyuno._engine import shuffle
from pyuno._engine.shuffle import shuffled


def by_the_book(items, seed, counter):
    """The shuffle as a port would write it, without shortcuts. Also returns the attempt used."""
    for attempt in count():
        stream = shake_256(f"pyuno:{seed}:{counter}:{attempt}".encode()).digest(4 * len(items))
        left, result = list(items), []
        for start in range(0, len(stream), 4):
            word = int.from_bytes(stream[start : start + 4], "big")
            if word >= 2**32 // len(left) * len(left):
                break
            result.append(left.pop(word % len(left)))
        else:
            return tuple(result), attempt
    raise AssertionError


@pytest.mark.parametrize(
    ("seed", "counter", "order"),
    [
        (0, 0, "1947532860"),
        (0, 1, "6390271458"),
        (7, 1, "0589236471"),
        (2**128 - 1, 12, "1895602734"),
    ],
)
def test_pinned_vectors(seed, counter, order):
    assert "".join(shuffled("0123456789", seed, counter)) == order


@pytest.mark.parametrize("size", [0, 1, 2, 108, 2160])
def test_it_is_the_documented_algorithm(size):
    assert shuffled(range(size), 5, 3) == by_the_book(range(size), 5, 3)[0]


def test_a_real_stream_with_an_unfair_word_is_retried():
    order, attempt = by_the_book(range(10_000), 294, 0)
    assert attempt == 1
    assert shuffled(range(10_000), 294, 0) == order


def test_attempts_go_on_until_every_word_is_fair():
    # Of three choices, only the very last word is unfair; of four, two and one, none is.
    streams = {
        b"pyuno:1:2:0": "00000000 ffffffff 00000000 00000000",
        b"pyuno:1:2:1": "00000000 ffffffff 00000001 00000000",
        b"pyuno:1:2:2": "ffffffff fffffffe ffffffff ffffffff",
    }

    class Stream:
        def __init__(self, key):
            self.digest = lambda size: bytes.fromhex(streams[key])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shuffle, "shake_256", Stream)
        assert shuffled("abcd", 1, 2) == ("d", "c", "b", "a")


def chi_square(counts, cells):
    expected = counts.total() / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def test_every_order_is_equally_likely():
    counts = Counter(shuffled("abcd", seed, 1) for seed in range(4800))
    assert 7.5 < chi_square(counts, list(permutations("abcd"))) < 49.7  # p = 0.001 either side


def test_a_card_lands_anywhere_in_a_full_deck():
    counts = Counter(shuffled(range(108), 7, counter).index(0) for counter in range(1080))
    assert 67.4 < chi_square(counts, range(108)) < 158.0  # p = 0.001 either side


def test_the_deal_a_reshuffle_and_the_next_deal_each_use_the_next_counter():
    rules = pyuno.preset("official", hand_size=1, first_card="next_number")
    first = pyuno.new_game(2, seed=9, rules=rules, dealer=1)
    assert pile_before_the_deal(first) == shuffled(rules.deck.cards, 9, 1)

    spent = pyuno.position(["R1", "B1"], "R5", rules=rules, rest="discard", seed=9)
    drawn = pyuno.apply(spent, pyuno.Draw(0))
    assert drawn.hands[0][1:] + drawn.draw_pile == shuffled(spent.discard_pile[:-1], 9, 1)

    over = pyuno.apply(spent, pyuno.parse_action("0 play R1"))
    second = pyuno.apply(over, pyuno.Deal(0))
    assert pile_before_the_deal(second) == shuffled(rules.deck.cards, 9, 1)
    assert (first.shuffles, drawn.shuffles, second.shuffles) == (2, 2, 2)


def pile_before_the_deal(state):
    left_of_dealer, dealer = state.hands[1 - state.dealer], state.hands[state.dealer]
    return left_of_dealer + dealer + state.discard_pile + state.draw_pile


def test_a_leavers_hand_is_shuffled_into_the_whole_pile():
    before = pyuno.position(["R1 R2", "B1", "Y1"], "R5", seed=9)
    after = pyuno.apply(before, pyuno.Leave(0))
    assert after.draw_pile == shuffled(before.draw_pile + before.hands[0], 9, 1)
