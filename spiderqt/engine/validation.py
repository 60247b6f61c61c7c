"""Builds a position from lines of input, refusing any that play could not lead to."""

from __future__ import annotations

from collections import Counter, defaultdict
from itertools import cycle, islice

from spiderqt.engine import rules
from spiderqt.engine.cards import RUN_SUITS, RUNS_TO_WIN, Card, Suit, full_run
from spiderqt.engine.position import Pile, Position
from spiderqt.engine.text import BadInput

_MAX_CARDS = RUNS_TO_WIN * rules.RUN_LENGTH
_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class PositionBuilder:
    def __init__(self) -> None:
        self._piles: dict[int, Pile] = {}
        self._stock: list[tuple[Card, ...]] = []
        self._lines_of: defaultdict[Card, list[int]] = defaultdict(list)

    def add_pile(self, number: int, pile: Pile, line: int) -> None:
        if not 1 <= number <= rules.PILES:
            raise BadInput(f"there is no pile {number}: piles are numbered 1 to {rules.PILES}")
        if number in self._piles:
            raise BadInput(f"pile {number} is given twice")
        self._count(pile.down + pile.up, line)
        if pile.down and not pile.up:
            raise BadInput(f"pile {number} has only face-down cards")
        if any(rules.ends_in_full_run(pile.up[: end + 1]) for end in range(len(pile.up))):
            raise BadInput(f"pile {number} holds a finished run, which would have left the table")
        self._piles[number] = pile

    def add_stock(self, cards: tuple[Card, ...], line: int) -> None:
        if len(cards) % rules.PILES:
            raise BadInput(f"a stock row has {rules.PILES} cards, not {len(cards)}")
        self._count(cards, line)
        self._stock += [cards[i : i + rules.PILES] for i in range(0, len(cards), rules.PILES)]

    def finish(self) -> Position:
        numbers = range(1, rules.PILES + 1)
        if not self._piles:
            raise BadInput("no position found: expected ten lines such as '3: 9H | 5S'")
        if missing := [number for number in numbers if number not in self._piles]:
            raise BadInput(f"the line for pile {missing[0]} is missing")
        present = Counter({suit: self._copies(suit) for suit in Suit})
        if not present.total():
            raise BadInput("the position has no cards")
        suits, completed = _infer_level(+present)
        return Position(
            tuple(self._piles[number] for number in numbers), tuple(self._stock), completed, suits
        )

    def _count(self, cards: tuple[Card, ...], line: int) -> None:
        for card in cards:
            self._lines_of[card].append(line)
        # One card too many is better reported by name, which `_copies` does.
        if sum(map(len, self._lines_of.values())) >= _MAX_CARDS + rules.RUN_LENGTH:
            raise BadInput(f"there are more than {_MAX_CARDS} cards")

    def _copies(self, suit: Suit) -> int:
        """How many runs of `suit` are still in play."""
        counts = {card: len(self._lines_of[card]) for card in full_run(suit)}
        usual = Counter(counts.values()).most_common(1)[0][0]
        # A card in excess comes first, as it can be pointed at.
        odd = sorted((c for c in counts if counts[c] != usual), key=counts.__getitem__)[::-1]
        if not odd:
            return usual
        found = " and ".join(f"{_in_words(counts[card])} {card.label}" for card in odd)
        lines = sorted(set(self._lines_of[odd[0]]))
        place = f"line{'s' * (len(lines) > 1)} {', '.join(map(str, lines))}: " if lines else ""
        others = f"{_in_words(usual)} of every other" if usual else "no other"
        raise BadInput(f"{place}{found}, but {others} {suit.name.lower()[:-1]}")


def _in_words(number: int) -> str:
    return _NUMBER_WORDS[number] if number < len(_NUMBER_WORDS) else str(number)


def _infer_level(present: Counter[Suit]) -> tuple[int, tuple[Suit, ...]]:
    """The easiest level that has these runs, and the runs that must have been completed."""
    for suits, run_suits in RUN_SUITS.items():
        if present <= Counter(run_suits):
            return suits, tuple((Counter(run_suits) - present).elements())
    # Other programs play their easier levels with other suits.
    completed = tuple(islice(cycle(present), RUNS_TO_WIN - present.total()))
    return min(suits for suits in RUN_SUITS if suits >= len(present)), completed
