from itertools import pairwise

import pytest
from tables import RISING, deal, endgame, played, solution

from spiderqt.ui.board.grid import Grid, StockPlace
from spiderqt.ui.board.layout import Area, Slot, lay_out

SIZES = [(760, 380), (800, 520), (1280, 640), (3840, 2080), (800, 1800), (3400, 500)]
POSITIONS = {
    "deal": deal("4-1"),
    "seven runs": played("1-1", solution("1-1")[:-1]).position,
    "one pile": endgame(RISING * 8),
    "all hidden": endgame((RISING * 8).removesuffix("KS ") + "| KS"),
    "long over the stock": endgame("AS 2S 3S", *[""] * 8, f"{RISING * 3}", stock=RISING[9:]),
    "ten rows": endgame("AS 2S 3S 4S", stock=(RISING * 8).removeprefix("AS 2S 3S 4S")),
}


def tops(layout, pile):
    cards = len(layout.position.piles[pile])
    return [layout.places[Slot(Area.PILE, pile, depth)].y for depth in range(cards)]


@pytest.mark.parametrize("name", POSITIONS)
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("stock_place", StockPlace)
def test_every_card_is_on_screen_and_every_face_up_one_can_be_hit(size, name, stock_place):
    grid = Grid.fit(*size, 1.4, 0.122, stock_place)
    layout = lay_out(POSITIONS[name], grid)
    assert len(layout.places) == 104
    stock = layout.stock_box()
    assert layout.on_stock(stock.x + 2, stock.y + stock.height - 2) or not layout.position.stock
    for slot, place in layout.places.items():
        assert 0 <= place.x <= size[0] - grid.card_width
        too_long = (
            slot.area is Area.PILE and layout.step(slot.column) < max(grid.readable_step, 18) + 1
        )
        assert 0 <= place.y <= size[1] - grid.card_height * (0.4 if too_long else 1)
        if slot.area is Area.PILE and place.face_up:
            assert layout.card_at(place.x + 5, place.y) == slot


def test_face_down_cards_are_squeezed_first():
    grid = Grid.fit(1280, 640, 1.4, 0.122)
    loose = tops(lay_out(endgame("AS KS QS JS 10S | 9S 8S", "7S 6S 5S 4S 3S 2S"), grid), 0)
    tight = tops(
        lay_out(endgame(f"AS KS QS JS 10S | 9S {RISING}", "8S 7S 6S 5S 4S 3S 2S"), grid), 0
    )
    assert tight[5] < loose[5]
    assert tight[6] - tight[5] == pytest.approx(loose[6] - loose[5], abs=1)


@pytest.mark.parametrize("runs", [4, 5, 8])
def test_a_cramped_pile_opens_round_the_pointer_without_sliding_from_under_it(runs):
    grid, position = Grid.fit(800, 520, 1.4, 0.122), endgame(RISING * runs)
    resting = tops(lay_out(position, grid), 0)
    assert lay_out(position, grid).is_cramped(0)
    for depth in range(len(resting) - 1):
        fanned = tops(lay_out(position, grid, Slot(Area.PILE, 0, depth)), 0)
        assert fanned[depth + 1] - fanned[depth] >= grid.readable_step - 1
        assert fanned[depth] <= resting[depth] and fanned[depth + 1] >= resting[depth + 1]
        assert fanned[-1] == resting[-1] and all(a <= b for a, b in pairwise(fanned))


def test_face_down_cards_show_their_number_only_when_squeezed():
    grid = Grid.fit(1280, 640, 1.4, 0.122)
    long = endgame(f"AS KS QS JS 10S | {RISING * 2} 9S", "8S 7S 6S 5S 4S 3S | 2S")
    layout = lay_out(long, grid)
    assert layout.hidden_box(0).bottom == tops(layout, 0)[5]
    assert layout.hidden_box(1) is None


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("stock_place", [StockPlace.LEFT, StockPlace.RIGHT])
def test_the_tray_holds_the_stock_and_the_runs_and_touches_no_pile(size, stock_place):
    grid = Grid.fit(*size, 1.4, 0.122, stock_place)
    tray = grid.tray
    for box in (grid.stock_row(0, 5), grid.run_counter, grid.completed_run(7)):
        assert tray.united(box) == tray
    assert tray.x >= 0 and tray.right <= size[0] and tray.bottom <= size[1]
    assert tray.right < grid.pile_x(0) or tray.x > grid.pile_x(9) + grid.card_width
