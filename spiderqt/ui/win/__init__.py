"""The animation behind the panel of a won game."""
