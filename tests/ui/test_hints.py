from tables import move, table

from spiderqt.api import DEAL


def take_hint(player):
    player.keys("H")
    player.wait(lambda: not player.services.tasks.running("hint"))
    return player.board.marks.hint


def test_three_are_free_and_the_fourth_asks_first(play):
    player = play("4-1")
    for left in (2, 1, 0):
        assert take_hint(player) in player.game.position.legal_actions()
        assert player.commands.hint.iconText() == f"Hint ({left})"
        player.play(DEAL)
        assert player.board.marks.hint is None
    assert take_hint(player) is None
    player.push("Cancel")
    assert not player.game.assisted
    take_hint(player)
    player.push("Show Hint")
    assert player.board.marks.hint and player.window.footer.assisted.isVisible()
    player.keys("Ctrl+R")
    assert take_hint(player) and not player.dialog


def test_alternatives_and_the_same_position_again_are_free(play):
    player = play("4-1", hint="simple")
    best = take_hint(player)
    assert "from pile 8 to pile 1" in player.said[-1] and "Joins the 7♥" in player.callout
    assert take_hint(player) != best
    player.keys("D", "Ctrl+Z")
    assert (take_hint(player), player.game.free_hints) == (best, 2)


def test_following_a_plan_costs_one_hint(play):
    player = play(table("", "9S 8S", rows=1), hint="simple")
    player.play(take_hint(player))
    assert player.board.marks.hint == DEAL
    player.keys("P", "P", "Ctrl+M")
    assert (take_hint(player), player.game.free_hints) == (DEAL, 2)


def test_no_useful_hint_costs_nothing_and_is_not_called_no_move(play):
    player = play(table("8H 7S", "8D"), hint="simple")
    assert take_hint(player) is None
    assert "No useful move" in player.callout and player.game.free_hints == 3


def test_a_hint_for_an_older_position_is_dropped_unpaid(play):
    player = play("4-1")
    player.commands.hint.trigger()
    player.services.session.move(move("8>1"))
    player.services.tasks.start("later", lambda cancelled: None, player.said.append)
    player.wait(lambda: None in player.said)
    assert not player.services.tasks.running("hint")
    assert (player.board.marks.hint, player.game.free_hints) == (None, 3)
