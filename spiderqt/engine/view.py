"""The table as a player sees it: all that hints and taps may look at."""

from __future__ import annotations

from dataclasses import dataclass, field

from spiderqt.engine import rules
from spiderqt.engine.actions import Action, Move
from spiderqt.engine.cards import Card, Suit
from spiderqt.engine.rules import STRICT, Rules


@dataclass(frozen=True, slots=True)
class PileView:
    """A count of face-down cards, and the face-up ones, deepest first. `len` counts both."""

    hidden: int
    up: tuple[Card, ...]

    def __len__(self) -> int:
        return self.hidden + len(self.up)

    @property
    def run_length(self) -> int:
        """How many cards at the end of the pile move together."""
        return rules.run_length(self.up)


@dataclass(frozen=True, slots=True)
class TableView:
    suits: int
    piles: tuple[PileView, ...]
    rows_left: int
    completed: tuple[Suit, ...]
    rules: Rules = field(default=STRICT, kw_only=True)

    @property
    def stranded(self) -> bool:
        """Whether too few cards are left on the table ever to deal again."""
        return rules.is_stranded(self)

    def legal_actions(self) -> list[Action]:
        return rules.legal_actions(self)

    def play(self, move: Move) -> TableView:
        """Looks one move ahead. Raises IllegalMove.

        A card that the move uncovers stays hidden, so nothing more can be played on its pile.
        """
        rules.check(self, move)
        piles, completed = list(self.piles), self.completed
        source, target = piles[move.source], piles[move.target]
        joined = target.up + source.up[-move.count :]
        if rules.ends_in_full_run(joined):
            completed += (joined[-1].suit,)
            joined = joined[: -rules.RUN_LENGTH]
        piles[move.source] = PileView(source.hidden, source.up[: -move.count])
        piles[move.target] = PileView(target.hidden, joined)
        return TableView(self.suits, tuple(piles), self.rows_left, completed, rules=self.rules)
