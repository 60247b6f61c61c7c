"""Tries out the built app as a player would. See docs/building.md."""
