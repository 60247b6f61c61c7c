cimport cython
from libc.stdint cimport uint8_t, uint64_t
from spiderqt.search.coach.structs cimport Stock, Summary, Survey, Table

@cython.locals(phase=int)
cdef int phase_of(const Table* table, const Stock* stock) noexcept nogil
@cython.locals(face=int, suit=int, half=int, bit=int, ranks=int, copies=int, one=uint64_t)
cdef void tabulate_unseen(Stock* stock, const uint8_t* unseen) noexcept nogil
cdef void begin_survey(Survey* survey) noexcept nogil
cdef void add_to_survey(Survey* survey, int pile, const Summary* summary) noexcept nogil
@cython.locals(hidden=int)
cdef void count_table(const Table* table, const Stock* stock, const Survey* survey, uint8_t* counts) noexcept nogil
@cython.locals(ones=uint64_t)
cdef uint64_t _bits_by_lane(uint64_t bits) noexcept nogil
@cython.locals(face=int, place=int)
cdef void _count_mates(const Survey* survey, const Stock* stock, uint8_t* counts) noexcept nogil
@cython.locals(ends=uint64_t, nearer=uint64_t, home=int, rank=int, pile=int, kind=int)
cdef void _count_homes(const Survey* survey, const Stock* stock, int* homeless, uint8_t* counts, uint8_t* tops) noexcept nogil
@cython.locals(easiest=int, second=int, kind=int, stuck=int, lacking=int, work=int, runs=int)
cdef void _count_clearing(const Survey* survey, int gaps, const int* homeless, uint8_t* counts) noexcept nogil
@cython.locals(missing=int, pieces=int, far=int, shift=int)
cdef void _count_suits(const Survey* survey, uint8_t* counts) noexcept nogil
@cython.locals(surplus=int, unseen=int, lacking=int, badly_lacking=int, hopeless=int, ends=uint64_t, needs=uint64_t, one=uint64_t, on_top=int, wanted=int, state=int)
cdef void _count_ranks(const Survey* survey, const Stock* stock, uint8_t* counts) noexcept nogil
@cython.locals(cards=int)
cdef int _unseen_among(const Stock* stock, int suit, uint64_t ranks) noexcept nogil
@cython.locals(movable=uint64_t, ready=uint64_t, faces=uint64_t, ends=uint64_t, rank=int, link=int, share=int)
cdef void _count_tops(const Survey* survey, const Stock* stock, int gaps, uint8_t* counts) noexcept nogil
@cython.locals(share=int)
cdef int _share_of_a_card(const Stock* stock) noexcept nogil
cdef int _sixteenths(int cards, int share) noexcept nogil
@cython.locals(on_top=int, lifted=int, but_one=int, moved=int, fits=int, share=int, now=int, later=int)
cdef void _count_digging(const Survey* survey, const Stock* stock, int gaps, uint8_t* counts) noexcept nogil
cdef int _outs(const Stock* stock, int ranks) noexcept nogil
@cython.locals(prospect=int)
cdef int _prospect(const Stock* stock, int ranks) noexcept nogil
