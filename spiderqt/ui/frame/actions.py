"""Every command of the window, with its name, icon and keys, and the menu that lists them."""

from __future__ import annotations

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from spiderqt.i18n import tr, tr_in
from spiderqt.ui import assets

_Standard = QKeySequence.StandardKey


class Actions(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._icons: dict[QAction, str] = {}
        self._icon_style = "#000000", assets.BUTTON_ICON
        add = self._add

        self.new = add(tr("New Game"), "new", "F2", _Standard.New, short=tr("New"))
        self.new_kind = add(tr("Choose the Kind of Deal"), "chevron-down", "Shift+F2")
        self.restart = add(tr("Restart"), "restart", "Ctrl+R")
        self.daily = add(tr("Daily Deals…"), "daily", "Ctrl+D", short=tr("Daily"))
        self.leave_daily = add(tr("Back to My Other Game"), "")
        self.open_deal = add(tr("Open Deal by Name…"), "", "Ctrl+L")
        self.open_file = add(tr("Open Game…"), "", _Standard.Open)
        self.save_file = add(tr("Save Game As…"), "", _Standard.Save)
        self.export_data = add(tr("Export My Data…"), "")
        self.restore_data = add(tr("Restore My Data…"), "")
        self.copy_name = add(tr("Copy Deal Name"), "copy", _Standard.Copy)
        self.copy_position = add(tr("Copy Position"), "", "Ctrl+Shift+C")
        self.paste = add(tr("Paste Deal or Position"), "", _Standard.Paste)

        self.undo = add(tr("Undo"), "undo", _Standard.Undo, "U")
        self.redo = add(tr("Redo"), "redo", _Standard.Redo, "Ctrl+Y", "Ctrl+Shift+Z")
        self.deal = add(tr("Deal a Row"), "", "D")
        self.hint = add(tr("Hint"), "hint", "H")
        self.show_moves = add(tr("Show Moves"), "", "M")
        self.play_step = add(tr("Play the Marked Move"), "", "N")
        self.finish = add(tr("Finish the Game"), "", "F")
        self.pause = add(tr("Pause"), "", "P")

        self.can_win = add(tr("Can I Still Win?"), "")
        self.take_back = add(tr("Take Me Back"), "")
        self.watch = add(tr("Watch a Solution"), "")
        self.guide = add(tr("Guide Me to a Win"), "")
        self.review = add(tr("Review the Game"), "")
        self.practise = add(tr("Practise My Mistakes"), "")

        self.statistics = add(tr("Statistics…"), "statistics", "F4")
        self.preferences = add(tr("Preferences…"), "", "Ctrl+,")
        self.gallery = add(tr("Cards and Table…"), "gallery", "F7", short=tr("Cards"))
        self.plugins = add(tr("Plugins…"), "")
        self.sound = add(tr("Sound"), "sound-on", "Ctrl+M")
        self.sound.setCheckable(True)
        # Qt's standard key for Windows, Alt+Enter, means only the keypad's.
        full_screen_keys = ("F11", _Standard.FullScreen, "Alt+Return", "Alt+Enter")
        self.full_screen = add(tr("Full Screen"), "full-screen", *full_screen_keys)
        self.exit_full_screen = add(tr("Exit Full Screen"), "exit-full-screen")
        self.escape = add("", "", "Esc")
        self.help = add(tr("Help"), "", "F1", _Standard.HelpContents)
        self.tutorial = add(tr("Tutorial"), "")
        self.about = add(tr("About SpiderQt"), "")
        self.quit = add(tr("Quit"), "", "Ctrl+Q", _Standard.Quit)
        self.menu = add(tr("Menu"), "menu", "F10")
        for held_down in (self.undo, self.redo):
            held_down.setAutoRepeat(True)

    def build_menu(self, kinds: QMenu) -> QMenu:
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
        data = (self.export_data, self.restore_data)
        moves = (self.undo, self.redo, self.deal, self.hint, self.play_step, self.finish)
        solver = (self.can_win, self.take_back, self.guide, self.watch)
        return menu(
            "",
            *(self.new, kinds, self.restart, self.daily, self.leave_daily, self.pause, None),
            *(self.show_moves, self.review, self.practise, None),
            menu(tr("Open and Share"), *files, None, *clipboard, None, *data),
            menu(tr_in("menu of moves to make", "Move"), *moves),
            menu(tr("Solver (Sees Every Card)"), *solver),
            *(None, self.statistics, self.gallery, self.preferences, self.plugins),
            *(self.sound, self.full_screen),
            *(None, self.help, self.tutorial, self.about, self.quit),
        )

    def show_sound(self, on: bool) -> None:
        self.sound.setChecked(on)
        self._icons[self.sound] = "sound-on" if on else "sound-off"
        self.sound.setIcon(assets.icon(self._icons[self.sound], *self._icon_style))

    def paint_icons(self, colour: str, size: int) -> None:
        self._icon_style = colour, size
        for action, name in self._icons.items():
            action.setIcon(assets.icon(name, colour, size))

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
