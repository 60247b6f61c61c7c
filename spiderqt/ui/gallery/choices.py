"""One kind of art as a grid of pictures, which fills as decks are found and checked."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QBrush, QIcon, QImage, QPixmap, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from spiderqt.api import CardBack, CardTheme, TableTheme
from spiderqt.host.kinds import BACK, TABLE, THEME, Art, Kind
from spiderqt.i18n import tr
from spiderqt.ui import photograph
from spiderqt.ui.board.board import Board
from spiderqt.ui.board.deck import Deck, draw_back
from spiderqt.ui.board.drawing import blank, painting
from spiderqt.ui.board.felt import Felt, table_of
from spiderqt.ui.services import Services
from spiderqt.ui.theme_checks.previews import small_preview

_PICTURES = {THEME: QSize(150, 80), BACK: QSize(70, 98), TABLE: QSize(150, 80)}
_NAME = Qt.ItemDataRole.UserRole


class Choices(QListWidget):
    """Its object name is the preference that it sets. An empty name is what the deck brings."""

    refreshed = Signal()

    def __init__(self, services: Services, board: Board, kind: Kind[Any]) -> None:
        super().__init__()
        self.setObjectName(kind.name)
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setIconSize(_PICTURES[kind])
        self.setWordWrap(True)
        self.setProperty("gallery", True)
        self.chosen: Art | None = None
        self._services = services
        self._board = board
        self._kind = kind
        self._icons: dict[object, QIcon] = {}
        self._filling = False
        self.currentItemChanged.connect(self._choose)
        # The same one again tries a plugin that has failed once more.
        self.itemClicked.connect(self._choose)
        services.plugins.changed.connect(self._refresh)
        services.preferences_changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def _share_width(self) -> None:
        # The scroll bar's room is always left, or its coming would change the columns.
        room = self.width() - self.verticalScrollBar().sizeHint().width() - 4
        picture, line = self.iconSize(), self.fontMetrics().height()
        columns = max(room // max(picture.width() + 24, line * 6), 1)
        self.setGridSize(QSize(room // columns, picture.height() + 2 * line + 22))
        for row in range(self.count()):
            self.item(row).setSizeHint(self.gridSize() - QSize(4, 4))

    def _choose(self, item: QListWidgetItem | None) -> None:
        if self._filling or item is None:
            return
        name, host = item.data(_NAME), self._services.host
        if ref := host.catalogue.find(self._kind, name):
            host.clear_failures(ref.proxy.plugin)
        self._services.prefer(**{self._kind.name: name})

    def _offered(self) -> list[Art]:
        services, kind, theme = self._services, self._kind, self._board.deck.theme
        offered = [art for art in services.host.providers(kind) if services.plugins.is_usable(art)]
        own = tr("To Match the Faces")
        if kind is BACK:
            return [CardBack("", own, theme.art), *offered]
        if kind is TABLE:
            mine = photograph.table(services)
            return [replace(table_of(theme), title=own), *offered, *filter(None, [mine])]
        return offered

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        offered, first = self._offered(), not self.count()
        wanted = getattr(self._services.preferences, self._kind.name)
        if self._kind is THEME:
            wanted = self._board.deck.theme.name
        self._filling = True
        # Edited in place, so that the player keeps their place as more arrive.
        for row, art in enumerate(offered):
            if row == self.count() or self.item(row).data(_NAME) != art.name:
                self.insertItem(row, "")
            item = self.item(row)
            item.setData(_NAME, art.name)
            item.setText(art.title)
            item.setIcon(self._icon(art))
        while self.count() > len(offered):
            self.takeItem(len(offered))
        self._share_width()
        row = next((row for row, art in enumerate(offered) if art.name == wanted), 0)
        self.chosen = offered[row]
        if first or row != self.currentRow():
            self.setCurrentRow(row)
        self._filling = False
        self.refreshed.emit()

    def _icon(self, art: Art) -> QIcon:
        if art not in self._icons:
            picture = self._picture(art)
            self._icons[art] = QIcon(picture)
            # Or the chosen picture would be tinted.
            self._icons[art].addPixmap(picture, QIcon.Mode.Selected)
        return self._icons[art]

    def _picture(self, art: Art) -> QPixmap:
        pixmap = blank(QSizeF(self.iconSize()), self.devicePixelRatioF())
        rect = QRectF(0, 0, self.iconSize().width(), self.iconSize().height())
        with painting(pixmap) as painter:
            if isinstance(art, TableTheme):
                piece = blank(rect.size(), pixmap.devicePixelRatio())
                with painting(piece) as cloth:
                    Felt(art).paint(cloth, rect.adjusted(-60, -40, 60, 40))
                painter.setBrush(QBrush(piece.toImage()))
                painter.drawRoundedRect(rect, 8, 8)
            elif isinstance(art, CardTheme):
                painter.drawImage(rect, self._preview(art, pixmap.size()))
            elif art.name:
                draw_back(painter, art.art, rect)
            else:
                Deck(self._board.deck.theme).draw(painter, None, rect)
        return pixmap

    def _preview(self, theme: CardTheme, size: QSize) -> QImage:
        check = self._services.plugins.theme_checks.known(theme)
        # Only our own decks are offered before a worker has drawn them.
        image = QImage.fromData(check.preview if check and check.preview else small_preview(theme))
        return image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
