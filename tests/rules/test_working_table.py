import pickle

import pyuno
from pyuno._door import WorkingTable, perform


def test_a_snapshot_stays_as_it_was_while_the_table_plays_on():
    state = pyuno.position(["R1 G2 G3", "B1"], "R5")
    table, play = WorkingTable(state), pyuno.parse_action("0 play R1")
    before = table.snapshot()
    perform(table, play)
    assert (before, table.snapshot()) == (state, pyuno.apply(state, play))


def test_a_pickled_table_plays_on_apart_from_the_original():
    state = pyuno.position(["R5 G2 B9", "B3 Y4"], top="R9")
    table, play = WorkingTable(state), pyuno.parse_action("0 play R5")
    twin = pickle.loads(pickle.dumps(table))
    perform(twin, play)
    assert twin.snapshot() == pyuno.apply(state, play)
    assert table.snapshot() == state
