"""Runs one job on many games, on several cores, and gives the answers in order."""

from __future__ import annotations

import multiprocessing
import signal
import sys
from argparse import Namespace
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from typing import TypeVar

from spiderqt.cli.games import Games
from spiderqt.cli.output import warn
from spiderqt.engine.position import Position
from spiderqt.host.host import Host
from spiderqt.host.isolation.worker import safe_path
from spiderqt.host.isolation.worker_main import end_with_parent
from spiderqt.i18n import tr_in

T = TypeVar("T")
Job = Callable[[Host, Namespace, Position], T]

# Enough for the other cores to stay busy while one works on a hard deal.
_QUEUED_FOR_EACH_JOB = 1000
# Windows can wait on no more processes than this at once.
_MOST_JOBS = 61 if sys.platform == "win32" else sys.maxsize
_WAKE_SECONDS = 0.2
_process_host: Host


def run_batch(job: Job[T], host: Host, options: Namespace, games: Games) -> Iterator[tuple[str, T]]:
    jobs = min(options.jobs, games.count, _MOST_JOBS)
    if jobs > 1:
        answers = _in_processes(job, options, games, jobs)
    else:
        answers = ((label, job(host, options, game.position)) for label, game in games)
    if games.count == 1 or not sys.stderr.isatty():
        yield from answers
        return
    from tqdm import tqdm

    with tqdm(total=games.count, unit=tr_in("unit in a progress bar", "game"), leave=False) as bar:
        for answer in answers:
            bar.update()
            with bar.external_write_mode():
                yield answer


def _in_processes(
    job: Job[T], options: Namespace, games: Games, jobs: int
) -> Iterator[tuple[str, T]]:
    others = set(multiprocessing.active_children())
    with safe_path():
        pool = ProcessPoolExecutor(
            jobs, multiprocessing.get_context("spawn"), _start_process, (options.no_plugins,)
        )
    waiting: deque[tuple[str, Future[T]]] = deque()
    most = jobs * _QUEUED_FOR_EACH_JOB
    try:
        for label, game in games:
            with safe_path(), _ctrl_c_put_off():
                waiting.append((label, pool.submit(_run_job, job, options, game.position)))
            while waiting and (_is_done(waiting[0][1]) or len(waiting) > most):
                label, future = waiting.popleft()
                yield label, _result(future)
        for label, future in waiting:
            yield label, _result(future)
    except BaseException:
        # Shutting down would wait for the searches under way.
        for process in set(multiprocessing.active_children()) - others:
            process.kill()
        raise
    finally:
        pool.shutdown()


def _result(future: Future[T]) -> T:
    """On Windows, Ctrl+C cannot interrupt a wait, and is noticed only between two."""
    while not _is_done(future, _WAKE_SECONDS):
        pass
    with _ctrl_c_put_off():
        return future.result()


def _is_done(future: Future[T], seconds: float = 0) -> bool:
    with _ctrl_c_put_off():
        return bool(wait([future], seconds).done)


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """Ctrl+C within the pool's code could leave a lock held, so that it never shuts down."""
    pressed: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        if pressed:
            signal.raise_signal(signal.SIGINT)


def _start_process(no_plugins: bool) -> None:
    global _process_host
    end_with_parent()
    _process_host = Host(warn, third_party=not no_plugins, strict=True)


def _run_job(job: Job[T], options: Namespace, position: Position) -> T:
    return job(_process_host, options, position)
