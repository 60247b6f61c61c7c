import threading

import pytest

from spiderqt.play.tasks import PlainLoop, Tasks


@pytest.fixture
def loop():
    return PlainLoop()


def test_parts_arrive_in_order_until_the_task_is_cancelled(loop):
    tasks, received, marks = Tasks(loop), [], []

    def receive(part):
        received.append(part)
        if part == 2:
            tasks.cancel("count")

    def count(_cancelled):
        yield from range(9)
        made.set()

    made = threading.Event()
    tasks.stream("count", count, receive)
    assert made.wait(60)
    loop.run_until(lambda: not tasks.running("count"))
    loop.post(lambda: marks.append("drained"))
    loop.run_until(lambda: marks)
    assert received == [0, 1, 2]


def test_closing_stops_the_work_of_every_group_and_starts_no_more(loop):
    tasks, stops = Tasks(loop), []
    group, release = tasks.group(), threading.Event()
    began = threading.Semaphore(0)

    def work(cancelled):
        stops.append(cancelled)
        began.release()
        while not (cancelled() or release.wait(0.001)):
            pass

    for owner in (group, tasks):
        owner.start("search", work, print)
        assert began.acquire(timeout=60)
    tasks.close()
    group.start("late", work, print)
    stopped = [cancelled() for cancelled in stops]
    release.set()
    assert stopped == [True, True] and not began.acquire(timeout=0.05)
