"""Rules of thumb that decide where the search looks first. The network decides what is played."""

from typing import NamedTuple


class Guide(NamedTuple):
    """Costs, in the network's units: 1,024 is a factor of e in the odds of winning."""

    pile: int = 100
    """A pile that is neither empty nor founded on a King or a hidden card."""
    pile_rank: int = 3
    """Taken off that for each rank of its first card."""
    king_pile: int = 20
    on_hidden: int = 150
    """A run, by what it lies on."""
    on_stranger: int = 34
    on_other_suit: int = 110
    buried_king: int = 27
    over_hidden: int = 20
    """Any run in a pile with hidden cards."""
    nearly_clear: int = 60
    """Divided by the run's place in its pile, so that digging pays more as it nears the bottom."""
    long_run: int = 7
    """Taken off for a quarter of the square of a run's length."""
    full_run: int = 400
    move: int = 10
    """Half a move, when choosing where to look."""
    gap: int = 400
    """The further worth of an empty pile at the end of a plan. On the way it is only lent."""
    effort: int = 3
    """Half a move, when choosing a plan."""
    refining: int = 25
    """The percentage of the search spent on improving the best plans."""
    crowding: int = 40
    """For each table already expanded that differs only by moves that can be taken back."""
    end_crowding: int = 30
    hope: int = 0
    """How much better than its parent a table is assumed to be until it is judged."""
