import shutil
import sys
from contextlib import closing
from importlib.util import find_spec

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox
from tables import SPADES, endgame, move, nearly_won, played, solution, table
from ui.tour import covered_cards

from spiderqt.api import DEAL
from spiderqt.play.choosing import Request
from spiderqt.ui import window as window_module
from spiderqt.ui.launch import open_window
from spiderqt.ui.qt_app import QtApp


def shown(figure):
    return figure.value.text() if figure.isVisible() else None


def test_the_program_reopens_as_it_was_left(play):
    player = play("2-1", theme="midnight")
    player.resize(770, 610)
    player.play(*solution("2-1")[:9])
    player.keys("Ctrl+Z", "H")
    player.wait(lambda: player.board.marks.hint or player.board.marks.named)
    player = play()
    assert (player.window.width(), player.window.height()) == (770, 610)
    assert (player.board.deck.theme.name, player.game.free_hints) == ("midnight", 2)
    player.keys("Ctrl+Y")
    assert shown(player.window.header.moves) == "9"
    player.keys(*["Ctrl+Z"] * 9)
    assert player.game.position == player.game.history.start
    assert player.app.store.results() == []


@pytest.mark.parametrize("command", ["review", "tutorial"])
def test_the_bar_has_no_figures_for_another_table(play, command):
    player = play("2-1")
    header = player.window.header
    player.play(DEAL)
    player.game.assisted = True
    getattr(player.commands, command).trigger()
    player.wait(lambda: player.screen)
    assert [shown(each) for each in (header.score, header.moves, header.time)] == [None] * 3
    player.keys("Esc")
    assert shown(header.moves) == "1"


@pytest.mark.parametrize("leave", ["F11", "Esc", "Exit Full Screen"])
@pytest.mark.parametrize("maximised", [False, True])
def test_full_screen_returns_to_the_window_as_it_was(play, leave, maximised):
    player = play("1-1")
    if maximised:
        player.window.showMaximized()
    QApplication.processEvents()
    size = player.window.size()
    player.push("Full Screen")
    assert player.window.isFullScreen()
    (player.push if " " in leave else player.keys)(leave)
    player.wait(lambda: player.window.size() == size)
    assert (player.window.isFullScreen(), player.window.isMaximized()) == (False, maximised)


def test_a_window_that_opens_maximised_draws_no_card_before_it_has_its_size(qtbot, player_folder):
    with closing(QtApp(player_folder)) as app:
        window = open_window(app, Request(played("1-1", [])))
        qtbot.addWidget(window)
        assert window.isMaximized()
        assert not window.board.cards.items
        qtbot.waitUntil(lambda: len(window.board.cards.items) == 104)
        window.close()


@pytest.mark.parametrize("full_screen", [False, True])
def test_nothing_in_the_bar_is_squeezed_at_800_by_600(play, full_screen):
    player = play("4-1")
    header = player.window.header
    player.resize(800, 600)
    header.show_full_screen(full_screen)
    QApplication.processEvents()
    for button in header.findChildren(QAbstractButton):
        if button.isVisible():
            assert button.width() >= button.sizeHint().width(), button.text()
            assert header.rect().contains(QRect(button.mapTo(header, QPoint()), button.size()))


def test_the_clock_runs_only_during_play(play, monkeypatch):
    now = [0]
    monkeypatch.setattr("spiderqt.engine.game.monotonic", lambda: now[0])
    player = play("1-1")

    def second_after(act):
        act()
        QApplication.processEvents()
        now[0] += 1
        if player.game.clock.running:
            player.app.session.play.tick()
        return player.game.tally().seconds

    window = player.window
    assert second_after(lambda: None) == 0
    assert second_after(lambda: player.play(DEAL)) == 1
    assert second_after(window.showMinimized) == 1
    assert second_after(window.showNormal) == 2
    assert second_after(lambda: player.keys("P", "D")) == 2
    assert second_after(lambda: player.push("Resume")) == 3
    assert second_after(lambda: player.keys("F4")) == 3
    assert second_after(lambda: player.keys("Esc")) == 4
    assert second_after(window.close) == 4
    player = play()
    assert (shown(player.window.header.time), player.line) == ("0:04", "deal")


def test_restart_gives_the_same_cards_and_can_be_undone(play):
    player = play(played("4-1", [DEAL, DEAL]))
    player.resize(1280, 800)
    player.keys("Ctrl+R")
    assert (player.game.position, shown(player.window.header.score)) == (
        player.game.history.start,
        "500",
    )
    player.push("Undo")
    assert player.line == "deal deal"


