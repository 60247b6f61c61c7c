"""Says why one way is better than the player's: what it gets, and how their move lost that.

Cards are named as they lie on the table where both begin.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from spiderqt.assist.naming import Namer
from spiderqt.assist.spoils import Harm, clash_of, describe_clash
from spiderqt.engine import rules
from spiderqt.engine.actions import DEAL, Action
from spiderqt.engine.cards import KING
from spiderqt.engine.plans import Place, card_at, first_shown, stages_of
from spiderqt.engine.tracing import Gain, Lift, Traced
from spiderqt.engine.view import TableView
from spiderqt.i18n import tr, tr_n
from spiderqt.review.prospects import Edge, Prospects
from spiderqt.review.themes import Theme

_EMPTIES = (Edge.EMPTY, Edge.TURN_AND_EMPTY)
_FEW_HIDDEN = 2


class Reason(NamedTuple):
    theme: Theme
    text: str
    cards: tuple[Place, ...]
    way: Sequence[Action]
    """The moves that it speaks of."""

    @property
    def with_principle(self) -> str:
        return f"{self.text} {self.theme.principle}"


Found = tuple[Theme, str] | None


def why_better(
    view: TableView, played: Sequence[Action], better: Sequence[Action], is_played: bool = False
) -> Reason | None:
    """By `better`, or by what can follow it. None if there is nothing plain to say.

    If it `is_played`, the board shows the table after the player's moves, and not `view`.
    """
    prospects, way = Prospects(Traced(view, played)), Traced(view, better)
    ways = chain([way], () if way.deals else prospects.ways_to_more(better))
    reason = next(filter(None, (reason_for(prospects, each) for each in ways)), None)
    if not (reason and is_played):
        return reason
    # As after a puzzle, it tells only what went wrong, and leaves the rest to be found.
    way, name = Traced(view, reason.way), Namer(view, played)
    move = _blamed(prospects.played, way)
    if move and (loss := _loss(move, way, False, name)):
        return Reason(reason.theme, *name.words(loss), reason.way)
    return reason_for(prospects, way, played)


def reason_for(prospects: Prospects, way: Traced, since: Sequence[Action] = ()) -> Reason | None:
    """What `way` gets that the player's moves put out of reach, or else how it simply differs."""
    mine = prospects.played
    move = _blamed(mine, way)
    for test in (_out_of_reach, _difference):
        name = Namer(mine.start, since)
        if found := test(prospects, move, way, name):
            return Reason(found[0], *name.words(found[1]), way.actions)
    return None


def why_it_was_fatal(prospects: Prospects, way: Traced) -> Reason | None:
    """For one move that leads to a dead end. A way that gets nowhere itself shows nothing."""
    name, move, end = Namer(way.start), prospects.played.lifts[0], prospects.played.end
    edge = prospects.edge_of(way)
    gets_on = edge not in (Edge.JOIN, None) and way.lifts[-1].gain >= Gain.JOIN
    if not (gets_on or end.stranded):
        return None
    gain = _what_it_gets(prospects, way, edge, name) if edge and gets_on else ""
    loss, card = _loss(move, way, True, name), name(move.head)
    if end.stranded:
        text = tr(
            "Moving the {card} left too few cards to fill the ten piles, so no row could be dealt.",
            card=card,
        )
    elif any(pile.hidden for pile in end.piles):
        text = tr(
            "Once the {card} had moved, no hidden card could ever be turned: the game was lost.",
            card=card,
        )
    else:
        text = tr("Once the {card} had moved, the game could not be won.", card=card)
    return Reason(Theme.WAY_ON, *name.words(gain, loss, text), way.actions)


def fault_of(mine: Traced, way: Traced) -> Theme | None:
    """By the look of one move alone, which is enough for a slip that is only counted."""
    if way.completed and not mine.completed:
        return Theme.COMPLETE_RUN
    if mine.deals:
        return Theme.TIDY_FIRST if way.deals else Theme.EARLY_DEAL
    move = mine.lifts[0]
    if not move.onto:
        return Theme.KEEP_EMPTY
    legal = (each for each in mine.start.legal_actions() if each != DEAL)
    if _missed_join(move, [*way.lifts, *(Traced(mine.start, [m]).lifts[0] for m in legal)]):
        return Theme.IN_SUIT
    clash = clash_of(move, way)
    return clash and (Theme.IN_THE_WAY if clash.harm is Harm.COVERS else Theme.MOVE_ORDER)


