"""Learn: the next thing to do, the course, the puzzles, what is due, and the habits."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QAbstractButton, QPushButton, QSizePolicy, QWidget

from spiderqt.engine.game import now
from spiderqt.i18n import tr
from spiderqt.learn.course import CHAPTERS, LESSONS, Lesson
from spiderqt.learn.record import LESSON
from spiderqt.play.tasks import Call
from spiderqt.review.habits import Insights, stored_reviews
from spiderqt.ui import assets
from spiderqt.ui.board.board import Board
from spiderqt.ui.board.drawing import round_pen
from spiderqt.ui.board.sprites import Sprites
from spiderqt.ui.chrome import ON_GOLD
from spiderqt.ui.figures import Meter
from spiderqt.ui.plates import FeltDialog, plate
from spiderqt.ui.qt_app import QtApp
from spiderqt.ui.widgets import (
    Columns,
    Page,
    button,
    close_button,
    column,
    enlarged,
    fit_to_screen,
    label,
    row,
)

_PICTURE = QSize(140, 72)
_CARD_WIDTH = 24
_PILES_PICTURED = 5
_INSET = 6
_RATINGS_DRAWN = 100


class LearnDialog(FeltDialog):
    def __init__(self, parent: QWidget, app: QtApp, board: Board, open_habits: Call) -> None:
        super().__init__(parent, tr("Learn"))
        self._app, self._trainer, self._table = app, app.trainer, board
        due = len(self._trainer.due())
        suggestion = self._trainer.suggestion(any_due=due > 0)
        self.next = self._button(*suggestion, primary=True)
        self.next.setDefault(True)
        self.next.setStyleSheet(f"font-size: {self.font().pointSizeF() * 1.3}pt; padding: 9px 22px")
        self.next.setIcon(assets.icon("play", ON_GOLD, size := enlarged(24)))
        self.next.setIconSize(QSize(size, size))
        puzzles = self._puzzles(are_suggested=suggestion.begin == self._trainer.begin_puzzle)
        side = column(puzzles, self._due(due), self._habits(open_habits), None, spacing=10)
        layout = row(self._course(), side, spacing=14)
        layout.setStretch(0, 7)
        layout.setStretch(1, 3)
        page = QWidget()
        page.setLayout(layout)
        # As wide as the page, it would pass for a title.
        self.lines.addWidget(self.next, alignment=Qt.AlignmentFlag.AlignLeft)
        self.lines.addWidget(Page(page), stretch=1)
        self.lines.addWidget(close_button(self))
        fit_to_screen(self, 1060, 680)
        self.next.setFocus()

    def _course(self) -> QWidget:
        done, deck = self._trainer.record.done(LESSON), self._table.deck
        width = enlarged(_CARD_WIDTH)
        sprites = Sprites(deck, width, round(width * deck.aspect), self.devicePixelRatioF())
        self.tiles = {
            each.key: LessonTile(each, each.key in done, self._table, sprites) for each in LESSONS
        }
        parts = []
        for chapter in CHAPTERS:
            for lesson in chapter.lessons:
                begin = partial(self._trainer.begin_lesson, lesson)
                self.tiles[lesson.key].clicked.connect(lambda _=False, b=begin: self._leave_for(b))
            tiles = [self.tiles[lesson.key] for lesson in chapter.lessons]
            spare = [QWidget() for _ in range(4 - len(tiles))]
            parts += [label(chapter.title, "title"), Columns(*tiles, *spare, gap=8)]
        count = sum(each.key in done for each in LESSONS)
        text = tr("Lessons done: {done} of {count}", done=count, count=len(LESSONS))
        return plate(row(label(text), Meter(count / len(LESSONS))), *parts, None)

    def _puzzles(self, are_suggested: bool) -> QWidget:
        trainer, standing = self._trainer, self._trainer.record.standing()
        parts: list[QWidget] = [
            label(tr("Short tasks from real games, chosen to suit you."), wrap=True)
        ]
        if standing.tried:
            parts = [label(tr("Your rating: {rating}", rating=standing.rating), "large", wrap=True)]
        if standing.ratings[2:]:
            parts.append(RatingCurve([each.value for each in standing.ratings[-_RATINGS_DRAWN:]]))
        if standing.themes[1:]:
            best, worst = standing.themes[-1].caption, standing.themes[0].caption
            parts.append(label(tr("Strongest: {theme}", theme=best), wrap=True))
            parts.append(label(tr("Weakest: {theme}", theme=worst), wrap=True))
        if not are_suggested:
            parts.append(self._button(tr("Next Puzzle"), trainer.begin_puzzle))
        return plate(
            *parts,
            self._button(tr("Daily Puzzle"), lambda: trainer.begin_daily_puzzle(now().date())),
            title=tr("Puzzles"),
        )

    def _due(self, count: int) -> QWidget:
        self.practise = self._button(tr("Practise"), self._trainer.begin_due)
        self.practise.setEnabled(count > 0)
        text = tr("Missed puzzles and mistakes that are due: {count}", count=count)
        if not count:
            text = tr("Nothing is due. Missed puzzles and mistakes come back here.")
        self.practise.setAccessibleDescription(text)
        return plate(label(text, wrap=True), self.practise, title=tr("Second chances"))

    def _habits(self, open_habits: Call) -> QWidget:
        text = tr("What do I keep doing wrong?")
        for habit in Insights.of(stored_reviews(self._app.store)[0]).recurring[:1]:
            text = tr("The costliest: {habit}", habit=habit.theme.habit)
        return plate(
            label(text, wrap=True), self._button(tr("My Habits…"), open_habits), title=tr("Habits")
        )

    def _button(self, caption: str, begin: Call, primary: bool = False) -> QPushButton:
        return button(caption, partial(self._leave_for, begin), primary)

    def _leave_for(self, begin: Call) -> None:
        self.accept()
        begin()


class LessonTile(QAbstractButton):
    """A corner of the lesson's first table, over its title."""

    def __init__(self, lesson: Lesson, is_done: bool, board: Board, sprites: Sprites) -> None:
        super().__init__()
        self._lesson, self._is_done, self._board, self._sprites = lesson, is_done, board, sprites
        self._piles = lesson.first_table.piles[:_PILES_PICTURED]
        self.setText(lesson.title)
        self.setAccessibleDescription(tr("Done") if is_done else "")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def minimumSizeHint(self) -> QSize:
        width, metrics = enlarged(_PICTURE.width()), self.fontMetrics()
        title = metrics.boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, self.text()).size()
        height = enlarged(_PICTURE.height()) + title.height() + 2 * _INSET
        return QSize(max(width, title.width()), height)

    sizeHint = minimumSizeHint

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        picture = QRectF(QPointF(), QSizeF(self.width(), enlarged(_PICTURE.height())))
        picture.adjust(2, 2, -2, 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_table(painter, picture)
            if self.hasFocus() or self.underMouse():
                painter.setPen(round_pen(self.palette().highlight().color(), 3))
                painter.drawRoundedRect(picture, _INSET, _INSET)
            if self._is_done:
                size = enlarged(30)
                place = QRectF(picture.right() - size - 2, picture.bottom() - size - 2, size, size)
                assets.icon("done", size=size).paint(painter, place.toRect())
            painter.setPen(self.palette().text().color())
            below = QRectF(self.rect()).adjusted(0, picture.bottom() + 2, 0, 0)
            painter.drawText(
                below, Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap, self.text()
            )

    def _paint_table(self, painter: QPainter, picture: QRectF) -> None:
        sprites, outline = self._sprites, QPainterPath()
        outline.addRoundedRect(picture, _INSET, _INSET)
        painter.save()
        painter.setClipPath(outline)
        self._board.felt.paint(painter, picture)
        across = (picture.width() - _INSET) / len(self._piles)
        for number, pile in enumerate(self._piles):
            at = picture.topLeft() + QPointF(
                (number + 0.5) * across + (_INSET - sprites.width) / 2, 5
            )
            for card in (*[None] * min(len(pile.down), 3), *pile.up[-3:]):
                painter.drawPixmap(at + sprites.offset, sprites.get(card))
                at += QPointF(0, sprites.width * (0.42 if card else 0.1))
        painter.restore()


class RatingCurve(QWidget):
    """The figure beside it says where it ends, so it has no scale."""

    def __init__(self, ratings: Sequence[float]) -> None:
        super().__init__()
        self._ratings = ratings
        self.setFixedHeight(enlarged(44))

    def paintEvent(self, event: QPaintEvent) -> None:
        ratings, plot = self._ratings, QRectF(self.rect()).adjusted(4, 4, -4, -4)
        low, span = min(ratings), max(max(ratings) - min(ratings), 100)
        points = [
            QPointF(
                plot.left() + plot.width() * number / (len(ratings) - 1),
                plot.bottom() - plot.height() * (rating - low) / span,
            )
            for number, rating in enumerate(ratings)
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(self.palette().highlight(), 2.5))
            painter.drawPolyline(QPolygonF(points))
            painter.setBrush(self.palette().highlight())
            painter.drawEllipse(points[-1], 2.5, 2.5)
