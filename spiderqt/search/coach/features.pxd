cimport cython
from libc.stdint cimport uint8_t
from spiderqt.search.coach.structs cimport Run, Stock, Survey, Table

@cython.locals(phase=int)
cdef int phase_of(const Table* table, const Stock* stock) noexcept nogil
cdef void count_features(const Table* table, const Stock* stock, uint8_t* counts) noexcept nogil
cdef int _bits(int mask) noexcept nogil
cdef void _survey(Run* top, int pile, Survey* survey) noexcept nogil
@cython.locals(not_on_top=int, not_near=int, nowhere=int, home=int)
cdef int _home(const Survey* survey, int pile, int head) noexcept nogil
@cython.locals(place=int)
cdef void _count_run(const Run* run, int depth, const Survey* survey, uint8_t* counts) noexcept nogil
cdef void _count_stack(const Run* run, int head, uint8_t* counts) noexcept nogil
@cython.locals(movable=bint)
cdef void _count_top(const Table* table, int pile, const Run* run, Survey* survey, uint8_t* counts) noexcept nogil
@cython.locals(homeless=int, widest=int, on_king=int, kind=int, lacking=int)
cdef void _count_pile(const Table* table, const Stock* stock, int pile, Survey* survey, uint8_t* counts) noexcept nogil
@cython.locals(ranks=int, near=int, missing=int, pieces=int, rank=int)
cdef void _count_suits(const Survey* survey, uint8_t* counts) noexcept nogil
@cython.locals(tops=int)
cdef void _count_chances(const Survey* survey, const Stock* stock, uint8_t* counts) noexcept nogil
