"""What each weight means, and how a profile becomes the weights of each stage."""

from collections.abc import Mapping, Sequence

Profile = Mapping[str, Sequence[int]]
"""Each weight with five rows left or more, with one row left, and with none."""

_MOST_ROWS = 10

NOTES = {
    "off_suit": (150, 150, 150),
    "off_suit_rank": (0, 0, 0),
    "junk": (105, 105, 105),
    "junk_rank": (0, 0, 0),
    "junk_under_rank": (0, 0, 0),
    "outranks": (20, 20, 20),
    "outranks_by": (0, 0, 0),
    "same_rank": (0, 0, 0),
    "inverted": (0, 0, 0),
    "same_suit": (0, 0, 0),
    "junk_king": (20, 20, 20),
    "junk_ace": (0, 0, 0),
    "on_ace": (0, 0, 0),
    "on_king": (0, 0, 0),
    "floor": (48, 48, 48),
    "floor_rank": (0, 0, 0),
    "floor_king": (0, 0, 0),
    "hidden": (28, 28, 28),
    "hidden_squared": (8, 8, 8),
    "any_hidden": (0, 0, 0),
    "concavity": (0, 0, 0),
    "first_gap": (34, 34, 34),
    "second_gap": (18, 18, 18),
    "further_gap": (18, 18, 18),
    "full_run": (90, 90, 90),
    "move": (0, 0, 0),
    "split": (0, 0, 0),
    "lands_in_suit": (105, 105, 105),
    "lands_off_suit": (45, 45, 45),
    "lands_on_lower": (20, 20, 20),
    "lands_on_gap": (0, 0, 0),
    "buries_run": (0, 0, 0),
    "foresight": (20, 20, 20),
    "mobility": (0, 0, 0),
    "fill": (0, 0, 0),
    "crowding": (20, 20, 20),
    "seed_crowding": (20, 20, 20),
    "patience": (90, 90, 270),
    "breadth": (100, 100, 100),
    "seeds": (200, 200, 200),
}


def by_stage(profile: Profile) -> list[dict[str, int]]:
    """The weights for each number of rows left."""
    stages = [{name: knots[2] for name, knots in profile.items()}]
    for rows in range(1, _MOST_ROWS + 1):
        early = min(rows, 5) - 1
        stages.append(
            {name: (k[0] * early + k[1] * (4 - early) + 2) // 4 for name, k in profile.items()}
        )
    return stages
