"""What surrounds and covers the board: bars, commands, banners and their looks."""
