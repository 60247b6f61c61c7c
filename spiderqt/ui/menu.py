"""The window's one menu, which has every command."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from spiderqt.i18n import tr

if TYPE_CHECKING:
    from spiderqt.ui.commands import Commands
    from spiderqt.ui.window import Window


def make_menu(commands: Commands, window: Window) -> QMenu:
    def menu(title: str, *entries: QAction | QMenu | str | None) -> QMenu:
        """None draws a line, and a text heads the entries that follow it."""
        result = QMenu(title, window)
        result.installEventFilter(window.click_guard)
        for entry in entries:
            if isinstance(entry, QMenu):
                result.addMenu(entry)
            elif isinstance(entry, QAction):
                result.addAction(entry)
            else:
                result.addSeparator()
                if entry:
                    result.addAction(entry).setEnabled(False)
        return result

    c = commands
    game = menu(
        tr("This Game"),
        *(c.undo, c.redo, c.deal, c.finish, None),
        *(c.pause, c.details, None, c.new),
    )
    advice = menu(
        tr("Advice"),
        *(c.hint, c.show_moves, c.play_step, c.counter, None, c.review, c.habits),
        *(tr("Seeing every card:"), c.can_win, c.take_back, c.guide, c.watch),
    )
    files = menu(
        tr("Open and Share"),
        *(c.open_deal, c.open_file, c.save_file, None),
        *(c.copy_name, c.copy_position, c.paste, None),
        *(c.export_data, c.restore_data),
    )
    options = menu(tr("Options"), c.gallery, c.preferences, c.plugins, None, c.sound, c.full_screen)
    # These three show only while there is a game to go back to.
    ways_back = (c.leave_daily, c.take_it_back, c.set_aside)
    return menu(
        "",
        *(c.choose_new, c.restart, *ways_back, game, advice, None),
        *(c.daily, c.learn, c.statistics, None),
        *(files, options, menu(tr("Help"), c.help, c.tutorial, c.about), c.quit),
    )
