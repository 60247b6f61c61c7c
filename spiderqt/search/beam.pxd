cimport cython
from libc.stdint cimport int64_t
from spiderqt.search.memory cimport Block, Trail
from spiderqt.search.seeds cimport Seeds
from spiderqt.search.selection cimport Selector
from spiderqt.search.structs cimport MAX_ROWS, Candidate, Costs, Deck, Node, Weights

@cython.final
cdef class Beam:
    cdef Deck deck
    cdef Weights stages[MAX_ROWS + 1]
    cdef Costs costs
    cdef Trail trail
    cdef Selector selector
    cdef Seeds seeds
    cdef Block levels, candidates
    cdef Node* level
    cdef Node* spare
    cdef int width, size, stale, bound, winner
    cdef bint shortest
    cdef readonly int outcome, rows, best
    cdef readonly int64_t nodes
    cdef int _share(self, int percent) noexcept nogil
    cdef void _begin_stage(self) noexcept nogil
    cdef void _admit(self, Node* node) noexcept nogil
    cdef void _step(self) noexcept nogil
    cdef void _end_stage(self) noexcept nogil