def test_a_game_keeps_the_scoring_that_it_began_with(play):
    player = play("1-1")
    header = player.window.header

    def choose_scoring(name):
        player.keys("Ctrl+,")
        menu = player.dialog.findChild(QComboBox, "scoring")
        menu.setCurrentIndex(menu.findData(name))
        menu.activated.emit(menu.currentIndex())
        player.push("Close")

    choose_scoring("calm")
    assert (shown(header.score), shown(header.time)) == (None, None)
    player.play(DEAL)
    choose_scoring("sun")
    assert shown(header.score) is None
    player.keys("F2")
    player.push("New Game")
    player.wait(lambda: shown(header.score) == "0")


def test_no_move_left_offers_the_ways_out(play):
    player = play(table("KD | 7S", "8H", "KS"))
    player.play(move("1>2"))
    player.wait(lambda: "No move is left." in player.window.banner.text)
    assert not covered_cards(player.board, player.window.banner.panel)
    offered = {
        button.text() for button in player.board.findChildren(QAbstractButton) if button.isVisible()
    }
    assert offered == {"Review", "Undo", "New Game", "Close"}
    assert not player.game.clock.running
    player.push("Close")
    assert player.game.clock.running
    player.keys("Ctrl+Z")
    assert player.window.banner.text == ""


def test_an_open_table_is_finished_on_request_as_an_unassisted_win(play):
    player = play(endgame("KS QS JS", "6S 5S 4S 10S 9S", "AS 8S 7S", "3S 2S"), animation=50)
    player.wait(lambda: "in view" in player.window.banner.text)
    player.push("Finish")
    player.wait(lambda: player.shows_win)
    (result,) = player.app.store.results()
    assert result.won and not result.assisted
    player.keys("Ctrl+Z")
    assert player.line == "" and not player.shows_win


def test_a_win_shows_score_and_records_and_can_be_skipped(play):
    moves = solution("1-1")
    player = play(played("1-1", moves[:-1]), animation=400)
    player.play(moves[-1])
    player.wait(lambda: player.shows_win)
    player.click(QPoint(30, 200))
    party = player.end_panel()
    assert shown(party.score) == str(1300 - len(moves))
    player.wait(lambda: "best score · Your fewest moves · Your best time" in party.remarks.text())
    assert player.app.session.over.result.moves == int(shown(party.moves)) == len(moves)
    player.push("New Game")
    player.wait(lambda: not player.shows_win)
    assert not player.dialog and player.game.suits == 1


def test_each_event_has_its_sound(play, monkeypatch):
    player, heard = play(table(SPADES, "KD | AS", "8S 7S", "8H", rows=1)), []
    monkeypatch.setattr(player.window.sounds, "play", heard.append)
    player.play(move("3>4"), DEAL)
    player.keys("Ctrl+Z")
    player.play(move("2>1"), DEAL)
    assert heard == ["move", "deal", "collect", "refuse"]


def test_sound_is_quiet_on_standard_error_and_can_be_muted(play, capfd):
    player = play(nearly_won(), sound=True)
    player.play(move("2>1"))
    player.keys("Ctrl+M")
    assert not player.app.preferences.sound and not player.window.sounds.enabled
    player.window.sounds.close()
    assert capfd.readouterr().err == ""


def test_saving_trouble_shows_a_warning_until_it_is_over(play, player_folder):
    player_folder.write_text("in the way")
    player = play("1-1")
    player.play(DEAL)
    assert player.window.warning.isVisible() and "Not saving" in player.window.warning.text()
    player_folder.unlink()
    player.wait(player.window.warning.isHidden)
    assert play().line == "deal"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot remove an open file")
def test_a_data_folder_that_is_removed_is_written_again_with_no_move(play, player_folder):
    player = play("1-1")
    player.wait(lambda: not player.app.tasks.running("backup"))
    shutil.rmtree(player_folder)
    player.wait((player_folder / "spiderqt.db").exists)
    assert str(play().game.name) == "1-1"


def test_the_player_is_told_of_damaged_data(play, player_folder):
    player_folder.mkdir()
    (player_folder / "spiderqt.db").write_text("rubbish" * 999)
    assert "spiderqt-damaged" in play("1-1").window.banner.text


def test_light_and_dark_chrome(play):
    player = play("1-1")
    for choice, light in (("light", True), ("dark", False)):
        player.app.settings.prefer(chrome=choice)
        colour = player.window.header.grab().toImage().pixelColor(1, 1)
        assert (colour.lightness() > 128) is light


def test_the_modules_that_are_loaded_ahead_of_a_win_exist():
    assert all(find_spec(f"spiderqt.{name}") for name in window_module._NEEDED_BY_A_WIN)


def test_redo_is_offered_at_launch_if_the_saved_game_has_a_move_to_redo(play):
    player = play("2-1")
    assert not player.window.header.redo.isVisible()
    player.keys("D", "U")
    assert play().window.header.redo.isVisible()


def test_the_keyboards_ring_does_not_follow_the_player_to_another_table(play):
    player = play("2-1")
    player.keys("Right", "Right")
    assert player.board.marks.focus
    player.app.trainer.begin_puzzle()
    assert not player.board.marks.focus
