"""The one loop that is written for C. The structs are added below it."""

from cpython.object cimport PyObject
from cpython.sequence cimport PySequence_Fast_ITEMS
from libc.stdint cimport uint32_t
from libc.string cimport memmove


def _picked_by(list items not None, bytes words not None):
    """Reorder the list in place: each pick moves in front of the items that are left."""
    cdef PyObject **left = PySequence_Fast_ITEMS(items)
    cdef const unsigned char *word = words
    cdef PyObject *picked
    cdef uint32_t count, at
    assert len(words) == 4 * len(items)
    for count in range(len(items), 0, -1):
        at = (<uint32_t>word[0] << 24 | word[1] << 16 | word[2] << 8 | word[3]) % count
        picked = left[at]
        memmove(left + 1, left, at * sizeof(picked))
        left[0] = picked
        left += 1
        word += 4
    return iter(items)


