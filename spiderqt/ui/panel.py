"""Words and a few buttons, on a card that lies on the table. Notices and screens are made of it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QRect, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QStyle,
    QStyleOptionButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from spiderqt.i18n import tr
from spiderqt.ui import assets
from spiderqt.ui.board.board import Board
from spiderqt.ui.board.spaces import MARGIN
from spiderqt.ui.plates import Plate
from spiderqt.ui.widgets import column, enlarged, label

Offers = Mapping[str, Callable[[], object] | None]
"""What each button says, and what it does. One with None is shown, but cannot be pressed."""

_PADDING = 16
_GAP = 7
_LINE_GAP = 5
# In pixels, at the usual size of text.
_SIDE_WIDTH = 380
_LEAST_SIDE_WIDTH = 235
_LEAST_WORDS_BESIDE_BUTTONS = 380
_WIDE = 1.4
"""How many times its height a board must be for a panel to go beside the table."""


class Panel(Plate):
    """From the top: a heading, a title, a text, three `sections`, `extras`, a remark and buttons.

    Whoever owns it gives it a size, by `heightForWidth`. If that is too small, the words scroll.
    """

    changed = Signal()
    """It may need another size."""

    def __init__(self, board: Board, close: Callable[[], object] | None = None) -> None:
        super().__init__(board)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()
        self.board = board
        self.heading = label(name="caption", wrap=True)
        self.title = label(name="title", wrap=True)
        self.text = label(name="large", wrap=True)
        self.remark = label(name="caption", wrap=True)
        self.sections = [column(spacing=1) for _ in range(3)]
        self.in_columns = False
        """Whether the sections stand side by side when it is wide enough, to need less height."""
        self.extras = QVBoxLayout()
        self.buttons: list[QPushButton] = []
        self._offers: Offers = {}
        self._words = QWidget()
        first, second, third = self.sections
        self._lines = column(
            column(self.heading, self.title, self.text, first, None, spacing=_LINE_GAP),
            column(second, None),
            column(third, self.extras, self.remark, None, spacing=_LINE_GAP),
        )
        self._words.setLayout(self._lines)
        self.scroller = QScrollArea(self, widgetResizable=True)
        self.scroller.setFrameShape(QFrame.Shape.NoFrame)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.scroller.setWidget(self._words)
        for cover in (self._words, self.scroller.viewport()):
            cover.setAutoFillBackground(False)
        self.scroller.viewport().installEventFilter(self)
        self._cross = QToolButton(self)
        self._cross.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._cross.setHidden(close is None)
        self._cross.setObjectName("cross")
        self._cross.setIcon(assets.icon("close"))
        self._cross.setText(tr("Close"))
        self._cross.setToolTip(tr("Close"))
        if close:
            self._cross.clicked.connect(lambda: close())
        self.say("", "")

    def say(self, title: str, text: str, remark: str = "", heading: str = "") -> None:
        parts = (self.heading, self.title, self.text, self.remark)
        for part, words in zip(parts, (heading, title, text, remark), strict=True):
            part.setText(unbroken(words))
            part.setVisible(bool(words))
        for layout in self._words.findChildren(QLayout):
            layout.invalidate()
        self.changed.emit()

    def offer(self, offers: Offers, primary: int | None = 0) -> None:
        """A button that keeps its caption keeps the keyboard's focus."""
        old = {each.text(): each for each in self.buttons}
        self._offers, self.buttons = offers, []
        for index, (caption, act) in enumerate(offers.items()):
            each = old.pop(caption, None) or _Button(caption, self, partial(self._choose, caption))
            if each.hasFocus() and not act:
                self._take_focus_back()
            each.setEnabled(act is not None)
            each.setObjectName("primary" if index == primary else "")
            each.style().polish(each)
            each.show()
            if self.buttons:
                self.setTabOrder(self.buttons[-1], each)
            self.buttons.append(each)
        for each in old.values():
            if each.hasFocus():
                self._take_focus_back()
            each.hide()
            each.deleteLater()
        self.changed.emit()

    def width_beside_table(self) -> int:
        """0 if the window is too narrow for that, as the cards would become too small."""
        board = self.board
        width = min(board.table.widest_margin() - MARGIN, enlarged(_SIDE_WIDTH))
        is_wide = board.width() >= _WIDE * board.height()
        return width if is_wide and width >= enlarged(_LEAST_SIDE_WIDTH) else 0

    def natural_width(self) -> int:
        """With nothing wrapped."""
        self.ensurePolished()
        labels = (self.heading, self.title, self.text, self.remark)
        words = max(_unwrapped_width(each) for each in labels) + self._cross_size + 2
        return max(words, _row_width(self.buttons)) + 2 * _PADDING

    def heightForWidth(self, width: int) -> int:
        return self._arrange(width, None)[0]

    def set_place(self, place: QRect) -> None:
        self.setGeometry(place)
        self._lay_out()
        self.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.changed.emit()
        return False

    def keep_focus_on(self, widget: QWidget) -> None:
        """After a click on the panel, the keyboard goes to this one, and not to the board."""
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocusProxy(widget)

    def _take_focus_back(self) -> None:
        (self.focusProxy() or self.board).setFocus()

    def _choose(self, caption: str) -> None:
        if act := self._offers.get(caption):
            act()

    @property
    def _cross_size(self) -> int:
        return 0 if self._cross.isHidden() else self._cross.sizeHint().width()

    def _lay_out(self) -> None:
        needed, words, places = self._arrange(self.width(), self.height())
        # Left to itself, a scroll bar would narrow the words until they needed it.
        policy = Qt.ScrollBarPolicy
        self.scroller.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOff if needed <= self.height() else policy.ScrollBarAsNeeded
        )
        self.scroller.setGeometry(words)
        for each, place in zip(self.buttons, places, strict=True):
            each.setGeometry(place)
        size, ink = self._cross_size, self.palette().text().color().name()
        self._cross.setGeometry(self.width() - size - 9, 9, size, size)
        self._cross.setIcon(assets.icon("close", ink, enlarged(assets.BUTTON_ICON)))

    def _arrange(self, width: int, height: int | None) -> tuple[int, QRect, list[QRect]]:
        """The height that it needs, and the places of the words and of each button."""
        self.ensurePolished()
        inner, row = width - 2 * _PADDING, _row_width(self.buttons)
        corner = max(self._cross_size - _GAP, 0)
        is_spread = self.in_columns and inner >= enlarged(3 * _LEAST_SIDE_WIDTH)
        self._spread_words(is_spread)
        at_right = inner - corner - row >= enlarged(_LEAST_WORDS_BESIDE_BUTTONS)
        side_by_side = at_right and not is_spread
        places = _flow(self.buttons, row if at_right else inner)
        buttons = places[-1].bottom() + 1 if places else 0
        across = inner - corner - (row + _PADDING if side_by_side and places else 0)
        words = max(self._lines.totalHeightForWidth(across), self._lines.minimumSize().height())
        under = 0 if side_by_side or not places else buttons + 2 * _GAP
        needed = max(words + under, buttons) + 2 * _PADDING - 2
        bottom = (height or needed) - _PADDING + 1
        left = _PADDING + (inner - corner - row if at_right else 0)
        area = QRect(_PADDING, _PADDING - 1, across, bottom - under - _PADDING + 1)
        return needed, area, [place.translated(left, bottom - buttons) for place in places]

    def _spread_words(self, across: bool) -> None:
        ways, lines = QBoxLayout.Direction, self._lines
        direction = ways.LeftToRight if across else ways.TopToBottom
        spacing, shares = (2 * _PADDING, (3, 4, 4)) if across else (_LINE_GAP, (0, 0, 1))
        # Each change asks for a new layout, which would come back here.
        if (lines.direction(), lines.spacing()) != (direction, spacing):
            lines.setDirection(direction)
            lines.setSpacing(spacing)
            for index, share in enumerate(shares):
                lines.setStretch(index, share)


