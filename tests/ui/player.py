"""Plays the real window with the events that a mouse, a finger or a keyboard would send."""

import time

from PIL import Image, ImageChops
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QImage, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from spiderqt.api import DEAL
from spiderqt.engine.deals import DealName
from spiderqt.engine.game import Game
from spiderqt.play.activities import Command, Welcome
from spiderqt.play.choosing import Request
from spiderqt.ui.board.layout import lay_out
from spiderqt.ui.launch import open_window
from spiderqt.ui.qt_app import QtApp
from spiderqt.ui.screens.won import WonScreen

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier
PATIENCE_SECONDS = 120


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        # Unlike QTest.qWait, this lets Python's other threads run.
        time.sleep(0.005)


def as_image(pixmap):
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    return Image.frombytes("RGBX", image.size().toTuple(), bytes(image.constBits())).convert("RGB")


class Player:
    def __init__(self, folder, start, preferences, welcome=False):
        self.app = QtApp(folder)
        self.app.settings.prefer(**{"animation": 0, "sound": False, **preferences})
        if isinstance(start, str):
            start = DealName.parse(start)
        if not isinstance(start, Request):
            start = Request(start if isinstance(start, Game | None) else Game.begin(start))
        self.window = open_window(self.app, start)
        self.board, self.commands = self.window.board, self.window.commands
        session = self.app.session
        self.wait(lambda: session.player_game and self.window.isActiveWindow())
        self.opened_maximised = self.window.isMaximized()
        self.window.showNormal()
        QApplication.processEvents()
        if isinstance(session.activity, Welcome) and not welcome:
            session.resume()
        self.wait(lambda: welcome or session.activity.allows(Command.MOVE))
        self.said = []
        self.window.presenter.said.connect(self.said.append)

    def quit(self):
        self.window.close_without_asking()
        self.app.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def game(self):
        return self.app.session.game

    @property
    def line(self):
        return " ".join(map(str, self.game.history.line()))

    @property
    def callout(self):
        return self.board.callout.text() if self.board.callout.isVisible() else ""

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    @property
    def screen(self):
        return self.window.activity_screen

    @property
    def shows_win(self):
        return isinstance(self.screen, WonScreen) and self.screen.isVisible()

    def end_panel(self):
        self.wait(lambda: self.shows_win and self.screen.end_panel.isVisible())
        return self.screen.end_panel

    def start(self, kind, *arguments):
        self.app.session.start(kind(self.app.session, *arguments))

    wait = staticmethod(wait_until)

    def resize(self, width, height):
        self.window.resize(width, height)
        QApplication.processEvents()

    def card(self, pile, count=1):
        """A point on the strip of the card `count` from the end. Piles count from 1."""
        layout = self.board.resting_layout
        if self.app.session.activity.allows(Command.MOVE):
            layout = lay_out(self.game.position, layout.grid)
        box = layout.tail_box(pile - 1, count)
        return self._in_window(box.x + box.width / 2, box.y + 1)

    def stock(self):
        box = self.board.resting_layout.stock_box()
        return self._in_window(box.x + box.width / 2, box.y + box.height / 2)

    def hover(self, point):
        QTest.mouseMove(self.window.windowHandle(), point)

    def press(self, point, button=LEFT):
        # The delay only sets the event's time: a second has passed, so this is a click of its own.
        QTest.mousePress(self.window.windowHandle(), button, PLAIN, point, 1000)

    def release(self, point, button=LEFT):
        QTest.mouseRelease(self.window.windowHandle(), button, PLAIN, point)

    def click(self, point):
        self.press(point)
        self.release(point)

    def double_click(self, point):
        QTest.mouseMove(self.window.windowHandle(), point, 1000)
        QTest.mouseDClick(self.window.windowHandle(), LEFT, PLAIN, point)

    def drag(self, start, end):
        self.press(start)
        self.hover((start + end) / 2)
        self.hover(end)
        self.release(end)

    def play(self, *actions):
        for action in actions:
            if action == DEAL:
                self.click(self.stock())
            else:
                self.drag(self.card(action.source + 1, action.count), self.card(action.target + 1))

    def keys(self, *keys):
        for key in keys:
            top = QApplication.activePopupWidget() or self.dialog or self.window
            if not top.isActiveWindow():
                top.activateWindow()
                QApplication.processEvents()
            QTest.keySequence(top.windowHandle(), QKeySequence(key))

    def button(self, text):
        """The visible one with this text, in the dialog if one is open."""
        QApplication.processEvents()
        (button,) = [
            button
            for button in (self.dialog or self.window).findChildren(QAbstractButton)
            if button.isVisible() and button.text().replace("&", "") == text
        ]
        return button

    def push(self, text):
        button = self.button(text)
        # A change takes a turn of the event loop for each layout that it passes through.
        for _ in range(4):
            QApplication.processEvents()
        self.click_on_screen(button.mapToGlobal(button.rect().center()))

    def click_on_screen(self, point, milliseconds_later=1000):
        top = QApplication.activePopupWidget() or self.dialog or self.window
        handle, point = top.windowHandle(), top.mapFromGlobal(point)
        QTest.mousePress(handle, LEFT, PLAIN, point, milliseconds_later)
        QTest.mouseRelease(handle, LEFT, PLAIN, point, 1)

    def check_settled_cards(self):
        """Every card stands, faces and stacks as the layout function says."""
        self.wait(lambda: not self.board.busy)
        board = self.board
        if self.app.session.activity.allows(Command.MOVE):
            assert board.resting_layout.position == self.game.position
        resting = board.resting_layout
        expected = lay_out(resting.position, resting.grid, board.table.fan).places
        assert board.cards.items.keys() == expected.keys()
        assert len(set(board.cards.items.values())) == len(expected)
        for slot, place in expected.items():
            item = board.cards.items[slot]
            # Qt skips a move that is within rounding error, as the last of a glide can be.
            where = (round(item.x(), 6), round(item.y(), 6), item.zValue())
            assert where == (round(place.x, 6), round(place.y, 6), place.z)
            assert item.isVisible() != place.buried
            if not place.buried:
                face = board.sprites.get(
                    place.card if place.face_up else None, item.shaded and place.face_up, item.strip
                )
                assert item.pixmap().cacheKey() == face.cacheKey()
                assert item.transform().isIdentity()

    def check_screen(self):
        """What was painted bit by bit is what a fresh painting gives."""
        # An answer from another thread may be one frame from the screen. Stale paint stays.
        stale = self._screen_difference() and self._screen_difference()
        assert not stale, f"stale paint in {stale}"

    def picture_of_board(self):
        return as_image(self.window.grab(self.board.geometry()))

    def _screen_difference(self):
        if self.shows_win and self.screen.moving:
            self.screen.skip()
        self.wait(lambda: self.board.still)
        for _ in range(3):
            QApplication.processEvents()
        area = self.board.geometry()
        shown = self.window.screen().grabWindow(self.window.winId(), *area.getRect())
        difference = ImageChops.difference(as_image(shown), self.picture_of_board())
        # A gradient that is painted in parts can round a pixel the other way.
        box = difference.point(lambda level: level > 1).getbbox()
        return box and f"{box}, off by {difference.getextrema()}"

    def _in_window(self, x, y):
        return self.board.mapTo(self.window, QPoint(round(x), round(y)))
