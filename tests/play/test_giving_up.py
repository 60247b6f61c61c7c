"""What the player is asked before a game under way is lost."""

from datetime import timedelta

import pytest
from tables import played, table

from spiderqt.api import DEAL
from spiderqt.engine.game import Game, now
from spiderqt.progress.grades import DealKind


def test_enter_never_gives_up_the_game_on_the_table(launch):
    program = launch()
    program.session.open(game := played("4-1", [DEAL]))
    program.games.new_of_kind(4, DealKind.RANDOM)
    (question,) = program.questions
    assert (question.title, question.safe) == ("Give up the game?", False)
    assert question.text == program.games.cost_of_new(4)
    assert question.text == "The game under way will count as a loss."
    assert program.game is game


def test_one_who_has_read_the_cost_is_not_asked_again(launch):
    program = launch()
    program.session.open(played("4-1", [DEAL]))
    program.games.new_of_kind(4, DealKind.RANDOM, warned=True)
    assert not program.questions and program.outcomes == [("4-1", False)]


def test_enter_goes_back_to_a_game_at_another_level(launch):
    program = launch()
    program.session.open(other := played("4-1", [DEAL]))
    program.session.open(played("2-1", []))
    program.games.open(played("4-2", []))
    (question,) = program.questions
    assert question.text == "Your unfinished game (4 suits) will count as a loss." and question.safe
    next(iter(question.choices.values()))()
    assert program.game.id == other.id and not program.outcomes


def test_a_written_position_is_no_loss_and_a_dead_end_needs_no_question(launch):
    program = launch()
    program.session.open(Game.begin(table("8S", "7S")))
    program.play(program.game.position.legal_actions()[0])
    assert program.games.cost_of_new(4) == "The position on the table will be put away."
    program.session.note_dead_end(proven=False)
    assert program.games.cost_of_new(4)
    program.session.note_dead_end()
    assert program.games.cost_of_new(4) == ""


@pytest.mark.parametrize(("more", "titles"), [([], []), ([DEAL], ["Go back to the save?"])])
def test_a_save_of_the_game_under_way_asks_only_if_moves_would_go(launch, more, titles):
    program = launch()
    program.session.open(played("4-1", [DEAL]))
    save = program.game.snapshot()
    program.play(*more)
    program.games.open(save)
    assert [question.title for question in program.questions] == titles


def test_a_daily_gives_up_nothing(launch):
    program = launch()
    program.session.open(played("4-1", [DEAL]))
    for back in (0, 1):
        program.games.open_daily(now().date() - timedelta(back), 4)
        program.play(DEAL)
    assert not (program.questions or program.outcomes) and program.games.has_other_game
