"""Says what was good in a sound decision."""

from __future__ import annotations

from collections.abc import Sequence

from spiderqt.assist.naming import Namer
from spiderqt.engine import rules
from spiderqt.engine.actions import Action, Move
from spiderqt.engine.plans import first_shown, head_of, moving_card, stages_of, suit_links
from spiderqt.engine.tracing import Traced
from spiderqt.engine.view import TableView
from spiderqt.i18n import tr, tr_n
from spiderqt.review.reasons import Reason
from spiderqt.review.themes import Theme


def what_was_good(view: TableView, played: Sequence[Action]) -> Reason | None:
    """What a sound decision achieved, if that took some seeing."""
    plan, name = Traced(view, played), Namer(view)
    stages = stages_of(view, played)
    had, has = rules.empty_piles(view), rules.empty_piles(plan.end)
    joins = suit_links(plan.end) - suit_links(view)
    borrowed = any(isinstance(s.shift, Move) and not s.view.piles[s.shift.target] for s in stages)
    if plan.completed and len(stages) > 1:
        theme = Theme.COMPLETE_RUN
        text = tr(
            "You gathered the run from the {card}, and completed it.", card=name(plan.completed[0])
        )
    elif plan.turned and len(stages[-1].moves) > 1:
        theme, card = Theme.MIXED_STACK, name(first_shown(view, plan.turned[0]))
        text = tr("You shifted a mixed stack to turn the card under the {card}.", card=card)
    elif plan.turned and borrowed and len(has) >= max(len(had), 1):
        theme, card = Theme.KEEP_EMPTY, name(first_shown(view, plan.turned[0]))
        text = tr(
            "You borrowed an empty pile, got it back, and turned the card under the {card}.",
            card=card,
        )
    elif len(has) > len(had):
        theme, pile = Theme.WIN_EMPTY, next(pile for pile in has if pile not in had)
        text = tr("You emptied pile {pile}, and kept it empty.", pile=pile + 1)
    elif plan.deals and joins > 1:
        theme = Theme.TIDY_FIRST
        text = tr_n(
            "You joined {count} card in suit before you dealt.",
            "You joined {count} cards in suit before you dealt.",
            joins,
        )
    elif len(played) == 1 and joins and _had_another_home(view, played[0]):
        assert isinstance(played[0], Move)
        theme, card = Theme.IN_SUIT, name(head_of(view, played[0]))
        text = tr("The {card} had more than one home, and you chose its own suit.", card=card)
    else:
        return None
    return Reason(theme, *name.words(text), played)


def _had_another_home(view: TableView, move: Action) -> bool:
    if not isinstance(move, Move):
        return False
    card = moving_card(view, move)
    tops = [pile.up[-1] for pile in view.piles if pile.up]
    return any(top.rank == card.rank + 1 and top.suit is not card.suit for top in tops)
