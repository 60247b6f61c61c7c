"""The lessons on the rules: a small table for each, and what to achieve on it, step by step."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise

from spiderqt.api import DEAL, Action, Move, Position
from spiderqt.engine import rules
from spiderqt.engine.game import Game
from spiderqt.engine.notation import parse_position
from spiderqt.engine.plans import moving_card, target_card
from spiderqt.engine.position import positions_along
from spiderqt.i18n import tr
from spiderqt.learn.solving import Occasion
from spiderqt.play.activities import Activity, Command
from spiderqt.play.events import Notice
from spiderqt.play.session import Session


@dataclass(frozen=True)
class Step:
    text: str
    suggestion: str
    """`deal`, or a card and the card that it goes on, if any. Any other way will do as well."""
    is_done: Callable[[Position], bool]

    def action(self, position: Position) -> Action | None:
        """None if the table no longer allows the suggestion."""
        view = position.view()
        for action in view.legal_actions():
            words = "deal"
            if isinstance(action, Move):
                words = f"{moving_card(view, action)} {target_card(view, action) or ''}".strip()
            if words == self.suggestion:
                return action
        return None


@dataclass(frozen=True)
class Script:
    table: str
    steps: tuple[Step, ...]
    moral: str

    @property
    def start(self) -> Position:
        # The suits that a lesson leaves out are not runs that the player has completed.
        return replace(parse_position(self.table), completed=())

    def step_at(self, game: Game) -> Step | None:
        """None once all are done."""
        left = list(self.steps)
        for position in positions_along(game.history.start, game.history.line()):
            while left and left[0].is_done(position):
                del left[0]
        return left[0] if left else None


def _lies_on(card: str, rank: int) -> Callable[[Position], bool]:
    return lambda position: any(
        str(upper) == card and lower.rank == rank
        for pile in position.piles
        for lower, upper in pairwise(pile.up)
    )


def _mixed_run() -> Script:
    table = """
        1: 5S 2H | 8S
        2: 6S JH | 7H
        3: 10H 3H | 9S
        4: JS | KH
        5: 2S | 4S 3S
        6: 9H | QS
        7: 7S 8H | 5H
        8: 6H 4H | KS
        9: 10S | QH
        10: AS | AH
    """
    steps = (
        Step(
            tr("A card goes on any card one rank higher. Click the 7♥, and it goes to the 8♠."),
            "7H 8S",
            _lies_on("7H", 8),
        ),
        Step(
            tr(
                "The 8♠ and 7♥ differ in suit, so they cannot move together. Cards of one suit "
                "can: drag the 4♠, with its 3♠, to the 5♥."
            ),
            "4S 5H",
            _lies_on("4S", 5),
        ),
    )
    moral = tr(
        "Click a card to send it to its best place, or drag it where you like. Build in suit when "
        "you can, as only such cards move together."
    )
    return Script(table, steps, moral)


def _empty_pile() -> Script:
    table = """
        1: 8S
        2: 5H | 9S
        3: 4S | 3H
        4: JH
        5: 10S | KS
        6: QS
        7: 7H 3S | 6S
        8: AH
        9: KH
        10: 2H | 6H
        stock: 7S 8H 2S 10H QH JS 5S AS 9H 4H
    """
    steps = (
        Step(
            tr("Put the 8♠ on the 9♠, to empty its pile."),
            "8S 9S",
            lambda position: bool(rules.empty_piles(position)),
        ),
        Step(
            tr(
                "An empty pile takes any card, but the stock does not deal while one is empty. "
                "A card that lies alone would only move the gap, so fill it with the K♠."
            ),
            "KS",
            lambda position: not rules.empty_piles(position),
        ),
        Step(
            tr("No pile is empty now. Press the stock to deal a row."),
            str(DEAL),
            lambda position: not position.stock,
        ),
    )
    moral = tr("Empty piles are your room to work. Use them before you fill them to deal.")
    return Script(table, steps, moral)


def _wrong_suit() -> Script:
    table = """
        1: KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S AH
        2: 9H | AS
        3: 6H | 2H
        4: KH
        5: 4H
        6: QH
        7: 8H
        8: 3H | 10H
        9: 7H | 5H
        10: JH
    """
    steps = (
        Step(
            tr("This runs from King to Ace, yet it stays: the Ace is a heart. Put it on the 2♥."),
            "AH 2H",
            lambda position: "AH" not in map(str, position.piles[0].up),
        ),
        Step(
            tr("Now put the A♠ in its place."), "AS 2S", lambda position: bool(position.completed)
        ),
    )
    moral = tr("Thirteen cards of one suit leave the table. Eight such runs win the game.")
    return Script(table, steps, moral)


SCRIPTS = {"moving": _mixed_run, "empty-piles": _empty_pile, "runs": _wrong_suit}


class RuleLesson(Activity):
    """Played on the real board, with a game that is never saved."""

    screen = "words"
    commands = frozenset({Command.MOVE, Command.ESCAPE})

    def __init__(self, session: Session, script: Script, title: str, occasion: Occasion) -> None:
        super().__init__(session, Game.begin(script.start))
        self._script, self._title, self._occasion = script, title, occasion
        self.entered.connect(self._look)
        self.moved.connect(lambda _: self._look())

    def _look(self) -> None:
        step = self._script.step_at(self.game)
        action = step.action(self.position) if step else None
        if step is None:
            self._occasion.finished()
            text, choices = self._script.moral, self._occasion.onward
        elif action is None:
            text = tr("That is allowed, but this lesson needs the cards as they were.")
            choices = {tr("Undo"): self.session.undo}
        else:
            text, choices = step.text, {}
        notice = Notice(text, {**choices, tr("Back to My Game"): self.session.resume}, self._title)
        default = 0 if choices else None
        self.say(notice._replace(mark=action, default=default, heading=self._occasion.heading))
