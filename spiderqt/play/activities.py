"""What the player can be doing. docs/architecture.md shows how to add an activity."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from spiderqt.engine.actions import Action
from spiderqt.engine.game import Game
from spiderqt.engine.history import Outcome
from spiderqt.engine.position import Event, Position, positions_along
from spiderqt.engine.view import TableView
from spiderqt.play.events import Notice, Signal
from spiderqt.play.game_over import GameOver

if TYPE_CHECKING:
    from spiderqt.play.session import Session

_TICK = "tick"
_TICKS_BETWEEN_SAVES = 10


class Command(Enum):
    """The kinds of command that an activity may allow. All others work everywhere."""

    MOVE = auto()
    """Moves, deals, Undo, Redo and Restart."""
    MOVE_STACKS = auto()
    """A mixed stack in one go, if the player has chosen that."""
    HINT = auto()
    ASSIST = auto()
    """Show Moves, finishing and the solver."""
    PAUSE = auto()
    USE_GAME = auto()
    """Saving, copying and reviewing the player's game, which is on the table."""
    ESCAPE = auto()
    """Escape goes back to the player's game."""


class Cause(Enum):
    PLAYED = auto()
    UNDONE = auto()
    REDONE = auto()
    RESTARTED = auto()


class Change(NamedTuple):
    cause: Cause
    outcomes: Sequence[Outcome] = ()
    """Where each of the actions that were played led."""
    paced: bool = False
    """Whether the game played them for the player, who must be able to follow."""

    @property
    def events(self) -> list[Event]:
        return [event for outcome in self.outcomes for event in outcome.events]


class Activity:
    """Owns the table that it shows, and the background work and notices that go with it."""

    screen = ""
    """Its module in ui/screens/. Without one, the board and the notices are all that it shows."""
    commands: frozenset[Command] = frozenset()
    is_scored = False
    """Whether its table is the player's game as it stands, whose score and time the bar shows."""
    own_hint: Callable[[], object] | None = None
    """What Hint does, for an activity that allows it and is not the player's game."""

    def __init__(self, session: Session, game: Game) -> None:
        self.session = session
        self.game = game
        self.tasks = session.tasks.group()
        """Cancelled on leaving."""
        self.table_tasks = session.tasks.group()
        """Cancelled by any move too, as their answers are for one table."""
        self._notices: set[str] = set()
        self.may_deal: Callable[[], bool] = lambda: True
        """Asked when the player presses the stock. If it says no, it has told them why."""
        self.words = Notice("")
        """What the screen called "words" shows beside the table."""
        self.words_changed: Signal[[]] = Signal()
        self.entered: Signal[[]] = Signal()
        self.moved: Signal[[Change]] = Signal()
        self.left: Signal[[]] = Signal()

    @property
    def position(self) -> Position:
        """What the board shows."""
        return self.game.position

    @property
    def view(self) -> TableView:
        """The cards that a click or a drag may use."""
        return self.game.position.view()

    @property
    def is_current(self) -> bool:
        return self.session.activity is self

    def allows(self, command: Command) -> bool:
        return command in self.commands

    def objection(self, action: Action) -> str:
        """Why it may not be played here, whatever the rules say."""
        return ""

    def say(self, words: Notice) -> None:
        self.words = words
        self.words_changed.emit()

    def enter(self) -> None:
        self.entered.emit()

    def leave(self) -> None:
        self.tasks.cancel_all()
        self.table_tasks.cancel_all()
        while self._notices:
            self.session.notices.withdraw(self._notices.pop())
        self.left.emit()

    def is_ready_for(self, actions: Sequence[Action]) -> bool:
        """Called before a move is played. If not, the activity may perform it later."""
        return True

    def save_move(self) -> None:
        """Called before a move is shown."""

    def follow_move(self, change: Change) -> None:
        """Called once it has been shown."""
        self.moved.emit(change)

    def post(self, key: str, notice: Notice, raised: bool = True) -> None:
        """Shows a notice until the player leaves. If not `raised`, it keeps its place."""
        self._notices.add(key)
        notices = self.session.notices
        (notices.post if raised else notices.update)(key, notice)

    def withdraw(self, key: str) -> None:
        self.session.notices.withdraw(key)


class Play(Activity):
    """The player's game, under way. There is one of these, to which the helpers listen."""

    commands = frozenset(Command) - {Command.ESCAPE}
    is_scored = True

    def __init__(self, session: Session, game: Game) -> None:
        super().__init__(session, game)
        self.finish: Sequence[Action] = ()
        """The moves that win, while every card is in view and they are known."""
        self._in_sight = True
        self._is_clock_held = False
        self._ticks = 0

    def enter(self) -> None:
        self._run_clock()
        super().enter()

    def leave(self) -> None:
        self.game.clock.set_running(False)
        self._is_clock_held = False
        super().leave()

    def save_move(self) -> None:
        self._run_clock()
        self.session.save()

    def follow_move(self, change: Change) -> None:
        if self.position.won:
            self.session.resume()
        else:
            super().follow_move(change)

    def set_in_sight(self, in_sight: bool) -> None:
        """The clock stops while the window is minimised or behind a dialog."""
        if in_sight != self._in_sight:
            self._in_sight = in_sight
            if self.is_current:
                self._run_clock()
                self.session.save()

    def hold_clock(self, held: bool) -> None:
        """It also stops for as long as a notice says that the game is lost."""
        if held != self._is_clock_held:
            self._is_clock_held = held
            self._run_clock()

    def tick(self) -> None:
        self._run_clock()
        self._ticks += 1
        if self._ticks % _TICKS_BETWEEN_SAVES == 0:
            self.session.save()
        self.session.clock_ticked.emit()

    def _run_clock(self) -> None:
        clock, step = self.game.clock, self.game.history.current
        is_stopped = self._is_clock_held or not self._in_sight
        clock.set_running(step.moves > 0 and not (is_stopped or step.position.won))
        self.tasks.cancel(_TICK)
        if clock.running:
            shown = clock.milliseconds - step.written_off.milliseconds
            self.tasks.after(_TICK, (1001 - shown % 1000) / 1000, self.tick)


class Pause(Activity):
    screen = "pause"
    commands = frozenset({Command.PAUSE, Command.ESCAPE})
    is_scored = True


class Welcome(Activity):
    screen = "welcome"
    commands = frozenset({Command.ESCAPE})


class Won(Activity):
    """The player's game, won. Undo goes back into it."""

    screen = "won"
    commands = frozenset({Command.MOVE, Command.USE_GAME})
    is_scored = True

    def __init__(self, session: Session, game: Game, over: GameOver) -> None:
        super().__init__(session, game)
        self.over = over

    def save_move(self) -> None:
        self.session.save()

    def follow_move(self, change: Change) -> None:
        self.session.resume()


class Replay(Activity):
    """A line of moves to step through, which changes no game."""

    commands = frozenset({Command.ESCAPE})

    def __init__(self, session: Session, start: Position, line: Sequence[Action]) -> None:
        super().__init__(session, session.play.game)
        self.line, self.positions, self.move = line, positions_along(start, line), 0
        self.stepped: Signal[[]] = Signal()

    @property
    def position(self) -> Position:
        return self.positions[self.move]

    def go_to(self, move: int) -> None:
        if move != self.move and 0 <= move <= len(self.line):
            self.move = move
            self.stepped.emit()
