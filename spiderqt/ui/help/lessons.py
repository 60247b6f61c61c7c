"""The three lessons: a small table for each, and what to do on it, step by step."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from spiderqt.api import DEAL, Action, Move, Position
from spiderqt.engine.notation import parse_position
from spiderqt.i18n import tr


@dataclass(frozen=True)
class Step:
    text: str
    action: Action | None = None
    """What the player is asked to do. The last step of a lesson asks nothing."""
    refused: bool = False
    """Whether the point is that the game refuses it."""


@dataclass(frozen=True)
class Lesson:
    title: str
    position: Position
    steps: tuple[Step, ...]


def _mixed_run() -> Lesson:
    table = """
        1: 5S 2H | 8S
        2: 6S 3H | 7H
        3: 10H 4S | 9S
        4: JS | KH
        5: JH | 2S
        6: 9H | QS
        7: 7S 8H | 4H
        8: 6H 5H | KS
        9: 10S 3S | QH
        10: AS | AH
    """
    steps = (
        Step(
            tr("A card goes on any card one rank higher. Drag the 7♥ to the 8♠."),
            Move(1, 0),
        ),
        Step(
            tr("The 9♠ would take that 8♠. Try moving the 8♠ and 7♥ together."),
            Move(0, 2, 2),
            refused=True,
        ),
        Step(
            tr(
                "They stay, because their suits differ. You can build with any suit, but only "
                "cards of one suit move together."
            )
        ),
    )
    return Lesson(tr("Mixed runs"), parse_position(table), steps)


def _empty_pile() -> Lesson:
    table = """
        1: 8S
        2: 5H | 9S
        3: 4S | 3H
        4: JH
        5: 10S | KS
        6: QS
        7: 7H 3S | 6S
        8: AH
        9: KH
        10: 2H | 6H
        stock: 7S 8H 2S 10H QH JS 5S AS 9H 4H
    """
    steps = (
        Step(tr("Put the 8♠ on the 9♠ to empty the first pile."), Move(0, 1)),
        Step(
            tr("An empty pile takes any card. Now press the stock to deal."),
            DEAL,
            refused=True,
        ),
        Step(
            tr("The stock waits until no pile is empty. Drag the J♥ to the gap."),
            Move(3, 0),
        ),
        Step(
            tr(
                "The J♥ was alone, so the gap has only moved. Fill it with the K♠, which has a "
                "card under it."
            ),
            Move(4, 3),
        ),
        Step(tr("That turned a card up, too. Now deal."), DEAL),
        Step(tr("Empty piles are your room to work. Use them before you fill them to deal.")),
    )
    return Lesson(tr("Empty piles"), parse_position(table), steps)


def _wrong_suit() -> Lesson:
    table = """
        1: KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S AH
        2: 9H | AS
        3: 6H | 2H
        4: KH
        5: 4H
        6: QH
        7: 8H
        8: 3H | 10H
        9: 7H | 5H
        10: JH
    """
    steps = (
        Step(
            tr("This runs from King to Ace, yet it stays: the Ace is a heart. Put it on the 2♥."),
            Move(0, 2),
        ),
        Step(tr("Now put the A♠ in its place."), Move(1, 0)),
        Step(tr("Thirteen cards of one suit leave the table. Eight such runs win the game.")),
    )
    return Lesson(tr("Completing a run"), parse_position(table), steps)


LESSONS: tuple[Callable[[], Lesson], ...] = (_mixed_run, _empty_pile, _wrong_suit)
