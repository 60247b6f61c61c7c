"""The one owner of the game: its mode, its clock, its assistance, and when it is saved."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from pathlib import Path

from spiderqt.engine.actions import DEAL, Action, Move
from spiderqt.engine.deals import DealName
from spiderqt.engine.events import Event
from spiderqt.engine.history import Outcome
from spiderqt.engine.position import Position
from spiderqt.game.game import Game, new_id
from spiderqt.game.gestures import Gestures, Refused, refusing
from spiderqt.game.notices import Notices
from spiderqt.game.preferences import Settings
from spiderqt.game.providers import Providers
from spiderqt.game.results import Results, ending_of
from spiderqt.game.signals import Question, Signal
from spiderqt.game.storage import Storage

_TICKS_BETWEEN_SAVES = 10


class Mode(Enum):
    STARTING = auto()
    """There is no game yet."""
    PLAYING = auto()
    PAUSED = auto()
    REVIEW = auto()
    """The board shows a review or a solution."""
    LESSON = auto()
    PRACTICE = auto()


class Cause(Enum):
    OPENED = auto()
    """Another game is on the table."""
    MODE = auto()
    PLAYED = auto()
    UNDONE = auto()
    REDONE = auto()
    RESTARTED = auto()


@dataclass(frozen=True)
class Change:
    cause: Cause
    outcomes: Sequence[Outcome] = ()
    """Where each of the actions that were played led."""
    paced: bool = False
    """Whether the game played them for the player, who must be able to follow."""

    @property
    def events(self) -> list[Event]:
        return [event for outcome in self.outcomes for event in outcome.events]


class Session:
    """Nothing else writes a game's fields. Each change is saved before it is reported."""

    def __init__(self, storage: Storage, settings: Settings, providers: Providers) -> None:
        self.storage = storage
        self.settings = settings
        self.providers = providers
        self.results = Results(storage, providers)
        self.mode = Mode.STARTING
        self.own = storage.current_game()
        """The player's own game, whether or not it is on the table."""
        self.game = self.own or Game.begin(DealName(settings.preferences.suits, 1))
        """The game on the table. Before the first, an unseen deal stands in."""
        self.notices = Notices()
        self._dead_end: Position | None = None
        self._away = False
        self._ticks = 0

        self.changed: Signal[[Change]] = Signal()
        self.updated: Signal[[]] = Signal()
        """After every change, and also when only the clock, the marks or the saving changed."""
        self.refused: Signal[[Refused]] = Signal()
        self.told: Signal[[str]] = Signal()
        """Something that the player should read, until the table changes or "" is told."""
        self.asked: Signal[[Question]] = Signal()
        settings.changed.connect(self._follow_scoring)
        result = self.own and self.own.position.won and storage.result(self.own.id)
        if result and result.score is None:
            # The program was killed before the score came.
            self.results.complete(self.game)

    @property
    def takes_moves(self) -> bool:
        return self.mode in (Mode.PLAYING, Mode.LESSON, Mode.PRACTICE)

    @property
    def in_play(self) -> bool:
        """Whether the player's own game is on the table, and not yet won."""
        return self.mode is Mode.PLAYING and not self.game.position.won

    @property
    def shows_win(self) -> bool:
        return self.mode is Mode.PLAYING and self.game.position.won

    @property
    def at_dead_end(self) -> bool:
        """Whether the cards in view have proved the player's game lost."""
        return self.own is not None and self.own.position is self._dead_end

    # Moves

    def reach(self, pile: int, count: int) -> tuple[int, ...] | None:
        return self._gestures().reach(pile, count)

    def tap(self, pile: int, count: int) -> None:
        self._attempt(partial(self._gestures().tap, pile, count))

    def move(self, move: Move) -> None:
        self._attempt(partial(self._gestures().drag, move))

    def deal(self) -> None:
        self.play([DEAL])

    def play(self, actions: Sequence[Action], paced: bool = False) -> None:
        """Plays the actions as one step, or says why not."""
        self._attempt(lambda: actions, paced)

    def undo(self) -> None:
        if self.takes_moves and self.game.history.can_undo:
            self.game.undo()
            self._commit(Change(Cause.UNDONE))

    def redo(self) -> None:
        if self.takes_moves and self.game.history.can_redo:
            self.game.redo()
            self._commit(Change(Cause.REDONE))

    def restart(self) -> None:
        if self.takes_moves and self.game.history.current.moves:
            self.game.restart()
            self._commit(Change(Cause.RESTARTED))

    def go_back_to(self, moves: int) -> None:
        """Undoes until no more than this many moves stand."""
        while self.game.history.current.moves > moves:
            self.game.undo()
        self._commit(Change(Cause.UNDONE))

    def take_over(self, actions: Sequence[Action]) -> None:
        """Ends a review by playing its actions, each as a step of its own."""
        self.resume()
        for action in actions:
            self.game.play(action)
        self._commit(Change(Cause.REDONE))

    # Modes

    def resume(self) -> None:
        """Gives the table back to the player's own game."""
        if self.own:
            self._enter(Mode.PLAYING, self.own)

    def toggle_pause(self) -> None:
        if self.mode is Mode.PAUSED:
            self.resume()
        elif self.in_play:
            self._enter(Mode.PAUSED, self.game)

    def begin_review(self) -> None:
        self._enter(Mode.REVIEW, self.own or self.game)

    def begin_exercise(self, mode: Mode, game: Game) -> None:
        """Puts a lesson or practice on the table. It is never saved or counted."""
        self._enter(mode, game)

    # The clock

    def set_away(self, away: bool) -> None:
        """Whether the table is out of sight or behind a dialog."""
        if away != self._away:
            self._away = away
            self._run_clock()
            self.updated.emit()

    def tick(self) -> None:
        """To be called every second while the clock runs."""
        self.game.clock.tick()
        self._ticks += 1
        if self._ticks % _TICKS_BETWEEN_SAVES == 0:
            self._save_marks()

    # Assistance

    def assist(self, title: str, text: str, caption: str, then: Callable[[], object]) -> None:
        """Marks the player's game as assisted and goes on, asking first unless it is over."""

        def accept() -> None:
            self.mark_assisted()
            then()

        game = self.own
        if game is None or game.assisted or game.counted or self.at_dead_end:
            accept()
        else:
            self.asked.emit(Question(title, text, {caption: accept}))

    def mark_assisted(self) -> None:
        if self.own and not (self.own.assisted or self.own.counted):
            self.own.assisted = True
            self._save_marks()

    def note_dead_end(self) -> None:
        self._dead_end = self.game.position

    def charge_hint(self) -> None:
        self.game.charge_hint()
        self._save_marks()

    def note_solution_seen(self) -> None:
        """From now on, this deal is assisted however it is opened."""
        self.storage.note_solution_seen(self.game.cards)

    def note_reviewed(self, game: Game) -> None:
        """A game that was given up and then reviewed is assisted if it is taken back."""
        given_up = self.given_up()
        if given_up and given_up.id == game.id:
            given_up.assisted = True
            self.storage.save_given_up(given_up)

    def note_winnable(self, game: Game) -> None:
        game.winnable = True
        self._save_marks()

    # Changing games

    def saved(self, slot: str) -> Game | None:
        """The game in that slot, whether or not it is on the table."""
        return self.own if self.own and self.own.slot == slot else self.storage.load(slot)

    def displaced_by(self, game: Game) -> Game | None:
        """The game under way that opening `game` would give up."""
        other = self.saved(game.slot)
        return other if other and other.under_way and other.id != game.id else None

    def open(self, game: Game) -> None:
        """Puts the game on the table. One that it displaces is a loss."""
        self._put_away()
        endings = [ending_of(lost)] if (lost := self.displaced_by(game)) else []
        earlier = self.saved(game.slot)
        if earlier and not (lost or earlier.counted) and earlier.cards == game.cards:
            # Opening the same cards again, or an earlier save of them, refunds nothing.
            game.assisted |= earlier.assisted
            game.hinted = max(game.hinted, earlier.hinted, key=len)
        # A saved file can bring back a game that has ended since. A win never counts twice,
        # but a game that was given up may be tried afresh.
        result = self.storage.result(game.id)
        if result and not result.won:
            game.id = new_id()
        # Nor is opening a file that was won elsewhere a win here.
        game.counted |= bool(result and result.won) or game.position.won
        self._mark_if_solution_seen(game)
        self.storage.save(game, endings)
        self._own(game)
        if lost:
            self.results.complete(lost)

    def given_up(self) -> Game | None:
        """The game that was just given up, for as long as it can be taken back."""
        return self.own and self.storage.given_up_for(self.own)

    def take_back_given_up(self) -> None:
        if game := self.given_up():
            self._put_away()
            self.storage.take_back(game)
            self._own(game)

    def open_spare(self) -> None:
        """Changes places with a game that a recovery found. Neither is given up."""
        if game := self.storage.spare_game():
            self._put_away()
            self.storage.save(game)
            self._own(game)

    # Saving

    def check_storage(self) -> None:
        """Resumes saving if it can, and takes up what a recovery has found."""
        if self.storage.maintain():
            self.settings.reload()
            own, found = self.own, self.storage.current_game()
            if found and self.mode is Mode.STARTING:
                self.own = self.game = found
            elif found and (own is None or _is_further_on(found, own)):
                self._own(found)
            else:
                self._save()
        self.updated.emit()

    def restore(self, path: Path) -> None:
        """Raises BadInput."""
        self._save()
        self.storage.restore(path)
        self.check_storage()

    def close(self) -> None:
        self.check_storage()
        self._put_away()
        self.results.close()

    def _gestures(self) -> Gestures:
        stacks = self.settings.preferences.move_stacks and self.mode is not Mode.LESSON
        return Gestures(self.game.position.view(), stacks)

    def _attempt(self, plan: Callable[[], Sequence[Action]], paced: bool = False) -> None:
        if not self.takes_moves:
            return
        try:
            actions = plan()
            with refusing(self.game.position.view(), actions[0]):
                outcomes = self.game.play(*actions)
        except Refused as refusal:
            self.refused.emit(refusal)
        else:
            self._commit(Change(Cause.PLAYED, outcomes, paced))

    def _commit(self, change: Change) -> None:
        game = self.game
        game.clock.set_running(self._clock_runs)
        just_won = game is self.own and game.position.won and not game.counted
        if just_won:
            game.counted = True
            self.storage.save(game, [ending_of(game)])
            self.results.complete(game)
        elif game is self.own:
            self._save()
        self._report(change)

    def _enter(self, mode: Mode, game: Game) -> None:
        if game is not self.game:
            self._put_away()
        self.mode, self.game = mode, game
        self._run_clock()
        self._report(Change(Cause.MODE))

    def _own(self, game: Game) -> None:
        self.game.clock.set_running(False)
        self.mode, self.own, self.game = Mode.PLAYING, game, game
        self._run_clock()
        self._report(Change(Cause.OPENED))

    def _put_away(self) -> None:
        self.game.clock.set_running(False)
        self._save()

    def _report(self, change: Change) -> None:
        self.changed.emit(change)
        self.updated.emit()

    @property
    def _clock_runs(self) -> bool:
        return self.in_play and self.game.history.current.moves > 0 and not self._away

    def _run_clock(self) -> None:
        was_running = self.game.clock.running
        self.game.clock.set_running(self._clock_runs)
        if was_running and not self.game.clock.running:
            self._save()

    def _save(self) -> None:
        if self.own:
            self.storage.save(self.own)

    def _save_marks(self) -> None:
        self._save()
        self.updated.emit()

    def _mark_if_solution_seen(self, game: Game) -> None:
        if not game.counted and self.storage.solution_seen(game.cards):
            game.assisted = True

    def _follow_scoring(self) -> None:
        """A game keeps its scoring from its first move on."""
        scoring = self.providers.scoring_for_new_game()
        if self.own and not self.own.history.steps and self.own.scoring != scoring:
            self.own.scoring = scoring
            self._save_marks()


def _is_further_on(found: Game, own: Game) -> bool:
    if found.id == own.id:
        return found.clock.milliseconds > own.clock.milliseconds
    return not own.history.steps
