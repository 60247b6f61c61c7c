"""Generates the bundled decks and sounds: run `python -m resources.studio` from the root."""
