"""The version and the licences."""

from __future__ import annotations

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QDialog, QLabel, QVBoxLayout, QWidget

from spiderqt import __version__
from spiderqt.i18n import tr
from spiderqt.ui import assets
from spiderqt.ui.widgets import close_button, label


class AboutDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("About SpiderQt"))
        licences = tr(
            "Free software under the MIT licence.\n"
            "Uses Qt {version} and Qt for Python, © The Qt Company,\n"
            "under the GNU Lesser General Public License, version 3."
        )
        layout = QVBoxLayout(self)
        layout.setSpacing(12)
        layout.setContentsMargins(28, 22, 28, 18)
        for part in (
            QLabel(pixmap=assets.icon("app", size=96).pixmap(96)),
            label(f"SpiderQt {__version__}", "bigFigure"),
            label(tr("No account, no advertising, no network traffic.")),
            label(licences.format(version=qVersion()), "caption"),
        ):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(part)
        layout.addWidget(close_button(self))
