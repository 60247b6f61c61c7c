"""Spreads one stage's weights into the tables that the search reads."""

import cython
from cython.cimports.spiderqt.search.structs import (
    CARDS,
    FACES,
    FLOORS,
    HIDDEN,
    KING,
    KNOTS,
    PILES,
    RANK_MASK,
    TANGLE,
    TRAITS,
    Costs,
    Deck,
    Weights,
)


def _link(weights: Weights, below: int, rank: int, same_suit: bool) -> int:
    """The cost of a card that lies on one of rank `below`, or on the floor if that is 0."""
    cost: int = cython.declare(cython.int, 0)
    if below == 0:
        cost = weights.floor + weights.floor_rank * (7 - rank) // 4
        return weights.floor_king if rank == KING else cost
    if below == rank + 1:
        cost = weights.off_suit + weights.off_suit_rank * (rank - 7) // 4
        return 0 if same_suit else cost
    cost = weights.junk + weights.same_suit * same_suit
    cost += (weights.junk_rank * (rank - 7) + weights.junk_under_rank * (below - 7)) // 4
    cost += weights.junk_king * (rank == KING) + weights.junk_ace * (rank == 1)
    cost += weights.on_king * (below == KING) + weights.on_ace * (below == 1)
    cost += weights.same_rank * (rank == below) + weights.inverted * (rank == below + 1)
    if rank > below:
        cost += weights.outranks + weights.outranks_by * (rank - below) // 4
    return cost


def _landing(weights: Weights, below: int, face: int) -> int:
    """The cost of dealing `face` onto `below`, against a landing on any higher card."""
    cost: int = cython.declare(cython.int, 0)
    if below == 0:
        cost = weights.lands_on_gap
    elif below == face + 1:
        cost = -weights.lands_in_suit
    elif below & RANK_MASK == (face & RANK_MASK) + 1:
        cost = weights.lands_off_suit
    elif below & RANK_MASK < face & RANK_MASK:
        cost = weights.lands_on_lower
    return cost


def tabulate(costs: Costs, weights: Weights, deck: Deck, rows: int) -> None:
    costs.weights = weights[0]
    for below in range(KING + 1):
        for rank in range(1, KING + 1):
            apart = _link(weights, below, rank, False)
            alike = _link(weights, below, rank, True)
            for lower in range(0, FACES, 16):
                for upper in range(0, FACES, 16):
                    costs.link[lower + below][upper + rank] = alike if lower == upper else apart
    for pile in range(PILES):
        dealt = deck.face[deck.stock[rows - 1][pile]] if rows else 0
        for face in range(FACES):
            landing = _landing(weights, face, dealt) if rows else 0
            costs.landing[pile][face] = landing
            costs.ahead[pile][face] = landing * weights.foresight // 100 if face else 0
    costs.hidden[0] = 0
    for hidden in range(1, CARDS + 1):
        # No deal hides more than five cards in a pile; more than that each cost as the fifth.
        each = weights.hidden - weights.hidden_squared * (2 * min(hidden, 5) - 1) // 4
        costs.hidden[hidden] = costs.hidden[hidden - 1] + each + weights.any_hidden * (hidden == 1)
    costs.gaps[0] = 0
    costs.gaps[1] = -weights.first_gap
    costs.gaps[2] = costs.gaps[1] - weights.second_gap
    for gaps in range(3, PILES + 1):
        costs.gaps[gaps] = costs.gaps[gaps - 1] - weights.further_gap
    costs.crowding[KNOTS] = weights.same_knots
    costs.crowding[TANGLE] = weights.same_tangle
    costs.crowding[HIDDEN] = weights.same_hidden
    costs.crowding[FLOORS] = weights.same_floors
    for trait in range(TRAITS):
        costs.seed_crowding[trait] = costs.crowding[trait] * weights.seed_crowding // 100
    # Bending stops where a pile's load counts half, so that it always pays to lighten a pile.
    costs.knee = 262144 // max(abs(weights.concavity), 32)
