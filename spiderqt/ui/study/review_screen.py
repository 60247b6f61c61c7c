"""A review in the viewer: the graph, each mistake with its better plan, and the turning point."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from spiderqt.api import Action, Move
from spiderqt.game.analysis.steps import describe_steps
from spiderqt.game.coaching import Coaching
from spiderqt.game.review import commentary
from spiderqt.game.review.exercises import exercise_from
from spiderqt.game.review.fair import Mistake
from spiderqt.game.review.reviewer import Review
from spiderqt.game.session import Session
from spiderqt.i18n import tr
from spiderqt.ui.study.viewer import Viewer


class ReviewScreen:
    def __init__(self, session: Session, coaching: Coaching, viewer: Viewer) -> None:
        self._coaching = coaching
        self._viewer = viewer
        self._review: Review | None = None
        self._in_plan = False
        self._return_to: tuple[Review, int] | None = None
        self._settled = False
        """Whether the view has gone to the worst mistake, or the player has moved it."""
        coaching.reviewer.opened.connect(self._open)
        coaching.reviewer.grew.connect(self._follow_review)
        session.changed.connect(lambda _: self._forget())

    def _open(self, review: Review) -> None:
        came_from, self._return_to = self._return_to, None
        self._review = review
        self._settled = came_from is not None and came_from[0].game is review.game
        self._show_game(came_from[1] if came_from and self._settled else len(review.line))

    def _forget(self) -> None:
        self._review = None

    def _show_game(self, move: int) -> None:
        if review := self._review:
            self._in_plan = False
            self._viewer.begin(review.positions[0], review.line, self._annotate, move)

    def _follow_review(self) -> None:
        review, viewer = self._review, self._viewer
        if review is None or self._in_plan:
            return
        if review.report.final and not self._settled:
            self._settled = True
            if review.report.mistakes and viewer.move_number == len(review.line):
                viewer.go_to(max(review.report.mistakes, key=lambda each: each.cost).index)
        self._annotate()

    def _annotate(self) -> None:
        review, viewer = self._review, self._viewer
        if review is None:
            return
        report, findings, move = review.report, review.findings, viewer.move_number
        mistake = next((each for each in report.mistakes if each.index == move), None)
        turning = findings.last_winnable if findings.final else None
        turning = None if turning == len(review.line) else turning
        view, mark = review.positions[move].view(), None
        if mistake:
            number = report.mistakes.index(mistake) + 1
            title = commentary.mistake_title(mistake, number, len(report.mistakes))
            played = commentary.what_was_played(view, mistake.played)
            better = tr("Better, and marked on the table: {goal}.", goal=mistake.goal)
            text, mark = f"{played} {mistake.reason}\n{better}", mistake.better[0]
        else:
            dealt = move > 0 and not isinstance(review.line[move - 1], Move)
            title, text = commentary.moment(report, move, dealt)
            if move == turning:
                mark = findings.solution[0]
                step = describe_steps(view, [mark])[0]
                text = tr("Seeing every card, this would have saved the game: {step}", step=step)
        viewer.show_report(report)
        viewer.say(title, text, commentary.turning_point(findings, review.positions), mark)

        earlier = [each.index for each in report.mistakes if each.index < move]
        later = [each.index for each in report.mistakes if each.index > move]
        viewer.offer(
            {
                tr("Show Better Plan"): partial(self._show_plan, review, mistake)
                if mistake
                else None,
                tr("Practise It"): self._practice_of(review, mistake) if mistake else None,
                tr("Previous Mistake"): partial(viewer.go_to, earlier[-1]) if earlier else None,
                tr("Next Mistake"): partial(viewer.go_to, later[0]) if later else None,
                tr("Turning Point"): None if turning is None else partial(viewer.go_to, turning),
            }
        )

    def _practice_of(self, review: Review, mistake: Mistake) -> Callable[[], object] | None:
        exercise = exercise_from(review.positions[mistake.index], mistake)
        if exercise is None:
            return None

        def go_back() -> None:
            self._return_to = (review, mistake.index)
            self._coaching.reviewer.open(review.game)

        return partial(self._coaching.practice.begin, exercise, {tr("Back to Review"): go_back})

    def _show_plan(self, review: Review, mistake: Mistake) -> None:
        viewer, start, plan = self._viewer, review.positions[mistake.index], mistake.better
        steps = describe_steps(start.view(), plan)

        def annotate() -> None:
            step, title = viewer.move_number, tr("The better plan: {goal}", goal=mistake.goal)
            if step < len(plan):
                text = tr(
                    "Step {number} of {count}: {step}",
                    number=step + 1,
                    count=len(plan),
                    step=steps[step],
                )
                viewer.say(title, text, mistake.reason, plan[step])
            else:
                text = tr(
                    "Chance of winning: {best} by this plan, {old} in your game.",
                    best=commentary.percent(mistake.before),
                    old=commentary.percent(mistake.after),
                )
                viewer.say(title, text, mistake.reason)
            viewer.offer(
                {
                    tr("Back to Review"): partial(self._show_game, mistake.index),
                    tr("Practise It"): self._practice_of(review, mistake),
                }
            )

        self._in_plan = True
        viewer.begin(start, plan, annotate)
        viewer.set_playing(True, slowly=True)


def show_solution(session: Session, viewer: Viewer, line: Sequence[Action]) -> None:
    def annotate() -> None:
        played = line[: viewer.move_number]
        viewer.say(tr("A solution"), tr("The solver found it by seeing every card."))
        # A game that the solver plays to its end is no win.
        take_over = partial(session.take_over, played) if len(played) < len(line) else None
        viewer.offer({tr("Take Over from Here"): take_over})

    viewer.begin(session.game.position, line, annotate)
    viewer.set_playing(True)
