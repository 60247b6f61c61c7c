"""The stars of a win, each beside what it is for."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from spiderqt.game import stars
from spiderqt.game.statistics import Result
from spiderqt.i18n import tr
from spiderqt.ui.award_widgets import Emblem
from spiderqt.ui.widgets import label, row


class StarRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setToolTip(stars.rules())
        self.earned = 0
        self._stars = [(Emblem(30), label()) for _ in stars.Stars._fields]
        self.setLayout(
            row(None, *(row(*star, spacing=5) for star in self._stars), None, spacing=16)
        )

    def show_result(self, result: Result) -> None:
        earned = stars.stars_for(result)
        self.earned = sum(earned)
        for (emblem, text), has, caption in zip(
            self._stars, earned, stars.captions(result.par), strict=True
        ):
            emblem.show_emblem("star" if has else "star-empty")
            emblem.setAccessibleName(tr("Star earned") if has else tr("Star not earned"))
            text.setText(caption)
