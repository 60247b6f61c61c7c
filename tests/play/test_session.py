"""What counts as a win, a loss or assistance, and when the game is saved."""

import random
import threading
from datetime import date, datetime

import pytest
from tables import move, nearly_won, played, solution, wander

from spiderqt.api import DEAL
from spiderqt.assist.solver_help import WatchSolution
from spiderqt.engine.deals import FIRST_DAY, daily_deal
from spiderqt.engine.game import Game, now
from spiderqt.learn.rule_lessons import SCRIPTS, RuleLesson
from spiderqt.learn.solving import Occasion, Solving
from spiderqt.learn.tasks import Exercise, table_text
from spiderqt.play.activities import Pause
from spiderqt.play.events import Notice
from spiderqt.play.preferences import Preferences
from spiderqt.progress.crowns import Crown
from spiderqt.progress.statistics import Summary
from spiderqt.review.reading import Review
from spiderqt.store import spider_file


def win(program):
    """Returns the records that the win set."""
    program.play(*solution(str(program.game.name)))
    return list(program.earned().records)


def assist(program):
    program.session.mark_assisted()


def test_every_action_is_there_after_a_restart_of_the_program(launch):
    rng, program = random.Random(5), launch()
    program.session.open(played("2-9", []))
    for _ in range(12):
        for _ in wander(program.game, rng, 25):
            if rng.random() < 0.1:
                program.session.charge_hint()
        game = program.game
        program = launch()
        assert program.game.history.steps == game.history.steps
        assert (program.game.tally().moves, program.game.hinted) == (
            game.tally().moves,
            game.hinted,
        )
    assert program.game.assisted


def test_saving_a_move_writes_no_more_as_the_game_grows(launch):
    program = launch()
    program.session.open(played("1-1", []))
    connection, writes = program.store.database._connection, set()
    for action in solution("1-1")[:-1]:
        before = connection.total_changes
        program.play(action)
        writes.add(connection.total_changes - before)
    assert len(writes) == 1


def test_a_move_is_saved_before_it_is_reported(launch):
    program, stored = launch(), []
    program.session.open(played("4-1", []))
    program.session.moved.connect(lambda _: stored.append(program.store.current_game().position))
    program.session.deal()
    assert stored == [program.game.position]


def test_a_win_counts_once_whatever_follows(launch):
    program = launch()
    program.session.open(played("1-1", []))
    before = spider_file.dumps(program.game)
    assert win(program) == ["score", "moves", "time"]
    program.session.undo()
    program = launch()
    program.session.redo()
    program.session.open(spider_file.loads(before))
    win(program)
    program.session.undo()
    program.session.open(played("1-2", []))
    assert program.outcomes == [("1-1", True)]
    assert program.store.past_game(program.store.results()[0].id).position.won


def test_a_win_is_saved_and_shown_before_a_slow_score_and_is_scored_even_after_a_kill(launch):
    program, release = launch(), threading.Event()
    program.providers.score_for_the_record = lambda *_: release.wait()
    moves = solution("1-1")
    program.session.open(played("1-1", moves[:-1]))
    program.play(moves[-1])
    assert [(r.won, r.score) for r in program.store.results()] == [(True, None)]
    release.set()
    program.kill()
    program = launch()
    program.wait(lambda: not program.results.scoring)
    assert [r.score for r in program.store.results()] == [1300 - len(moves)]


def test_opening_a_file_that_was_won_elsewhere_is_no_win(launch):
    program = launch()
    program.session.open(played("1-1", solution("1-1")))
    assert launch().outcomes == []


def test_a_written_position_is_no_part_of_the_win_rate_or_the_streak(launch):
    program = launch()
    program.session.open(Game.begin(nearly_won()))
    program.play(move("2>1"))
    assert program.outcomes == [(None, True)]
    assert Summary.of(program.store.results()) == Summary()


def test_only_giving_up_a_game_with_a_move_is_a_loss(launch):
    program = launch()
    program.session.open(played("1-1", []))
    program.session.open(played("1-2", [DEAL]))
    program = launch()
    saved = spider_file.dumps(program.game)
    program.session.open(spider_file.loads(saved))
    assert program.outcomes == []
    program.session.open(played("1-3", []))
    assert program.outcomes == [("1-2", False)]
    program.session.open(spider_file.loads(saved))
    program.session.undo()
    win(program)
    assert program.outcomes == [("1-2", False), ("1-2", True)]


