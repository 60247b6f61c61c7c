cimport cython
from spiderqt.search.memory cimport Block, Trail
from spiderqt.search.selection cimport Selector
from spiderqt.search.structs cimport Candidate, Costs, Deck, Node

@cython.final
cdef class Seeds:
    cdef list blocks
    cdef Selector selector
    cdef Trail trail
    cdef Node* nodes
    cdef Candidate* entries
    cdef int count, wanted, bar
    cdef void reset(self, int wanted) noexcept nogil
    cdef bint offer(self, const Node* node, const Deck* deck, const Costs* costs) noexcept nogil
    cdef void thin(self, const int* crowding) noexcept nogil
