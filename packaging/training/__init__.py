"""Makes the coach's three networks from nothing. See docs/coach.md."""
