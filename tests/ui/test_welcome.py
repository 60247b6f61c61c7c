"""The first launch."""

import pytest
from PySide6.QtCore import QPoint
from tables import solution

from spiderqt.learn.rule_lessons import RuleLesson
from spiderqt.play.choosing import Request
from spiderqt.progress.grades import DealKind, grade_deal
from spiderqt.ui.board.grid import StockPlace


@pytest.mark.parametrize("skip", ["Play", "Esc", "Return", "click"])
def test_it_opens_maximised_on_an_easy_deal_under_a_card_that_comes_once(play, skip):
    player = play(welcome=True)
    assert player.opened_maximised and player.screen.panel.isVisible() and not player.dialog
    ways = {"Play": player.push, "click": lambda _: player.click(QPoint(3, 200))}
    ways.get(skip, player.keys)(skip)
    assert not player.screen and player.board.hasFocus()
    assert grade_deal(player.game.name) is DealKind.EASY and solution(str(player.game.name))
    player = play(welcome=True)
    assert not player.screen and not player.opened_maximised


@pytest.mark.parametrize("start", ["2-1", Request(daily=True)])
def test_one_who_names_a_game_never_sees_it(play, start):
    assert not play(start, welcome=True).screen
    assert not play(welcome=True).screen


def test_its_choices_show_at_once_and_a_beginner_gets_a_lesson_and_then_their_level(play):
    player = play(welcome=True)
    for choice in ("Large Print", "Upper right"):
        player.push(choice)
    assert player.board.deck.theme.name == "large-print"
    assert player.board.table.stock_place is StockPlace.RIGHT
    player.screen.levels.choose(2)
    player.push("Teach Me the Rules")
    player.wait(lambda: isinstance(player.app.session.activity, RuleLesson))
    player.keys("Esc")
    assert player.game.suits == 2 and grade_deal(player.game.name) is DealKind.EASY
    assert player.app.preferences.text_size > 100
