"""The principles of good play. Mistakes, praise, habits, lessons and puzzles all share them."""

from __future__ import annotations

from enum import StrEnum

from spiderqt.i18n import tr, tr_later


class Theme(StrEnum):
    """The values are a contract: see docs/formats.md."""

    EARLY_DEAL = "early-deal"
    TIDY_FIRST = "tidy-first"
    IN_SUIT = "in-suit"
    MOVE_ORDER = "move-order"
    WIN_EMPTY = "win-empty"
    KEEP_EMPTY = "keep-empty"
    MIXED_STACK = "mixed-stack"
    KINGS = "kings"
    IN_THE_WAY = "in-the-way"
    COMPLETE_RUN = "complete-run"
    WAY_ON = "way-on"

    @property
    def caption(self) -> str:
        """The skill."""
        return tr(_WORDS[self][0])

    @property
    def habit(self) -> str:
        """The fault."""
        return tr(_WORDS[self][1])

    @property
    def principle(self) -> str:
        return tr(_WORDS[self][2])


_WORDS = {
    Theme.EARLY_DEAL: (
        tr_later("Turning before you deal"),
        tr_later("Dealing too soon"),
        tr_later("Do all that you can before you deal, as the new row covers every pile."),
    ),
    Theme.TIDY_FIRST: (
        tr_later("Tidying before you deal"),
        tr_later("Not tidying first"),
        tr_later("Before you deal, join cards in suit and put the rest in order."),
    ),
    Theme.IN_SUIT: (
        tr_later("Building in suit"),
        tr_later("Missing a join in suit"),
        tr_later("Build in suit when you can, as only such cards move together."),
    ),
    Theme.MOVE_ORDER: (
        tr_later("The order of moves"),
        tr_later("Blocking a good move"),
        tr_later("Choose first the move that leaves your other moves open."),
    ),
    Theme.WIN_EMPTY: (
        tr_later("Emptying a pile"),
        tr_later("Missing an empty pile"),
        tr_later("Work to empty a pile early: any card can go there."),
    ),
    Theme.KEEP_EMPTY: (
        tr_later("Keeping an empty pile"),
        tr_later("Wasting an empty pile"),
        tr_later("Get all that you can from an empty pile before you fill it for good."),
    ),
    Theme.MIXED_STACK: (
        tr_later("Shifting a mixed stack"),
        tr_later("Leaving a stack stuck"),
        tr_later("A stack of mixed suits can move a part at a time, by way of free places."),
    ),
    Theme.KINGS: (
        tr_later("Moving Kings"),
        tr_later("Leaving a King stuck"),
        tr_later("Move a King while you have an empty pile, as it can go nowhere else."),
    ),
    Theme.IN_THE_WAY: (
        tr_later("Keeping cards free"),
        tr_later("Covering useful cards"),
        tr_later("Put a card of another suit where it is least in the way."),
    ),
    Theme.COMPLETE_RUN: (
        tr_later("Completing a run"),
        tr_later("Missing a run"),
        tr_later("When all thirteen cards of a suit are in view, try to gather them."),
    ),
    Theme.WAY_ON: (
        tr_later("Finishing"),
        tr_later("Running out of moves"),
        tr_later("Once the stock is gone, plan a few moves ahead."),
    ),
}
