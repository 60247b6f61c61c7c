"""Plays every lesson."""

import pytest
from tables import played

from spiderqt.api import DEAL
from spiderqt.assist.judge import Judge
from spiderqt.learn.course import LESSONS, lesson_on
from spiderqt.learn.record import LESSON
from spiderqt.learn.tasks import Exercise
from spiderqt.review.themes import Theme
from teaching.recheck import is_disputed

TAUGHT = [lesson for lesson in LESSONS if lesson.theme]


def verdict_after(program, line):
    program.play(*line)
    program.wait(lambda: program.session.activity.verdict)
    return program.session.activity.verdict


def choose(program, caption):
    program.session.activity.words.choices[caption]()


@pytest.mark.parametrize("lesson", TAUGHT, ids=lambda lesson: lesson.key)
def test_the_taught_line_succeeds_and_the_tempting_one_does_not(launch, lesson):
    program = launch()
    program.session.open(own := played("2-1", [DEAL]))
    program.trainer.begin_lesson(lesson)
    example, *tables = lesson.tasks
    assert 3 <= len(tables) <= 5 and program.session.activity.words.text == lesson.idea
    choose(program, "Show an Example")
    choose(program, "Play It")
    assert not verdict_after(program, []).solved
    choose(program, "Show the Better Way")
    while program.session.activity.line != example.solution:
        choose(program, "Play Step")
    assert verdict_after(program, []).solved
    for task, onward in zip(tables, ["Now You Try", *["Next Table"] * 4], strict=False):
        assert program.trainer.record.done(LESSON) == set()
        choose(program, onward)
        failure = verdict_after(program, task.tempting)
        assert not failure.solved and failure.words.cards
        choose(program, "Try Again")
        assert verdict_after(program, task.solution).solved
    program.kill()
    program = launch()
    assert program.trainer.record.done(LESSON) == {lesson.key}
    assert (program.game.id, program.game.history.line()) == (own.id, [DEAL])
    assert not (
        program.game.assisted or program.outcomes or program.trainer.record.standing().tried
    )


@pytest.mark.parametrize("lesson", TAUGHT, ids=lambda lesson: lesson.key)
def test_the_coach_agrees_with_what_is_taught(lesson):
    for task in lesson.tasks:
        if isinstance(task, Exercise):
            view, judge = task.position.view(), Judge()
            assert judge.odds(view, task.solution) - judge.odds(view, task.tempting) >= 0.05
        else:
            assert not is_disputed(task), task.id


def test_every_theme_has_a_lesson():
    assert {lesson_on(theme).theme for theme in Theme} == set(Theme) and len(LESSONS) >= 15


def test_the_next_thing_is_the_next_lesson_past_the_rules_for_one_who_has_played(launch):
    program = launch()
    assert program.trainer.suggestion(any_due=True).caption == "Next Lesson: Moving cards"
    for number in (1, 2):
        program.session.open(played(f"2-{number}", [DEAL]))
    assert program.trainer.suggestion(any_due=True).caption == "Next Lesson: Which card first?"
    for lesson in TAUGHT:
        program.trainer.record.note_done(LESSON, lesson.key)
    assert program.trainer.suggestion(any_due=True).caption == "Practise What Is Due"
    assert program.trainer.suggestion(any_due=False).caption == "Next Puzzle"


def test_the_course_ends_in_an_easy_four_suit_deal(launch):
    program = launch()
    program.session.open(played("2-1", [DEAL]))
    program.trainer.begin_lesson(LESSONS[-1], len(LESSONS[-1].tasks) - 1)
    verdict_after(program, LESSONS[-1].tasks[-1].solution)
    choose(program, "Play an Easy Four-Suit Deal")
    program.wait(lambda: program.game.suits == 4)
    assert program.settings.kind(4) == "easy" and program.game.winnable and not program.outcomes
