"""A double click counts as one, though its first half changes what is under the pointer."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from tables import played

from spiderqt.api import DEAL


def middle(widget):
    return widget.mapToGlobal(widget.rect().center())


def click_twice(player, point, gap=150):
    player.click_on_screen(point)
    QApplication.processEvents()
    player.click_on_screen(point, gap)


@pytest.mark.parametrize(("gap", "presses"), [(150, 0), (600, 0), (900, 1)])
def test_a_double_click_on_next_puzzle_presses_no_button_of_the_next(play, gap, presses):
    player = play("1-1")
    player.app.trainer.begin_puzzle()
    first = player.app.session.activity
    QApplication.processEvents()
    player.play(*first.task.solution)
    player.wait(lambda: first.verdict)
    point, pressed = middle(player.button("Next Puzzle")), []
    player.click_on_screen(point)
    QApplication.processEvents()
    assert player.app.session.activity is not first
    # Which button comes to lie there depends on the font.
    for button in player.screen.panel.buttons:
        button.pressed.connect(lambda: pressed.append(1))
    player.click_on_screen(point, gap)
    assert len(pressed) == presses


def test_undo_can_be_clicked_quickly(play):
    player = play(played("1-1", [DEAL] * 3))
    click_twice(player, middle(player.button("Undo")))
    assert player.line == "deal"


def over_a_card_that_can_move(player):
    move = next(each for each in player.game.position.legal_actions() if each != DEAL)
    return player.window.mapToGlobal(player.card(move.source + 1, move.count))


@pytest.mark.parametrize(("gap", "moves"), [(150, 0), (900, 1)])
def test_a_double_click_that_closes_a_dialog_moves_no_card_behind_it(play, gap, moves):
    player = play("1-1")
    point = over_a_card_that_can_move(player)
    player.commands.about.trigger()
    dialog = player.dialog
    player.wait(dialog.isActiveWindow)
    dialog.move(dialog.pos() + point - middle(player.button("Close")))
    QApplication.processEvents()
    click_twice(player, point, gap)
    assert not player.dialog and len(player.game.history.line()) == moves


@pytest.mark.parametrize(("gap", "moves"), [(150, 0), (900, 1)])
def test_a_double_click_in_the_menu_moves_no_card_behind_it(play, gap, moves):
    player = play("1-1")
    point, sound = over_a_card_that_can_move(player), player.commands.sound
    submenus = filter(None, (entry.menu() for entry in player.commands.menu.actions()))
    menu = next(each for each in submenus if sound in each.actions())
    menu.popup(point)
    menu.move(point - menu.actionGeometry(sound).center())
    QApplication.processEvents()
    # A menu ignores a click until the pointer has moved over it.
    for x in range(20):
        QTest.mouseMove(menu.windowHandle(), menu.actionGeometry(sound).center() + QPoint(x, 0))
    click_twice(player, point, gap)
    assert player.app.preferences.sound and len(player.game.history.line()) == moves


@pytest.mark.parametrize(("gap", "is_open"), [(150, True), (900, False)])
def test_a_double_click_on_menu_leaves_it_open(play, gap, is_open):
    player = play("1-1")
    click_twice(player, middle(player.button("Menu")), gap)
    assert player.commands.menu.isVisible() == is_open


def test_the_menu_button_does_not_stay_lit_once_the_pointer_is_in_the_menu(play):
    player = play("1-1")
    button = player.button("Menu")
    player.hover(button.mapTo(player.window, button.rect().center()))
    assert button.underMouse()
    player.push("Menu")
    assert player.commands.menu.isVisible() and not button.underMouse()
