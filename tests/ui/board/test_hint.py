import pytest
from PIL import ImageChops
from PySide6.QtCore import QPoint
from tables import move, table

from spiderqt.api import DEAL
from spiderqt.play.events import Notice, Step
from spiderqt.ui.board.arrows import arrows_of_steps, indices_of

TABLE = table("KD | 9S 8S 7S", "8H", "10C", "", rows=1)


def glowing(player):
    return [item.sceneBoundingRect() for item in player.board.table.hint.glows]


@pytest.mark.parametrize("animation", [0, 100])
def test_the_ghost_glides_to_where_the_cards_would_land_and_leaves_an_arrow(play, animation):
    player = play(TABLE, animation=animation)
    hint, layout = player.board.table.hint, player.board.resting_layout
    player.board.mark(hint=move("1>3x3"))
    assert hint.moving == bool(animation)
    if animation:
        assert hint.ghost.x() == layout.tail_box(0).x
        hint._animation.setCurrentTime(hint._animation.totalDuration())
    resting = hint.ghost.pos()
    assert not hint.moving and hint.ghost.opacity() == 0 and hint.arrow.isVisible()
    for glow, box in zip(glowing(player), [layout.tail_box(0, 3), layout.tail_box(2)], strict=True):
        assert glow.contains(box.x, box.y) and glow.contains(box.x, box.y + box.height)
    player.play(move("1>3x3"))
    landed = player.board.resting_layout.tail_box(2, 3)
    assert (resting.x(), resting.y()) == (landed.x, landed.y)
    assert (hint.ghost, hint.arrow, hint.glows) == (None, None, [])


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


def changed_area(player, **marks):
    before = player.picture_of_board()
    player.board.mark(**marks)
    return ImageChops.difference(before, player.picture_of_board()).getbbox()


def test_a_named_card_is_outlined_as_far_as_it_shows(play):
    player = play(TABLE)
    strip = player.board.resting_layout.visible_box(0, 2)
    assert strip.height < player.board.sprites.height / 3
    left, top, right, bottom = changed_area(player, named=((0, 2), (3, 0)))
    assert 0 < strip.x - left < 10 and 0 < right - strip.x - strip.width < 10
    assert 0 < strip.y - top < 10 and abs(bottom - strip.y - strip.height) <= 2


def test_the_players_move_reaches_from_its_cards_to_their_target(play):
    player = play(TABLE)
    layout = player.board.resting_layout
    left, _, right, _ = changed_area(player, steps=(Step(0, "", "", (0, 1), (2, 0), 3),))
    assert left < layout.tail_box(0).x and layout.grid.column_at(right) == 2
    player.board.mark(steps=())
    left, _, right, _ = changed_area(player, steps=(Step(0, ""),))
    assert left < layout.stock_box().x and right < layout.grid.pile_x(0)


def test_the_later_steps_of_a_long_way_have_a_tag_and_no_arrow(play):
    layout = play(TABLE).board.resting_layout
    steps = [Step(number, "", "", (0, 1), (2, 0), 3) for number in range(5)]
    assert all(arrow.end for arrow in arrows_of_steps(steps[:4], layout))
    drawn = [(arrow.tag, bool(arrow.end)) for arrow in arrows_of_steps(steps, layout)]
    assert drawn == [("You", True), ("1", True), ("2", False), ("3", False), ("4", False)]


def test_an_arrow_passes_behind_the_ranks_of_the_piles_that_it_crosses(play):
    player = play(table("9S 2H", "KS QS JS 10S 9S 8S 7S 6S 5S 4S", "KH QH JH 10H 9H 8H", "10C"))
    before, layout = player.picture_of_board(), player.board.resting_layout
    player.board.mark(steps=(Step(1, "", "", (0, 0), (3, 0), 1),))
    change = ImageChops.difference(before, player.picture_of_board())

    def is_drawn_on(box):
        return bool(change.crop((box.x + 1, box.y + 1, box.right - 1, box.bottom - 1)).getbbox())

    crossed = [box for box in indices_of(layout) if layout.grid.column_at(box.x) in (1, 2)]
    assert is_drawn_on(layout.tail_box(1, 10)) and crossed and not any(map(is_drawn_on, crossed))


def test_a_notice_outlines_its_cards_while_it_is_shown(play):
    player = play(TABLE)
    player.app.session.notices.post("words", Notice("The Eight", cards=((1, 0),)))
    assert player.board.marks.named == ((1, 0),)
    player.app.session.notices.close()
    assert player.board.marks.named == ()
