"""Which part of the window answers each command and each signal."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QTimer

from spiderqt.game.review.commentary import percent
from spiderqt.game.session import Change, Mode
from spiderqt.i18n import tr
from spiderqt.ui.board import accessibility
from spiderqt.ui.parts import Parts
from spiderqt.ui.prompts import ask
from spiderqt.ui.sounds import sound_of
from spiderqt.ui.study.review_screen import show_solution

_STILL_MILLISECONDS = 400


def wire(window: Parts) -> None:
    _wire_commands(window)
    _wire_coaching(window)
    _wire_sounds(window)
    services, board = window.services, window.board

    def change_level(suits: int) -> None:
        # The selector shows the game's level until another game is really on the table.
        window.header.levels.show_level(services.session.game.suits)
        if suits != services.games.suits:
            services.games.choose_level(suits)

    def follow_scoring() -> None:
        board.run_bonus = services.providers.run_bonus(services.session.game)

    services.session.updated.connect(follow_scoring)
    # Grading starts a thread, which would slow the first picture.
    services.session.updated.connect(window.scoreboard.show_grade)
    services.graded.connect(window.scoreboard.show_grade)
    window.header.levels.chosen.connect(change_level)
    services.session.asked.connect(lambda q: ask(board, q.title, q.text, q.choices))
    board.focus_moved.connect(lambda: accessibility.report_focus(board))
    board.hand.chosen_changed.connect(lambda: accessibility.report_choice(board))
    window.presenter.said.connect(lambda text: accessibility.announce(board, text))


def _wire_commands(window: Parts) -> None:
    actions, dialogs = window.commands, window.dialogs
    session, games = window.services.session, window.services.games
    sharing, coaching, menu_button = window.sharing, window.coaching, window.header.menu

    def escape() -> None:
        if coaching.walkthrough.dismiss():
            return
        if window.isFullScreen():
            window.set_full_screen(False)
        elif session.mode in (Mode.REVIEW, Mode.PAUSED, Mode.PRACTICE):
            session.resume()

    def toggle_sound() -> None:
        on = actions.sound.isChecked()
        window.services.prefer(sound=on)
        window.presenter.tell(tr("Sound is on.") if on else tr("Sound is off."))

    answers = {
        actions.new: games.new,
        actions.new_kind: lambda: window.kind_menu.popup(
            window.header.new.mapToGlobal(window.header.new.rect().bottomLeft())
        ),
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
        actions.hint: coaching.hints.request,
        actions.show_moves: coaching.legal_moves.show_next,
        actions.play_step: coaching.walkthrough.play_step,
        actions.finish: coaching.finishing.finish,
        actions.practise: coaching.practice.begin_queue,
        actions.guide: coaching.solver.guide,
        actions.pause: session.toggle_pause,
        actions.preferences: lambda: dialogs.preferences(actions.gallery.trigger),
        actions.gallery: lambda: dialogs.gallery(window.board),
        actions.can_win: coaching.solver.can_still_win,
        actions.take_back: coaching.solver.take_back,
        actions.watch: coaching.solver.watch,
        actions.review: coaching.reviewer.open_current,
        actions.statistics: lambda: dialogs.statistics(coaching.reviewer.open),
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


def _wire_coaching(window: Parts) -> None:
    coaching, session, board = window.coaching, window.services.session, window.board
    stillness = QTimer(window, singleShot=True, interval=_STILL_MILLISECONDS)
    stillness.timeout.connect(
        lambda: stillness.start() if board.busy else coaching.hints.think_ahead()
    )
    session.changed.connect(lambda _: stillness.start())
    board.felt_clicked.connect(lambda: coaching.walkthrough.dismiss())
    coaching.finishing.settled.connect(window.commands.finish.setEnabled)
    coaching.odds.changed.connect(
        lambda odds: window.footer.show_odds("" if odds is None else percent(odds))
    )
    coaching.solver.solution_opened.connect(partial(show_solution, session, window.viewer))


def _wire_sounds(window: Parts) -> None:
    sounds, services, session = window.sounds, window.services, window.services.session

    def follow_preference() -> None:
        sounds.enabled = services.preferences.sound
        window.commands.show_sound(sounds.enabled)
        if sounds.volume != services.preferences.volume:
            sounds.volume = services.preferences.volume
            sounds.play("turn")

    def play(change: Change) -> None:
        if change.outcomes:
            sounds.play("win" if session.game.position.won else sound_of(change.events))

    follow_preference()
    services.preferences_changed.connect(follow_preference)
    session.changed.connect(play)
    session.refused.connect(lambda _: sounds.play("refuse"))
