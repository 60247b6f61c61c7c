"""Runs third-party code in worker processes, which can be killed."""
