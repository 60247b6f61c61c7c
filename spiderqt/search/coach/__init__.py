"""The coach: plans from the visible table alone. docs/coach.md describes it."""
