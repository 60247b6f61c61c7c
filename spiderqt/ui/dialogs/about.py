"""The version and the licences."""

from __future__ import annotations

import sys
from pathlib import Path

from PySide6.QtCore import Qt, QUrl, qVersion
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QLabel, QVBoxLayout, QWidget

from spiderqt import __version__
from spiderqt.i18n import tr
from spiderqt.ui import assets
from spiderqt.ui.widgets import button, close_button, fit_to_screen, label, row

_GNU_LICENCES = "https://www.gnu.org/licenses/"


class AboutDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("About SpiderQt"))
        # The frozen app brings Qt, and so must bring its licences.
        bundle = getattr(sys, "_MEIPASS", None)
        folder = Path(bundle, "licences") if bundle else None
        licences = tr(
            "Free software under the MIT licence. Uses Qt {version} and Qt for Python, "
            "© The Qt Company, under the GNU Lesser General Public License (LGPL), version 3.",
            version=qVersion(),
        )
        copies = tr("Copies of the LGPL and the GPL are in {place}", place=folder or _GNU_LICENCES)
        translations = tr(
            "The translations were made by a language model, and have not yet been checked "
            "by native speakers."
        )
        layout = QVBoxLayout(self)
        layout.setSpacing(12)
        layout.setContentsMargins(28, 22, 28, 18)
        for part in (
            QLabel(pixmap=assets.icon("app", size=96).pixmap(96)),
            label(f"SpiderQt {__version__}", "bigFigure"),
            label(tr("No account, no advertising, no network traffic.")),
            label(translations, "caption", wrap=True),
            label(licences, "caption", wrap=True),
            label(copies, "caption", wrap=True),
        ):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(part)
        place = QUrl.fromLocalFile(folder) if folder else QUrl(_GNU_LICENCES)
        show = button(tr("Show the Licences"), lambda: QDesktopServices.openUrl(place))
        layout.addLayout(row(show, None, close_button(self)))
        fit_to_screen(self, 520)
