"""Shows a plan one step at a time, and follows the player along it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from spiderqt.api import Action, Move, Position
from spiderqt.engine.position import positions_along
from spiderqt.game.analysis.steps import describe_steps
from spiderqt.game.gestures import Refused
from spiderqt.game.notices import Notice
from spiderqt.game.session import Change, Session
from spiderqt.game.signals import Choices
from spiderqt.i18n import tr

_NOTICE = "plan"


@dataclass(frozen=True)
class Plan:
    goal: str
    actions: Sequence[Action]
    """Only the last may turn a card or deal."""
    remark: str = ""
    choices: Choices = field(default_factory=dict)
    """Offered with the first step."""
    sentences: Sequence[str] = ()
    """In place of the usual ones."""
    closed: Callable[[], object] | None = None


class Walkthrough:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.plan: Plan | None = None
        """The one that is being shown."""
        self._game = session.game
        self._positions: list[Position] = []
        self._sentences: Sequence[str] = ()
        session.changed.connect(self._follow)
        session.refused.connect(self._give_way)

    def show(self, plan: Plan, start: Position | None = None) -> None:
        """`start` is where the plan began, if the player has made some of its steps."""
        self.plan, self._game = plan, self._session.game
        start = start or self._game.position
        self._positions = positions_along(start, plan.actions)[:-1]
        self._sentences = plan.sentences or describe_steps(start.view(), plan.actions)
        self._post(plan)

    def dismiss(self) -> bool:
        """Whether there was a plan to dismiss."""
        plan, self.plan = self.plan, None
        self._session.notices.withdraw(_NOTICE)
        if plan and plan.closed:
            plan.closed()
        return plan is not None

    def play_step(self) -> None:
        if self.plan and self._session.takes_moves:
            self._session.play([self.plan.actions[self._step]], paced=True)

    def _play_rest(self) -> None:
        if self.plan:
            self._session.play(self.plan.actions[self._step :], paced=True)

    @property
    def _step(self) -> int:
        return max(n for n, p in enumerate(self._positions) if p == self._game.position)

    def _post(self, plan: Plan) -> None:
        step, count = self._step, len(plan.actions)
        text = self._sentences[step]
        choices = dict(plan.choices) if step == 0 else {}
        if count > 1:
            text = tr("Step {number} of {count}: {step}", number=step + 1, count=count, step=text)
            choices[tr("Play All")] = self._play_rest
        # Last, so that it stays under the pointer as the others come and go.
        choices[tr("Play Step")] = self.play_step
        notice = Notice(
            text,
            choices,
            plan.goal,
            plan.remark,
            plan.actions[step],
            stays=True,
            default=len(choices) - 1,
            closed=self.dismiss,
        )
        self._session.notices.post(_NOTICE, notice)

    def _follow(self, _change: Change) -> None:
        session = self._session
        if session.game is not self._game or session.game.position not in self._positions:
            self.plan = None
        if self.plan and session.takes_moves:
            self._post(self.plan)
        else:
            session.notices.withdraw(_NOTICE)

    def _give_way(self, refusal: Refused) -> None:
        """A blocked stock has marks of its own."""
        if not isinstance(refusal.action, Move):
            self.dismiss()