def _blamed(mine: Traced, way: Traced) -> Lift | None:
    """The first move that the better way does not make too. None is the deal."""
    moves = (move for move in mine.lifts if not any(map(move.is_like, way.lifts)))
    return next(moves, None if mine.deals else mine.lifts[0])


def _out_of_reach(prospects: Prospects, move: Lift | None, way: Traced, name: Namer) -> Found:
    mine, edge = prospects.played, prospects.edge_of(way)
    if not edge or not (gain := _what_it_gets(prospects, way, edge, name)):
        return None
    if len(mine.completed) > len(way.completed):
        # Nothing is plainly worth more than a run.
        return None
    if not move:
        return _theme_of_deal(way, edge), gain + " " + tr("Your deal covered those cards.")
    if not (loss := _loss(move, way, edge in _EMPTIES, name)):
        return None
    if mine.turned and edge is Edge.JOIN:
        gain = tr("Both ways turn a card.") + " " + gain
    if mine.turned and not way.turned:
        if not clash_of(move, way):
            return None
        if way.move_like(move) in way.end.legal_actions():
            gain += " " + tr("You could still have made your move afterwards.")
        else:
            gain += " " + tr("That was worth more here than turning a card.")
    return _theme_of_move(move, way, edge), f"{gain} {loss}"


def _loss(move: Lift, way: Traced, needs_room: bool, name: Namer) -> str:
    if clash := clash_of(move, way):
        return describe_clash(clash, name)
    if needs_room and not move.onto:
        return tr("Your {card} used up an empty pile.", card=name(move.head))
    return ""


def _theme_of_deal(way: Traced, edge: Edge) -> Theme:
    if edge is Edge.TURNS:
        shifts = any(stage.moves[1:] for stage in stages_of(way.start, way.actions))
        return Theme.MIXED_STACK if shifts else Theme.EARLY_DEAL
    return {Edge.RUN: Theme.COMPLETE_RUN, Edge.JOIN: Theme.TIDY_FIRST}.get(edge, Theme.WIN_EMPTY)


def _theme_of_move(move: Lift, way: Traced, edge: Edge) -> Theme:
    if not move.onto:
        return Theme.KEEP_EMPTY
    if edge is Edge.RUN:
        return Theme.COMPLETE_RUN
    if edge in _EMPTIES:
        return Theme.WIN_EMPTY
    if edge is Edge.JOIN:
        return Theme.IN_SUIT
    clash = clash_of(move, way)
    return Theme.IN_THE_WAY if clash and clash.harm is Harm.COVERS else Theme.MOVE_ORDER


def _what_it_gets(prospects: Prospects, way: Traced, edge: Edge, name: Namer) -> str:
    view, had = way.start, rules.empty_piles(way.start)
    if edge is Edge.RUN and not prospects.played.deals:
        return tr("The better way completes a run.")
    if edge is Edge.RUN:
        king = name(way.completed[0])
        return tr("The better way completes the run from the {card}.", card=king)
    if edge is Edge.JOIN and not any(step.onto is None for step in way.lifts):
        return _joins(prospects.played, way, name)
    under = [first_shown(view, pile) for pile in way.turned]
    if edge is Edge.JOIN:
        # A join alone does not show that it was worth an empty pile.
        if len(rules.empty_piles(way.end)) < max(len(had), 1) or not _is_more(
            prospects.played, way
        ):
            return ""
        pile = rules.empty_piles(way.end)[0] + 1
        return tr("The better way joins cards in suit, and leaves pile {pile} empty.", pile=pile)
    if edge is Edge.TURNS and (yours := prospects.most_turned):
        return tr_n(
            "The better way turns {count} hidden card. After your move, only {yours} could be "
            "turned for sure.",
            "The better way turns {count} hidden cards. After your move, only {yours} could be "
            "turned for sure.",
            len(under),
            yours=yours,
        )
    if edge is Edge.TURNS and under[1:]:
        return tr_n(
            "The better way turns {count} hidden card.",
            "The better way turns {count} hidden cards.",
            len(under),
        )
    if edge is Edge.TURNS:
        return tr("The better way turns the hidden card under the {card}.", card=name(under[0]))
    pile = min(rules.empty_piles(way.end), key=lambda pile: pile in had) + 1
    if under:
        return tr("The better way turns a card, and leaves pile {pile} empty as well.", pile=pile)
    if len(rules.empty_piles(way.end)) > len(had):
        return tr("The better way empties pile {pile}, where any card can then go.", pile=pile)
    if any(step.gain is Gain.JOIN for step in way.lifts):
        return tr("The better way joins cards in suit, and leaves pile {pile} empty.", pile=pile)
    return ""


