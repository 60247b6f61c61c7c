"""Works out a written table's level and completed runs from the cards that are left."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import cycle, islice

from spiderqt.engine.cards import LEVELS, RUN_SUITS, RUNS_TO_WIN, Card, Suit
from spiderqt.engine.text import BadInput
from spiderqt.i18n import tr


def level_and_completed(
    present: Counter[Suit], level: int | None, completed: Counter[Suit]
) -> tuple[int, tuple[Suit, ...]]:
    """The easiest level that has the `present` runs, and the runs that must have left.

    `level` and `completed` are what the text states, if anything.
    """
    if level or completed:
        pack = _pack(present + completed, level)
        if not present + completed <= pack:
            raise _misfit()
        return len(pack), tuple((pack - present).elements())
    for suits, run_suits in RUN_SUITS.items():
        if present <= Counter(run_suits):
            return suits, tuple((Counter(run_suits) - present).elements())
    # Other programs play their easier levels with other suits.
    gone = tuple(islice(cycle(present), RUNS_TO_WIN - present.total()))
    return _easiest_level(len(present)), gone


def fewest_runs(known: Counter[Card]) -> Counter[Suit]:
    """The runs of each suit that these cards prove to be in play."""
    runs: Counter[Suit] = Counter()
    for card, copies in known.items():
        runs[card.suit] = max(runs[card.suit], copies)
    return runs


def likely_runs(
    known: Counter[Card], runs: int, level: int | None, completed: Counter[Suit]
) -> Counter[Suit]:
    """Shares `runs` among the suits. Those that show the fewest cards are taken to have left."""
    present = fewest_runs(known)
    pack = _pack(present + completed, level) - completed
    shown = Counter(card.suit for card in known.elements())
    while present.total() < runs:
        if not (room := pack - present):
            raise _misfit()
        present[max(room, key=lambda suit: shown[suit] / (present[suit] + 1))] += 1
    return Counter({suit: present[suit] for suit in Suit if present[suit]})


def _pack(seen: Iterable[Suit], level: int | None) -> Counter[Suit]:
    """The eight runs of a level, in the suits seen and then in the usual ones."""
    suits = list(seen)
    level = level or _easiest_level(len(suits))
    chosen = list(dict.fromkeys([*suits, *RUN_SUITS[level]]))[:level]
    return Counter({suit: RUNS_TO_WIN // level for suit in Suit if suit in chosen})


def _easiest_level(suits: int) -> int:
    return min(level for level in LEVELS if level >= suits)


def _misfit() -> BadInput:
    return BadInput(tr("The cards do not fit the line 'suits:' or 'completed:'."))
