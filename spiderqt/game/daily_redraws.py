"""The dailies whose first draw was not proven winnable, and the draw that each uses.

Frozen: a change here would give players different cards for the same date.
"""

REDRAWS: dict[tuple[str, int], int] = {}
