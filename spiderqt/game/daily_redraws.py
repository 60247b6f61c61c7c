"""The dailies whose first draw was not proven winnable, and the draw that each uses.

Frozen: a change here would give players different cards for the same date.
"""

REDRAWS: dict[tuple[str, int], int] = {
    ("2030-02-12", 4): 1,
    ("2032-02-08", 4): 1,
    ("2037-02-17", 4): 1,
    ("2040-11-21", 4): 1,
}
