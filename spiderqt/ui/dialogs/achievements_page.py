"""Every achievement: when it was earned, or how far off it is."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QGridLayout, QVBoxLayout, QWidget

from spiderqt.game import stars
from spiderqt.game.achievements import Achievement
from spiderqt.i18n import tr
from spiderqt.ui.award_widgets import Emblem, Meter, day_text
from spiderqt.ui.widgets import label, row

_COLUMNS = 3


class AchievementsPage(QWidget):
    def __init__(self, achievements: Sequence[Achievement]) -> None:
        super().__init__()
        earned = sum(each.earned is not None for each in achievements)
        title = tr("Earned: {earned} of {all}", earned=earned, all=len(achievements))
        grid = QGridLayout()
        for index, achievement in enumerate(achievements):
            grid.addWidget(_card(achievement), *divmod(index, _COLUMNS))
            grid.setColumnStretch(index % _COLUMNS, 1)
        layout = QVBoxLayout(self)
        layout.setSpacing(10)
        layout.setContentsMargins(18, 12, 18, 12)
        layout.addWidget(label(title, "bigFigure"))
        layout.addLayout(grid)
        scope = tr("Relaxed games earn none, and those for skill need an unassisted game.")
        for note in (scope, stars.rules()):
            layout.addWidget(label(note, "caption", wrap=True))
        layout.addStretch()


def _card(achievement: Achievement) -> QFrame:
    emblem = Emblem(32, "star" if achievement.earned else "star-empty")
    emblem.setAccessibleName(tr("Earned") if achievement.earned else tr("Not yet earned"))
    text = QVBoxLayout()
    text.setSpacing(1)
    text.addWidget(label(achievement.title, "figure", wrap=True))
    text.addWidget(label(achievement.task, wrap=True))
    if achievement.earned:
        text.addWidget(label(day_text(achievement.earned), "caption"))
    elif achievement.goal > 1:
        count = tr("{reached} of {goal}", reached=achievement.reached, goal=achievement.goal)
        text.addLayout(row(Meter(achievement.reached / achievement.goal), label(count, "caption")))
    text.addStretch()
    layout = row(emblem, text, spacing=10)
    layout.setContentsMargins(10, 8, 10, 8)
    card = QFrame()
    card.setObjectName("panel")
    card.setLayout(layout)
    return card
