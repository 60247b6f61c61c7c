"""Turns a view into a search, and the search's shifts into legal moves."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from spiderqt.engine import rules
from spiderqt.engine.actions import DEAL, Action, Move
from spiderqt.engine.cards import RANKS, RUN_SUITS, Card, Suit
from spiderqt.engine.view import TableView
from spiderqt.search.coach.guide import Guide
from spiderqt.search.coach.network import Network
from spiderqt.search.coach.search import Search

_FACE_OF = {Card(rank, suit): 16 * i + rank for i, suit in enumerate(Suit) for rank in RANKS}
_GUIDE = Guide()
_WIN = 1_000_000
_NODES_BETWEEN_CHECKS = 50_000


class Cancelled(Exception):
    """The answer is no longer wanted."""


def never() -> bool:
    return False


def choose(
    view: TableView, network: Network, budget: int, cancelled: Callable[[], bool] = never
) -> tuple[Search, list[tuple[int, int]]]:
    """A search, and the scores and nodes of its goals, best first.

    If it finds no way to turn, deal or win, a second search parts runs too. Its nodes are dearer.
    """
    for nodes, splits in ((budget, False), (budget // 2, True)):
        found = search(view, network, _GUIDE, nodes, splits, cancelled)
        if found.won:
            return found, [(_WIN + found.tidiness(found.won), found.won)]
        if ends := found.ends():
            return found, ends
    # The search could not see to the end, so a tidier table may yet lead somewhere.
    if found.tidiest and not found.exhausted:
        return found, [(found.tidiness(found.tidiest) - _WIN, found.tidiest)]
    return found, []


def search(
    view: TableView,
    network: Network,
    guide: Guide,
    budget: int,
    splits: bool,
    cancelled: Callable[[], bool] = never,
) -> Search:
    """Raises Cancelled."""
    piles = [(pile.hidden, bytes(map(_FACE_OF.__getitem__, pile.up))) for pile in view.piles]
    unseen = []
    for suit in Suit:
        copies = max(RUN_SUITS[view.suits].count(suit) - view.completed.count(suit), 0)
        unseen += [0, *[copies] * len(RANKS), 0, 0]
    for _, faces in piles:
        for face in faces:
            # A written position need not come from a standard pack.
            unseen[face] -= unseen[face] > 0
    found = Search(
        network, guide, piles, view.rows_left, view.rules.relaxed, unseen, budget, splits
    )
    while not cancelled():
        if not found.advance(_NODES_BETWEEN_CHECKS):
            return found
    raise Cancelled


def plan_to(view: TableView, found: Search, node: int) -> list[Action]:
    """The legal moves towards `node`, as far as the first card turned, or else with the deal."""
    plan: list[Action] = []
    for source, target, count in found.shifts_to(node):
        cards = view.piles[source].up[-count:]
        lengths = [1]
        for below, card in pairwise(cards):
            if below.suit is card.suit:
                lengths[-1] += 1
            else:
                lengths.append(1)
        gaps = [gap for gap in rules.empty_piles(view) if gap != target] if lengths[1:] else []
        for move in _steps(source, target, lengths, gaps):
            plan.append(move)
            view = view.play(move)
            if any(not view.piles[p].up and view.piles[p].hidden for p in (source, target)):
                return plan
    return [*plan, DEAL] if view.rows_left else plan


def _steps(source: int, target: int, lengths: Sequence[int], gaps: Sequence[int]) -> Iterator[Move]:
    """Moves runs of these lengths, deepest first, in as many moves as `table.moves_needed` says."""
    if len(lengths) == 1:
        yield Move(source, target, lengths[0])
        return
    gap, *others = gaps
    parked = max(len(lengths) - 2 ** len(others), 1)
    yield from _steps(source, gap, lengths[-parked:], others)
    yield from _steps(source, target, lengths[:-parked], others)
    yield from _steps(gap, target, lengths[-parked:], others)
