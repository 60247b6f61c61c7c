cimport cython
from spiderqt.search.coach.network cimport Network
from spiderqt.search.coach.structs cimport NICHES, Arena, Edge, Heap, Judge, Node, Stock, Table

@cython.final
cdef class Search:
    cdef Network network
    cdef Arena arena
    cdef Stock stock
    cdef Judge judge
    cdef Node* nodes
    cdef Edge* edges
    cdef int* slots
    cdef Heap unexplored, promising
    cdef int count, edge_count, slot_mask, budget, refining
    cdef readonly int spent, tidiest, won
    cdef readonly bint exhausted
    cdef bint splits, filled
    cdef int crowds[NICHES]

    cdef void _start(self) noexcept nogil
    cdef bint _run(self, int until) noexcept nogil
    cdef bint _is_end(self, const Table* table) noexcept nogil
    cdef int _untidiness(self, int index) noexcept nogil
    cdef void _judge(self, int index) noexcept nogil
    cdef int* _crowd(self, int index) noexcept nogil
    cdef int _next(self, Heap* heap, int crowding) noexcept nogil
    cdef void _explore(self) noexcept nogil
    cdef void _refine(self) noexcept nogil
    cdef void _expand(self, int parent) noexcept nogil
    cdef int _slot(self, const Table* table) noexcept nogil
    cdef int _add(self, int parent, int shift) noexcept nogil
    cdef int _effort(self, const Table* table) noexcept nogil
    cdef void _queue(self, int parent, int index) noexcept nogil
    @cython.locals(best=int, lowest=int)
    cdef void _fill_gaps(self, int index) noexcept nogil
    @cython.locals(changed=bint)
    cdef void _shorten(self) noexcept nogil
