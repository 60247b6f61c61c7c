cimport cython
from libc.stdint cimport int64_t, uint64_t
from spiderqt.search.coach.network cimport Network
from spiderqt.search.coach.structs cimport NICHES, Arena, Edge, Judge, Node, Path, Queue, Stock, Table

@cython.final
cdef class Search:
    cdef Network network
    cdef Arena arena
    cdef Stock stock
    cdef Judge judge
    cdef Node* nodes
    cdef Path* paths
    cdef Edge* edges
    cdef uint64_t* slots
    cdef Queue unexplored, promising
    cdef int count, edge_count, slot_mask, capacity, refining
    cdef readonly int spent, best, tidiest, won
    cdef public int64_t spent_in_all
    cdef readonly bint exhausted
    cdef bint splits, filled
    cdef int crowds[NICHES]

    cdef void _start(self) noexcept nogil
    cdef void _run(self, int budget) noexcept nogil
    cdef bint _is_end(self, const Table* table) noexcept nogil
    cdef int _untidiness(self, int index) noexcept nogil
    cdef void _judge(self, int index) noexcept nogil
    cdef void _explore(self) noexcept nogil
    cdef void _refine(self) noexcept nogil
    cdef void _expand(self, int parent) noexcept nogil
    cdef uint64_t* _slot(self, uint64_t key) noexcept nogil
    cdef void _index(self, int slots) noexcept nogil
    cdef int _add(self, int parent, int shift, uint64_t key) noexcept nogil
    cdef void _keep(self, int parent, int effort, uint64_t* slot) noexcept nogil
    cdef int _effort(self, const Table* table) noexcept nogil
    cdef void _queue(self, int parent, int index) noexcept nogil
    @cython.locals(best=int, lowest=int, fills=bint)
    cdef void _fill_gaps(self, int index) noexcept nogil
    cdef int turn_of(self, int index) noexcept nogil
