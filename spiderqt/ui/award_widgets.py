"""Small pieces that the awards, the calendar and the statistics share."""

from __future__ import annotations

from datetime import date

from PySide6.QtCore import QDate, QLocale, QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from spiderqt.i18n import tr
from spiderqt.ui import assets

_BAR_HEIGHT = 8


class Emblem(QLabel):
    """A crown, a medal or a star. One that is not yet earned is a faint shape."""

    def __init__(self, size: int, name: str = "", earned: bool = True) -> None:
        super().__init__()
        self._size = size
        self.setFixedSize(size, size)
        self.show_emblem(name, earned)

    def show_emblem(self, name: str, earned: bool = True) -> None:
        self.name, self.earned = name, earned
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.name:
            with QPainter(self) as painter:
                painter.setOpacity(1 if self.earned else 0.3)
                mode = QIcon.Mode.Normal if self.earned else QIcon.Mode.Disabled
                assets.icon(self.name, size=self._size).paint(painter, self.rect(), mode=mode)


class Meter(QWidget):
    """A slim bar. It has no text, as a figure always stands beside it."""

    def __init__(self, share: float = 0) -> None:
        super().__init__()
        self._share = share
        self.setFixedHeight(_BAR_HEIGHT)
        self.setMinimumWidth(40)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_share(self, share: float) -> None:
        self._share = share
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, radius = self.palette(), _BAR_HEIGHT / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for brush, share in ((palette.mid(), 1.0), (palette.highlight(), self._share)):
                if share:
                    painter.setBrush(brush)
                    width = max(self.width() * share, _BAR_HEIGHT)
                    painter.drawRoundedRect(QRectF(0, 0, width, _BAR_HEIGHT), radius, radius)


def qt_date(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


def day_text(day: str) -> str:
    """From ISO 8601, with or without a time."""
    when = QDate.fromString(str(day)[:10], Qt.DateFormat.ISODate)
    return QLocale().toString(when, tr("d MMM yyyy"))


def per_cent(share: float) -> str:
    return tr("{number}%", number=round(100 * share))
