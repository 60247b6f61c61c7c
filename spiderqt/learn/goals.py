"""What a puzzle asks for. The rules judge it, on a view in which turned cards stay unknown."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from spiderqt.assist.naming import Namer, Words
from spiderqt.assist.spoils import what_it_spoils
from spiderqt.engine import reach
from spiderqt.engine.actions import Action, Move
from spiderqt.engine.plans import head_of, views_along
from spiderqt.engine.rules import RUN_LENGTH
from spiderqt.engine.view import TableView
from spiderqt.i18n import tr, tr_n

_MOST_TABLES = 30_000


class Goal(NamedTuple):
    """Least values, all to hold on one table. docs/formats.md says what each counts."""

    turned: int = 0
    empty: int = 0
    runs: int = 0
    joins: int = 0

    @classmethod
    def reached(cls, table: reach.Table, cards_at_start: int) -> Goal:
        runs = (cards_at_start - reach.count_cards(table)) // RUN_LENGTH
        joins = reach.count_links(table) + runs * (RUN_LENGTH - 1)
        return cls(table.count(reach.HIDDEN), table.count(b""), runs, joins)

    def is_met_by(self, other: Goal) -> bool:
        return all(got >= wanted for got, wanted in zip(other, self, strict=True))

    def as_json(self) -> dict[str, int]:
        return {key: least for key, least in self._asdict().items() if least}


class Challenge(NamedTuple):
    """A goal, on the table where the attempt begins."""

    start: TableView
    goal: Goal

    @property
    def is_to_win(self) -> bool:
        cards = sum(map(len, self.start.piles))
        return not self.start.rows_left and cards == self.goal.runs * RUN_LENGTH

    def reached(self, view: TableView) -> Goal:
        return Goal.reached(reach.encode(view), reach.count_cards(reach.encode(self.start)))

    def is_met(self, view: TableView) -> bool:
        return self.goal.is_met_by(self.reached(view))

    def way_from(
        self, view: TableView, limit: int = _MOST_TABLES, cancelled: Callable[[], bool] = bool
    ) -> reach.Reach:
        cards = reach.count_cards(reach.encode(self.start))
        return reach.reach(
            view, lambda table: self.goal.is_met_by(Goal.reached(table, cards)), limit, cancelled
        )

    @property
    def text(self) -> str:
        goal, now = self.goal, self.reached(self.start)
        joins = goal.joins - now.joins
        if goal.runs:
            return (
                tr("Win from here.") if self.is_to_win else tr("Complete a run, from King to Ace.")
            )
        if goal.joins and goal.turned:
            return tr_n(
                "Turn a card, and join {count} more card in suit.",
                "Turn a card, and join {count} more cards in suit.",
                joins,
            )
        if goal.joins and goal.empty:
            return tr_n(
                "Join {count} more card in suit, and end with an empty pile.",
                "Join {count} more cards in suit, and end with an empty pile.",
                joins,
            )
        if goal.joins:
            return tr_n(
                "Join {count} more card in suit.", "Join {count} more cards in suit.", joins
            )
        if goal.turned and goal.empty and now.empty:
            return tr("Turn a card, and get your empty pile back.")
        if goal.turned and goal.empty:
            return tr("Turn a card, and end with an empty pile.")
        if goal.turned == 1:
            return tr("Turn a card.")
        if goal.turned:
            return tr_n("Turn {count} card.", "Turn {count} cards.", goal.turned)
        return tr("Empty a second pile.") if now.empty else tr("Empty a pile.")

    def missing(self, view: TableView) -> str:
        turned, empty, runs, joins = (
            max(wanted - got, 0) for wanted, got in zip(self.goal, self.reached(view), strict=True)
        )
        sentences = (
            turned and tr("Cards still to turn: {count}.", count=turned),
            empty and tr("Piles still to empty: {count}.", count=empty),
            runs and tr("Runs still to complete: {count}.", count=runs),
            joins and tr("Cards still to join in suit: {count}.", count=joins),
        )
        return " ".join(each for each in sentences if each)

    def why_it_fails(self, line: Sequence[Action]) -> Words:
        """For a line that has put the goal out of reach: what its fatal move spoiled."""
        views = views_along(self.start, line)
        ways = ((count, self.way_from(views[count])) for count in reversed(range(len(line))))
        count, way = next((count, way) for count, way in ways if not way.is_impossible)
        move, name = line[count], Namer(views[count], line[count:])
        assert isinstance(move, Move)
        if text := what_it_spoils(views[count], move, way.line or [], name):
            return name.words(text)
        card = name(head_of(views[count], move))
        if not views[count].piles[move.target]:
            return name.words(tr("The {card} took the empty pile for good.", card=card))
        return name.words(tr("It was too soon to move the {card}.", card=card))
