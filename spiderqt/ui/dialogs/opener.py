"""Opens the dialogs. Each is imported when first asked for, which keeps the launch quick."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from spiderqt.game.game import Game
from spiderqt.host.install.suffixes import installable
from spiderqt.ui.board.board import Board
from spiderqt.ui.board.deck import Deck
from spiderqt.ui.prompts import present
from spiderqt.ui.services import Services


class DialogOpener:
    def __init__(self, services: Services, window: QWidget) -> None:
        self._services = services
        self._window = window

    def calendar(self) -> None:
        from spiderqt.ui.dialogs.calendar import CalendarDialog

        present(CalendarDialog(self._window, self._services))

    def open_deal(self) -> None:
        from spiderqt.ui.dialogs.open_deal import OpenDealDialog

        present(OpenDealDialog(self._window, self._services.games))

    def statistics(self, review: Callable[[Game], object]) -> None:
        from spiderqt.ui.dialogs.statistics import StatisticsDialog

        present(StatisticsDialog(self._window, self._services, review))
        # Damage to old results comes to light when they are read.
        self._services.session.check_storage()

    def preferences(self, open_gallery: Callable[[], object]) -> None:
        from spiderqt.ui.dialogs.preferences import PreferencesDialog

        present(PreferencesDialog(self._window, self._services, open_gallery))

    def gallery(self, board: Board) -> None:
        from spiderqt.ui.gallery.dialog import GalleryDialog

        present(GalleryDialog(self._window, self._services, board))

    def plugins(self) -> None:
        from spiderqt.ui.plugins.dialog import PluginsDialog

        present(PluginsDialog(self._window, self._services))

    def offer_to_install(self, paths: Sequence[Path]) -> bool:
        """Returns False if none of the files is any kind of plugin."""
        if plugins := installable(paths):
            from spiderqt.ui.plugins.installation import Installation

            Installation(self._window, self._services, plugins)
        return bool(plugins)

    def help(self, deck: Deck, begin_tutorial: Callable[[], object]) -> None:
        from spiderqt.ui.help.browser import HelpDialog

        present(HelpDialog(self._window, deck, begin_tutorial))

    def about(self) -> None:
        from spiderqt.ui.dialogs.about import AboutDialog

        present(AboutDialog(self._window))
