"""A game in another program, typed with `??` for its hidden cards, to get hints on.

The table is an ordinary position in which stand-ins take the places of the unknown cards. A move
that would show one waits until the player has said which card it really is.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from spiderqt.assist.walkthrough import Plan, Walkthrough
from spiderqt.engine.actions import Action
from spiderqt.engine.cards import Card, Suit
from spiderqt.engine.game import Game
from spiderqt.engine.notation import format_position, parse_position
from spiderqt.engine.position import Dealt, Pile, Position, Turned, apply
from spiderqt.engine.text import BadInput
from spiderqt.engine.validation import PartialTable, Place, UnknownCards, stock_place
from spiderqt.host.host import Advice
from spiderqt.i18n import tr
from spiderqt.play.activities import Activity, Change, Command
from spiderqt.play.events import Notice, Signal
from spiderqt.play.session import Session

_NOTICE = "study"
_WAY_BACK = "back to the study table"
_HINT = "hint"
_SAVED = "study_table"


class WantedCard(NamedTuple):
    pile: int
    place: Place
    is_dealt: bool


class Study(Activity):
    """Escape does not leave it, as the table took long to type."""

    screen = "study"
    commands = frozenset({Command.MOVE, Command.MOVE_STACKS, Command.HINT})

    def __init__(self, session: Session, table: PartialTable) -> None:
        super().__init__(session, Game.begin(table.position))
        self._table = table
        self._completed = {table.position: table.stated_completed}
        """For each position, the runs that are known, and not merely guessed, to have left."""
        self._waiting: Sequence[Action] = ()
        self._given: dict[Place, Card] = {}
        """For the waiting move only, so that Undo lets a wrong card be given again."""
        self._walkthrough = Walkthrough(self)
        self._advice: Advice | None = None
        self._hint_index = -1
        self.own_hint = self._show_hint
        self.cards_wanted: Signal[[Sequence[WantedCard]]] = Signal()
        """Answer with `give`, or with `cancel`."""
        self.copy_wanted: Signal[[str]] = Signal()

    @property
    def suits(self) -> list[Suit]:
        """Those that are in play."""
        position = self.position
        heaps = (*position.stock, *(pile.down + pile.up for pile in position.piles))
        present = {card.suit for cards in heaps for card in cards}.union(position.completed)
        return [suit for suit in Suit if suit in present]

    def enter(self) -> None:
        self.session.notices.withdraw(_WAY_BACK)
        self.save_move()
        self._explain()
        super().enter()

    def leave(self) -> None:
        self.cancel()
        super().leave()
        if not self.position.won:
            self.offer_way_back()

    def offer_way_back(self) -> None:
        back = {tr("Back to the Study Table"): partial(self.session.start, self)}
        text = tr("The study table is kept until you close this.")
        forget = partial(self.session.store.set, **{_SAVED: ""})
        self.session.notices.post(_WAY_BACK, Notice(text, back, default=None, closed=forget))

    def save_move(self) -> None:
        self.session.store.set(**{_SAVED: "" if self.position.won else self.as_text()})

    def follow_move(self, change: Change) -> None:
        self._advice = None
        self._explain()
        super().follow_move(change)

    def is_ready_for(self, actions: Sequence[Action]) -> bool:
        if actions is not self._waiting:
            self._waiting, self._given = actions, {}
        before = position = self.position
        for action in actions:
            after, events = apply(position, action)
            for event in events:
                wanted = list(self._unknown_among(_shown_by(event, position, after)))
                if wanted:
                    self.cards_wanted.emit(wanted)
                    return False
            position = after
        newly = position.completed[len(before.completed) :]
        self._completed[position] = self._completed[before] + newly
        self.cancel()
        return True

    def could_be(self, cards: dict[Place, Card]) -> bool:
        """Whether the pack has these cards, beside all that are known."""
        return self._with(cards) is not None

    def give(self, cards: dict[Place, Card]) -> None:
        """Makes the waiting move, or asks for the further cards that it turns.

        `could_be` must have passed them.
        """
        position = self._with(cards)
        assert position
        self._completed[position] = self._completed[self.position]
        self._given |= cards
        self.game.history.amend(position)
        self.session.perform(self._waiting)

    def cancel(self) -> None:
        self._waiting, self._given = (), {}

    def as_text(self) -> str:
        """Opening it gives this table again."""
        return self._format(self.position, self._table.unknown, self.position.suits)

    def _unknown_among(self, cards: Iterator[WantedCard]) -> Iterator[WantedCard]:
        unknown = self._table.unknown - self._given.keys()
        return (card for card in cards if card.place in unknown)

    def _format(self, position: Position, unknown: frozenset[Place], level: int | None) -> str:
        text = format_position(position, unknown) + f"suits: {level}\n" * bool(level)
        completed = self._completed[self.position]
        return text + f"completed: {' '.join(completed)}\n" * bool(completed)

    def _with(self, cards: dict[Place, Card]) -> Position | None:
        """The table is read afresh, as a card may show that its level was guessed wrongly."""
        cards, position = self._given | cards, self.position

        def put(heap: int, held: tuple[Card, ...]) -> tuple[Card, ...]:
            return tuple(cards.get((heap, index), card) for index, card in enumerate(held))

        piles = (Pile(put(index, pile.down), pile.up) for index, pile in enumerate(position.piles))
        stock = (
            put(stock_place(position.rows_left - index, 0)[0], row)
            for index, row in enumerate(position.stock)
        )
        is_new_suit = not {card.suit for card in cards.values()} <= set(self.suits)
        text = self._format(
            replace(position, piles=tuple(piles), stock=tuple(stock)),
            self._table.unknown - cards.keys(),
            self._table.stated_level if is_new_suit else position.suits,
        )
        with suppress(BadInput):
            try:
                return parse_position(text)
            except UnknownCards as still:
                return still.table.position
        return None

    def _explain(self) -> None:
        choices = {tr("Back to My Game"): self.session.resume}
        if self.position.won:
            text = tr("All the runs are complete.")
        else:
            text = tr("Make each move here too. You will be asked for each card as it shows.")
            copy = {tr("Copy Table"): lambda: self.copy_wanted.emit(self.as_text())}
            choices = {tr("Hint"): self._show_hint} | copy | choices
        remark = tr("It counts in no statistics.")
        notice = Notice(text, choices, tr("Study table"), remark, stays=True)
        self.post(_NOTICE, notice, raised=not self._walkthrough.plan)

    def _show_hint(self) -> None:
        """Asked again, it shows the next idea."""
        providers, view = self.session.providers, self.position.view()
        if self._advice is None:
            if not self.table_tasks.running(_HINT):
                ask = partial(providers.host.hints, providers.strategy, view)
                self.table_tasks.start(_HINT, lambda _: ask(), self._take_advice)
        elif hints := self._advice.hints:
            self._hint_index = (self._hint_index + 1) % len(hints)
            hint, is_last = hints[self._hint_index], self._hint_index == len(hints) - 1
            more = {tr("Best Hint") if is_last else tr("Another Idea"): self._show_hint}
            self._walkthrough.show(Plan(hint.reason, hint.moves, "", more if hints[1:] else {}))
        else:
            self.session.announced.emit(tr("No useful move was found."))

    def _take_advice(self, advice: Advice) -> None:
        self._advice, self._hint_index = advice, -1
        self._show_hint()


def _shown_by(event: object, before: Position, after: Position) -> Iterator[WantedCard]:
    if isinstance(event, Dealt):
        for pile in range(len(event.row)):
            yield WantedCard(pile, stock_place(before.rows_left, pile), True)
    elif isinstance(event, Turned):
        yield WantedCard(event.pile, (event.pile, len(after.piles[event.pile].down)), False)


def offer_saved_study(session: Session) -> None:
    """The table as the last sitting left it, without the moves that led there."""
    is_at_hand = isinstance(session.activity, Study) or session.notices.get(_WAY_BACK)
    if not is_at_hand and (text := session.store.settings().get(_SAVED)):
        with suppress(BadInput):
            try:
                position = parse_position(str(text))
                table = PartialTable(position, frozenset(), position.suits, position.completed)
            except UnknownCards as unknown:
                table = unknown.table
            Study(session, table).offer_way_back()


def open_study(session: Session, table: PartialTable) -> None:
    def start() -> None:
        session.game_opened.disconnect(start)
        session.start(Study(session, table))

    if session.player_game:
        session.start(Study(session, table))
    else:
        # A first launch is still dealing, and that game would take the table.
        session.game_opened.connect(start)