class _Button(QPushButton):
    """Takes two lines when one is too wide. A click leaves the keyboard with the board."""

    def __init__(self, caption: str, parent: QWidget, clicked: Callable[[], object]) -> None:
        super().__init__(caption, parent, autoDefault=True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: clicked())

    def heightForWidth(self, width: int) -> int:
        size = self.sizeHint()
        return size.height() + self.fontMetrics().lineSpacing() * (width < size.width())

    def minimumSizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        saved = metrics.horizontalAdvance(self.text()) - metrics.size(0, self._two_lines).width()
        return self.sizeHint() - QSize(saved, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        # Only `primary` stands out, whichever button Enter would press.
        option.features = QStyleOptionButton.ButtonFeature.None_
        if self.width() < self.sizeHint().width():
            option.text = self._two_lines
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButton, option, painter, self)

    @property
    def _two_lines(self) -> str:
        text = self.text()
        spaces = [index for index, letter in enumerate(text) if letter == " "]
        middle = min(spaces, key=lambda index: abs(2 * index - len(text)), default=len(text) // 2)
        return f"{text[:middle]}\n{text[middle:].lstrip()}"


def unbroken(text: str) -> str:
    """No line may break within "(pile 3)", or leave a heading's last number by itself."""
    return re.sub(r" (?=\d+(?:\)|$))", "\u00a0", text)


def _unwrapped_width(text: QLabel) -> int:
    return text.fontMetrics().size(0, text.text()).width()


def _row_width(buttons: Sequence[QPushButton]) -> int:
    return max(sum(each.sizeHint().width() + _GAP for each in buttons) - _GAP, 0)


def _flow(buttons: Sequence[QPushButton], width: int) -> list[QRect]:
    """In rows that each fill the width."""
    rows: list[list[QPushButton]] = []
    for each in buttons:
        if not rows or _row_width([*rows[-1], each]) > width:
            rows.append([])
        rows[-1].append(each)
    places, y = [], 0
    for row in rows:
        x, spare = 0, (width - _row_width(row)) // len(row)
        height = max(each.heightForWidth(width) for each in row)
        for each in row:
            places.append(QRect(x, y, each.sizeHint().width() + spare, height))
            x += places[-1].width() + _GAP
        y += height + _GAP
    return places
