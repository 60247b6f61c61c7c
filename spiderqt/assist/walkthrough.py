"""Shows a plan one stage at a time, and follows the player along it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import NamedTuple

from spiderqt.assist.naming import Words
from spiderqt.assist.steps import describe_goal, describe_stages
from spiderqt.engine.actions import Action, Move
from spiderqt.engine.plans import Place, moving_card, place_after, stages_of, views_along
from spiderqt.engine.position import Position, positions_along
from spiderqt.engine.view import TableView
from spiderqt.i18n import tr
from spiderqt.play.activities import Activity
from spiderqt.play.events import Choices, Notice

_NOTICE = "plan"


class Plan(NamedTuple):
    goal: str
    """If empty, it is read off the moves that are left."""
    actions: Sequence[Action]
    """Only the last may turn a card or deal."""
    remark: str = ""
    choices: Choices = MappingProxyType({})
    """Offered with the first stage."""
    words: Words | None = None
    """In place of the usual ones, for a single move."""
    closed: Callable[[], object] | None = None
    tells_how: bool = True
    """If not, it shows only the goal and the cards to start with, until the player asks."""
    asides: Mapping[int, Words] = MappingProxyType({})
    """By the number of moves made: of another move that the player may then have expected."""


class Guide:
    """The words and marks for each move of a plan."""

    def __init__(self, view: TableView, actions: Sequence[Action]) -> None:
        self.stages = stages_of(view, actions)
        self._words = describe_stages(self.stages)
        self._places = [
            (n, done) for n, s in enumerate(self.stages) for done in range(len(s.moves))
        ]

    def rest_of_stage(self, move: int) -> Sequence[Action]:
        number, done = self._places[move]
        return self.stages[number].moves[done:]

    def first_cards(self, move: int) -> tuple[Place, ...]:
        return self.words(move).cards[:1]

    def words(self, move: int) -> Words:
        number, done = self._places[move]
        (text, cards), stage = self._words[number], self.stages[number]
        places = (place_after(stage.view, stage.moves[:done], place) for place in cards)
        cards = tuple(filter(None, places))
        if self.stages[1:]:
            count = len(self.stages)
            text = tr("Step {number} of {count}: {step}", number=number + 1, count=count, step=text)
        return Words(f"{text}\n{self._part(move)}".strip(), cards)

    def _part(self, move: int) -> str:
        """For a stage of several moves, the one that is marked."""
        number, done = self._places[move]
        moves, _, view = self.stages[number]
        if len(moves) == 1 or not isinstance(marked := moves[done], Move):
            return ""
        card = moving_card(views_along(view, moves)[done], marked).label
        if not done:
            return tr("First move the {card} to pile {pile}.", card=card, pile=marked.target + 1)
        return tr("Next move: the {card} to pile {pile}.", card=card, pile=marked.target + 1)

    def goal(self, move: int) -> str:
        """Of the stages that are left."""
        left = self.stages[self._places[move][0] :]
        return describe_goal(left[0].view, [action for stage in left for action in stage.moves])


class Walkthrough:
    def __init__(self, activity: Activity) -> None:
        self._activity = activity
        self.plan: Plan | None = None
        """The one that is being shown."""
        self._game = activity.game
        self._positions: list[Position] = []
        self._guide = Guide(activity.position.view(), ())
        activity.entered.connect(self._follow)
        activity.moved.connect(lambda _: self._follow())

    def show(self, plan: Plan, start: Position | None = None) -> None:
        """`start` is where the plan began, if the player has made some of its moves."""
        self.plan, self._game = plan, self._activity.game
        start = start or self._game.position
        self._positions = positions_along(start, plan.actions)[:-1]
        self._guide = Guide(start.view(), plan.actions)
        self._post(plan)

    def tell_how(self) -> None:
        if self.plan:
            self.plan = self.plan._replace(tells_how=True)
            self._post(self.plan)

    def dismiss(self) -> None:
        plan, self.plan = self.plan, None
        self._activity.withdraw(_NOTICE)
        if plan and plan.closed:
            plan.closed()

    def _play(self, actions: Sequence[Action]) -> None:
        self._activity.session.perform(actions, paced=True)

    def _post(self, plan: Plan) -> None:
        move = max(n for n, each in enumerate(self._positions) if each == self._game.position)
        guide, action = self._guide, plan.actions[move]
        choices = dict(plan.choices) if move == 0 else {}
        # The last choice stays under the pointer as the others come and go.
        if plan.tells_how or not isinstance(action, Move):
            if guide.stages[1:]:
                choices[tr("Play All")] = partial(self._play, plan.actions[move:])
            choices[tr("Play Step")] = partial(self._play, guide.rest_of_stage(move))
            text, cards = plan.words or guide.words(move)
            remark, others = plan.asides.get(move, Words(plan.remark))
            notice = Notice(text, remark=remark, mark=action, cards=(*cards, *others))
        else:
            choices[tr("Show Me How")] = self.tell_how
            text = tr("Start with the marked card.")
            notice = Notice(text, remark=plan.remark, cards=guide.first_cards(move))
        title = plan.goal or guide.goal(move)
        shared = notice._replace(choices=choices, title=title, stays=True, closed=self.dismiss)
        self._activity.post(_NOTICE, shared._replace(default=len(choices) - 1))

    def _follow(self) -> None:
        activity = self._activity
        if activity.game is not self._game or activity.position not in self._positions:
            self.plan = None
        if self.plan:
            self._post(self.plan)
        else:
            activity.withdraw(_NOTICE)
