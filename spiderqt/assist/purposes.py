"""Says what a stage of a plan is for: what it gains, or which later stage it prepares."""

from __future__ import annotations

from collections.abc import Sequence

from spiderqt.assist.naming import Namer
from spiderqt.engine import rules
from spiderqt.engine.actions import Action, Move
from spiderqt.engine.plans import (
    Place,
    Stage,
    card_at,
    moving_card,
    views_along,
)
from spiderqt.engine.rules import STRICT
from spiderqt.engine.tracing import Gain, Traced, gain_of
from spiderqt.engine.view import TableView
from spiderqt.i18n import tr

_MOST_STAGES_TO_AN_AIM = 10


def describe_purpose(stages: Sequence[Stage], index: int, shift: Move, name: Namer) -> str:
    purpose = _purpose(stages, index, shift, name)
    return f"{purpose} {_aim(stages, index, name) or _why_first(stages, index, name)}".strip()


def _purpose(stages: Sequence[Stage], index: int, shift: Move, name: Namer) -> str:
    view, later = stages[index].view, stages[index + 1 :]
    gain, onto = _gain(stages[index]), view.piles[shift.target].up
    if gain is Gain.RUN:
        return tr("That completes the run.")
    if gain is Gain.TURN:
        return tr("That uncovers a hidden card.")
    if shift.count == len(view.piles[shift.source]):
        if any(not stage.view.piles[shift.source] for stage in stages[:index]):
            return tr("That gives you the empty pile back.")
        if use := next((each for each in later if _builds_on(each, shift.source)), None):
            card = name(_cards_of(stages[index:], use)[0])
            return tr("That empties pile {pile}, for the {card}.", pile=shift.source + 1, card=card)
        return tr("That empties pile {pile}.", pile=shift.source + 1)
    if use := _use_of(stages, index):
        return _what_it_frees(stages, index, use, name)
    if gain is Gain.JOIN:
        return tr("That joins them in suit.")
    deals = bool(later) and not isinstance(later[-1].shift, Move)
    if not onto and deals and view.rules == STRICT:
        return tr("Every pile needs a card before you deal.")
    if gain is Gain.ORDER and deals:
        return tr("That puts them in order before the new row covers them.")
    if gain is Gain.ORDER:
        under = shift.source, len(view.piles[shift.source]) - shift.count - 1
        return tr("That uncovers the {card}.", card=name(under))
    if onto and rules.in_suit(onto[-1], moving_card(view, shift)):
        staying = rules.run_length(view.piles[shift.source].up[: -shift.count])
        if rules.run_length(onto) > staying:
            return tr("That makes a longer run, in pile {pile}.", pile=shift.target + 1)
    return tr("That leaves less to clear from pile {pile}.", pile=shift.source + 1)


def _use_of(stages: Sequence[Stage], index: int) -> Stage | None:
    """The later stage that needs a card which this one uncovers, unless this one is as good."""
    shift, gain, later = stages[index].shift, _gain(stages[index]), stages[index + 1 :]
    if not isinstance(shift, Move) or gain > Gain.JOIN:
        return None
    if shift.count == len(stages[index].view.piles[shift.source]):
        return None
    if gain is Gain.JOIN and not any(_gain(each) > gain for each in later):
        return None
    return next((each for each in later if _touches(each, shift.source)), None)


def _aim(stages: Sequence[Stage], index: int, name: Namer) -> str:
    """The last move of the plan, for a stage that prepares it from some way off."""
    last, shift = stages[-1], stages[-1].shift
    prepares = _use_of(stages, index) or _gain(stages[index]) is Gain.EMPTY
    if not (prepares and isinstance(shift, Move) and _gain(last) >= Gain.JOIN):
        return ""
    gives_back = any(not stage.view.piles[shift.source] for stage in stages)
    if gives_back or not 2 < len(stages) - index <= _MOST_STAGES_TO_AN_AIM:
        return ""
    head, onto = _cards_of(stages[index:], last)
    if onto:
        other = _name_base(onto, shift, stages[index].view, name)
        return tr("The aim is to get the {card} onto the {other}.", card=name(head), other=other)
    return tr("The aim is to get the {card} into an empty pile.", card=name(head))


