"""The menu beside New: a new game of another kind, which is then remembered."""

from __future__ import annotations

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from spiderqt.game.grades import DealKind
from spiderqt.i18n import tr
from spiderqt.ui.services import Services


class KindMenu(QMenu):
    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(tr("New Game of a Kind"), parent, toolTipsVisible=True)
        self._services = services
        self._group = QActionGroup(self)
        meanings = {
            DealKind.WINNABLE: tr("Proven winnable, and of any grade"),
            DealKind.RANDOM: tr("Any shuffle, with no promise"),
        }
        for kind in DealKind:
            if kind is DealKind.WINNABLE:
                self.addSeparator()
            action = self.addAction(kind.caption)
            action.setCheckable(True)
            action.setToolTip(meanings.get(kind, tr("Proven winnable, and graded for this level")))
            action.triggered.connect(lambda _=False, kind=kind: self._choose(kind))
            self._group.addAction(action)
        self.aboutToShow.connect(self._tick_the_chosen)

    def _tick_the_chosen(self) -> None:
        chosen = self._services.preferences.kind(self._services.games.suits)
        self._group.actions()[list(DealKind).index(chosen)].setChecked(True)

    def _choose(self, kind: DealKind) -> None:
        self._services.games.new_of_kind(self._services.games.suits, kind)
