"""Reads and checks the art of themes, without Qt."""
