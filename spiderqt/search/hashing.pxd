from libc.stdint cimport uint64_t
from spiderqt.search.structs cimport Board, Deck, Keys

cdef uint64_t _mix(uint64_t value) noexcept nogil
cdef void _draw_keys() noexcept
cdef const Keys* shared_keys() noexcept nogil
cdef uint64_t running_key(const Board* board, const Deck* deck) noexcept nogil
cdef uint64_t fingerprint(const Board* board, const Deck* deck) noexcept nogil
cdef uint64_t pile_print(const Board* board, const Deck* deck, int pile) noexcept nogil
