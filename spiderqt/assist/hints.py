"""Help that sees only the cards in view: hints, Show Moves, the odds and warnings."""

from __future__ import annotations

from collections import Counter
from functools import partial

from spiderqt.api import Action, Move, Position, TableView
from spiderqt.assist.naming import Words
from spiderqt.assist.spoils import why_not_the_obvious
from spiderqt.assist.steps import describe_possibility
from spiderqt.assist.walkthrough import Plan, Walkthrough
from spiderqt.engine import rules
from spiderqt.engine.actions import DEAL
from spiderqt.engine.game import Game
from spiderqt.engine.plans import views_along
from spiderqt.engine.position import positions_along, replay
from spiderqt.host.host import Advice
from spiderqt.host.kinds import HINT
from spiderqt.i18n import tr
from spiderqt.play.activities import Cause, Change
from spiderqt.play.events import Notice, Signal
from spiderqt.play.session import Session

_TASK = "hint"
_THINKING_AHEAD = "thinking ahead"
_ODDS = "odds"
_WARNING = "warning"


class Hints:
    """Asks the strategy for hints, ahead of time where it can, and charges for them."""

    def __init__(self, session: Session, walkthrough: Walkthrough) -> None:
        self._session = session
        self._providers = session.providers
        self._tasks = session.play.table_tasks
        self._walkthrough = walkthrough
        self._strategy = self._providers.strategy
        self._ready: Advice | None = None
        """For the table as it stands, though perhaps not yet asked for."""
        self._wanted = False
        self._last: tuple[Game, Position, Plan] | None = None
        """The last hint shown, with the game and the position that it was for."""
        self._index = 0
        self._paid_for: list[Position] = []
        self.none_found: Signal[[]] = Signal()
        session.play.moved.connect(self._follow_move)
        session.play.left.connect(self._forget)
        session.settings.changed.connect(self._follow_strategy)

    def think_ahead(self) -> None:
        """To be called once the table is still. Nothing is shown or charged."""
        tasks, host = self._tasks, self._providers.host
        busy = tasks.running(_TASK) or tasks.running(_THINKING_AHEAD)
        if self._session.play.is_current and not (self._ready or busy):
            strategy, view = self._strategy, self._session.game.position.view()
            tasks.start(_THINKING_AHEAD, lambda c: host.think_ahead(strategy, view, c), self._keep)

    def request(self) -> None:
        """Gives a goal; asked again, the way to it; and again, another idea."""
        game, tasks, walkthrough = self._session.game, self._tasks, self._walkthrough
        if not self._session.play.is_current:
            return
        if self._session.at_dead_end:
            self.none_found.emit()
            return
        if self._last and self._last[0] is game:
            _, start, plan = self._last
            shown = (
                walkthrough.plan if walkthrough.plan and walkthrough.plan[:2] == plan[:2] else None
            )
            if shown and not shown.tells_how:
                walkthrough.tell_how()
                return
            if game.position in positions_along(start, plan.actions)[1:-1]:
                # A player who keeps to the plan is shown its next step, at no charge.
                walkthrough.show(plan._replace(tells_how=True), start)
                return
            if shown and self._ready:
                self._show_next(self._ready)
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
        # The rest of a long plan whose first part was shown is the same hint.
        is_free = advice.used_fallback or session.game.position in self._paid_for[1:]

        def accept() -> None:
            if self._ready is advice:
                if not is_free:
                    session.charge_hint()
                self._paid_for = _on_the_way(session.game.position, advice)
                self._show(advice, advice.suggested or 0)

        if not advice.hints:
            self.none_found.emit()
        elif session.game.hint_would_assist and not is_free:
            session.assist(accept)
        else:
            accept()

    def _show(self, advice: Advice, index: int) -> None:
        hint, game, first = advice.hints[index], self._session.game, advice.suggested
        is_bundled = self._providers.host.catalogue.bundled.find(
            HINT, self._strategy or HINT.default
        )
        goal = "" if is_bundled else hint.reason
        remark, choices = "", {}
        has_longer = len(advice.hints[0].moves) > len(advice.hints[first or 0].moves)
        if index != first:
            is_longer = index == 0 and has_longer
            remark = (
                tr("This is the coach’s whole plan.")
                if is_longer
                else tr("This is an alternative to the best hint.")
            )
        if advice.hints[1:]:
            following = _following(advice, index)
            caption = tr("Another Idea")
            if following == first:
                caption = tr("First Hint")
            elif following == 0 and has_longer:
                caption = tr("Stronger, but Longer")
            choices[caption] = partial(self._show, advice, following)
        asides = _asides(game.position.view(), advice) if is_bundled and index == first else {}
        deals = not isinstance(hint.moves[0], Move)
        plan = Plan(goal, hint.moves, remark, choices, tells_how=deals, asides=asides)
        self._index, self._last = index, (game, game.position, plan)
        self._walkthrough.show(plan)

    def _show_next(self, advice: Advice) -> None:
        self._show(advice, _following(advice, self._index))

    def _follow_move(self, change: Change) -> None:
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
            self._tasks.cancel(task)
        self._ready, self._wanted = None, False


