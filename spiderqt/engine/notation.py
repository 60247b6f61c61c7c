"""Positions and moves as text. See docs/formats.md."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from spiderqt.engine.actions import DEAL, Action, Move
from spiderqt.engine.cards import RANK_NAMES, Card, Suit
from spiderqt.engine.position import Pile, Position
from spiderqt.engine.rules import PILES
from spiderqt.engine.text import BadInput, normalise, quote
from spiderqt.engine.validation import PositionBuilder

_SUIT_SPELLINGS = {Suit.CLUBS: "C♣♧", Suit.SPADES: "S♠♤", Suit.HEARTS: "H♥♡", Suit.DIAMONDS: "D♦♢"}
_CARDS = {
    rank_name + suit_name: Card(rank, suit)
    for rank, rank_name in [*enumerate(RANK_NAMES, 1), (10, "T")]
    for suit, spellings in _SUIT_SPELLINGS.items()
    for suit_name in spellings
}
# Spreadsheets add the semicolons and quotation marks.
_SEPARATORS = re.compile(r'[\s,;"]+')
_LABEL = re.compile(r"(?:pile )?([0-9]{1,9}|stock) ?:", re.IGNORECASE)
_MOVE = re.compile(r"([0-9]{1,9})>([0-9]{1,9})(?:[x×]([0-9]{1,9}))?", re.IGNORECASE)


def format_position(position: Position) -> str:
    lines = [
        _spaced([f"{number}:", *pile.down, *("|" if pile.down else ""), *pile.up])
        for number, pile in enumerate(position.piles, 1)
    ]
    lines += [_spaced(["stock:", *row]) for row in position.stock]
    return "\n".join(lines) + "\n"


def format_actions(actions: Iterable[Action]) -> str:
    return _spaced(actions)


def parse_position(text: str) -> Position:
    builder = PositionBuilder()
    for index, (number, line) in enumerate(_lines(text)):
        label = _LABEL.match(line)
        if index == 0 and not label:
            continue  # A title.
        try:
            if not label:
                raise BadInput(f"expected a line such as '3: 9H | 5S', not {quote(line)}")
            cards = line[label.end() :]
            if label[1].isdigit():
                builder.add_pile(int(label[1]), parse_pile(cards), number)
            else:
                builder.add_stock(_parse_cards(cards), number)
        except BadInput as error:
            raise BadInput(f"line {number}: {error}") from error
    return builder.finish()


def parse_actions(text: str) -> list[Action]:
    actions: list[Action] = []
    for number, line in _lines(text):
        try:
            actions += map(parse_action, re.sub(" ?(-?>|→) ?", ">", line).split())
        except BadInput as error:
            raise BadInput(f"line {number}: {error}") from error
    return actions


def parse_action(word: str) -> Action:
    if word.lower() == "deal":
        return DEAL
    match = _MOVE.fullmatch(word)
    if not match:
        raise BadInput(f"{quote(word)} is not a move such as 3>7, 3>7x4 or deal")
    source, target, count = map(int, match.groups("1"))
    if not (1 <= source <= PILES and 1 <= target <= PILES):
        raise BadInput(f"{quote(word)} names a pile outside 1 to {PILES}")
    if not count:
        raise BadInput(f"{quote(word)} moves no cards")
    return Move(source - 1, target - 1, count)


def _spaced(words: Iterable[object]) -> str:
    return " ".join(map(str, words))


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Numbered lines that say something, with one space between words."""
    for number, line in enumerate(normalise(text).splitlines(), 1):
        if words := _SEPARATORS.sub(" ", line.partition("#")[0]).strip():
            yield number, words


def parse_pile(text: str) -> Pile:
    down, _, up = text.rpartition("|")
    if "|" in down:
        raise BadInput("a pile has at most one bar")
    return Pile(_parse_cards(down), _parse_cards(up))


def _parse_cards(text: str) -> tuple[Card, ...]:
    cards = []
    for word in text.split():
        if word.upper() not in _CARDS:
            raise BadInput(f"{quote(word)} is not a card such as 10S or QH")
        cards.append(_CARDS[word.upper()])
    return tuple(cards)
