"""Names cards in a sentence, so that twins are told apart and the board can mark each."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from spiderqt.engine.actions import Action
from spiderqt.engine.cards import Card
from spiderqt.engine.plans import (
    Place,
    card_at,
    place_after,
)
from spiderqt.engine.view import TableView
from spiderqt.i18n import tr


class Words(NamedTuple):
    text: str
    cards: tuple[Place, ...] = ()
    """Those that it names, for the board to mark."""


class Namer:
    """Names the cards of one table, and remembers which.

    If the board shows that table after some moves, they are named where those have put them.
    """

    def __init__(self, view: TableView, since: Sequence[Action] = ()) -> None:
        self._view, self._since = view, since
        self._named: dict[Place, Card] = {}

    def __call__(self, place: Place) -> str:
        card = card_at(self._view, place)
        if (now := place_after(self._view, self._since, place)) is None:
            return card.label
        is_known = [each for each, named in self._named.items() if named == card] == [now]
        self._named[now] = card
        if is_known or sum(pile.up.count(card) for pile in self._view.piles) == 1:
            return card.label
        pile = self._view.piles[place[0]]
        if now == place and card in pile.up[place[1] - pile.hidden + 1 :]:
            return tr("{card} (higher up in pile {pile})", card=card.label, pile=now[0] + 1)
        return tr("{card} (pile {pile})", card=card.label, pile=now[0] + 1)

    def words(self, *sentences: str) -> Words:
        return Words(" ".join(filter(None, sentences)), tuple(self._named))
