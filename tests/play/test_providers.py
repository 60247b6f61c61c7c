import pytest
from tables import played

from spiderqt.engine.actions import DEAL


@pytest.mark.parametrize(
    ("scoring", "bonus", "text", "has_clock"),
    [("classic", 100, "499", True), ("sun", 50, "6", True), ("calm", 0, None, False)],
)
def test_a_game_is_shown_by_its_own_scoring(launch, scoring, bonus, text, has_clock):
    providers, game = launch().providers, played("1-1", [DEAL])
    game.scoring = scoring
    assert providers.run_bonus(game) == bonus
    assert (providers.score_text(game), providers.shows_clock(game)) == (text, has_clock)


def test_a_scoring_that_has_gone_shows_no_bonus_and_sets_no_record(launch):
    providers, game = launch().providers, played("1-1", [DEAL])
    game.scoring = "gone"
    assert (providers.run_bonus(game), providers.score(game)) == (0, 499)
    assert providers.score_for_the_record("gone", game.tally()) is None
    assert providers.score_for_the_record("classic", game.tally()) == 499
