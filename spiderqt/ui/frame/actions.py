"""Every command of the window, with its name, icon and keys, and the menu that lists them."""

from __future__ import annotations

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from spiderqt.ui import assets

_Standard = QKeySequence.StandardKey


class Actions(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._icons: dict[QAction, str] = {}
        add = self._add

        self.new = add(self.tr("New Game"), "new", "F2", _Standard.New, short=self.tr("New"))
        self.restart = add(self.tr("Restart"), "restart", "Ctrl+R")
        self.daily = add(self.tr("Daily Deals…"), "daily", "Ctrl+D", short=self.tr("Daily"))
        self.leave_daily = add(self.tr("Back to My Other Game"), "")
        self.open_deal = add(self.tr("Open Deal by Name…"), "", "Ctrl+L")
        self.open_file = add(self.tr("Open Game…"), "", _Standard.Open)
        self.save_file = add(self.tr("Save Game As…"), "", _Standard.Save)
        self.copy_name = add(self.tr("Copy Deal Name"), "copy", _Standard.Copy)
        self.copy_position = add(self.tr("Copy Position"), "", "Ctrl+Shift+C")
        self.paste = add(self.tr("Paste Deal or Position"), "", _Standard.Paste)

        self.undo = add(self.tr("Undo"), "undo", _Standard.Undo, "U")
        self.redo = add(self.tr("Redo"), "redo", _Standard.Redo, "Ctrl+Y", "Ctrl+Shift+Z")
        self.deal = add(self.tr("Deal a Row"), "", "D")
        self.hint = add(self.tr("Hint"), "hint", "H")
        self.finish = add(self.tr("Finish the Game"), "", "F")
        self.pause = add(self.tr("Pause"), "", "P")

        self.can_win = add(self.tr("Can I Still Win?"), "")
        self.take_back = add(self.tr("Take Me Back"), "")
        self.watch = add(self.tr("Watch a Solution"), "")
        self.review = add(self.tr("Review the Game"), "")

        self.statistics = add(self.tr("Statistics…"), "statistics", "F4")
        self.preferences = add(self.tr("Preferences…"), "", "Ctrl+,")
        self.plugins = add(self.tr("Plugins…"), "")
        self.sound = add(self.tr("Sound"), "", "M")
        self.sound.setCheckable(True)
        self.full_screen = add(self.tr("Full Screen"), "full-screen", "F11", _Standard.FullScreen)
        self.exit_full_screen = add(self.tr("Exit Full Screen"), "exit-full-screen")
        self.escape = add("", "", "Esc")
        self.help = add(self.tr("Help"), "", "F1", _Standard.HelpContents)
        self.tutorial = add(self.tr("Tutorial"), "")
        self.about = add(self.tr("About SpiderQt"), "")
        self.quit = add(self.tr("Quit"), "", "Ctrl+Q", _Standard.Quit)
        self.menu = add(self.tr("Menu"), "menu", "F10")
        for held_down in (self.undo, self.redo):
            held_down.setAutoRepeat(True)

    def build_menu(self) -> QMenu:
        def menu(title: str, *entries: QAction | QMenu | None) -> QMenu:
            result = QMenu(title, self._window)
            for entry in entries:
                if entry is None:
                    result.addSeparator()
                elif isinstance(entry, QMenu):
                    result.addMenu(entry)
                else:
                    result.addAction(entry)
            return result

        files = (self.open_deal, self.open_file, self.save_file)
        clipboard = (self.copy_name, self.copy_position, self.paste)
        moves = (self.undo, self.redo, self.deal, self.hint, self.finish)
        solver = (self.can_win, self.take_back, self.watch, self.review)
        return menu(
            "",
            *(self.new, self.restart, self.daily, self.leave_daily, self.pause, None),
            menu(self.tr("Open and Share"), *files, None, *clipboard),
            menu(self.tr("Move"), *moves),
            menu(self.tr("Solver (Sees Every Card)"), *solver),
            *(None, self.statistics, self.preferences, self.plugins, self.sound, self.full_screen),
            *(None, self.help, self.tutorial, self.about, self.quit),
        )

    def paint_icons(self, colour: str) -> None:
        for action, name in self._icons.items():
            action.setIcon(assets.icon(name, colour))

    def _add(self, text: str, icon: str, *keys: str | _Standard, short: str = "") -> QAction:
        action = QAction(text, self, autoRepeat=False, iconVisibleInMenu=False)
        sequences: list[QKeySequence] = []
        for key in keys:
            bindings = (
                [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            )
            # Qt fires neither of two equal shortcuts.
            sequences += [binding for binding in bindings if binding not in sequences]
        action.setShortcuts(sequences)
        action.setIconText(short or text.rstrip("…"))
        if sequences:
            shown = sequences[0].toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(f"{text.rstrip('…')} ({shown})")
        if icon:
            self._icons[action] = icon
        # On the window itself, so that the keys work whatever is hidden.
        self._window.addAction(action)
        return action
