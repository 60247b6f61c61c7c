"""Asks the strategy for hints, ahead of time where it can, and charges for them."""

from __future__ import annotations

from collections.abc import Sequence

from spiderqt.api import Hint, Position
from spiderqt.engine.position import positions_along
from spiderqt.game.advice.walkthrough import Plan, Walkthrough
from spiderqt.game.game import FREE_HINTS, Game
from spiderqt.game.session import Cause, Change, Session
from spiderqt.game.signals import Question, Signal
from spiderqt.host.host import Advice
from spiderqt.host.kinds import HINT
from spiderqt.i18n import tr, tr_n

_TASK = "hint"
_THINKING_AHEAD = "thinking ahead"


class Hints:
    def __init__(self, session: Session, walkthrough: Walkthrough) -> None:
        self._session = session
        self._providers = session.providers
        self._walkthrough = walkthrough
        self._strategy = self._providers.strategy
        self._ready: Advice | None = None
        """For the table as it stands, though perhaps not yet asked for."""
        self._wanted = False
        self._last: tuple[Game, Position, Plan] | None = None
        """The last hint shown, with the game and the position that it was for."""
        self._index = 0
        self.none_found: Signal[[]] = Signal()
        session.changed.connect(self._follow_table)
        session.settings.changed.connect(self._follow_strategy)

    def think_ahead(self) -> None:
        """To be called once the table is still. Nothing is shown or charged."""
        tasks, host = self._providers.tasks, self._providers.host
        busy = tasks.running(_TASK) or tasks.running(_THINKING_AHEAD)
        if self._session.in_play and not (self._ready or busy):
            strategy, view = self._strategy, self._session.game.position.view()
            tasks.start(_THINKING_AHEAD, lambda c: host.think_ahead(strategy, view, c), self._keep)

    def request(self) -> None:
        game, tasks = self._session.game, self._providers.tasks
        if not self._session.in_play:
            return
        if self._session.at_dead_end:
            self.none_found.emit()
            return
        if self._last and self._last[0] is game:
            _, start, plan = self._last
            if game.position in positions_along(start, plan.actions)[1:-1]:
                # A player who keeps to the plan is shown its next step, at no charge.
                self._walkthrough.show(plan, start)
                return
            if self._ready and self._walkthrough.plan is plan:
                self._show(self._ready.hints, (self._index + 1) % len(self._ready.hints))
                return
        self._wanted = True
        if self._ready:
            self._keep(self._ready)
        elif not (tasks.running(_TASK) or tasks.running(_THINKING_AHEAD)):
            host, strategy, view = self._providers.host, self._strategy, game.position.view()
            tasks.start(_TASK, lambda _: host.hints(strategy, view), self._keep)

    def _keep(self, advice: Advice | None) -> None:
        self._ready, wanted, self._wanted = advice, self._wanted, False
        if wanted and advice:
            self._offer(advice)
        elif wanted:
            self.request()

    def _offer(self, advice: Advice) -> None:
        session = self._session

        def accept() -> None:
            if self._ready is advice:
                if not advice.used_fallback:
                    session.charge_hint()
                self._show(advice.hints, 0)

        if not advice.hints:
            self.none_found.emit()
        elif session.game.hint_would_assist and not advice.used_fallback:
            text = tr_n(
                "You have had your {count} free hint. With more, a win still counts, "
                "but is marked as assisted and sets no record.",
                "You have had your {count} free hints. With more, a win still counts, "
                "but is marked as assisted and sets no record.",
                FREE_HINTS,
            )
            session.asked.emit(Question(tr("Take another hint?"), text, {tr("Show Hint"): accept}))
        else:
            accept()

    def _show(self, hints: Sequence[Hint], index: int) -> None:
        hint, game = hints[index], self._session.game
        remark = tr("This is an alternative to the best hint.") if index else ""
        caption = tr("Best Hint") if index == len(hints) - 1 else tr("Another Idea")
        plan = Plan(hint.reason, hint.moves, remark, {caption: self.request} if hints[1:] else {})
        self._index, self._last = index, (game, game.position, plan)
        self._walkthrough.show(plan)

    def _follow_table(self, change: Change) -> None:
        self._forget()
        if change.cause is Cause.PLAYED:
            # This starts a third party's worker: with play, not with the launch.
            self._providers.host.choose(HINT, self._strategy)

    def _follow_strategy(self) -> None:
        if self._strategy != self._providers.strategy:
            self._strategy, self._last = self._providers.strategy, None
            self._forget()

    def _forget(self) -> None:
        for task in (_TASK, _THINKING_AHEAD):
            self._providers.tasks.cancel(task)
        self._ready, self._wanted = None, False
