"""The help pages, which are Markdown files under resources/help/."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QDialog, QListWidget, QTextBrowser, QVBoxLayout, QWidget

from spiderqt.i18n import tr
from spiderqt.i18n.pages import translate_page
from spiderqt.ui import assets
from spiderqt.ui.board.deck import Deck
from spiderqt.ui.help.figures import draw_figure
from spiderqt.ui.widgets import button, close_button, fit_to_screen, row


class Page(QTextBrowser):
    def __init__(self, deck: Deck) -> None:
        super().__init__(openLinks=False)
        self._deck = deck
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * 1.2)
        self.document().setDefaultFont(font)
        self.document().setDocumentMargin(20)

    def show_text(self, markdown: str) -> None:
        self.setMarkdown(markdown)
        # Qt sets Markdown too tightly to read with ease.
        block = self.document().begin()
        while block.isValid():
            cursor, spacing = QTextCursor(block), block.blockFormat()
            margin = 4 if cursor.currentTable() or block.textList() else 8
            spacing.setTopMargin(18 if spacing.headingLevel() > 1 else margin)
            spacing.setBottomMargin(margin)
            cursor.setBlockFormat(spacing)
            block = block.next()

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        url = QUrl(name)
        if url.scheme() != "cards":
            return None
        recipe = QUrl.fromPercentEncoding(url.path().encode())
        return draw_figure(recipe, self._deck, self.devicePixelRatioF())


class HelpDialog(QDialog):
    def __init__(self, parent: QWidget, deck: Deck, begin_tutorial: Callable[[], object]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("SpiderQt Help"))
        files = sorted((assets.FOLDER / "help").glob("*.md"))
        pages = [translate_page(file.read_text(encoding="utf-8")) for file in files]
        self.page = Page(deck)
        self.contents = QListWidget()
        self.contents.setAccessibleName(tr("Contents"))
        self.contents.setSpacing(4)
        self.contents.addItems([page.partition("\n")[0].lstrip("# ") for page in pages])
        self.contents.setFixedWidth(self.contents.sizeHintForColumn(0) + 44)
        self.contents.currentRowChanged.connect(lambda index: self.page.show_text(pages[index]))
        tutorial = button(tr("Tutorial"), self.accept)
        tutorial.clicked.connect(lambda: begin_tutorial())
        layout = QVBoxLayout(self)
        layout.addLayout(row(self.contents, self.page))
        layout.addLayout(row(tutorial, None, close_button(self)))
        fit_to_screen(self, 1000, 680)
        self.contents.setCurrentRow(0)
        self.contents.setFocus()
