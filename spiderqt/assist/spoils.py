"""Says how a move gets in the way of a better line of play: afterwards, or before it is made."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from spiderqt.assist.naming import Namer, Words
from spiderqt.engine import rules
from spiderqt.engine.actions import Action, Move
from spiderqt.engine.plans import Place
from spiderqt.engine.tracing import Gain, Lift, Traced
from spiderqt.engine.view import TableView
from spiderqt.i18n import tr


class Harm(Enum):
    TAKES_PLACE = auto()
    TAKES_EMPTY_PILE = auto()
    COVERS = auto()
    MISPLACES = auto()


class Clash(NamedTuple):
    harm: Harm
    move: Lift
    step: Lift
    """The first of the better line that needs the card or the place which the move takes."""


def clash_of(move: Lift, way: Traced) -> Clash | None:
    base, pins = move.onto, not move.in_suit
    for step, before in zip(way.lifts, way.views, strict=False):
        is_rival = step.onto == base and step.head != move.head
        if is_rival and base:
            return Clash(Harm.TAKES_PLACE, move, step)
        if is_rival and len(rules.empty_piles(before)) == 1:
            return Clash(Harm.TAKES_EMPTY_PILE, move, step)
        if pins and base in step.cards and move.head not in step.cards:
            return Clash(Harm.COVERS, move, step)
        if step.head == move.head and step.onto and step.onto != base:
            return Clash(Harm.MISPLACES, move, step)
    return None


def what_it_spoils(view: TableView, move: Move, way: Sequence[Move], name: Namer) -> str:
    clash = clash_of(Traced(view, [move]).lifts[0], Traced(view, way))
    return describe_clash(clash, name) if clash else ""


def describe_clash(clash: Clash, name: Namer) -> str:
    harm, move, step = clash
    card = name(move.head)
    if harm is Harm.MISPLACES and step.onto:
        return tr("Your {card} was needed on the {other}.", card=card, other=name(step.onto))
    if not move.onto:
        return tr(
            "Your {card} took an empty pile that the {other} needed.",
            card=card,
            other=name(step.head),
        )
    if harm is Harm.COVERS:
        return tr(
            "Your {card} covered the {other}, which had to move first.",
            card=card,
            other=name(move.onto),
        )
    names = {"card": card, "base": name(move.onto), "other": name(step.head)}
    if step.head[0] == move.onto[0]:
        return tr(
            "Your {card} took the place on the {base}. Once that card had moved away, the "
            "{other} could have gone on it.",
            **names,
        )
    return tr("Your {card} took the place on the {base}, which the {other} needed.", **names)


def why_not_the_obvious(
    view: TableView, plan: Sequence[Action], whole: Sequence[Action] = ()
) -> Words:
    """If some other move looks better than the first of `plan`, which may be a part of `whole`."""
    way, name = Traced(view, plan), Namer(view)
    moves = [Traced(view, [m]).lifts[0] for m in view.legal_actions() if isinstance(m, Move)]
    moves = [move for move in moves if move.gain and not any(map(move.is_like, way.lifts))]
    move = max(moves, key=_appeal, default=None)
    least = max((_appeal(step) for step in way.lifts[:1]), default=0)
    if move is None or _appeal(move) <= least or (way.lifts and move.gain <= Gain.ORDER):
        return Words("")
    is_last = way.deals and not clash_of(move, way)
    text = _why_not_before_a_deal(move, way, name) if is_last else _why_not(move, way, name)
    return name.words(text, _where_it_leads(Traced(view, whole))) if text else Words("")


def _where_it_leads(whole: Traced) -> str:
    if whole.completed:
        return tr("This hint begins a longer plan, which completes a run.")
    if whole.turned:
        pile = whole.turned[0] + 1
        return tr("This hint begins a longer plan, which turns a card in pile {pile}.", pile=pile)
    return tr("This hint begins a longer plan.") if whole.actions else ""


def _why_not(move: Lift, way: Traced, name: Namer) -> str:
    card, clash = name(move.head), clash_of(move, way)
    is_moved = any(move.head in step.cards for step in way.lifts)
    can_wait = not (way.deals or is_moved) and way.move_like(move) in way.end.legal_actions()
    if move.gain is Gain.RUN and can_wait:
        return tr("The {card} could complete a run now, but that move can wait.", card=card)
    if not move.onto:
        return tr("The {card} could go to an empty pile, but would use it up too soon.", card=card)
    names = {"card": card, "base": name(move.onto)}
    if clash and clash.harm is Harm.MISPLACES and _stays_free(move.onto, way):
        return tr(
            "The {card} could go on the {base}, but it is better to leave that free.", **names
        )
    if can_wait:
        return tr("The {card} could go on the {base}, but that move can wait.", **names)
    if clash and clash.harm is Harm.TAKES_PLACE:
        other = name(clash.step.head)
        return tr(
            "The {card} could go on the {base}, but the {other} needs that place.",
            other=other,
            **names,
        )
    if clash and clash.harm is Harm.COVERS:
        return tr("The {card} could go on the {base}, but that card must move first.", **names)
    return ""


def _why_not_before_a_deal(move: Lift, way: Traced, name: Namer) -> str:
    if not move.onto or way.move_like(move) not in way.end.legal_actions():
        return ""
    names = {"card": name(move.head), "base": name(move.onto)}
    if move.gain is Gain.EMPTY and way.start.rules == rules.STRICT:
        return tr(
            "The {card} could go on the {base}, but its pile would have to be filled again "
            "before you deal.",
            **names,
        )
    if move.gain is Gain.ORDER:
        return tr("The {card} could go on the {base}, but would only block that card.", **names)
    return tr("The {card} could go on the {base}, but it is better to leave that free.", **names)


def _stays_free(card: Place, way: Traced) -> bool:
    return any(pile[-1:] == [card] for pile in way.piles)


def _appeal(move: Lift) -> int:
    """To a player who looks one move ahead."""
    if move.gain in (Gain.NONE, Gain.RUN):
        return 10 * move.gain
    return 1 + 2 * (move.gain >= Gain.EMPTY) + 2 * move.in_suit
