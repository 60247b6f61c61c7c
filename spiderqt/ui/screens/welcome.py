"""The first launch's one card: suits, print and the stock's side, and a lesson for a beginner."""

from __future__ import annotations

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLayout

from spiderqt.engine.cards import Card, Suit
from spiderqt.i18n import tr
from spiderqt.play.activities import Welcome
from spiderqt.ui.board.deck import Deck
from spiderqt.ui.options import PICTURE, Option, Options, level_options, picture_of
from spiderqt.ui.screens.screen import Overlay
from spiderqt.ui.widgets import button, centred, column, row
from spiderqt.ui.window import Window

_LARGE_PRINT = "large-print"
_TEXT_WITH_LARGE_PRINT = 140
_SHADE = QColor(0, 0, 0, 70)


class WelcomeScreen(Overlay):
    """The table behind it shows each choice. Escape, or a click beside the card, closes it."""

    def __init__(self, window: Window, welcome: Welcome) -> None:
        super().__init__(window.board)
        self._app = app = window.app
        self._tutorial = window.commands.tutorial
        self.levels = Options(tr("Suits"), level_options(self.board), app.games.suits)
        prints = [
            Option(theme, caption, self._picture_of_print(theme))
            for theme, caption in (("", tr("Ordinary")), (_LARGE_PRINT, tr("Large Print")))
        ]
        sides = [
            Option(side, caption, self._picture_of_stock(side))
            for side, caption in (("left", tr("Upper left")), ("right", tr("Upper right")))
        ]
        self._print = Options(tr("Cards"), prints, "")
        self._stock = Options(tr("Stock"), sides, "left")
        self._print.changed.connect(lambda: app.settings.prefer(theme=self._print.chosen))
        self._stock.changed.connect(lambda: app.settings.prefer(stock=self._stock.chosen))
        beginner = button(tr("Teach Me the Rules"), self._teach)
        player = button(tr("Play"), self._play, primary=True)
        for each in (beginner, player):
            each.setAutoDefault(True)

        def titled(options: Options[int] | Options[str]) -> QLayout:
            return column(centred(options.accessibleName(), "figure"), options, spacing=3)

        self.lines.addWidget(centred(tr("Welcome to Spider"), "headline"))
        self.lines.addLayout(row(None, titled(self.levels), None))
        self.lines.addLayout(row(titled(self._print), titled(self._stock), spacing=28))
        self.lines.addSpacing(4)
        self.lines.addLayout(row(beginner, player, spacing=28))
        self.panel.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.panel.setAccessibleName(tr("Welcome to Spider"))
        self.cover()
        player.setFocus()

    def _picture_of_print(self, theme: str) -> QPixmap:
        cards = [(Card(9, Suit.SPADES), 16, 5), (Card(8, Suit.HEARTS), 16, 36)]
        return picture_of(self.board, Deck(self._app.plugins.theme(theme or None)), 100, cards)

    def _picture_of_stock(self, side: str) -> QPixmap:
        width, step = 21, 24
        stock_x, first_x = (8, 55) if side == "left" else (PICTURE.width() - width - 8, 8)
        stock = [(None, stock_x, 6 + 5 * depth) for depth in range(4)]
        piles = [(Card(2 + 2 * pile, Suit.SPADES), first_x + step * pile, 6) for pile in range(3)]
        return picture_of(self.board, self.board.deck, width, [*stock, *piles])

    def _play(self) -> None:
        app, suits = self._app, self.levels.chosen
        if self._print.chosen == _LARGE_PRINT:
            app.settings.prefer(text_size=max(_TEXT_WITH_LARGE_PRINT, app.preferences.text_size))
        app.session.resume()
        if suits != app.games.suits:
            app.games.choose_level(suits)

    def _teach(self) -> None:
        self._play()
        # A deal that is still being found would end the lesson as it arrived.
        self._app.games.when_dealt(self._tutorial.trigger)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            event.accept()
            if event.type() == QEvent.Type.KeyPress:
                self._play()
            return True
        return super().event(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._play()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), _SHADE)


make_screen = WelcomeScreen
