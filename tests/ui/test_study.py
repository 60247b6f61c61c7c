import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from tables import move, nearly_stranded, played, solution
from ui.player import LEFT, PLAIN

from spiderqt.api import DEAL, Solution, Verdict
from spiderqt.engine.position import replay


def ask_solver(player, command):
    command.trigger()
    if not player.game.assisted:
        player.push("Ask the Solver")
    assert player.game.assisted


@pytest.fixture
def lost(play):
    player = play(nearly_stranded())
    player.play(move("4>3"), move("2>1"), move("5>3"))
    return player


def test_declining_the_solver_leaves_the_game_unassisted(lost):
    for command in ("can_win", "take_back", "watch", "review"):
        getattr(lost.commands, command).trigger()
        lost.push("Cancel")
    assert not lost.game.assisted and lost.services.session.takes_moves


def test_can_i_still_win_has_three_answers(lost, monkeypatch):
    def answer():
        ask_solver(lost, lost.commands.can_win)
        lost.wait(lambda: "looking" not in lost.callout)
        return lost.callout.partition(":")[0]

    assert answer() == "Lost"
    lost.keys("Ctrl+Z", "Ctrl+Z")
    assert answer() == "Winnable"
    monkeypatch.setattr(lost.services.host, "solve", lambda *_: Solution(Verdict.UNKNOWN))
    assert answer() == "Not known"


def test_take_me_back_keeps_the_later_moves_for_redo(lost):
    ask_solver(lost, lost.commands.take_back)
    lost.wait(lambda: "Back at move 1" in lost.callout)
    assert lost.line == "4>3"
    lost.keys("Ctrl+Y", "Ctrl+Y")
    assert lost.line == "4>3 2>1 5>3"


def test_the_review_goes_to_the_turning_point_and_can_be_scrubbed(lost):
    viewer, end = lost.window.study.viewer, lost.game.position
    ask_solver(lost, lost.commands.review)
    lost.wait(lambda: viewer.timeline.findings.final)
    assert "until move 2 (pile 2 to pile 1) ended it" in viewer.text.text()
    assert viewer.move_number == 1 and lost.board.marks.hint not in (None, move("2>1"))
    QTest.mouseClick(viewer.timeline, LEFT, PLAIN, QPoint(viewer.timeline.width() - 1, 9))
    assert lost.board.resting_layout.position == end
    lost.keys("Left", "Left", "Left")
    assert lost.board.resting_layout.position == nearly_stranded()
    lost.keys("Esc")
    assert lost.services.session.takes_moves and lost.board.resting_layout.position == end


def test_what_is_not_known_is_never_called_lost(play, monkeypatch):
    player = play(played("1-1", [DEAL, DEAL]))
    start, viewer = player.game.history.start, player.window.study.viewer
    found = Solution(Verdict.WINNABLE, solution("1-1"))
    monkeypatch.setattr(
        player.services.host,
        "solve",
        lambda _, position, limit: found if position == start else Solution(Verdict.UNKNOWN),
    )
    ask_solver(player, player.commands.review)
    player.wait(lambda: viewer.timeline.findings.final)
    assert "no win was found" in viewer.text.text()
    assert not any(word in viewer.text.text().lower() for word in ("lost", "ended"))


def test_a_game_given_up_is_reviewed_without_assisting_the_next(lost):
    lost.keys("F2")
    lost.push("New Game")
    lost.wait(lambda: lost.game.name)
    lost.commands.review.trigger()
    assert lost.window.study.viewer.line == [move("4>3"), move("2>1"), move("5>3")]
    assert not lost.dialog and not lost.game.assisted


def test_a_solution_is_watched_and_taken_over_but_never_wins_by_itself(play):
    player = play("1-1")
    viewer, start = player.window.study.viewer, player.game.position
    ask_solver(player, player.commands.watch)
    player.wait(lambda: viewer.isVisible() and viewer.move_number)
    player.keys("Space", "End")
    assert player.board.resting_layout.position.won and not viewer.extra.isEnabled()
    assert (player.line, player.services.store.results()) == ("", [])
    player.keys("Home", "Right", "Right")
    assert not viewer.playing
    player.push("Take Over from Here")
    assert player.game.position == replay(start, viewer.line[:2]) and not viewer.isVisible()
    player.play(*viewer.line[2:])
    (result,) = player.services.store.results()
    assert result.won and result.assisted
