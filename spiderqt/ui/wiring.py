"""Which part of the window answers each command and each signal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spiderqt.ui import dialogs
from spiderqt.ui.sounds import sound_of

if TYPE_CHECKING:
    from spiderqt.ui.window import Window


def wire(window: Window) -> None:
    _wire_commands(window)
    _wire_sounds(window)
    services, games, banner = window.services, window.games, window.banner

    def change_level(suits: int) -> None:
        # The selector shows the game's level until another game is really on the table.
        window.header.levels.show_level(window.controller.game.suits)
        if suits != games.suits:
            games.new(suits)

    window.header.levels.chosen.connect(change_level)
    services.notice.connect(lambda text: banner.post(text, text))
    for saved in (window.controller.updated, window.scoreboard.saved, services.preferences_changed):
        saved.connect(window.warning.check)


def _wire_commands(window: Window) -> None:
    actions, controller, games = window.commands, window.controller, window.games
    sharing, study, menu_button = window.sharing, window.study, window.header.menu

    def escape() -> None:
        if window.isFullScreen():
            window.set_full_screen(False)
        elif study.viewer.isVisible() or window.pause.isVisible():
            games.resume()

    answers = {
        actions.new: games.new,
        actions.restart: controller.restart,
        actions.daily: lambda: dialogs.show_calendar(window),
        actions.leave_daily: games.leave_daily,
        actions.open_deal: lambda: dialogs.show_open_deal(window),
        actions.open_file: sharing.choose_and_open,
        actions.save_file: sharing.choose_and_save,
        actions.copy_name: sharing.copy_name,
        actions.copy_position: sharing.copy_position,
        actions.paste: sharing.paste,
        actions.undo: controller.undo,
        actions.redo: controller.redo,
        actions.deal: controller.deal,
        actions.hint: window.hints.request,
        actions.pause: window.pause.toggle,
        actions.can_win: study.can_still_win,
        actions.take_back: study.take_back,
        actions.watch: study.watch,
        actions.review: study.review,
        actions.statistics: lambda: dialogs.show_statistics(window),
        actions.preferences: lambda: dialogs.show_preferences(window),
        actions.plugins: lambda: dialogs.show_plugins(window),
        actions.sound: lambda: window.services.prefer(sound=actions.sound.isChecked()),
        actions.full_screen: lambda: window.set_full_screen(not window.isFullScreen()),
        actions.exit_full_screen: lambda: window.set_full_screen(False),
        actions.escape: escape,
        actions.help: lambda: dialogs.show_help(window),
        actions.tutorial: window.tutorial.begin,
        actions.about: lambda: dialogs.show_about(window),
        actions.quit: window.close,
        actions.menu: lambda: window.menu.popup(
            menu_button.mapToGlobal(menu_button.rect().bottomLeft())
        ),
    }
    for action, answer in answers.items():
        # The signal's `checked` argument must not reach an optional parameter.
        action.triggered.connect(lambda _=False, answer=answer: answer())


def _wire_sounds(window: Window) -> None:
    sounds, controller, services = window.sounds, window.controller, window.services

    def follow_preference() -> None:
        sounds.enabled = services.preferences.sound
        window.commands.sound.setChecked(sounds.enabled)

    follow_preference()
    services.preferences_changed.connect(follow_preference)
    controller.happened.connect(
        lambda events: sounds.play("win" if controller.game.position.won else sound_of(events))
    )
    controller.refused.connect(lambda: sounds.play("refuse"))
