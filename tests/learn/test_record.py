"""The rating and the queue, which both follow from the log of attempts."""

from datetime import timedelta

import pytest
from tables import deal, played

from spiderqt.api import DEAL
from spiderqt.engine.game import now
from spiderqt.learn import record
from spiderqt.learn.puzzles import puzzles
from spiderqt.learn.tasks import Exercise, table_text
from spiderqt.store.learning import StoredExercise
from teaching.players import play_greedily

ONE, OTHER, THIRD = list(puzzles().values())[:3]


@pytest.fixture
def wait_hours(monkeypatch):
    passed = []

    def wait_hours(hours):
        passed.append(hours)
        monkeypatch.setattr(record, "now", lambda: now() + timedelta(hours=sum(passed)))

    return wait_hours


def test_only_a_first_attempt_moves_the_rating(launch):
    log = launch().trainer.record
    assert log.note_attempt(ONE, False)
    low = log.standing().rating
    assert not log.note_attempt(ONE, True)
    assert log.standing().rating == low < 900
    log.note_attempt(OTHER, True)
    assert log.standing().rating > low and log.standing().tried == {ONE.id, OTHER.id}


def test_a_missed_puzzle_comes_back_tomorrow_and_then_at_growing_intervals(launch, wait_hours):
    trainer, intervals = launch().trainer, []
    trainer.record.note_attempt(OTHER, True)
    trainer.record.note_attempt(ONE, False)
    for _ in range(4):
        days = 0
        while not trainer.due():
            wait_hours(24)
            days += 1
        assert trainer.due() == [ONE]
        intervals.append(days)
        trainer.record.note_attempt(ONE, True)
    assert intervals[0] == 1 and intervals == sorted(set(intervals))


def test_own_mistakes_share_the_queue_and_leave_the_game_alone(launch, wait_hours):
    program = launch()
    trainer, session = program.trainer, program.session
    session.open(played("2-500001", play_greedily(deal("2-500001"))))
    session.open(own := played("2-1", [DEAL]))
    program.wait(trainer.due)
    results, count = program.store.results(), len(trainer.due())
    trainer.record.note_attempt(ONE, False)
    for _ in range(count):
        trainer.begin_due()
        program.play(*session.activity.task.tempting)
        program.wait(lambda: session.activity.verdict)
        assert not session.activity.verdict.solved
    trainer.begin_due()
    assert "Nothing is due" in program.told[-1]
    wait_hours(24)
    assert len(trainer.due()) == count + 1 and ONE in trainer.due()
    assert program.game is own and not own.assisted and program.store.results() == results


def test_released_exercises_are_due_as_they_were_and_a_damaged_one_is_passed_over(
    launch, wait_hours
):
    program, table = launch(), table_text(deal("2-1"))
    later = (now() + timedelta(hours=30)).isoformat()
    program.store.learning.add_exercises(
        [
            StoredExercise("done", table, "deal", "deal", 0, "2020"),
            StoredExercise("later", table, "deal", "deal", 1, later),
            StoredExercise("damaged", "1: ZZ", "deal", "deal", 2, "2020"),
            StoredExercise("due", table, "deal", "deal", 1, "2020"),
        ]
    )
    program.trainer.begin_due()
    assert isinstance(program.session.activity.task, Exercise)
    assert [each.id for each in program.trainer.due()] == ["due"]
    wait_hours(60)
    assert [each.id for each in program.trainer.due()] == ["later", "due"]


def test_what_was_missed_longest_ago_is_first_and_a_new_exercise_last(launch, wait_hours):
    trainer, table = launch().trainer, table_text(deal("2-1"))
    missed, new, gone = (Exercise(name, table, "deal", "deal") for name in ("a", "b", "c"))
    trainer.record.keep([new, missed])
    for task in (OTHER, missed, gone, ONE):
        trainer.record.note_attempt(task, False)
        wait_hours(24)
    assert trainer.due() == [OTHER, missed, ONE, new]


def test_the_logs_of_two_computers_add_up_once(launch, tmp_path, wait_hours):
    here = launch(tmp_path / "here")
    here.trainer.record.note_attempt(ONE, True)
    here.trainer.record.note_done(record.LESSON, "kings")
    here.store.export(tmp_path / "export")
    wait_hours(1)
    there = launch(tmp_path / "there")
    there.trainer.record.note_attempt(ONE, False)
    there.trainer.record.note_attempt(THIRD, True)
    for _ in range(2):
        there.restore(tmp_path / "export")
    ratings = [each.value for each in there.trainer.record.standing().ratings]
    assert len(ratings) == 3 and ratings == sorted(ratings)
    assert there.trainer.record.done(record.LESSON) == {"kings"}
