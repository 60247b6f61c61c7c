"""Reviews and solutions, played on the board."""
