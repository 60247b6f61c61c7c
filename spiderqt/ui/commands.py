"""Every command of the window: its name, icon and keys, what it does, and when it can."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from spiderqt.i18n import tr
from spiderqt.play.activities import Command
from spiderqt.play.events import Notice
from spiderqt.play.tasks import Call
from spiderqt.ui import assets
from spiderqt.ui.widgets import present

if TYPE_CHECKING:
    from spiderqt.ui.dialogs.files import DataFiles, GameFiles
    from spiderqt.ui.window import Window

_Standard = QKeySequence.StandardKey


class Commands(QObject):
    """Dialogs and activities are imported when first asked for, which keeps the launch quick."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._app = app = window.app
        self._icons: dict[QAction, str] = {}
        self._conditions: dict[QAction, tuple[Command | None, Callable[[], object]]] = {}
        self._add_game_commands()
        self._add_move_commands()
        self._add_file_commands()
        self._add_window_commands()
        session = app.session
        session.moved.connect(lambda _: self._refresh())
        for signal in (session.activity_changed, session.marks_changed, app.auto_finish.changed):
            signal.connect(self._refresh)
        app.upkeep.checked.connect(self._refresh)
        app.upkeep.games_set_aside.connect(self._tell_set_aside)
        app.settings.changed.connect(self._show_sound)
        self._show_sound()

    def _add_game_commands(self) -> None:
        app, add = self._app, self._add
        games, session = app.games, app.session
        self.new = add(tr("Another Deal of This Kind"), games.new, "F2", _Standard.New)
        self.choose_new = add(
            tr("New Game…"), self._choose_new, "Shift+F2", icon="new", short=tr("New")
        )
        self.daily = add(
            tr("Daily Deals…"), self._calendar, "Ctrl+D", icon="daily", short=tr("Daily")
        )
        self.leave_daily = add(tr("Back to My Other Game"), games.leave_daily)
        self.take_it_back = add(
            tr("Take Back the Game I Gave Up"),
            session.take_back,
            when=lambda: app.store.given_up_id(session.play.game.suits),
        )
        self.set_aside = add(
            tr("Games Set Aside…"),
            lambda: self.data.list_set_aside(),
            when=app.store.count_set_aside,
        )
        self.pause = add(tr("Pause"), session.toggle_pause, "P")
        self.review = add(tr("Review the Game"), app.review, needs=Command.USE_GAME)
        self.habits = add(tr("My Habits…"), self._habits)
        self.counter = add(tr("Card Counter"), self._count_cards)
        self.assisted = add(tr("Assisted"), self._details, icon="assisted", needs=Command.USE_GAME)
        self.assisted.setToolTip(tr("A win still counts, but sets no record."))
        self.details = add(tr("Details"), self._details, needs=Command.USE_GAME)
        self.learn = add(tr("Learn…"), self._learn, "L", icon="learn")
        self.tutorial = add(tr("Tutorial"), lambda: app.trainer.begin_lesson())
        self.statistics = add(tr("Statistics…"), self._statistics, "F4")

    def _add_move_commands(self) -> None:
        app, session = self._app, self._app.session
        move, assist = (
            partial(self._add, needs=Command.MOVE),
            partial(self._add, needs=Command.ASSIST),
        )
        self.undo = move(
            *(tr("Undo"), session.undo, _Standard.Undo, "U"),
            icon="undo",
            when=lambda: session.game.history.can_undo,
        )
        self.redo = move(
            *(tr("Redo"), session.redo, _Standard.Redo, "Ctrl+Y", "Ctrl+Shift+Z"),
            icon="redo",
            when=lambda: session.game.history.can_redo,
        )
        for held_down in (self.undo, self.redo):
            held_down.setAutoRepeat(True)
        self.restart = move(
            *(tr("Restart"), session.restart, "Ctrl+R"),
            when=lambda: session.game.history.current.moves,
        )
        self.deal = move(
            tr("Deal a Row"), session.deal, "D", when=lambda: not session.game.position.won
        )
        self.play_step = move(tr("Play the Marked Move"), self._play_marked, "N")
        self.finish = assist(
            *(tr("Finish the Game"), app.auto_finish.finish, "F"),
            when=lambda: app.auto_finish.is_offered,
        )
        self.hint = self._add(
            *(tr("Hint"), lambda: (session.activity.own_hint or app.hints.request)(), "H"),
            icon="hint",
            needs=Command.HINT,
        )
        self.show_moves = assist(tr("Show Moves"), app.legal_moves.show_next, "M")
        self.can_win = assist(tr("Can I Still Win?"), app.solver.can_still_win)
        self.take_back = assist(tr("Take Me Back"), app.solver.take_back)
        self.watch = assist(tr("Watch a Solution"), app.solver.watch)
        self.guide = assist(tr("Guide Me to a Win"), app.solver.guide)

    def _add_file_commands(self) -> None:
        add, use = self._add, partial(self._add, needs=Command.USE_GAME)
        self.open_deal = add(tr("Open Deal by Name…"), lambda: self.files.ask_for_name(), "Ctrl+L")
        self.open_file = add(tr("Open Game…"), lambda: self.files.choose_and_open(), _Standard.Open)
        self.save_file = use(
            tr("Save Game As…"), lambda: self.files.choose_and_save(), _Standard.Save
        )
        self.copy_name = use(
            *(tr("Copy Deal Name"), lambda: self.files.copy_name(), _Standard.Copy),
            when=lambda: self._app.session.game.name,
        )
        self.copy_position = use(
            tr("Copy Position"), lambda: self.files.copy_position(), "Ctrl+Shift+C"
        )
        self.paste = add(tr("Paste Deal or Position"), lambda: self.files.paste(), _Standard.Paste)
        self.export_data = add(tr("Export My Data…"), lambda: self.data.export())
        self.restore_data = add(tr("Restore My Data…"), lambda: self.data.restore())

    def _add_window_commands(self) -> None:
        window, add = self._window, self._add
        self.preferences = add(tr("Preferences…"), self._preferences, "Ctrl+,")
        self.gallery = add(tr("Cards and Table…"), self._gallery, "F7")
        self.plugins = add(tr("Plugins…"), self._plugins)
        # On a Mac, ⌘M minimises and F11 shows the desktop.
        is_mac = sys.platform == "darwin"
        sound_key = "Ctrl+Shift+M" if is_mac else "Ctrl+M"
        self.sound = add(tr("Sound"), self._toggle_sound, sound_key)
        self.sound.setCheckable(True)
        self.full_screen = add(
            tr("Full Screen"),
            lambda: window.set_full_screen(not window.isFullScreen()),
            # Qt's standard key for Windows, Alt+Enter, means only the keypad's.
            *("Ctrl+Meta+F" if is_mac else "F11", _Standard.FullScreen, "Alt+Return", "Alt+Enter"),
            icon="full-screen",
        )
        self.exit_full_screen = add(
            tr("Exit Full Screen"), lambda: window.set_full_screen(False), icon="exit-full-screen"
        )
        self.escape = add("", self._escape, "Esc")
        self.help = add(tr("Rules and Controls"), self._help, "F1", _Standard.HelpContents)
        self.about = add(tr("About SpiderQt"), self._about)
        self.quit = add(tr("Quit"), window.close, "Ctrl+Q", _Standard.Quit)
        self.open_menu = add(
            tr("Menu"), lambda: _drop_down(self.menu, window.header.menu), "F10", icon="menu"
        )

    @cached_property
    def menu(self) -> QMenu:
        from spiderqt.ui.menu import make_menu

        return make_menu(self, self._window)

    @cached_property
    def files(self) -> GameFiles:
        from spiderqt.ui.dialogs.files import GameFiles

        return GameFiles(self._app, self._window.presenter, self._window)

    @cached_property
    def data(self) -> DataFiles:
        from spiderqt.ui.dialogs.files import DataFiles

        return DataFiles(self._app, self._window)

    def paint_icons(self, colour: str, size: int) -> None:
        for action, name in self._icons.items():
            action.setIcon(assets.icon(name, colour, size, fades=True))

    def _add(
        self,
        text: str,
        run: Call,
        *keys: str | _Standard,
        icon: str = "",
        short: str = "",
        needs: Command | None = None,
        when: Callable[[], object] = lambda: True,
    ) -> QAction:
        """It is enabled `when` that says so, in an activity that allows what it `needs`."""
        action = QAction(text, self, autoRepeat=False, iconVisibleInMenu=False)
        # No activity has begun yet.
        action.setEnabled(needs is None)
        # The signal's `checked` argument must not reach an optional parameter.
        action.triggered.connect(lambda _=False: run())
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
        self._conditions[action] = needs, when
        # On the window itself, so that the keys work whatever is hidden.
        self._window.addAction(action)
        return action

    def _refresh(self) -> None:
        activity = self._app.session.activity
        for action, (needs, when) in self._conditions.items():
            action.setEnabled((needs is None or activity.allows(needs)) and bool(when()))
        self.leave_daily.setVisible(self._app.games.has_other_game)
        for action in (self.take_it_back, self.set_aside):
            action.setVisible(bool(self._conditions[action][1]()))
        is_counted = activity.allows(Command.ASSIST) and not activity.game.assisted
        free = activity.game.free_hints if is_counted else 0
        self.hint.setIconText(tr("Hint ({free})", free=free) if free else tr("Hint"))

    def _tell_set_aside(self) -> None:
        text = tr("Another game of yours has been found. Both are kept.")
        choices = {tr("Games Set Aside…"): lambda: self.data.list_set_aside()}
        self._app.session.notices.post("set aside", Notice(text, choices))

    def _show_sound(self) -> None:
        self.sound.setChecked(self._app.preferences.sound)

    def _toggle_sound(self) -> None:
        on = self.sound.isChecked()
        self._app.settings.prefer(sound=on)
        self._window.presenter.tell(tr("Sound is on.") if on else tr("Sound is off."))

    def _choose_new(self) -> None:
        from spiderqt.ui.dialogs.new_game import NewGameDialog

        present(NewGameDialog(self._window, self._app, self._window.board))

    def _learn(self) -> None:
        from spiderqt.ui.dialogs.learn import LearnDialog

        present(LearnDialog(self._window, self._app, self._window.board, self._habits))

    def _habits(self) -> None:
        from spiderqt.ui.dialogs.habits import HabitsDialog

        present(HabitsDialog(self._window, self._app))

    def _count_cards(self) -> None:
        from spiderqt.ui.dialogs.counter import CounterDialog

        if not (dialog := self._window.findChild(CounterDialog)):
            dialog = CounterDialog(self._window, self._app.session)
            dialog.finished.connect(dialog.deleteLater)
        dialog.show()

    def _play_marked(self) -> None:
        session = self._app.session
        if action := session.notices.marked or session.activity.words.mark:
            session.perform([action], paced=True)

    def _escape(self) -> None:
        session = self._app.session
        if session.notices.close_marked():
            return
        if self._window.isFullScreen():
            self._window.set_full_screen(False)
        elif session.activity.allows(Command.ESCAPE):
            session.resume()

    def _calendar(self) -> None:
        from spiderqt.ui.dialogs.calendar import CalendarDialog

        present(CalendarDialog(self._window, self._app))

    def _details(self) -> None:
        from spiderqt.ui.dialogs.details import DetailsDialog

        present(DetailsDialog(self._window, self._app, self.review, self.statistics))

    def _statistics(self) -> None:
        from spiderqt.ui.dialogs.statistics import StatisticsDialog

        present(StatisticsDialog(self._window, self._app, self._app.review))
        # Damage to old results comes to light when they are read.
        self._app.upkeep.check()

    def _preferences(self) -> None:
        from spiderqt.ui.dialogs.preferences import PreferencesDialog

        present(PreferencesDialog(self._window, self._app, self.gallery.trigger))

    def _gallery(self) -> None:
        from spiderqt.ui.dialogs.gallery import GalleryDialog

        present(GalleryDialog(self._window, self._app, self._window.board))

    def _plugins(self) -> None:
        from spiderqt.ui.dialogs.plugins.dialog import PluginsDialog

        present(PluginsDialog(self._window, self._app))

    def _help(self) -> None:
        from spiderqt.ui.dialogs.help import HelpDialog

        present(HelpDialog(self._window, self._window.board.deck, self.tutorial.trigger))

    def _about(self) -> None:
        from spiderqt.ui.dialogs.help import AboutDialog

        present(AboutDialog(self._window))


def _drop_down(menu: QMenu, button: QWidget) -> None:
    menu.popup(button.mapToGlobal(button.rect().bottomLeft()))
    # The menu takes the pointer, so the button would stay lit after a dialog that it opens.
    button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
    button.update()
