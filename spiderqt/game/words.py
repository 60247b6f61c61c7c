"""Cards, refusals and events in the player's words."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from spiderqt.engine.cards import RUNS_TO_WIN, Card, Suit
from spiderqt.engine.events import Collected, Dealt, Event, Moved, Turned
from spiderqt.engine.position import Position
from spiderqt.engine.rules import run_length
from spiderqt.i18n import tr


def level_name(suits: int) -> str:
    return {
        1: tr("1 suit"),
        2: tr("2 suits"),
        4: tr("4 suits"),
    }[suits]


def suit_name(suit: Suit) -> str:
    return {
        Suit.CLUBS: tr("clubs"),
        Suit.SPADES: tr("spades"),
        Suit.HEARTS: tr("hearts"),
        Suit.DIAMONDS: tr("diamonds"),
    }[suit]


def card_name(card: Card) -> str:
    rank = {
        1: tr("Ace"),
        11: tr("Jack"),
        12: tr("Queen"),
        13: tr("King"),
    }.get(card.rank, str(card.rank))
    return tr("{rank} of {suit}", rank=rank, suit=suit_name(card.suit))


def run_name(cards: Sequence[Card]) -> str:
    if len(cards) == 1:
        return card_name(cards[0])
    template = tr("{first} down to {last}")
    return template.format(first=card_name(cards[0]), last=card_name(cards[-1]))


def describe_stock(position: Position) -> str:
    template = tr("Stock. Rows left: {rows}. Runs completed: {runs} of {all}")
    return template.format(rows=position.rows_left, runs=len(position.completed), all=RUNS_TO_WIN)


def describe_pile(position: Position, index: int) -> str:
    pile = position.piles[index]
    if not pile:
        return tr("Pile {number}: empty", number=index + 1)
    free = run_length(pile.up)
    template = tr("Pile {number}: {run}, over {up} face up and {down} face down")
    return template.format(
        number=index + 1, run=run_name(pile.up[-free:]), up=len(pile.up) - free, down=len(pile.down)
    )


def describe_events(events: Iterable[Event]) -> str:
    return " ".join(map(_describe_event, events))


def _describe_event(event: Event) -> str:
    match event:
        case Moved(move, cards):
            template = tr("Moved {cards} to pile {pile}.")
            return template.format(cards=run_name(cards), pile=move.target + 1)
        case Dealt(row):
            return tr("Dealt {cards}.", cards=", ".join(map(card_name, row)))
        case Turned(pile, card):
            template = tr("Turned up {card} on pile {pile}.")
            return template.format(card=card_name(card), pile=pile + 1)
        case Collected(_, suit):
            return tr("Completed a run of {suit}.", suit=suit_name(suit))


def describe_choice(cards: Sequence[Card], targets: Sequence[int]) -> str:
    if not targets:
        return tr("Chose {cards}. No pile takes it.", cards=run_name(cards))
    return tr(
        "Chose {cards}. It goes on pile {piles}.",
        cards=run_name(cards),
        piles=", ".join(str(pile + 1) for pile in sorted(targets)),
    )