def _on_the_way(start: Position, advice: Advice) -> list[Position]:
    """Where a player may stand who has played only a part of the best plan."""
    tables = positions_along(start, advice.hints[0].moves)[:-1]
    if _shows_a_part(advice):
        tables.append(replay(start, advice.hints[advice.suggested or 0].moves))
    return tables


def _asides(view: TableView, advice: Advice) -> dict[int, Words]:
    """For the first move of the suggested hint, and for its deal."""
    plan = advice.hints[advice.suggested or 0].moves
    whole = advice.hints[0].moves if _shows_a_part(advice) else ()
    asides = {0: why_not_the_obvious(view, plan, whole)}
    if plan[-1] == DEAL:
        asides[len(plan) - 1] = why_not_the_obvious(views_along(view, plan)[-1], [DEAL])
    return asides


def _shows_a_part(advice: Advice) -> bool:
    best, shown = advice.hints[0].moves, advice.hints[advice.suggested or 0].moves
    return Counter(shown) < Counter(best) and shown[-1] != best[-1]


def _following(advice: Advice, index: int) -> int:
    """The suggested hint comes first, and then the others by their strength."""
    order = sorted(range(len(advice.hints)), key=lambda each: each != advice.suggested)
    return order[(order.index(index) + 1) % len(order)]


def distinct_actions(view: TableView) -> list[Action]:
    """Moves onto cards, then to an empty pile, then the deal. One empty pile stands for all."""
    gaps = rules.empty_piles(view)
    actions = view.legal_actions()
    moves = [action for action in actions if isinstance(action, Move)]
    to_gap = [m for m in moves if m.target in gaps[:1] and m.count < len(view.piles[m.source])]
    return [
        *(move for move in moves if move.target not in gaps),
        *sorted(to_gap, key=lambda move: move.count < view.piles[move.source].run_length),
        *actions[len(moves) :],
    ]


class LegalMoves:
    """Show Moves: marks each legal move in turn, with no judgement and at no charge."""

    def __init__(self, session: Session, walkthrough: Walkthrough) -> None:
        self._session = session
        self._walkthrough = walkthrough
        self._shown: Plan | None = None
        self._index = 0

    def show_next(self) -> None:
        if not self._session.play.is_current:
            return
        view = self._session.game.position.view()
        if not (actions := distinct_actions(view)):
            self._session.announced.emit(tr("No move is left."))
            return
        continues = self._shown is not None and self._walkthrough.plan is self._shown
        self._index = (self._index + 1) % len(actions) if continues else 0
        action = actions[self._index]
        self._shown = Plan(
            tr("Possible move {number} of {count}", number=self._index + 1, count=len(actions)),
            [action],
            choices={tr("Next Move"): self.show_next} if actions[1:] else {},
            words=describe_possibility(view, action),
        )
        self._walkthrough.show(self._shown)


class LiveOdds:
    """The coach's odds during play, for a player who has asked for them. They are assistance."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._play = play = session.play
        self.changed: Signal[[float | None]] = Signal()
        play.entered.connect(self._refresh)
        play.moved.connect(lambda _: self._refresh())
        play.left.connect(lambda: self.changed.emit(None))
        session.settings.changed.connect(self._refresh)

    def _refresh(self) -> None:
        play, host = self._play, self._session.providers.host
        if play.is_current and self._session.settings.preferences.show_odds:
            view = play.position.view()
            play.table_tasks.start(_ODDS, lambda _: host.odds(None, view), self._show)
        else:
            play.table_tasks.cancel(_ODDS)
            self.changed.emit(None)

    def _show(self, odds: float | None) -> None:
        self._session.mark_assisted()
        self.changed.emit(odds)


class DealWarning:
    """Asks before a row is dealt with something plainly useful left, if the player wants that."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._play = session.play
        self._warned: Position | None = None
        self._play.may_deal = self._may_deal
        self._play.moved.connect(lambda _: self._play.withdraw(_WARNING))
        self._play.entered.connect(self._prepare)
        session.settings.changed.connect(self._prepare)

    def _prepare(self) -> None:
        """Loading the coach would delay the first deal."""
        if self._session.settings.preferences.warn_before_deal and self._play.is_current:
            view = self._play.position.view()
            self._play.tasks.start(_WARNING, lambda _: _warning(view), bool)

    def _may_deal(self) -> bool:
        session, position = self._session, self._play.position
        if position is self._warned or not session.settings.preferences.warn_before_deal:
            return True
        if not (question := _warning(position.view())):
            return True
        self._warned = position
        session.mark_assisted()
        self._play.post(_WARNING, Notice(question, {tr("Deal Anyway"): session.deal}, default=None))
        return False


def _warning(view: TableView) -> str:
    from spiderqt.assist.judge import warning_before_deal

    return warning_before_deal(view) if DEAL in view.legal_actions() else ""