def test_a_game_given_up_can_be_taken_back_until_another_ends_at_its_level(launch):
    def offered():
        notice = program.session.notices.shown
        return bool(notice) and "Take It Back" in notice.choices

    program = launch()
    program.session.open(played("1-1", [DEAL, DEAL]))
    program.session.undo()
    program.games.open(played("1-2", []))
    program.answer("Open Game")
    program.games.open(played("1-3", []))
    program.play(DEAL, DEAL, DEAL)
    for begin in (program.session.toggle_pause, program.trainer.begin_lesson):
        begin()
        program.session.resume()
        assert offered()
    program.session.open(played("2-1", [DEAL]))
    program.session.open(played("2-2", []))
    program.games.choose_level(1)
    program = launch()
    assert offered() and program.outcomes == [("1-1", False), ("2-1", False)]
    program.session.notices.close()
    program = launch()
    assert not offered()

    program.session.take_back()
    program = launch()
    program.session.redo()
    assert (str(program.game.name), program.game.tally().moves) == ("1-1", 2)
    assert program.outcomes == [("2-1", False)] and not program.store.given_up(1)
    assert [(str(g.name), g.tally().moves) for g in program.store.set_aside()] == [("1-3", 3)]

    program.session.open(played("1-1", []).afresh())
    assert program.store.given_up(1)
    win(program)
    assert not program.store.given_up(1)


@pytest.mark.parametrize("from_a_daily", [False, True])
def test_a_game_that_only_needs_finishing_is_won_and_not_given_up(launch, from_a_daily):
    program, moves = launch(), solution("1-1")
    program.session.open(played("1-1", moves[:-1]))
    if from_a_daily:
        program.games.open_daily(FIRST_DAY, 1)
    program.games.new()
    program.wait(lambda: program.outcomes)
    assert (program.outcomes, program.questions) == ([("1-1", True)], [])
    assert "counts as a win" in program.told[-1] and not program.game.history.steps
    assert program.store.slots_under_way() == []


def ask_solver(program, ask):
    ask()
    if program.session.notices.get("assisted_explained"):
        program.go_on()


@pytest.mark.parametrize("help_taken", ["pasted start", "pasted later", "by name", "review"])
@pytest.mark.parametrize("is_begun", [False, True])
def test_help_belongs_to_the_cards_and_so_leaves_no_gold_crown(launch, help_taken, is_begun):
    program, today = launch(), now().date()
    name = str(daily_deal(today, 1))
    moves = solution(name)
    program.games.open_daily(today, 1)
    program.play(*moves[:is_begun])
    if help_taken == "review":
        program.session.note_help(program.game)
        program.session.perform(moves[is_begun:])
    else:
        start = played(name, moves[:30] if help_taken == "pasted later" else [])
        program.games.open(start if help_taken == "by name" else Game.begin(start.position))
        ask_solver(program, program.solver.can_still_win)
    program = launch()
    program.games.open_daily(today, 1)
    program.session.perform(moves[program.game.tally().moves :])
    assert program.store.crowns() == {(today, 1): Crown.SILVER} and program.earned().records == []
    program.games.open_daily(FIRST_DAY, 1)
    assert not program.game.assisted


def test_reading_a_review_leaves_the_result_as_it_was(launch):
    program = launch()
    program.session.open(played("1-1", []))
    win(program)
    program.review()
    program.session.resume()
    assert not launch().store.results()[0].assisted


def test_results_stay_in_order_when_the_clock_is_set_back(launch, monkeypatch):
    program = launch()
    for number, year in enumerate((2030, 2031, 2020, 2021), 1):
        monkeypatch.setattr("spiderqt.progress.results.now", lambda y=year: now().replace(y, 1, 1))
        program.session.open(played(f"1-{number}", [DEAL]))
    assert [name for name, _ in launch().outcomes] == ["1-1", "1-2", "1-3"]


def test_a_game_that_is_reviewed_and_then_taken_back_is_assisted(launch):
    program = launch()
    program.session.open(first := played("1-1", [DEAL]))
    program.session.open(played("1-2", []))
    program.session.note_help(program.store.past_game(first.id))
    assert not program.game.assisted
    program.session.take_back()
    assert program.game.assisted and program.game.id == first.id


def test_each_level_keeps_its_own_game(launch):
    program = launch()
    program.session.open(played("1-1", [DEAL]))
    program.games.choose_level(4)
    program.session.deal()
    four = program.game.name
    program = launch()
    program.games.choose_level(1)
    assert (str(program.game.name), program.game.tally().moves) == ("1-1", 1)
    program.games.choose_level(4)
    assert (program.game.name, program.game.tally().moves) == (four, 1)
    assert program.outcomes == [] and program.questions == []


def test_dailies_keep_their_own_games(launch):
    program = launch()
    program.session.open(played("2-1", [DEAL]))
    for suits in (1, 2):
        program.games.open_daily(FIRST_DAY, suits)
        program.play(*[DEAL] * suits)
    program = launch()
    assert (program.game.daily, program.game.suits) == (FIRST_DAY, 2)
    program.games.new()
    assert next(iter(program.questions[0].choices)) == "Go Back to It"
    program.answer("Go Back to It")
    assert (str(program.game.name), program.game.tally().moves) == ("2-1", 1)
    program.games.open_daily(FIRST_DAY, 1)
    assert program.game.tally().moves == 1
    assert program.outcomes == [] and len(program.store.slots_under_way()) == 3
    program.games.open_daily(date(2999, 1, 1), 1)
    assert program.game.daily == FIRST_DAY


