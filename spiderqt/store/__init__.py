"""What the player keeps: the database and saved-game files."""
