"""How the game reports to whoever shows it, without Qt: signals, questions and notices."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Generic, NamedTuple, ParamSpec

from spiderqt.engine.actions import Action

P = ParamSpec("P")
Choices = Mapping[str, Callable[[], object]]
"""What each button says, and what it does."""


class Signal(Generic[P]):
    def __init__(self) -> None:
        self._listeners: list[Callable[P, object]] = []

    def connect(self, listener: Callable[P, object]) -> None:
        self._listeners.append(listener)

    def disconnect(self, listener: Callable[P, object]) -> None:
        self._listeners.remove(listener)

    def emit(self, *arguments: P.args, **named: P.kwargs) -> None:
        for listener in list(self._listeners):
            listener(*arguments, **named)


class Question(NamedTuple):
    """The player picks a choice, or cancels."""

    title: str
    text: str
    choices: Choices
    safe: bool = False
    """Whether the first choice is harmless, so that Enter may take it. Otherwise Enter cancels."""


class Step(NamedTuple):
    """A move among several that are shown on one table."""

    number: int
    """From 1, or 0 for the player's own move."""
    text: str
    gain: str = ""
    source: tuple[int, int] | None = None
    """A pile and a depth, or None for the stock. A depth past the pile's end is its foot."""
    target: tuple[int, int] | None = None
    lifted: int = 0
    """How many cards it takes from `source` down, to be outlined."""


class Notice(NamedTuple):
    """News, a hint or an offer, which interrupts nothing."""

    text: str
    choices: Choices = MappingProxyType({})
    title: str = ""
    remark: str = ""
    mark: Action | None = None
    """What the board shows for as long as the text is shown."""
    stays: bool = False
    """Whether it outlasts a choice."""
    default: int | None = 0
    """Which choice stands out, if any."""
    closed: Callable[[], object] | None = None
    cards: tuple[tuple[int, int], ...] = ()
    """The cards that the words name, for the board to outline: each a pile and a depth."""
    steps: tuple[Step, ...] = ()
    """The player's own move and a better way, which are listed before the text, and drawn."""
    heading: str = ""


class Notices:
    """The latest is shown. Withdrawing or closing it uncovers the one before."""

    def __init__(self) -> None:
        self._posted: dict[str, Notice] = {}
        self.changed: Signal[[]] = Signal()

    def get(self, key: str) -> Notice | None:
        return self._posted.get(key)

    @property
    def shown(self) -> Notice | None:
        return next(reversed(self._posted.values()), None)

    def post(self, key: str, notice: Notice) -> None:
        self._posted.pop(key, None)
        self.update(key, notice)

    def update(self, key: str, notice: Notice) -> None:
        """As `post`, but a notice that is there already keeps its place."""
        self._posted[key] = notice
        self.changed.emit()

    def withdraw(self, key: str) -> None:
        if self._posted.pop(key, None):
            self.changed.emit()

    def choose(self, caption: str) -> None:
        key, notice = next(reversed(self._posted.items()))
        if not notice.stays:
            self.withdraw(key)
        notice.choices[caption]()

    def close(self) -> None:
        key, notice = next(reversed(self._posted.items()))
        self.withdraw(key)
        if notice.closed:
            notice.closed()

    @property
    def marked(self) -> Action | None:
        return self.shown.mark if self.shown else None

    def close_marked(self) -> bool:
        """Closes a notice that marks something on the board. Whether there was one."""
        if not (self.shown and (self.shown.mark or self.shown.cards)):
            return False
        self.close()
        return True
