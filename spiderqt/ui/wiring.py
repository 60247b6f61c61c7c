"""Which part of the window answers each command and each signal."""

from __future__ import annotations

from spiderqt.api import Hint
from spiderqt.game import words
from spiderqt.game.session import Change, Mode
from spiderqt.i18n import tr
from spiderqt.ui.board import accessibility
from spiderqt.ui.parts import Parts
from spiderqt.ui.sounds import sound_of


def wire(window: Parts) -> None:
    _wire_commands(window)
    _wire_sounds(window)
    services, board, banner = window.services, window.board, window.banner

    def change_level(suits: int) -> None:
        # The selector shows the game's level until another game is really on the table.
        window.header.levels.show_level(services.session.game.suits)
        if suits != services.games.suits:
            services.games.choose_level(suits)

    def show_hint(hint: Hint) -> None:
        board.catch_up()
        board.mark(hint=hint.moves[0], blocked=False)
        board.callout.say(hint.reason, None, lasting=True)
        step = words.describe_hint(services.session.game.position, hint.moves[0])
        window.presenter.said.emit(f"{step} {hint.reason}")

    window.hints.shown.connect(show_hint)

    def follow_scoring() -> None:
        board.run_bonus = services.providers.run_bonus(services.session.game)

    services.session.updated.connect(follow_scoring)
    window.header.levels.chosen.connect(change_level)
    services.notice.connect(lambda text: banner.post(text, text))
    board.focus_moved.connect(lambda: accessibility.report_focus(board))
    board.hand.chosen_changed.connect(lambda: accessibility.report_choice(board))
    window.presenter.said.connect(lambda text: accessibility.announce(board, text))


def _wire_commands(window: Parts) -> None:
    actions, dialogs = window.commands, window.dialogs
    session, games = window.services.session, window.services.games
    sharing, study, menu_button = window.sharing, window.study, window.header.menu

    def escape() -> None:
        if window.isFullScreen():
            window.set_full_screen(False)
        elif session.mode in (Mode.REVIEW, Mode.PAUSED):
            session.resume()

    def toggle_sound() -> None:
        on = actions.sound.isChecked()
        window.services.prefer(sound=on)
        window.presenter.tell(tr("Sound is on.") if on else tr("Sound is off."))

    answers = {
        actions.new: games.new,
        actions.restart: session.restart,
        actions.daily: dialogs.calendar,
        actions.leave_daily: games.leave_daily,
        actions.open_deal: dialogs.open_deal,
        actions.open_file: sharing.choose_and_open,
        actions.save_file: sharing.choose_and_save,
        actions.export_data: window.transfer.export,
        actions.restore_data: window.transfer.restore,
        actions.copy_name: sharing.copy_name,
        actions.copy_position: sharing.copy_position,
        actions.paste: sharing.paste,
        actions.undo: session.undo,
        actions.redo: session.redo,
        actions.deal: session.deal,
        actions.hint: window.hints.request,
        actions.pause: session.toggle_pause,
        actions.can_win: study.can_still_win,
        actions.take_back: study.take_back,
        actions.watch: study.watch,
        actions.review: study.review,
        actions.statistics: lambda: dialogs.statistics(study.review_game),
        actions.preferences: lambda: dialogs.preferences(actions.gallery.trigger),
        actions.gallery: lambda: dialogs.gallery(window.board),
        actions.plugins: dialogs.plugins,
        actions.sound: toggle_sound,
        actions.full_screen: lambda: window.set_full_screen(not window.isFullScreen()),
        actions.exit_full_screen: lambda: window.set_full_screen(False),
        actions.escape: escape,
        actions.help: lambda: dialogs.help(window.board.deck, window.tutorial.begin),
        actions.tutorial: window.tutorial.begin,
        actions.about: dialogs.about,
        actions.quit: window.close,
        actions.menu: lambda: window.menu.popup(
            menu_button.mapToGlobal(menu_button.rect().bottomLeft())
        ),
    }
    for action, answer in answers.items():
        # The signal's `checked` argument must not reach an optional parameter.
        action.triggered.connect(lambda _=False, answer=answer: answer())


def _wire_sounds(window: Parts) -> None:
    sounds, services, session = window.sounds, window.services, window.services.session

    def follow_preference() -> None:
        sounds.enabled = services.preferences.sound
        window.commands.show_sound(sounds.enabled)
        if sounds.volume != services.preferences.volume:
            sounds.volume = services.preferences.volume
            if window.isVisible():
                sounds.play("turn")

    def play(change: Change) -> None:
        if change.outcomes:
            sounds.play("win" if session.game.position.won else sound_of(change.events))

    follow_preference()
    services.preferences_changed.connect(follow_preference)
    session.changed.connect(play)
    session.refused.connect(lambda _: sounds.play("refuse"))
