"""Scores in dollars, as a casino would."""

from spiderqt.api import ScoringVariant, Setting, Tally, hookimpl

REQUIRES_API = 2
CARDS, RUN = 104, 13
# What the house pays for each card of a completed run, by the number of suits.
PAYOUT = {1: 2, 2: 3, 4: 5}

STAKE = Setting("stake", "Stake for each card", 1, choices={1: "$1", 2: "$2", 5: "$5", 10: "$10"})
PAID_UNDO = Setting("paid-undo", "Each Undo costs a stake", False)


def score(tally: Tally) -> int:
    fines = tally.undos if PAID_UNDO.value else 0
    return STAKE.value * (PAYOUT[tally.suits] * RUN * tally.runs - CARDS - fines)


@hookimpl
def register_scoring_variants() -> list[ScoringVariant]:
    description = (
        "You stake on all 104 cards. Each card of a completed run pays 2, 3 or 5 stakes, "
        "with one, two or four suits."
    )
    return [ScoringVariant("vegas", "Vegas", score, description=description, wording="${score}")]


@hookimpl
def register_settings() -> list[Setting]:
    return [STAKE, PAID_UNDO]
