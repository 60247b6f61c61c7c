"""Sets a mistake beside the better way: every move of both, for one table to show."""

from __future__ import annotations

from collections.abc import Iterator

from spiderqt.assist.naming import Namer
from spiderqt.engine.plans import Place, card_at
from spiderqt.engine.tracing import Gain, Traced
from spiderqt.engine.view import TableView
from spiderqt.i18n import tr, tr_n
from spiderqt.play.events import Notice, Step
from spiderqt.review.mistakes import Mistake
from spiderqt.review.prospects import MOST_STEPS

_STEPS_OF_A_LONG_PLAN = _STEPS_WITH_ARROWS = 3


def at_mistake(view: TableView, mistake: Mistake) -> Notice:
    reason, played = mistake.reason, next(_steps(Traced(view, mistake.played)))
    better = list(_steps(Traced(view, reason.way)))
    if len(better) > MOST_STEPS:
        rest = len(better) - _STEPS_OF_A_LONG_PLAN
        more = tr_n("{count} more move follows.", "{count} more moves follow.", rest)
        *better, last = better[:_STEPS_OF_A_LONG_PLAN]
        better.append(last._replace(gain=more))
    # The later steps of a long way have no arrows to point at the cards that they build on.
    bases = [step.target for step in better[1:] if step.target and better[_STEPS_WITH_ARROWS:]]
    shown = [place for place in bases if place[1] < len(view.piles[place[0]])]
    return Notice(
        reason.text,
        title=reason.theme.habit,
        remark=reason.theme.principle,
        cards=(*reason.cards, *shown),
        steps=(played._replace(number=0), *better),
    )


def _steps(way: Traced) -> Iterator[Step]:
    start, moved = way.start, set[Place]()

    def drawn_at(card: Place | None, pile: int) -> Place:
        """A card that an earlier step has moved is at the foot of its new pile."""
        return card if card and card not in moved else (pile, len(start.piles[pile]))

    def name(card: Place, pile: int) -> str:
        if card in moved:
            return tr("{card} (now in pile {pile})", card=card_at(start, card).label, pile=pile + 1)
        return Namer(start)(card)

    for number, lift in enumerate(way.lifts, 1):
        move, card = lift.move, name(lift.head, lift.move.source)
        if lift.onto:
            text = tr("{card} onto {other}", card=card, other=name(lift.onto, move.target))
        elif start.piles[move.target]:
            text = tr("{card} to pile {pile}, now empty", card=card, pile=move.target + 1)
        else:
            text = tr("{card} to empty pile {pile}", card=card, pile=move.target + 1)
        count = sum(each not in moved for each in lift.cards) if lift.head not in moved else 0
        ends = drawn_at(lift.head, move.source), drawn_at(lift.onto, move.target)
        yield Step(number, text, _gain(way, number - 1), *ends, count)
        moved.update(lift.cards)
    if way.deals:
        yield Step(len(way.lifts) + 1, tr("Deal a new row"))


def _gain(way: Traced, index: int) -> str:
    lift, pile = way.lifts[index], way.lifts[index].move.source
    if lift.gain is Gain.RUN:
        return tr("Completes a run")
    if lift.gain is Gain.TURN:
        return tr("Turns a hidden card")
    if lift.gain is Gain.EMPTY and any(not view.piles[pile] for view in way.views[:index]):
        return tr("Pile {pile} is empty again", pile=pile + 1)
    if lift.gain is Gain.EMPTY:
        return tr("Empties pile {pile}", pile=pile + 1)
    # At one suit nearly every move is a join, and what it frees says more.
    joins = lift.gain is Gain.JOIN and way.start.suits > 1
    later = list(enumerate(way.lifts[index + 1 :], index + 2))
    for number, step in later:
        needed = {step.move.target: step.onto, step.move.source: step.head}.get(pile)
        if needed:
            card = card_at(way.start, needed).label
            if joins:
                return tr("Joins in suit, and frees the {card}", card=card)
            return tr("Frees the {card} for step {number}", card=card, number=number)
    for number, step in later:
        if step.onto in lift.cards and not joins:
            return tr("Makes a place for step {number}", number=number)
    return tr("Joins them in suit") if lift.in_suit else ""
