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
@cython.locals(pile=int, hidden=int, faces=bytes)
cdef void load(Arena* arena, Table* table, piles)
cdef void add_up(Table* table) noexcept nogil
cdef list unload(const Table* table)
cdef void play(Arena* arena, Table* table, int shift) noexcept nogil
@cython.locals(key=uint64_t)
cdef uint64_t _key_carried(const Run* run, int cards, const Run* onto) noexcept nogil
@cython.locals(key=uint64_t, cards=int)
cdef uint64_t key_after(const Table* table, int shift) noexcept nogil
cdef int moves_needed(int runs, int gaps) noexcept nogil
@cython.locals(tops=uint64_t, one=uint64_t, whole=uint64_t, parts=uint64_t, gaps=int, found=int, free=int, cards=int, runs=int, into_gap=int)
cdef int list_shifts(const Table* table, bint splits, int* shifts) noexcept nogil
