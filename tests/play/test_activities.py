"""What every activity does, whatever its screen."""

from functools import partial

import pytest
from tables import deal, played, solution

from spiderqt.api import DEAL
from spiderqt.play.activities import Replay
from spiderqt.play.events import Notice


def test_a_replay_steps_to_both_ends_of_its_line_and_no_further(launch):
    replay, shown = Replay(launch().session, deal("1-1"), solution("1-1")[:3]), []
    replay.stepped.connect(lambda: shown.append(replay.move))
    for move in (3, 3, 4, 0, -1):
        replay.go_to(move)
    assert shown == [3, 0] and replay.position == deal("1-1")


def test_an_answer_for_a_table_is_dropped_by_a_move_and_by_leaving(launch):
    program = launch()
    program.session.open(played("1-1", []))
    tasks = program.session.play.table_tasks
    for change in (lambda: program.play(DEAL), program.session.toggle_pause):
        tasks.after("answer", 60, bool)
        change()
        assert not tasks.running("answer")


def test_assisted_play_is_explained_once_ever_and_only_where_it_costs_something(launch):
    program, helped = launch(), []
    program.session.open(played("1-1", [DEAL]))
    program.session.mark_assisted()
    program.session.assist(lambda: helped.append("already"))
    program.session.open(played("1-2", [DEAL]))
    program.session.assist(lambda: helped.append("first"))
    assert helped == ["already"] and not program.game.assisted
    program.go_on()
    program = launch()
    program.session.open(played("1-3", [DEAL]))
    program.session.assist(lambda: helped.append("later"))
    assert helped == ["already", "first", "later"] and program.game.assisted


def test_undo_and_redo_do_nothing_in_a_pause_or_with_no_move_to_take(launch):
    program, changes = launch(), []
    program.session.open(played("1-1", []))
    program.session.moved.connect(changes.append)
    program.session.undo()
    program.session.redo()
    assert changes == []
    program.play(DEAL, DEAL)
    program.session.undo()
    program.session.toggle_pause()
    for command in (program.session.redo, program.session.undo, program.session.restart):
        command()
    assert len(changes) == 3 and program.game.position.rows_left == 4


def test_closing_a_notice_uncovers_the_one_before(launch):
    notices = launch().session.notices
    for text in ("first", "second"):
        notices.post(text, Notice(text))
    notices.close()
    assert notices.shown.text == "first"


def test_a_notice_keeps_its_place_unless_raised_and_goes_with_a_choice_unless_it_stays(launch):
    session = launch().session
    activity, notices = session.activity, session.notices
    activity.post("hint", Notice("hint", {"Next": bool}, stays=True, mark=DEAL))
    activity.post("news", Notice("news", {"Fine": bool}))
    activity.post("hint", notices.get("hint"), raised=False)
    assert notices.shown.text == "news" and not notices.close_marked()
    activity.post("hint", notices.get("hint"))
    notices.choose("Next")
    assert notices.close_marked()
    notices.choose("Fine")
    assert notices.shown is None


@pytest.mark.parametrize("stop", ["set_in_sight", "hold_clock"])
def test_the_clock_stops_out_of_sight_or_when_held_and_then_runs_again(launch, stop):
    program, running = launch(), []
    program.session.open(played("1-1", [DEAL]))
    for stopped in (True, False):
        getattr(program.session.play, stop)(stopped == (stop == "hold_clock"))
        running.append(program.game.clock.running)
    assert running == [False, True]


def test_the_clock_is_saved_at_every_tenth_tick(launch, monkeypatch):
    session, saves = launch().session, []
    session.open(played("1-1", [DEAL]))
    for tick in range(1, 22):
        monkeypatch.setattr(session, "save", partial(saves.append, tick))
        session.play.tick()
    assert saves == [10, 20]


def test_the_stock_deals_only_if_the_activity_agrees(launch):
    program = launch()
    program.session.open(played("1-1", []))
    program.session.play.may_deal = lambda: False
    program.session.deal()
    assert not program.game.history.steps


def test_help_after_a_win_does_not_make_it_assisted(launch):
    program = launch()
    program.session.open(played("1-1", []))
    program.session.perform(solution("1-1"))
    program.session.mark_assisted()
    assert not program.game.assisted


def test_the_clock_ticks_just_after_the_second_that_is_shown_changes(launch, monkeypatch):
    program, waits = launch(), []
    program.session.open(played("1-1", [DEAL]))
    monkeypatch.setattr(type(program.game.clock), "milliseconds", 7_250)
    tasks = program.session.play.tasks
    monkeypatch.setattr(tasks, "after", lambda key, seconds, call: waits.append(seconds))
    program.session.play.tick()
    assert waits == [0.751]


def test_only_undo_leads_out_of_a_dead_end(launch):
    program = launch()
    program.session.open(played("1-1", []))
    program.session.note_dead_end()
    program.session.deal()
    assert program.game.history.steps and program.session.at_dead_end
    program.session.undo()
    assert not program.session.at_dead_end
