from spiderqt.search.structs cimport Board, Deck

cdef int _errand(const Board* board, int move) noexcept nogil
cdef int _move_for(const Board* board, const Deck* deck, int errand) noexcept nogil
cdef int _replay(Board board, const Deck* deck, const int* errands, int count, int* kept) noexcept nogil
cdef int _drop_errands(Board board, const Deck* deck, int* errands, int count, int* kept) noexcept nogil
