import pytest
from PySide6.QtCore import QPoint
from tables import RISING, endgame, move, table

from spiderqt.api import DEAL

TABLE = table("KD | 9S 8S 7S", "8H", "10C", "", rows=1)


def glowing(player):
    return [item.sceneBoundingRect() for item in player.board.table.hint.glows]


@pytest.mark.parametrize("animation", [0, 100])
def test_the_ghost_comes_to_rest_where_the_cards_would_land(play, animation):
    player = play(TABLE, animation=animation)
    hint, layout = player.board.table.hint, player.board.resting_layout
    player.board.mark(hint=move("1>3x3"))
    assert hint.moving == bool(animation)
    if animation:
        assert hint.ghost.x() == layout.tail_box(0).x
        hint._animation.setCurrentTime(hint._animation.totalDuration())
    resting = hint.ghost.pos()
    assert not hint.moving
    for glow, box in zip(glowing(player), [layout.tail_box(0, 3), layout.tail_box(2)], strict=True):
        assert glow.contains(box.x, box.y) and glow.contains(box.x, box.y + box.height)
    player.play(move("1>3x3"))
    landed = player.board.resting_layout.tail_box(2, 3)
    assert (resting.x(), resting.y()) == (landed.x, landed.y)
    assert (hint.ghost, hint.glows) == (None, [])


def test_a_hint_to_deal_lights_the_stock(play):
    player = play(TABLE)
    player.board.mark(hint=DEAL)
    (glow,) = glowing(player)
    assert glow.contains(player.board.mapFrom(player.window, player.stock()))


def test_only_a_click_on_no_card_is_a_click_on_the_felt(play):
    player, clicks = play(TABLE), []
    player.board.felt_clicked.connect(lambda: clicks.append(True))
    player.click(player.card(2))
    player.click(player.stock())
    assert not clicks
    player.click(player.card(2) + QPoint(0, 300))
    assert len(clicks) == 1


def test_long_piles_stay_readable_above_a_bar(play):
    player = play(endgame(f"AS KS QS JS 10S | {RISING * 2} 9S", "8S 7S 6S 5S 4S 3S 2S"))
    player.resize(1366, 768)
    player.board.keep_clear(90)
    layout = player.board.resting_layout
    assert not layout.is_cramped(0)
    assert layout.tail_box(0).y + 2 * layout.grid.readable_step < player.board.height() - 90
