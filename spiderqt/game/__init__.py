"""A game in play, daily deals and statistics."""