def test_neither_reopening_a_deal_nor_an_earlier_save_refunds_a_hint(launch):
    program = launch()
    program.games.open_daily(FIRST_DAY, 1)
    earlier = spider_file.dumps(program.game)
    program.session.charge_hint()
    program.games.open(played("4-1", []))
    program.session.charge_hint()
    program.games.open(played("4-1", []))
    assert program.game.free_hints == 2
    program.games.open_daily(FIRST_DAY, 1)
    assert program.game.free_hints == 2
    program.games.open(spider_file.loads(earlier))
    assert program.game.free_hints == 2


def test_a_deal_whose_solution_was_seen_stays_assisted_however_it_is_opened(launch):
    program = launch()
    program.games.open(played("1-1", []))
    assist(program)
    program.session.note_help(program.game)
    program.games.open(played("1-2", []))
    assert not program.game.assisted
    program.store.reset_statistics()
    program = launch()
    program.games.open(Game.begin(played("1-1", []).position))
    assert program.game.assisted
    program.games.open(played("1-2", []))
    program.games.open(played("1-1", []))
    assert win(program) == [] and program.store.results()[0].assisted


def test_a_crown_only_improves_and_outlives_a_reset(launch):
    program = launch()
    for assisted, crown in [(True, Crown.SILVER), (False, Crown.GOLD), (True, Crown.GOLD)]:
        program.games.open_daily(FIRST_DAY, 1)
        program.game.started = datetime.fromisoformat(f"{FIRST_DAY}T09:00")
        if assisted:
            assist(program)
        win(program)
        assert program.store.crowns() == {(FIRST_DAY, 1): crown}
    program.store.reset_statistics()
    program = launch()
    assert program.outcomes == [] and program.store.crowns()


def test_the_clock_runs_only_in_play_and_not_through_sleep(launch, monkeypatch):
    now = [0]
    monkeypatch.setattr("spiderqt.engine.game.monotonic", lambda: now[0])
    program = launch()
    session = program.session
    session.open(own := played("1-1", []))

    def seconds_after(act, gap=1):
        act()
        now[0] += gap
        if own.clock.running:
            session.play.tick()
        return own.tally().seconds

    assert seconds_after(lambda: None) == 0
    assert seconds_after(session.deal) == 1
    for stop in (
        session.toggle_pause,
        lambda: session.start(Review(session, program.reviewer, program.trainer, own, None)),
        program.trainer.begin_lesson,
    ):
        before = own.tally().seconds
        assert seconds_after(stop) == before
        assert seconds_after(session.resume) == before + 1
    assert seconds_after(lambda: session.play.set_in_sight(False)) == 4
    assert seconds_after(lambda: session.play.set_in_sight(True), gap=8 * 3600) < 10


@pytest.mark.parametrize("kind", [Pause, Review, WatchSolution, RuleLesson, Solving])
def test_no_other_activity_touches_the_players_game_or_outlives_its_leaving(launch, kind):
    program = launch()
    session = program.session
    session.open(game := played("1-1", [DEAL]))
    exercise = Exercise("id", table_text(nearly_won()), "2>1", "2>3")
    arguments = {
        Pause: [game],
        Review: [program.reviewer, program.trainer, game, None],
        WatchSolution: [game.position, [DEAL]],
        RuleLesson: [SCRIPTS["runs"](), "", Occasion("")],
        Solving: [exercise, Occasion("")],
    }
    session.start(activity := kind(session, *arguments[kind]))
    program.play(move("2>1"), DEAL)
    session.undo()
    session.restart()
    activity.tasks.after("work", 60, bool)
    activity.post("words", Notice("Mine"))
    session.resume()
    assert not activity.tasks.running("work") and session.notices.shown is None
    program = launch()
    assert (program.game.history.line(), program.outcomes) == ([DEAL], [])


def test_a_game_that_is_reopened_keeps_its_assisted_mark(launch):
    program = launch()
    program.games.open(played("1-1", []))
    earlier = spider_file.dumps(program.game)
    assist(program)
    program.games.open(played("1-1", []))
    assert program.game.assisted
    program.games.open(spider_file.loads(earlier))
    assert program.game.assisted
    program.games.choose_level(4)
    program.games.choose_level(1)
    assert program.game.assisted and launch().game.assisted


@pytest.mark.parametrize("settings", [{}, {"suits": 3, "sound": "false", "animation": -1, "x": 1}])
def test_senseless_preferences_take_their_defaults(settings):
    assert Preferences.read(settings | {"theme": "midnight"}) == Preferences(theme="midnight")
