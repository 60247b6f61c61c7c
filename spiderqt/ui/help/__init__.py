"""The help pages and the tutorial."""
