"""What can be had from a table with the cards in view, and the short ways to something more."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from operator import ge
from typing import NamedTuple

from spiderqt.engine import reach
from spiderqt.engine.actions import Action
from spiderqt.engine.plans import Place, card_at
from spiderqt.engine.rules import RUN_LENGTH
from spiderqt.engine.tracing import Traced

MOST_STEPS = 5
"""So many moves can be drawn on one table, and still be followed."""
_MOST_STEPS_TO_A_JOIN = 3
_WAYS_TO_EACH_EDGE = 8
_TABLES = 2500
_TABLES_FOR_WAYS = 6000


class Outcome(NamedTuple):
    runs: int
    turned: int
    empty: int
    joins: int


class Edge(Enum):
    """What one line of play gets and another cannot, the plainest first."""

    RUN = auto()
    TURNS = auto()
    EMPTY = auto()
    TURN_AND_EMPTY = auto()
    JOIN = auto()


class Prospects:
    """What can follow the player's moves, with no help from a new card."""

    def __init__(self, played: Traced) -> None:
        self.played = played
        self._cards = reach.count_cards(reach.encode(played.start))
        survey = reach.Survey(played.end, 0 if played.deals else _TABLES)
        self._outcomes = set(map(self._outcome, survey))
        self._edges: dict[Outcome, Edge | None] = {}
        self.most_turned = max(each.turned for each in self._outcomes) if survey.is_whole else None
        """None if there are too many tables to be sure."""

    def edge_of(self, way: Traced) -> Edge | None:
        return self._edge(self._outcome(reach.encode(way.end))) if way.lifts else None

    def ways_to_more(self, after: Sequence[Action] = ()) -> Iterator[Traced]:
        """The shortest first. Each begins with `after`, and needs all of the moves that it adds."""
        start, found = self.played.start, Counter[Edge]()
        survey = reach.Survey(Traced(start, after).end, _TABLES_FOR_WAYS)
        for table in survey:
            path, outcome = survey.path_to(table), self._outcome(table)
            if len(path) > MOST_STEPS:
                return
            edge = self._edge(outcome)
            if not edge or not path or found[edge] == _WAYS_TO_EACH_EDGE:
                continue
            if edge is Edge.JOIN and len(path) > _MOST_STEPS_TO_A_JOIN:
                continue
            if path[1:] and self._gets(path[-2], outcome):
                continue
            way = Traced(start, [*after, *survey.line_to(table)])
            fewer = (way.without({n}) for n in range(len(after), len(way.lifts) - 1))
            if not any(each and self._gets(reach.encode(each.end), outcome) for each in fewer):
                found[edge] += 1
                yield way

    def _gets(self, table: reach.Table, wanted: Outcome) -> bool:
        """Whether the table has the same edge, and as much of what goes with it."""
        outcome, edge = self._outcome(table), self._edge(wanted)
        has_fewer_turns = edge is not Edge.RUN and outcome.turned < wanted.turned
        return self._edge(outcome) is edge and not has_fewer_turns

    def _edge(self, outcome: Outcome) -> Edge | None:
        if outcome not in self._edges:
            runs, turned, empty, joins = outcome
            needs = {
                Edge.RUN: (runs, 0, 0, 0),
                Edge.TURNS: (0, turned, 0, 0),
                Edge.EMPTY: (0, 0, empty, 0),
                Edge.TURN_AND_EMPTY: (0, turned, empty, 0),
                Edge.JOIN: (0, turned, 0, joins),
            }
            lacking = (edge for edge, least in needs.items() if not self._allows(least))
            self._edges[outcome] = next(lacking, None)
        return self._edges[outcome]

    def _allows(self, least: tuple[int, ...]) -> bool:
        return any(all(map(ge, each, least)) for each in self._outcomes)

    def _outcome(self, table: reach.Table) -> Outcome:
        runs = (self._cards - reach.count_cards(table)) // RUN_LENGTH
        joins = reach.count_links(table) + runs * (RUN_LENGTH - 1)
        return Outcome(runs, table.count(reach.HIDDEN), table.count(b""), joins)


def difficulty(way: Traced) -> int:
    """Of following it on one table: its moves, and each card that must be looked for twice."""
    moved, named, count = set[Place](), set[Place](), len(way.actions)
    heads = {lift.head for lift in way.lifts}
    for lift in way.lifts:
        for place in filter(None, (lift.head, lift.onto)):
            # It is no longer where the table shows it, and may have gone along inside a run.
            count += (place in moved) * (1 if place in heads else 2)
            named.add(place)
        moved.update(lift.cards)
    twins = len(named) - len({(place[0], card_at(way.start, place)) for place in named})
    return count + 3 * twins
