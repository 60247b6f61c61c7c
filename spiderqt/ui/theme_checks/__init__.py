"""Draws a theme in a worker process, to judge it and to make its previews."""