def _why_first(stages: Sequence[Stage], index: int, name: Namer) -> str:
    """For a stage that no later one needs, but that one of them would stand in the way of."""
    moves, shift, _ = stages[index]
    if not isinstance(shift, Move) or _use_of(stages, index) or _gain(stages[index]) > Gain.JOIN:
        return ""
    later = stages[index + 1 :]
    use = next((each for each in later if _touches(each, shift.target)), None)
    if moves[1:] or not use or not _builds_on(use, shift.target):
        return ""
    head, _ = _cards_of(stages[index:], use)
    return tr("Do it first, as the {card} will then go on these cards.", card=name(head))


def _name_base(card: Place, shift: Move, view: TableView, name: Namer) -> str:
    """One that will have moved by then is not named by the pile that it is to leave."""
    named, label = name(card), card_at(view, card).label
    if card[0] == shift.target or named == label:
        return named
    return tr("{card} (by then in pile {pile})", card=label, pile=shift.target + 1)


def _freed(stages: Sequence[Stage], stage: Stage, use: Stage) -> Place:
    """The card that `stage` uncovers for `use`, on the first stage's table."""
    shift = stage.shift
    assert isinstance(shift, Move)
    if isinstance(use.shift, Move) and use.shift.source == shift.source and not use.moves[1:]:
        return _cards_of(stages, use)[0]
    return Traced(stages[0].view, _moves_before(stages, stage)).piles[shift.source][
        -shift.count - 1
    ]


def _moves_before(stages: Sequence[Stage], later: Stage) -> list[Action]:
    return [move for stage in stages[: stages.index(later)] for move in stage.moves]


def _cards_of(stages: Sequence[Stage], later: Stage) -> tuple[Place, Place | None]:
    """The card that it moves and the one that it builds on, on the first stage's table."""
    shift = later.shift
    assert isinstance(shift, Move)
    piles = Traced(stages[0].view, _moves_before(stages, later)).piles
    return piles[shift.source][-shift.count], next(reversed(piles[shift.target]), None)


def _gain(stage: Stage) -> Gain:
    if not isinstance(stage.shift, Move):
        return Gain.NONE
    return gain_of(stage.view, stage.shift, views_along(stage.view, stage.moves)[-1])


def _touches(stage: Stage, pile: int) -> bool:
    return isinstance(stage.shift, Move) and pile in (stage.shift.source, stage.shift.target)


def _builds_on(stage: Stage, pile: int) -> bool:
    return isinstance(stage.shift, Move) and stage.shift.target == pile


def _what_it_frees(stages: Sequence[Stage], index: int, use: Stage, name: Namer) -> str:
    """For a stage that prepares `use`. Only the very next move is said to be possible."""
    first, shift, number = stages[index].shift, use.shift, stages.index(use) + 1
    assert isinstance(shift, Move) and isinstance(first, Move)
    if use is not stages[index + 1] or use.moves[1:] or stages[index].moves[1:]:
        card = name(_freed(stages[index:], stages[index], use))
        return tr("That frees the {card}, for step {number}.", card=card, number=number)
    head, onto = _cards_of(stages[index:], use)
    card = name(head)
    if not onto:
        text = tr("That frees the {card}, to go to an empty pile.", card=card)
    elif shift.source == first.source:
        other = _name_base(onto, shift, stages[index].view, name)
        text = tr("That frees the {card}, to go on the {other}.", card=card, other=other)
    else:
        text = tr("That frees the {other}, which the {card} needs.", card=card, other=name(onto))
    return f"{text} {_outlook(stages, index, head, name)}".strip()


def _outlook(stages: Sequence[Stage], index: int, head: Place, name: Namer) -> str:
    """What the next stage, which moves `head`, will be good for."""
    following, use = stages[index + 1], _use_of(stages, index + 1)
    gain, card, shift = _gain(following), name(head), following.shift
    assert isinstance(shift, Move)
    if use:
        other = name(_freed(stages[index:], following, use))
        return tr("Moving the {card} will free the {other}.", card=card, other=other)
    if gain is Gain.RUN:
        return tr("Moving the {card} will complete the run.", card=card)
    if gain is Gain.TURN:
        return tr("Moving the {card} will uncover a hidden card.", card=card)
    if gain is Gain.EMPTY:
        return tr("Moving the {card} will empty pile {pile}.", card=card, pile=shift.source + 1)
    return tr("The {card} will then be in suit.", card=card) if gain is Gain.JOIN else ""
