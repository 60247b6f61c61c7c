"""Finds plugins, calls them and checks their answers."""
