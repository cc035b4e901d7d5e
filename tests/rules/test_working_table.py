"""The mutable table that a playout or a learning environment keeps between actions."""

import pickle

import pyuno
from pyuno._door import WorkingTable, perform


def test_a_pickled_table_plays_on_apart_from_the_original():
    state = pyuno.position(["R5 G2 B9", "B3 Y4"], top="R9")
    table, play = WorkingTable(state), pyuno.parse_action("0 play R5")
    twin = pickle.loads(pickle.dumps(table))
    perform(twin, play)
    assert twin.snapshot() == pyuno.apply(state, play)
    assert table.snapshot() == state
