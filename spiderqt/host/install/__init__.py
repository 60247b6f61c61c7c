"""Unpacks, checks and installs what a player or an author brings."""
