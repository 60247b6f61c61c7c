"""Between the board and the game: moves, hints, and the choice of the next game."""
