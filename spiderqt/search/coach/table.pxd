cimport cython
from libc.stdint cimport uint64_t
from spiderqt.search.coach.structs cimport Arena, Run, Table

cdef uint64_t _mix(uint64_t value) noexcept nogil
cdef Run* _base(Arena* arena, int hidden) noexcept nogil
@cython.locals(cost=int, head=int)
cdef int _cost(const Arena* arena, const Run* run) noexcept nogil
cdef Run* _lay(Arena* arena, Run* under, int face, int length) noexcept nogil
cdef Run* _lift(Arena* arena, Run* run, int cards) noexcept nogil
cdef Run* _carry(Arena* arena, Run* run, int cards, Run* onto) noexcept nogil
cdef void _put(Table* table, int pile, Run* run) noexcept nogil
@cython.locals(pile=int)
cdef void load(Arena* arena, Table* table, piles)
cdef void play(Arena* arena, Table* table, int shift) noexcept nogil
cdef int moves_needed(int runs, int gaps) noexcept nogil
@cython.locals(gap=int, others=uint64_t, target=int, free=bint, whole_pile=bint)
cdef int list_shifts(const Table* table, bint splits, int* shifts) noexcept nogil
