"""What the game has to tell the player: its latest notice, and that it cannot save."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from spiderqt.engine.actions import Action, Move
from spiderqt.engine.rules import PILES
from spiderqt.i18n import tr
from spiderqt.play.events import Notice, Notices
from spiderqt.play.upkeep import Upkeep
from spiderqt.ui.board import accessibility
from spiderqt.ui.board.board import Board
from spiderqt.ui.board.grid import Box, Margins
from spiderqt.ui.board.layout import Layout
from spiderqt.ui.board.spaces import MARGIN, is_free, nearest_free, taken
from spiderqt.ui.widgets import enlarged

if TYPE_CHECKING:
    from spiderqt.ui.panel import Panel

# For the usual size of text, from the easiest to read.
_WIDTHS = (480, 640, 380, 900, 1200, 300)


class Banner(QObject):
    """A notice covers no card, and disturbs the table as little as it can.

    It lies on bare cloth, near the cards that it is about. If there is none, long piles tighten
    above it. If they could not be read so, it goes beside a smaller table.
    """

    def __init__(self, board: Board, notices: Notices) -> None:
        super().__init__(board)
        self._board = board
        self._notices = notices
        self._shown: Notice | None = None
        self._spoken = ""
        self._place: Box | None = None
        self._margins: Margins | None = None
        self._is_placing = False
        board.resized.connect(self._place_afresh)
        board.rearranged.connect(self._fit)
        notices.changed.connect(self._follow)

    @property
    def text(self) -> str:
        notice = self._notices.shown
        return "\n".join(filter(None, (notice.title, notice.text, notice.remark))) if notice else ""

    @cached_property
    def panel(self) -> Panel:
        from spiderqt.ui.panel import Panel

        panel = Panel(self._board, self._notices.close)
        panel.changed.connect(self._fit)
        return panel

    def _follow(self) -> None:
        before, notice = self._shown, self._notices.shown
        self._shown = None
        self._mark(before, notice)
        self._speak(notice.mark if notice else None)
        if notice:
            self.panel.say(notice.title, notice.text, notice.remark)
            choices = {each: partial(self._notices.choose, each) for each in notice.choices}
            self.panel.offer(choices, notice.default)
            self._shown = notice
            self._fit()
        elif before:
            if (focused := QApplication.focusWidget()) and self.panel.isAncestorOf(focused):
                self._board.setFocus()
            self.panel.hide()
            self._place = self._margins = None
            self._board.reserve(self, None)

    def _mark(self, before: Notice | None, notice: Notice | None) -> None:
        board = self._board
        if before and before.mark:
            board.mark(hint=None)
        if before and before.cards:
            board.mark(named=())
        if notice and notice.mark:
            board.catch_up()
            board.callout.hide()
            board.mark(hint=notice.mark, blocked=False)
        if notice and notice.cards:
            board.mark(named=notice.cards)

    def _speak(self, mark: Action | None) -> None:
        if self.text and self.text != self._spoken:
            spoken = [self.text]
            if isinstance(mark, Move):
                piles = {"source": mark.source + 1, "target": mark.target + 1}
                spoken.append(tr("From pile {source} to pile {target}.", **piles))
            accessibility.announce(self._board, "\n".join(spoken))
        self._spoken = self.text

    def _place_afresh(self) -> None:
        self._place = self._margins = None
        self._fit()

    def _fit(self) -> None:
        if self._shown and not self._is_placing:
            self._is_placing = True
            self._place, self._margins = self._choose_place(self._shown)
            self._board.reserve(self, self._margins)
            self.panel.set_place(QRectF(*self._place).toRect())
            self._is_placing = False

    def _choose_place(self, notice: Notice) -> tuple[Box, Margins | None]:
        """Once the table has made room it stays so, or it would change its shape at every step."""
        board, panel = self._board, self.panel
        layout = board.layout_if(self, None)
        room = Box(0, 0, board.width() - layout.grid.margins.right, layout.grid.height)
        if not self._margins and (place := self._on_cloth(notice, layout, room)):
            return place, None
        left = layout.grid.pile_x(0)
        width = layout.grid.pile_x(PILES - 1) + layout.grid.card_width - left
        height = min(panel.heightForWidth(width), round(room.height) // 2)
        foot = Margins(foot=height + 2 * MARGIN)
        tightened = board.layout_if(self, foot)
        fits = not any(map(tightened.is_cramped, range(PILES)))
        side = 0 if layout.grid.margins.right else panel.width_beside_table()
        is_beside = bool(self._margins and self._margins.right)
        if side and (is_beside or not fits):
            height = min(panel.heightForWidth(side), round(room.height) - 2 * MARGIN)
            return Box(room.right - side - MARGIN, MARGIN, side, height), Margins(side + MARGIN)
        return Box(left, room.bottom - height - MARGIN, width, height), foot

    def _on_cloth(self, notice: Notice, layout: Layout, room: Box) -> Box | None:
        obstacles = list(taken(layout, notice.mark))
        if old := self._place:
            # The buttons stay under the pointer while the words change.
            height = self.panel.heightForWidth(round(old.width))
            kept = old._replace(y=old.bottom - height, height=height)
            is_wide_enough = old.width >= min(self.panel.natural_width(), enlarged(_WIDTHS[-1]))
            if is_wide_enough and is_free(kept, room, obstacles):
                return kept
        # Rather with room for the piles above it to grow, so that it need not move again.
        growth = layout.grid.card_height * 0.6
        roomy = [box._replace(height=box.height + growth) for box in obstacles]
        for clear_of in (roomy, obstacles):
            for wanted in self._wanted(notice, layout, room):
                if place := nearest_free(wanted, room, clear_of):
                    return place
        return None

    def _wanted(self, notice: Notice, layout: Layout, room: Box) -> Iterator[Box]:
        """Under the cards that it is about, or else in the middle of the foot."""
        piles = {pile for pile, _ in notice.cards}
        if isinstance(notice.mark, Move):
            piles |= {notice.mark.source, notice.mark.target}
        boxes = [layout.tail_box(pile) for pile in piles]
        if notice.mark and not boxes:
            boxes = [layout.stock_box()]
        widths, unwrapped = [enlarged(usual) for usual in _WIDTHS], self.panel.natural_width()
        # A title heads a series of steps, so it keeps room for words and buttons that change.
        if not notice.title:
            widths = [min(width, unwrapped) for width in widths]
        if widths[0] < unwrapped <= widths[1]:
            widths.insert(0, unwrapped)
        for width in widths:
            height = self.panel.heightForWidth(width)
            middle, top = room.width / 2, room.bottom - height - 3 * MARGIN
            if boxes:
                middle = sum(box.x + box.width / 2 for box in boxes) / len(boxes)
                top = max(box.bottom for box in boxes) + MARGIN
            yield Box(middle - width / 2, top, width, height)


class SavingWarning(QLabel):
    def __init__(self, upkeep: Upkeep, parent: QWidget) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setObjectName("warning")
        self._upkeep = upkeep
        self._show_problem()
        upkeep.problem_changed.connect(self._show_problem)

    def _show_problem(self) -> None:
        if cause := self._upkeep.problem:
            self.setText(
                tr("Not saving. {cause} You can play on; saving resumes when it can.", cause=cause)
            )
            accessibility.announce(self, self.text())
        self.setVisible(cause is not None)
