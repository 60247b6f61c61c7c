"""Seeded positions for testing the kernel, each one accepted by the notation's parser."""

import random
from collections.abc import Iterator, Sequence

from spiderqt.engine.cards import Card, Suit, full_run
from spiderqt.engine.deals import DealName
from spiderqt.engine.notation import format_position, parse_position
from spiderqt.engine.position import Pile, Position
from spiderqt.engine.text import BadInput


def lay_out(cards: Sequence[Card], heights: Sequence[int], hidden: Sequence[int]) -> Position:
    """The cards that the piles do not take are the stock. Raises BadInput."""
    rest = iter(cards)
    piles = []
    for height, down in zip(heights, hidden, strict=True):
        pile = tuple(next(rest) for _ in range(height))
        piles.append(Pile(pile[:down], pile[down:]))
    stock = tuple(zip(*[rest] * 10, strict=True))
    return parse_position(format_position(Position(tuple(piles), stock, (), 4)))


def scattered(rng: random.Random, runs: int | None = None, rows: int | None = None) -> Position:
    """Any suits, stock and pile heights, from fully shuffled to nearly in order."""
    while True:
        suits = rng.sample(list(Suit), rng.randint(1, 4))
        ordered = [c for _ in range(runs or rng.randint(1, 8)) for c in full_run(rng.choice(suits))]
        length = rng.choice([1, 1, 3, 7, 12])
        pieces = [ordered[i : i + length] for i in range(0, len(ordered), length)]
        rng.shuffle(pieces)
        cards = [card for piece in pieces for card in piece]
        stock = 10 * (rng.randint(0, len(cards) // 10) if rows is None else rows)
        used = rng.sample(range(10), rng.choice([1, 2, 5, 9, 10, 10, 10]))
        heights = [0] * 10
        for index in range(len(cards) - stock):
            heights[used[index] if index < len(used) else rng.choice(used)] += 1
        hidden = [rng.choice([0, rng.randrange(h), h - 1]) if h else 0 for h in heights]
        try:
            return lay_out(cards, heights, hidden)
        except BadInput:
            continue  # A finished run lay on the table.


def cramped(rng: random.Random) -> Position:
    """A small game with no gap, which often runs out of moves soon."""
    cards = [card for _ in range(rng.randint(3, 5)) for card in full_run(rng.choice(list(Suit)))]
    rng.shuffle(cards)
    table = len(cards) - 10 * rng.randint(0, 1)
    heights = [len(range(pile, table, 10)) for pile in range(10)]
    return lay_out(cards, heights, [rng.randrange(height) for height in heights])


def extremes() -> Iterator[Position]:
    rng = random.Random(1)
    for suits in ([Suit.DIAMONDS] * 8, list(Suit) * 2):
        cards = [card for suit in suits for card in full_run(suit)]
        yield lay_out(cards, [104] + [0] * 9, [103] + [0] * 9)
        yield lay_out(cards[::-1], [0] * 9 + [104], [0] * 10)
        rng.shuffle(cards)
        yield lay_out(cards, [104] + [0] * 9, [0] * 10)
        yield lay_out(cards, [104] + [0] * 9, [103] + [0] * 9)
        yield lay_out(cards, [1] * 4 + [0] * 6, [0] * 10)
        yield lay_out(cards, [14] + [0] * 9, [13] + [0] * 9)
    # Five runs of twelve and five gaps allow about as many moves as there can be.
    run = full_run(Suit.SPADES)
    yield lay_out(
        [*run[:12]] * 4 + [*[run[12]] * 5, *run[:12]], [12] * 4 + [17] + [0] * 5, [0] * 10
    )
    # One deal completes seven runs.
    table = [*run[:12] * 7, *run[:8], run[8], run[9]]
    yield lay_out([*table, *[run[12]] * 8, run[10], run[11]], [12] * 7 + [8, 1, 1], [0] * 10)


def played_out(name: DealName, rng: random.Random) -> list[Position]:
    """A careless player's game: never the same position twice, and a deal when bored."""
    positions = [name.position()]
    seen = set(positions)
    while len(positions) < 150:
        position = positions[-1]
        children = [position.play(action) for action in position.legal_actions()]
        fresh = [child for child in children if child not in seen]
        if not fresh:
            break
        positions.append(max(fresh, key=lambda child: _tidiness(child) + 3 * rng.random()))
        seen.add(positions[-1])
    return positions


def _tidiness(position: Position) -> int:
    return (
        sum(
            (below.rank == card.rank + 1) * (1 + (below.suit is card.suit))
            for pile in position.piles
            for below, card in zip(pile.up, pile.up[1:], strict=False)
        )
        - sum(len(pile.down) for pile in position.piles)
        + 26 * len(position.completed)
        + 4 * position.rows_left
    )
