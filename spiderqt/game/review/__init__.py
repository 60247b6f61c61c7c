"""Learning from a played game: its mistakes, its luck, its turning point, and practice."""
