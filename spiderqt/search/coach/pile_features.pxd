cimport cython
from libc.stdint cimport uint8_t, uint64_t
from spiderqt.search.coach.structs cimport Run, Summary

@cython.locals(kind=int, widest=int, depth=int)
cdef void summarise(Run* top, Summary* summary, uint8_t* counts) noexcept nogil
@cython.locals(last=uint64_t, cards=uint64_t, end=uint64_t, reach=int)
cdef void _note_cards(const Run* run, int depth, bint is_top, Summary* summary) noexcept nogil
cdef void _note_needs(const Run* run, int depth, Summary* summary) noexcept nogil
@cython.locals(needs=int)
cdef void _note_layer(const Run* run, Summary* summary) noexcept nogil
cdef void _count_run(const Run* run, int depth, uint8_t* counts) noexcept nogil
@cython.locals(homes=int)
cdef void _count_stack(Run* run, int cards, uint8_t* counts) noexcept nogil
