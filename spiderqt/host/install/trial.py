"""Puts an installed plugin's providers through the calls that a game would make."""

from __future__ import annotations

import time
from collections.abc import Iterator
from typing import NamedTuple

from spiderqt.api import Limit, Position, Tally, Verdict
from spiderqt.engine.cards import LEVELS
from spiderqt.engine.deals import DealName
from spiderqt.engine.position import replay
from spiderqt.host.failures import Failure
from spiderqt.host.host import Host
from spiderqt.host.kinds import HINT, KINDS_BY_NAME, SCORING, SOLVER
from spiderqt.host.records import Plugin, ProviderInfo

_POSITIONS_FROM_A_GAME = 12
_SOLVE_SECONDS = 0.5
_TALLIES = (
    Tally(),
    Tally(moves=57, undone_moves=9, undos=4, hints=2, seconds=301, cards_turned=20, suit_links=15),
    Tally(moves=180, seconds=900, cards_turned=44, piles_opened=10, runs=8),
)


class Finding(NamedTuple):
    info: ProviderInfo
    passed: bool
    text: str


def exercise(host: Host, plugin: Plugin) -> Iterator[Finding]:
    """Themes have been drawn already, by the installer."""
    trials = {HINT.name: _hints, SOLVER.name: _solves, SCORING.name: _scores}
    for info in plugin.providers:
        if info.kind not in trials:
            yield Finding(info, True, "all 52 cards and the back are drawn properly")
            continue
        host.require(KINDS_BY_NAME[info.kind], info.name)
        try:
            passed, text = True, trials[info.kind](host, info.name)
        except Failure as failure:
            passed, text = False, str(failure)
        now = host.catalogue.named(plugin.name)
        for each in now.providers:
            if (each.kind, each.name) == (info.kind, info.name) and (each.failure or now.failure):
                passed, text = False, each.failure or now.failure
        yield Finding(info, passed, text)


def _won_game(host: Host, suits: int) -> Iterator[Position]:
    """Positions from the first move of a win to its last, so with gaps and with no stock too."""
    start = DealName(suits, 1).position()
    line = host.solve(None, start, Limit()).moves
    step = max(len(line) // _POSITIONS_FROM_A_GAME, 1)
    for played in (*range(0, len(line) - 1, step), len(line) - 1):
        yield replay(start, line[:played])


def _hints(host: Host, name: str) -> str:
    views = [position.view() for suits in LEVELS for position in _won_game(host, suits)]
    answered, slowest = 0, 0.0
    for view in views:
        began = time.perf_counter()
        advice = host.hints(name, view)
        slowest = max(slowest, time.perf_counter() - began)
        answered += bool(advice.hints)
        if advice.used_fallback:
            break
    if not answered:
        raise Failure(f"it had no hint for any of {len(views)} winnable positions")
    return (
        f"legal hints for {answered} of {len(views)} positions, in {slowest * 1000:.0f} ms at most"
    )


def _solves(host: Host, name: str) -> str:
    games = [list(_won_game(host, suits)) for suits in LEVELS]
    positions = [games[0][0], *(position for game in games for position in game[-3::2])]
    verdicts = [host.solve(name, each, Limit(seconds=_SOLVE_SECONDS)).verdict for each in positions]
    wins = verdicts.count(Verdict.WINNABLE)
    return f"won {wins} of {len(positions)} winnable positions, given {_SOLVE_SECONDS} s for each"


def _scores(host: Host, name: str) -> str:
    scores = [host.exact_score(name, tally) for tally in _TALLIES]
    if scores != [host.exact_score(name, tally) for tally in _TALLIES]:
        raise Failure("it gave two scores for the same tally")
    return "scores {} at the start, {} in mid-game and {} for a win".format(*scores)
