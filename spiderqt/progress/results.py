"""The result of a finished game, and results as text for a friend or a spreadsheet."""

from __future__ import annotations

from typing import NamedTuple

from spiderqt.engine import words
from spiderqt.engine.game import Game, now
from spiderqt.engine.history import Restart
from spiderqt.engine.rules import RELAXED, STRICT, Rules
from spiderqt.engine.words import SEPARATOR, format_duration
from spiderqt.i18n import tr, tr_n

ACCURACY_SCALE = 2
"""Raise it with any change to the review that makes its accuracies incomparable."""


class Result(NamedTuple):
    """Plain values, as tens of thousands of these are read at a time."""

    id: str
    ended: str
    suits: int
    deal: str | None
    daily: str | None
    won: bool
    assisted: bool
    winnable: bool
    scoring: str
    score: int | None
    moves: int
    seconds: int
    hints: int
    relaxed: bool = False
    undos: int | None = None
    """Restarts included. None where the first release did not keep count."""
    # The rest come a moment after the game ends, if at all.
    grade: str | None = None
    grader: int | None = None
    par: int | None = None
    first_run: int | None = None
    """How many rows had been dealt when the first run was completed."""
    accuracy: int | None = None
    """From 0 to 100."""
    luck: float | None = None
    """The odds that the cards added, or took away, as a share of 1."""
    accuracy_scale: int | None = None
    """None for release 1.1's, whose figures cannot be compared with later ones."""

    @classmethod
    def of(cls, game: Game, score: int | None = None) -> Result:
        tally = game.tally()
        return cls(
            id=game.id,
            ended=now().isoformat(),
            suits=game.suits,
            deal=str(game.name) if game.name else None,
            daily=game.daily.isoformat() if game.daily else None,
            won=game.position.won,
            assisted=game.assisted,
            winnable=game.winnable,
            scoring=game.scoring,
            score=score,
            moves=tally.moves,
            seconds=tally.seconds,
            hints=tally.hints,
            relaxed=game.rules.relaxed,
            undos=game.undos + sum(isinstance(s.command, Restart) for s in game.history.steps),
        )

    @property
    def comparable_accuracy(self) -> int | None:
        return self.accuracy if self.accuracy_scale == ACCURACY_SCALE else None

    @property
    def rules(self) -> Rules:
        return RELAXED if self.relaxed else STRICT

    @property
    def is_standard(self) -> bool:
        """Whether it was a whole deal by the strict rule, as records and awards demand."""
        return self.deal is not None and self.rules == STRICT

    @property
    def sets_records(self) -> bool:
        """Among the games of its own level and rule."""
        return self.won and not self.assisted and self.deal is not None


def line_to_share(result: Result) -> str:
    facts = [
        tr("SpiderQt daily, {date}", date=result.daily) if result.daily else "SpiderQt",
        words.level_name(result.suits),
        tr("Deal {name}", name=result.deal) if result.deal else tr("Written position"),
        tr_n("Won in {count} move", "Won in {count} moves", result.moves)
        if result.won
        else tr_n("Given up after {count} move", "Given up after {count} moves", result.moves),
        "" if result.par is None else tr("Par {moves}", moves=result.par),
        tr("Time {time}", time=format_duration(result.seconds)),
        "" if result.accuracy is None else tr("Accuracy {number}", number=result.accuracy),
        tr("Assisted") if result.assisted else "",
        tr("Relaxed rule") if result.relaxed else "",
    ]
    return SEPARATOR.join(filter(None, facts))
