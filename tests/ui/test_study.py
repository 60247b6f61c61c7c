import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel
from tables import deal, move, nearly_stranded, played, solution
from ui.player import LEFT, PLAIN

from spiderqt.api import DEAL, Solution, Verdict
from spiderqt.engine.position import replay
from spiderqt.ui.panel import unbroken
from teaching.players import play_greedily


@pytest.fixture
def lost(play):
    player = play(nearly_stranded())
    player.play(move("4>3"), move("2>1"), move("5>3"))
    player.wait(lambda: "lost" in player.window.banner.text)
    return player


def summary(player):
    player.wait(lambda: player.screen and player.app.session.activity.report.final)
    return player.screen.panel


def finished_review(player):
    summary(player)
    player.push("Whole Game")
    player.wait(lambda: player.app.session.activity.findings.final)
    return player.screen


def test_a_number_stays_on_the_line_of_its_pile():
    assert unbroken("The 6 (pile 2) turns pile 10") == "The 6 (pile\u00a02) turns pile\u00a010"


def test_a_click_on_the_table_of_a_review_leaves_enter_with_the_main_button(play):
    player = play(played("2-500001", play_greedily(deal("2-500001"))))
    player.commands.review.trigger()
    summary(player)
    player.click(player.card(1))
    player.keys("Return")
    assert player.screen.panel.heading.text().startswith("Moment 1 of")


def test_a_review_goes_from_its_summary_through_its_moments_to_a_lesson(play):
    player = play(played("2-500001", play_greedily(deal("2-500001"))))
    session = player.app.session
    player.wait(lambda: "Accuracy" in player.window.banner.text)
    player.push("Review")
    assert "One thing to remember" in summary(player).text.text()
    player.push("Show Me Where")
    heading, marks, review = (
        player.screen.panel.heading.text(),
        player.board.marks,
        session.activity,
    )
    assert heading.startswith("Moment 1 of") and marks.named
    way = next(each.reason.way for each in review.report.mistakes if each.at == review.move)
    assert [each.number for each in marks.steps] == list(range(len(way) + 1))
    shown = [each.text() for each in player.screen.panel.findChildren(QLabel) if each.isVisible()]
    assert all(unbroken(each.text) in shown for each in marks.steps)
    player.push("Try It Myself")
    player.play(*session.activity.task.solution)
    player.wait(lambda: "Yes" in player.screen.panel.title.text())
    player.push("Back to Review")
    assert (player.screen.panel.heading.text(), player.board.marks.steps) == (heading, marks.steps)
    player.push("Show Better Way")
    for step in way:
        assert (player.board.marks.hint, player.board.marks.steps) == (step, ())
        player.keys("Return")
    theme = player.screen.panel.title.text()
    player.push("Take the Lesson")
    assert session.activity.task.theme.caption == theme


def test_the_review_of_a_win_does_not_open_on_an_empty_table(play):
    player = play(played("1-1", solution("1-1")[:-1]))
    player.play(solution("1-1")[-1])
    player.commands.review.trigger()
    assert summary(player).text.text().startswith("You won")
    assert any(player.board.resting_layout.position.piles)


def test_the_review_has_the_turning_point_and_can_be_scrubbed(lost):
    end = lost.game.position
    lost.push("Review")
    viewer = finished_review(lost)
    lost.keys("Home")
    assert (
        "until move 2 ended it" in viewer.panel.remark.text()
        and lost.app.session.player_game.assisted
    )
    lost.push("Turning Point")
    assert viewer.timeline.value() == 1 and lost.board.marks.hint not in (None, move("2>1"))
    QTest.mouseClick(viewer.timeline, LEFT, PLAIN, QPoint(viewer.timeline.width() - 1, 9))
    assert lost.board.resting_layout.position == end
    lost.keys("Left", "Left", "Left")
    assert lost.board.resting_layout.position == nearly_stranded()
    lost.keys("Esc")
    assert lost.app.session.play.is_current and lost.board.resting_layout.position == end


@pytest.mark.parametrize("text_size", [100, 165])
def test_the_graph_keeps_its_room_in_any_window(lost, text_size):
    lost.app.settings.prefer(text_size=text_size)
    lost.push("Review")
    viewer = finished_review(lost)
    for width in range(760, 1500, 90):
        lost.resize(width, 720)
        assert viewer.timeline.width() > 150


def test_what_is_not_known_is_never_called_lost(play, monkeypatch):
    player = play(played("1-1", [DEAL, DEAL]))
    start, found = player.game.history.start, Solution(Verdict.WINNABLE, solution("1-1"))
    monkeypatch.setattr(
        player.app.host,
        "solve",
        lambda _, position, limit: found if position == start else Solution(Verdict.UNKNOWN),
    )
    player.commands.review.trigger()
    player.push("Go On")
    text = finished_review(player).panel.remark.text()
    assert "No win was found" in text and "lost" not in text and "ended" not in text


def test_a_game_given_up_is_reviewed_without_assisting_the_next(lost):
    lost.push("New Game")
    lost.wait(lambda: lost.game.name)
    lost.commands.review.trigger()
    assert lost.app.session.activity.line == [move("4>3"), move("2>1"), move("5>3")]
    assert not lost.dialog and not lost.app.session.player_game.assisted


def test_a_solution_is_watched_and_taken_over_but_never_wins_by_itself(play):
    player = play("1-1")
    start = player.game.position
    player.commands.watch.trigger()
    player.push("Go On")
    player.wait(lambda: player.screen and player.screen.timeline.value())
    viewer, line = player.screen, player.app.session.activity.line
    player.keys("Space", "End")
    assert [each.text() for each in viewer.panel.buttons] == ["Close"]
    assert player.board.resting_layout.position.won
    assert (player.line, player.app.store.results()) == ("", [])
    player.keys("Home", "Right", "Right")
    assert not viewer.playing
    player.push("Take Over from Here")
    assert player.game.position == replay(start, line[:2]) and not player.screen
    player.play(*line[2:])
    (result,) = player.app.store.results()
    assert result.won and result.assisted
