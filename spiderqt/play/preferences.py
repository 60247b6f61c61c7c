"""The player's choices."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from spiderqt.engine.cards import LEVELS
from spiderqt.engine.rules import Rules
from spiderqt.play.events import Signal
from spiderqt.progress.grades import GRADES, DealKind
from spiderqt.progress.results import Result
from spiderqt.store.store import Store

_DEALS_RISE = "deals_rise"
_RISING = "rising"
_RESULTS_THAT_COUNT = 60
_WINS_TO_RISE = 3


class Preferences(NamedTuple):
    suits: int = 1
    winnable_1: bool = True
    winnable_2: bool = True
    winnable_4: bool = False
    # A grade, or `rising`. Empty leaves the kind of deal to the three above.
    grade_1: str = ""
    grade_2: str = ""
    grade_4: str = ""
    relaxed: bool = False
    awards: bool = True
    # A provider's name. Empty means the default, which a later release may improve on.
    theme: str = ""
    back: str = ""
    table: str = ""
    hint: str = ""
    scoring: str = ""
    solver: str = ""
    language: str = ""
    """A code. Empty means the system's."""
    chrome: str = "system"
    """`system`, `light` or `dark`."""
    photograph: str = ""
    """The name of the file, in the data folder, with the player's own picture for the table."""
    own_index: str = "auto"
    """Whether our rank and suit are added to another deck: `auto`, `always` or `never`."""
    stock: str = "left"
    """`left`, `right` or `bottom`."""
    text_size: int = 100
    animation: int = 100
    """How long animations take, in per cent of the usual."""
    sound: bool = True
    volume: int = 100
    tap_to_move: bool = True
    move_stacks: bool = False
    shade_stuck: bool = False
    show_odds: bool = False
    warn_before_deal: bool = False

    @property
    def rules(self) -> Rules:
        return Rules(relaxed=self.relaxed)

    def kind(self, suits: int) -> DealKind:
        if (grade := getattr(self, f"grade_{suits}")) in GRADES:
            return DealKind(grade)
        return DealKind.WINNABLE if getattr(self, f"winnable_{suits}") else DealKind.RANDOM

    @classmethod
    def read(cls, settings: Mapping[str, Any]) -> Preferences:
        """Takes the default for anything missing or senseless."""
        sensible = {
            "suits": LEVELS,
            "chrome": ("system", "light", "dark"),
            "animation": range(401),
            "own_index": ("auto", "always", "never"),
            "stock": ("left", "right", "bottom"),
            "text_size": range(100, 201),
            "volume": range(101),
        }
        usable: dict[str, Any] = {
            name: value
            for name, default in cls._field_defaults.items()
            if type(value := settings.get(name)) is type(default)
            and value in sensible.get(name, [value])
        }
        return cls(**usable)


def rising_grade(results: Iterable[Result]) -> DealKind:
    """From Easy, a grade up for three more wins than losses. A game moves it a grade at most."""
    lead = 0
    for result in results:
        if result.deal and not result.daily and not (result.won and result.assisted):
            lead = min(max(lead + (1 if result.won else -1), 0), len(GRADES) * _WINS_TO_RISE - 1)
    return GRADES[lead // _WINS_TO_RISE]


class Settings:
    """The preferences as they stand, saved as they change."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.preferences = Preferences.read(store.settings())
        self.changed: Signal[[]] = Signal()

    def prefer(self, **changes: Any) -> None:
        wanted = self.preferences._replace(**changes)
        if wanted != self.preferences:
            self._store.set(**changes)
            self._take(wanted)

    def kind(self, suits: int) -> DealKind:
        """Of the next deal at this level."""
        return self.chosen_kind(suits) or self.earned_grade(suits)

    def earned_grade(self, suits: int) -> DealKind:
        return rising_grade(self._store.results(suits, last=_RESULTS_THAT_COUNT))

    def chosen_kind(self, suits: int) -> DealKind | None:
        """None while the grade follows the results, as a new player's winnable deals do."""
        stored, kind = self._store.settings(), self.preferences.kind(suits)
        if stored.keys().isdisjoint((f"grade_{suits}", f"winnable_{suits}")):
            rises = _DEALS_RISE in stored and kind is DealKind.WINNABLE
        else:
            rises = stored.get(f"grade_{suits}") == _RISING
        return None if rises else kind

    def begin_with_easy_deals(self) -> None:
        self._store.set(**{_DEALS_RISE: True})

    def prefer_kind(self, suits: int, kind: DealKind | None) -> None:
        if kind is not self.chosen_kind(suits):
            grade = _RISING if kind is None else kind.value if kind in GRADES else ""
            winnable = kind is not DealKind.RANDOM
            choice: dict[str, Any] = {f"grade_{suits}": grade, f"winnable_{suits}": winnable}
            # Stored even if it is the default, as it is now a choice.
            self._store.set(**choice)
            self._take(self.preferences._replace(**choice))

    def reload(self) -> None:
        stored = Preferences.read(self._store.settings())
        if stored != self.preferences:
            self._take(stored)

    def _take(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self.changed.emit()
