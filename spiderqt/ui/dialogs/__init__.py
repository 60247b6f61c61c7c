"""Opens the dialogs. Each is imported when first asked for, which keeps the launch quick."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from spiderqt.ui.prompts import present

if TYPE_CHECKING:
    from spiderqt.ui.window import Window


def show_calendar(window: Window) -> None:
    from spiderqt.ui.dialogs.calendar import CalendarDialog

    present(CalendarDialog(window, window.services.store, window.games))


def show_open_deal(window: Window) -> None:
    from spiderqt.ui.dialogs.open_deal import OpenDealDialog

    present(OpenDealDialog(window, window.games))


def show_statistics(window: Window) -> None:
    from spiderqt.ui.dialogs.statistics import StatisticsDialog

    present(StatisticsDialog(window, window.services, window.games, window.study))
    # Damage to old results comes to light when they are read.
    window.warning.check()


def show_preferences(window: Window) -> None:
    from spiderqt.ui.dialogs.preferences import PreferencesDialog

    present(PreferencesDialog(window, window.services))


def show_plugins(window: Window) -> None:
    from spiderqt.ui.plugins.dialog import PluginsDialog

    present(PluginsDialog(window, window.services))


def offer_to_install(window: Window, path: Path) -> bool:
    """Returns False for a file that is no kind of plugin."""
    from spiderqt.host.install.sources import SUFFIXES
    from spiderqt.ui.plugins.installation import Installation

    if installable := path.suffix.lower() in SUFFIXES or path.is_dir():
        Installation(window, window.services, path)
    return installable


def show_help(window: Window) -> None:
    from spiderqt.ui.help.browser import HelpDialog

    present(HelpDialog(window, window.board.deck, window.tutorial.begin))


def show_about(window: Window) -> None:
    from spiderqt.ui.dialogs.about import AboutDialog

    present(AboutDialog(window))
