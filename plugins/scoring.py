"""The four scoring variants."""

from __future__ import annotations

from spiderqt.api import ScoringVariant, Tally, hookimpl


def classic(tally: Tally) -> int:
    return 500 - tally.moves + 100 * tally.runs


def windows(tally: Tally) -> int:
    return classic(tally) - tally.undone_moves - tally.undos


def sun(tally: Tally) -> int:
    return (
        10 * tally.cards_turned + 15 * tally.piles_opened + 2 * tally.suit_links + 50 * tally.runs
    )


def calm(tally: Tally) -> None:
    return None


@hookimpl
def register_scoring_variants() -> list[ScoringVariant]:
    return [
        ScoringVariant(
            "classic",
            "Classic",
            classic,
            description="500 to start, −1 a move, +100 a completed run. Undo gives the point back.",
        ),
        ScoringVariant(
            "windows",
            "Windows",
            windows,
            description="Classic, but an undone move stays charged and Undo costs a point too.",
        ),
        ScoringVariant(
            "sun",
            "Sun",
            sun,
            description="Points for turned cards, opened piles, links and runs. A win is 990.",
        ),
        ScoringVariant("calm", "Calm", calm, description="No score, no clock.", shows_clock=False),
    ]
