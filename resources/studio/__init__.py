"""Generates the decks, backs and sounds: run `python -m resources.studio` from the root."""
