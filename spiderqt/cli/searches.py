"""`solve`, `hint` and `autoplay`: the commands that ask a provider about each game."""

from __future__ import annotations

from argparse import Namespace
from time import perf_counter

from spiderqt.api import Action, Limit, Position, Solution, Verdict
from spiderqt.cli.batch import run_batch
from spiderqt.cli.games import Games
from spiderqt.cli.output import count_of, emit, open_host, printable
from spiderqt.cli.summary import Summary
from spiderqt.engine.notation import format_actions
from spiderqt.host.host import Host
from spiderqt.host.kinds import HINT, SOLVER

_MOST_AUTOPLAY_MOVES = 2000


def solve(options: Namespace) -> None:
    games, summary = Games(options.games), Summary()
    with open_host(options) as host:
        host.require(SOLVER, options.solver)
        for label, (solution, seconds) in run_batch(_solve, host, options, games):
            moves = [str(move) for move in solution.moves]
            won = solution.verdict is Verdict.WINNABLE
            summary.add(won, len(moves), seconds)
            text = f"{printable(label)}: {solution.verdict}"
            if won:
                text += f" in {count_of(len(moves), 'move')}"
            text += f" ({seconds:.3f} s)"
            if moves and games.count == 1:
                text = f"# {text}\n{' '.join(moves)}"
            fields = {"verdict": solution.verdict, "moves": moves, "seconds": round(seconds, 6)}
            emit(options, {"game": label, **fields}, text)
    summary.print(options)


def hint(options: Namespace) -> None:
    games = Games(options.games)
    with open_host(options) as host:
        host.require(HINT, options.strategy)
        for label, game in games:
            hints = host.hints(options.strategy, game.position.view()).hints
            listed = [{"moves": list(map(str, h.moves)), "reason": h.reason} for h in hints]
            lines = [f"  {format_actions(h.moves)}: {printable(h.reason)}" for h in hints]
            text = "\n".join([f"{printable(label)}:", *(lines or ["  no useful hint"])])
            emit(options, {"game": label, "hints": listed}, text)


def autoplay(options: Namespace) -> None:
    games, summary = Games(options.games), Summary()
    with open_host(options) as host:
        host.require(HINT, options.strategy)
        for label, (won, played, seconds) in run_batch(_autoplay, host, options, games):
            moves = [str(move) for move in played]
            summary.add(won, len(moves), seconds)
            text = f"{printable(label)}: {'won' if won else 'not won'}"
            text += f" after {count_of(len(moves), 'move')} ({seconds:.3f} s)"
            fields = {"game": label, "won": won, "moves": moves, "seconds": round(seconds, 6)}
            emit(options, fields, text)
    summary.print(options)


def _solve(host: Host, options: Namespace, position: Position) -> tuple[Solution, float]:
    limit = Limit(seconds=options.time, nodes=options.nodes, short=options.short)
    began = perf_counter()
    return host.solve(options.solver, position, limit), perf_counter() - began


def _autoplay(
    host: Host, options: Namespace, position: Position
) -> tuple[bool, list[Action], float]:
    began = perf_counter()
    played: list[Action] = []
    # A plan may pass through an earlier position, so only the ends of plans count as repeats.
    seen = set()
    while not position.won and position not in seen and len(played) < _MOST_AUTOPLAY_MOVES:
        seen.add(position)
        if not (hints := host.hints(options.strategy, position.view()).hints):
            break
        for action in hints[0].moves[: _MOST_AUTOPLAY_MOVES - len(played)]:
            position = position.play(action)
            played.append(action)
    return position.won, played, perf_counter() - began
