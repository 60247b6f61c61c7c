"""Draws a theme's cards at any size."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QTransform
from PySide6.QtSvg import QSvgRenderer

from spiderqt.api import CardBack, CardTheme
from spiderqt.engine.cards import Card
from spiderqt.files import describe_os_error
from spiderqt.host.failures import Failure
from spiderqt.host.themes import layouts
from spiderqt.i18n import tr
from spiderqt.ui import assets
from spiderqt.ui.board.picture import Picture

_LEAST_ASPECT, _MOST_ASPECT = 0.5, 2.5
_OUR_BACK = assets.FOLDER / "backs" / "web.svg"
_CORNER = 0.05
_SAMPLE = QSize(200, 280)
# Courts and tens cover too much of a card to tell whether it has paper of its own.
_SPARSE_CARD = layouts.FACES[1]
# A round card fills 79% of its square.
_LEAST_PAPER = 0.75
_IS_SOLID = bytes(alpha > 200 for alpha in range(256))


class BadTheme(Exception):
    pass


class Deck:
    def __init__(self, theme: CardTheme, back: CardBack | None = None) -> None:
        """`back` takes the place of the theme's own. Raises BadTheme."""
        self.theme, self.back = theme, back
        try:
            self._art = _Pictures(theme.art) if theme.art.is_dir() else _Sheet(theme.art)
        except Failure as error:
            raise BadTheme(str(error)) from error
        except OSError as error:
            raise BadTheme(describe_os_error(error)) from error
        size = self._art.size
        self.aspect = size.height() / size.width() if size.width() > 0 else 0
        if not _LEAST_ASPECT <= self.aspect <= _MOST_ASPECT:
            raise BadTheme(tr("Its cards are empty, or not shaped like cards."))
        self._back_file = back.art if back else None if self._art.has_back else _OUR_BACK

    def draw(self, painter: QPainter, card: Card | None, rect: QRectF) -> None:
        """None stands for the back."""
        if card is None and self._back_file:
            draw_back(painter, self._back_file, rect)
        else:
            self._art.draw(painter, card, rect)


def draw_back(painter: QPainter, file: Path, rect: QRectF) -> None:
    picture = Picture(file)
    _draw_card(painter, picture, rect, _crop(picture))


class _Sheet:
    def __init__(self, file: Path) -> None:
        if not file.is_file():
            raise Failure(tr("Its art, {file}, has gone.", file=file.name))
        self._renderer = QSvgRenderer(str(file))
        if not self._renderer.isValid():
            raise Failure(tr("{file} is not an SVG file that can be drawn.", file=file.name))
        self._elements = layouts.elements(self._renderer.elementExists)
        self.has_back = None in self._elements
        self.size = self._renderer.boundsOnElement(self._elements[layouts.FACES[0]]).size()

    def draw(self, painter: QPainter, card: Card | None, rect: QRectF) -> None:
        self._renderer.render(painter, self._elements[card], rect)


class _Pictures:
    """Each is read when it is drawn, as 53 large pictures would fill the memory."""

    def __init__(self, folder: Path) -> None:
        self._files = layouts.pictures(folder)
        self.has_back = None in self._files
        sample = Picture(self._files[_SPARSE_CARD])
        if sample.size.isEmpty():
            name = self._files[_SPARSE_CARD].name
            raise Failure(tr("{file} is damaged, or is not a picture that can be read.", file=name))
        crop = _crop(sample)
        self._has_paper = crop is not None
        whole, crop = sample.size, crop or QRectF(0, 0, 1, 1)
        self.size = QSizeF(whole.width() * crop.width(), whole.height() * crop.height())

    def draw(self, painter: QPainter, card: Card | None, rect: QRectF) -> None:
        picture = Picture(self._files[card])
        _draw_card(painter, picture, rect, _crop(picture) if self._has_paper or not card else None)


def _crop(picture: Picture) -> QRectF | None:
    """The card within any margin or shadow, in shares of the picture. None if it has no paper."""
    width, height = _SAMPLE.width(), _SAMPLE.height()
    alphas = picture.image(_SAMPLE).convertToFormat(QImage.Format.Format_Alpha8)
    solid = bytes(alphas.constBits()).translate(_IS_SOLID)
    rows = {y: row for y in range(height) if 1 in (row := solid[y * width : (y + 1) * width])}
    if not rows:
        return None
    left, right = min(r.find(1) for r in rows.values()), max(r.rfind(1) for r in rows.values())
    box = QRect(QPoint(left, min(rows)), QPoint(right, max(rows)))
    if box.height() < height / 4 or solid.count(1) < _LEAST_PAPER * box.width() * box.height():
        return None
    # A thin outline is too faint in the sample to count as solid.
    box = box.adjusted(-1, -1, 1, 1) & QRect(0, 0, width, height)
    return QTransform.fromScale(1 / width, 1 / height).mapRect(QRectF(box))


def _draw_card(painter: QPainter, picture: Picture, rect: QRectF, crop: QRectF | None) -> None:
    """With no `crop`, the whole picture goes on a white card."""
    radius = rect.width() * _CORNER
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if crop is None:
        line = rect.width() / 120
        painter.setPen(QPen(QColor("#9a9a9a"), line))
        painter.setBrush(Qt.GlobalColor.white)
        painter.drawRoundedRect(rect.adjusted(line, line, -line, -line), radius, radius)
        crop = QRectF(0, 0, 1, 1)
    # The painter's own scaling turns grainy when it shrinks by more than half.
    pixels = painter.deviceTransform().mapRect(rect).size()
    size = QSizeF(pixels.width() / crop.width(), pixels.height() / crop.height()).toSize()
    if not size.isEmpty():
        scale = rect.width() / pixels.width()
        left, top = round(crop.x() * size.width()), round(crop.y() * size.height())
        brush = QBrush(picture.image(size))
        brush.setTransform(
            QTransform(scale, 0, 0, scale, rect.x() - left * scale, rect.y() - top * scale)
        )
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(brush)
        painter.drawRoundedRect(rect, radius, radius)
    painter.restore()
