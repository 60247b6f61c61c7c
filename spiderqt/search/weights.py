"""What each weight means, and how a profile becomes the weights of each stage.

Lower costs are better. Weights marked /4 count in quarters, and % in hundredths.
"""

from collections.abc import Mapping, Sequence

Profile = Mapping[str, Sequence[int]]
"""Each weight three times: with five rows left or more, with one row left, and with none."""

Stages = Sequence[Mapping[str, int]]
"""The weights for each number of rows left, from none."""

MEANINGS = {
    # A card on the next higher of its own suit costs nothing. Face-down cards count too.
    "off_suit": "a card on the next higher of another suit",
    "off_suit_rank": "  for each rank of that card above 7, /4",
    "junk": "a card on any other card",
    "junk_rank": "  for each rank of the upper card above 7, /4",
    "junk_under_rank": "  for each rank of the lower card above 7, /4",
    "outranks": "  if the upper card is the higher",
    "outranks_by": "  for each rank by which it is higher, /4",
    "same_rank": "  if their ranks are equal",
    "inverted": "  if the upper card is higher by one",
    "same_suit": "  if they share a suit",
    "junk_king": "  if the upper card is a King",
    "junk_ace": "  if the upper card is an Ace",
    "on_king": "  if the lower card is a King",
    "on_ace": "  if the lower card is an Ace",
    "floor": "a pile that starts with any card but a King",
    "floor_rank": "  for each rank of that card below 7, /4",
    "floor_king": "a pile that starts with a King",
    "hidden": "a face-down card",
    "hidden_squared": "taken off for the square of a pile's face-down cards, /4",
    "any_hidden": "a pile with face-down cards",
    "concavity": "taken off for the square of a pile's cost, /2^20",
    "first_gap": "taken off for an empty pile",
    "second_gap": "taken off for a second",
    "further_gap": "taken off for each further one",
    "full_run": "a run that is still to be completed",
    "move": "a move made",
    "split": "a move that parts a run",
    # Choosing where to deal.
    "lands_in_suit": "taken off if a stock card will continue a run",
    "lands_off_suit": "it will land on the next higher of another suit",
    "lands_on_lower": "it will land on a lower card",
    "lands_on_gap": "its pile has yet to be filled",
    "buries_run": "each card of the run that it lands on, /4",
    "foresight": "how much the landings count before the deal, %",
    "fill": "a move that fills a gap so as to deal",
    # Keeping the beam varied: the cost of each doubling of the better positions that have...
    "same_knots": "the same knots",
    "same_tangle": "as many knots in each pile",
    "same_hidden": "as many face-down cards in each pile",
    "same_floors": "the same card at the start of each pile",
    "seed_crowding": "how much those four count among positions to deal on, %",
    # Effort.
    "patience": "tenths of a level without a better cost that end the stage",
    "breadth": "positions in a level, % of the width",
    "seeds": "positions to deal on, % of the width",
}

_MOST_ROWS = 10


def by_stage(profile: Profile) -> Stages:
    """Interpolates between the first two values of each weight."""
    stages = [{name: values[2] for name, values in profile.items()}]
    for early in range(5):
        stages.append(
            {name: (v[0] * early + v[1] * (4 - early) + 2) // 4 for name, v in profile.items()}
        )
    return stages + stages[-1:] * (_MOST_ROWS - 5)