def _is_more(mine: Traced, way: Traced) -> bool:
    """A join is too little to set against a turned card, or against another join."""
    is_matched = any(move.in_suit for move in mine.lifts) and not mine.deals
    joins = any(step.in_suit for step in way.lifts)
    return joins and not is_matched and len(mine.turned) <= len(way.turned)


def _joins(mine: Traced, way: Traced, name: Namer) -> str:
    step = next((step for step in reversed(way.lifts) if step.in_suit), None)
    is_the_point = step is way.lifts[-1] or way.lifts[-1].gain is Gain.TURN or way.deals
    if not (step and step.onto and is_the_point and _is_more(mine, way)):
        return ""
    return tr(
        "The better way joins the {card} to the {other}, in suit.",
        card=name(step.head),
        other=name(step.onto),
    )


def _difference(prospects: Prospects, move: Lift | None, way: Traced, name: Namer) -> Found:
    """Between two single choices, of which neither puts anything out of reach."""
    mine, view = prospects.played, way.start
    if not way.lifts:
        return _needless_cover(mine, name)
    step = way.lifts[0]
    if not move:
        if step.gain is not Gain.ORDER or not step.onto or way.lifts[1:]:
            return None
        return Theme.TIDY_FIRST, tr(
            "The {card} could have been put in order on the {other}, before the new row "
            "covered both.",
            card=name(step.head),
            other=name(step.onto),
        )
    if way.lifts[1:] or not clash_of(move, way) or len(mine.turned) > len(way.turned):
        return None
    if _missed_join(move, [step]) and step.onto and move.onto:
        return Theme.IN_SUIT, tr(
            "The {card} and the {other} are of one suit, so they could have moved together. The "
            "{yours} and the {base} cannot.",
            card=name(step.head),
            other=name(step.onto),
            yours=name(move.head),
            base=name(move.onto),
        )
    cards = [card_at(view, each.head) for each in (step, move)]
    if not (step.onto or move.onto) and cards[0].rank == KING != cards[1].rank:
        return Theme.KINGS, tr(
            "The {card} can go nowhere but to an empty pile. The {other} could have waited for "
            "another place.",
            card=name(step.head),
            other=name(move.head),
        )
    hidden, yours = (view.piles[each.move.source].hidden for each in (step, move))
    if step.gain is move.gain is Gain.TURN and hidden < yours and hidden <= _FEW_HIDDEN:
        return Theme.WIN_EMPTY, tr(
            "Both moves turn a card. But the pile of the {card} had fewer hidden cards ({count} "
            "against {yours}), so it was nearer to being emptied.",
            card=name(step.head),
            count=hidden,
            yours=yours,
        )
    return None


def _needless_cover(mine: Traced, name: Namer) -> Found:
    for move in mine.lifts[:1]:
        if move.onto and move.gain <= Gain.ORDER and not move.in_suit:
            return Theme.IN_THE_WAY, tr(
                "Your {card} turned no card, and pinned down the {other}: cards of two suits "
                "cannot move together.",
                card=name(move.head),
                other=name(move.onto),
            )
    return None


def _missed_join(move: Lift, others: Sequence[Lift]) -> bool:
    """It built on another suit, where another move uses one of the two cards in suit."""
    rivals = (step for step in others if step.head == move.head or step.onto == move.onto)
    mixes = move.onto is not None and not move.in_suit
    return mixes and any(step.in_suit for step in rivals)
