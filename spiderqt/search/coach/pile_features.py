"""What the network is told about one pile by itself. The judge remembers it from table to table.

*Depth* is the number of stacks that lie on top of a run.
"""

from typing import Any

import cython
from cython.cimports.libc.string import memset
from cython.cimports.spiderqt.search.coach import structs as at
from cython.cimports.spiderqt.search.coach.structs import (
    DUG_RUNS,
    NEAR_RUNS,
    NEAR_STACKS,
    ON_FLOOR,
    ON_OTHER_RANK,
    ON_OTHER_SUIT,
    Run,
    Summary,
)
from cython.cimports.spiderqt.search.common.structs import KING, RANK_MASK


def summarise(top: Run, summary: Summary, counts: Any) -> None:
    """Fills in the summary, and adds the pile's features to `counts`."""
    memset(summary, 0, cython.sizeof(Summary))
    summary.key = top.key
    shape = cython.address(summary.shape)
    shape.hidden, shape.runs, shape.top_face = top.hidden, top.runs, top.face
    counts[at.HIDDEN_CARDS] += top.hidden
    counts[at.PILE_HIDDEN + min(top.hidden, 5)] += 1
    if not top.length:
        if top.hidden:
            counts[at.TURNS] += 1
            counts[at.TURNING + min(top.hidden, 5) - 1] += 1
        return
    run = top
    while run.runs > 1:
        run = run.under
    kind = 2 + (top.hidden > 2) if top.hidden else (run.face & RANK_MASK) + run.length > KING
    widest = 0
    run = last_of_stack = top
    while run.length:
        depth = top.stacks - run.stacks
        widest = max(widest, run.stack_runs)
        counts[at.KIND_LINKS + 4 * kind + run.link] += 1
        _count_run(run, depth, counts)
        _note_cards(run, depth, run == top, summary)
        _note_needs(run, depth, summary)
        _note_layer(run, summary)
        if run.link != ON_OTHER_SUIT:
            _count_stack(run, last_of_stack.stack_cards, counts)
            last_of_stack = run.under
        run = run.under
    shape.kind, shape.top_runs = kind, top.stack_runs
    shape.spare_piles = (widest > 1) + (widest > 2) + (widest > 4)
    counts[at.PILE_STACKS + 6 * min(top.hidden, 5) + min(top.stacks, 6) - 1] += 1
    counts[at.PILE_RUNS + 10 * kind + min(top.runs, 10) - 1] += 1
    counts[at.PILE_WIDEST + 4 * kind + shape.spare_piles] += 1


def _note_cards(run: Run, depth: int, is_top: bool, summary: Summary) -> None:
    last = end = 1
    last <<= run.face
    cards = (last << run.length) - last
    summary.reach.run_ends[(not is_top) + (depth > 0)] |= last
    reach = min(depth, 2)
    summary.reach.faces[reach] |= cards
    summary.reach.joined[depth > 1] |= cards - last
    if is_top:
        summary.reach.stack_ends |= end << (run.face & RANK_MASK)
        summary.surplus[run.face & RANK_MASK] -= 1
    if run.link == ON_OTHER_RANK:
        summary.reach.stack_ends |= end << (16 + 16 * (depth > 0) + (run.under.face & RANK_MASK))
        summary.surplus[run.under.face & RANK_MASK] -= 1


def _note_needs(run: Run, depth: int, summary: Summary) -> None:
    face = run.face + run.length
    rank = face & RANK_MASK
    if rank <= KING and summary.run_count < NEAR_RUNS:
        need = summary.runs + summary.run_count
        need.card, need.kind = face, 10 * (run.link == ON_OTHER_SUIT) + 5 * (depth > 0)
        need.kind += 20 * ((run.length > 1) + (run.length > 3) + (run.length > 6))
        summary.run_count += 1
    if run.link == ON_OTHER_SUIT:
        return
    summary.surplus[rank] += 1
    if depth == 0:
        summary.shape.top_needs, summary.shape.top_link = face, run.link
    if summary.stack_count < NEAR_STACKS:
        need = summary.stacks + summary.stack_count
        need.card, need.kind = rank, 15 * run.link + 5 * min(depth, 2)
        summary.stack_count += 1


def _note_layer(run: Run, summary: Summary) -> None:
    if summary.layer_count == DUG_RUNS:
        # The pile is too deep to be cleared soon.
        summary.layers[DUG_RUNS - 1].needs = 15
        summary.layers[DUG_RUNS - 1].link = ON_OTHER_RANK
        return
    layer = summary.layers + summary.layer_count
    needs = (run.face & RANK_MASK) + run.length
    layer.needs = needs if needs <= KING else 0 if run.link == ON_FLOOR else 15
    layer.uncovers, layer.link = run.under.face & RANK_MASK, run.link
    layer.is_top = summary.layer_count == 0
    summary.layer_count += 1


def _count_run(run: Run, depth: int, counts: Any) -> None:
    rank = run.face & RANK_MASK
    head = rank + run.length - 1
    counts[at.LINKS + run.link] += 1
    counts[at.LINK_RANK + 13 * run.link + head - 1] += 1
    counts[at.LINK_DEPTH + 4 * run.link + min(depth, 3)] += 1
    counts[at.RUN_LENGTH + run.length - 1] += 1
    counts[at.KING_RUN + run.length - 1] += head == KING
    counts[at.ACE_RUN + run.length - 1] += rank == 1
    if run.link != ON_OTHER_SUIT:
        counts[at.HEAD_DEPTH + 39 * run.link + 13 * min(depth, 2) + head - 1] += 1
    if run.link == ON_OTHER_RANK:
        counts[at.END_DEPTH + 13 * min(depth, 2) + (run.under.face & RANK_MASK) - 1] += 1
    if run.length >= 3:
        counts[at.LONG_RUN + 4 * min(run.length // 3 - 1, 2) + min(depth, 3)] += 1


def _count_stack(run: Run, cards: int, counts: Any) -> None:
    """The stack of so many cards that starts with `run`, and what it covers."""
    head = (run.face & RANK_MASK) + run.length - 1
    counts[at.STACK_CARDS + 4 * run.link + (cards > 1) + (cards > 3) + (cards > 6)] += 1
    if head == KING:
        counts[at.KING_STACK + cards - 1] += 1
        if run.link != ON_FLOOR:
            counts[at.KING_ON_HIDDEN + min(run.hidden, 5)] += 1
            counts[at.KING_ON_STACKS + min(run.stacks - 1, 3)] += 1
    if run.link != ON_OTHER_RANK:
        return
    covered = run.under.face & RANK_MASK
    counts[at.COVERED_RANK + covered - 1] += 1
    counts[at.COVERED_BY + 4 + max(-4, min(head - covered, 4))] += 1
    homes = 0
    below = run.under
    while below.length:
        homes += 0 <= head + 1 - (below.face & RANK_MASK) < below.length
        below = below.under
    counts[at.OVER_OWN_HOME + min(homes, 2)] += 1
