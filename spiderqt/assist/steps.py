"""Says what a plan is for and what each of its stages does, in words read off the plan itself."""

from __future__ import annotations

from collections.abc import Sequence

from spiderqt.assist.naming import Namer, Words
from spiderqt.assist.purposes import describe_purpose
from spiderqt.engine import rules
from spiderqt.engine.actions import Action, Move
from spiderqt.engine.cards import Suit
from spiderqt.engine.plans import (
    Stage,
    head_of,
    suit_links,
    top_of,
    turned_pile,
    views_along,
)
from spiderqt.engine.tracing import Gain, Traced
from spiderqt.engine.view import TableView
from spiderqt.i18n import tr, tr_later

_COMPLETE = {
    Suit.SPADES: tr_later("The spades can be completed"),
    Suit.HEARTS: tr_later("The hearts can be completed"),
    Suit.CLUBS: tr_later("The clubs can be completed"),
    Suit.DIAMONDS: tr_later("The diamonds can be completed"),
}


def describe_goal(view: TableView, plan: Sequence[Action]) -> str:
    """The most telling thing that the plan achieves, without saying how."""
    end, deals = views_along(view, plan)[-1], not isinstance(plan[-1], Move)
    if not end.rows_left and not any(end.piles):
        return tr("The game can be won")
    if runs := end.completed[len(view.completed) :]:
        return tr(_COMPLETE[runs[0]])
    if deals and len(plan) == 1:
        return tr("It is time to deal")
    if deals and suit_links(end) > suit_links(view):
        return tr("Cards can be joined in suit before you deal")
    if deals and rules.piles_blocking_stock(view):
        return tr("It is time to fill the table and deal")
    if deals:
        return tr("Cards can be better placed before you deal")
    if (turned := turned_pile(end)) is not None:
        return tr("A card can be turned in pile {pile}", pile=turned + 1)
    if len(rules.empty_piles(end)) > len(rules.empty_piles(view)):
        emptied = next(pile for pile in rules.empty_piles(end) if view.piles[pile])
        return tr("Pile {pile} can be emptied", pile=emptied + 1)
    if suit_links(end) > suit_links(view):
        return tr("Cards can be joined in suit")
    if any(step.gain is Gain.ORDER for step in Traced(view, plan).lifts):
        return tr("Cards can be put in order")
    return tr("Cards can be better placed")


def describe_stages(stages: Sequence[Stage]) -> list[Words]:
    """What to do in each, and what for. The cards are those of the stage's own table."""
    return [_describe(stages, index) for index in range(len(stages))]


def describe_steps(view: TableView, plan: Sequence[Action]) -> list[Words]:
    """The same for each single move."""
    views = views_along(view, plan)
    return describe_stages([Stage([each], each, views[n]) for n, each in enumerate(plan)])


def describe_possibility(view: TableView, action: Action) -> Words:
    """With no judgement."""
    if not isinstance(action, Move):
        return Words(tr("You can deal a new row."))
    name = Namer(view)
    card = name(head_of(view, action))
    if view.piles[action.target]:
        other = name(top_of(view, action.target))
        return name.words(tr("The {card} can go on the {other}.", card=card, other=other))
    return name.words(tr("The {card} can go to an empty pile.", card=card))


def _describe(stages: Sequence[Stage], index: int) -> Words:
    moves, shift, view = stages[index]
    if not isinstance(shift, Move):
        return Words(tr("Click the stock for a new row."))
    name = Namer(view)
    card, onto = name(head_of(view, shift)), view.piles[shift.target]
    if onto and len(moves) > 1:
        text = tr(
            "Shift the {card} and all that lies on it to the {other}, a part at a time.",
            card=card,
            other=name(top_of(view, shift.target)),
        )
    elif len(moves) > 1:
        text = tr(
            "Shift the {card} and all that lies on it to pile {pile}, a part at a time.",
            card=card,
            pile=shift.target + 1,
        )
    elif onto:
        other = name(top_of(view, shift.target))
        text = tr("Put the {card} on the {other}.", card=card, other=other)
    else:
        text = tr("Move the {card} to the empty pile {pile}.", card=card, pile=shift.target + 1)
    return name.words(text, describe_purpose(stages, index, shift, name))
