"""Where panels lie: on no card, whole, and beside cards that are still large."""

import pytest
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QScrollArea
from tables import RISING, deal, endgame, move, played, table
from ui.tour import HEIGHT, WIDTH, covered_cards, is_cut_off, tour

from spiderqt.play.events import Notice
from spiderqt.ui import widgets
from spiderqt.ui.board.grid import Margins
from spiderqt.ui.panel import Panel
from teaching.players import play_greedily

LARGEST_TEXT = 165
# These have more words than a small screen holds at the largest text, so the words scroll.
SCROLLING = {"review", "moment"}


def settle():
    for _ in range(8):
        QApplication.processEvents()


def faults_on_the_board(board, may_scroll=False):
    if board.sprites.width < 0.8 * board.table.grid_within(Margins()).card_width:
        yield "small cards"
    for panel in [*board.findChildren(Panel), board.callout]:
        if not panel.isVisible():
            continue
        if cards := covered_cards(board, panel):
            yield f"covers {cards}"
        if not board.rect().contains(panel.geometry()):
            yield "off the board"
        if isinstance(panel, Panel) and panel.scroller.verticalScrollBar().maximum():
            yield from [] if may_scroll else ["scrolls"]


def clipped_parts(top):
    for widget in [*top.findChildren(QLabel), *top.findChildren(QAbstractButton)]:
        if widget.isVisible() and widget.text() and is_cut_off(widget):
            yield f"cut off: {widget.text()}"
    for area in top.findChildren(QScrollArea):
        if area.isVisible() and area.widget() and area.widget().width() > area.viewport().width():
            yield f"too wide: {area.widget()}"


@pytest.mark.parametrize("code", ["de", "ru"])
def test_at_the_largest_text_no_screen_covers_a_card_or_clips_a_word(
    play, spoken, monkeypatch, code
):
    spoken(code)
    monkeypatch.setattr(widgets, "room_on_screen", lambda _: QRect(0, 0, WIDTH - 20, HEIGHT - 20))
    faults, small = [], (WIDTH, HEIGHT)
    for name, top in tour(play, text_size=LARGEST_TEXT):
        board = getattr(top, "board", None)
        for size in [small, (1920, 1010), small] if board else [small]:
            if board:
                top.resize(*size)
            settle()
            found = [*clipped_parts(top)]
            if board:
                found += faults_on_the_board(board, name in SCROLLING)
            if top.width() > size[0] or top.height() > size[1]:
                found.append(f"too large: {top.size()}")
            faults += [(name, size, fault) for fault in found]
    assert not faults, "\n".join(map(str, faults))


def post(player, **fields):
    choices = {"One": print, "Another": print}
    player.app.session.notices.post("words", Notice("Some words", choices, "A title", **fields))
    return player.window.banner.panel


def test_a_hint_lies_under_its_cards_and_moves_none(play):
    player = play(table("9S", "10S", rows=1))
    player.resize(1920, 1010)
    before = player.board.resting_layout
    panel = post(player, mark=move("1>2"))
    assert player.board.resting_layout == before and not covered_cards(player.board, panel)
    target = before.tail_box(1)
    assert panel.x() < target.right and 0 < panel.y() - target.bottom < target.height


def test_a_line_that_only_just_fits_brings_no_scroll_bar(play):
    board = play("1-1").board
    panel = Panel(board)
    panel.say("A title", "Put the Four on the Five, to turn the card under it.")
    width = panel.natural_width()
    panel.set_place(QRect(0, 0, width, panel.heightForWidth(width)))
    settle()
    assert not panel.scroller.verticalScrollBar().maximum()


def test_a_notice_keeps_its_buttons_in_place_as_its_words_change(play):
    player = play(table("9S", "10S", rows=1))
    player.resize(1366, 700)
    panel = post(player, mark=move("1>2"))
    corner = panel.geometry().bottomRight()
    post(player, mark=move("8>7"), remark="More")
    assert panel.geometry().bottomRight() == corner


@pytest.mark.parametrize(("length", "margin"), [(13, "foot"), (24, "right")])
def test_long_piles_tighten_above_a_notice_or_else_it_goes_beside_them(play, length, margin):
    cards, piles = (RISING * 8).split(), []
    for pile in range(10):
        count = length if pile % 3 == 1 else 1
        piles.append(" ".join(cards[:count]))
        del cards[:count]
    player = play(endgame(*piles[:9], " ".join([piles[9], *cards[: len(cards) % 13]])))
    player.resize(1366, 700)
    # The offer to finish would go between the long piles in some fonts.
    player.wait(lambda: player.window.banner.text)
    player.app.session.notices.close()
    before = player.board.resting_layout
    post(player)
    assert getattr(player.board.resting_layout.grid.margins, margin)
    assert not list(faults_on_the_board(player.board))
    player.app.session.notices.withdraw("words")
    assert player.board.resting_layout == before


@pytest.mark.parametrize(("size", "margin"), [((1366, 700), "right"), ((800, 700), "bottom")])
def test_a_screen_is_beside_a_wide_table_and_below_a_narrow_one(play, size, margin):
    player = play("1-1")
    player.resize(*size)
    before = player.board.resting_layout
    player.commands.tutorial.trigger()
    assert getattr(player.board.resting_layout.grid.margins, margin)
    assert not list(faults_on_the_board(player.board))
    player.check_screen()
    player.push("Back to My Game")
    assert player.board.resting_layout == before
    player.check_screen()
    player.keys("1")
    assert player.board.selection.chosen


@pytest.mark.parametrize("shown", ["notice", "screen"])
def test_a_panel_comes_to_rest(play, shown):
    player, changes = play("1-1"), []
    if shown == "screen":
        player.commands.tutorial.trigger()
    panel = player.screen.panel if player.screen else post(player)
    settle()
    panel.changed.connect(lambda: changes.append(True))
    settle()
    assert not changes


def at_a_moment(play, **preferences):
    player = play(played("2-500001", play_greedily(deal("2-500001"))), **preferences)
    player.wait(lambda: "100" in player.window.banner.text)
    player.push("Review")
    player.wait(lambda: player.app.session.activity.report.final)
    player.push("Show Me Where")
    return player


def test_a_moment_is_painted_the_same_each_time(play):
    player = at_a_moment(play, text_size=140)
    for size in [(800, 790), (1321, 839), (1220, 721)]:
        player.resize(*size)
        settle()
        player.check_screen()


def test_below_large_print_a_moment_stands_in_columns_and_need_not_be_scrolled(play):
    player = at_a_moment(play, theme="large-print", text_size=140)
    player.resize(1366, 780)
    settle()
    yours, better, why = (each.geometry() for each in player.screen.panel.sections)
    assert yours.right() < better.left() and better.right() < why.left()
    assert not list(faults_on_the_board(player.board))
