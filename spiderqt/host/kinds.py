"""The kinds of provider: which hook gives each, and which one stands in for a failure."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from spiderqt.api import CardTheme, HintStrategy, ScoringVariant, Solver

P = TypeVar("P", HintStrategy, CardTheme, ScoringVariant, Solver)


@dataclass(frozen=True)
class Kind(Generic[P]):
    name: str
    hook: str
    type: type[P]
    default: str


HINT = Kind("hint", "register_hint_strategies", HintStrategy, "coach")
THEME = Kind("theme", "register_card_themes", CardTheme, "classic")
SCORING = Kind("scoring", "register_scoring_variants", ScoringVariant, "classic")
SOLVER = Kind("solver", "register_solvers", Solver, "beam")
KINDS: tuple[Kind[Any], ...] = (HINT, THEME, SCORING, SOLVER)
KINDS_BY_NAME = {kind.name: kind for kind in KINDS}
