"""How the game reports to whoever shows it, without Qt."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, ParamSpec

P = ParamSpec("P")
Choices = Mapping[str, Callable[[], object]]
"""What each button says, and what it does."""


class Signal(Generic[P]):
    def __init__(self) -> None:
        self._listeners: list[Callable[P, object]] = []

    def connect(self, listener: Callable[P, object]) -> None:
        self._listeners.append(listener)

    def emit(self, *arguments: P.args, **named: P.kwargs) -> None:
        for listener in self._listeners:
            listener(*arguments, **named)


@dataclass(frozen=True)
class Question:
    """The player picks a choice, the first by default, or cancels."""

    title: str
    text: str
    choices: Choices
