"""News, hints and offers for the player, which interrupt nothing. The latest is shown."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from spiderqt.engine.actions import Action
from spiderqt.game.signals import Choices, Signal


@dataclass(frozen=True)
class Notice:
    text: str
    choices: Choices = field(default_factory=dict)
    title: str = ""
    remark: str = ""
    mark: Action | None = None
    """What the board shows for as long as the text is shown."""
    stays: bool = False
    """Whether it outlasts a choice."""
    default: int | None = 0
    """Which choice stands out, if any."""
    closed: Callable[[], object] | None = None


class Notices:
    """Withdrawing or closing a notice uncovers the one before."""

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
