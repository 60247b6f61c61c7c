from statistics import mean

import pytest
from spiderqt.plugins.coach import odds, suggest
from tables import deal, nearly_stranded, nearly_won, table

from spiderqt.api import DEAL, IllegalMove, Move


def test_a_seen_win_is_certain():
    view = nearly_won().view()
    assert odds(view, ()) == odds(view, [Move(1, 0)]) == 1


def test_a_dead_end_has_no_chance():
    assert odds(table("2C | 8H 7S", "2D | 8D").view(), ()) == 0
    assert odds(nearly_stranded().view(), [Move(1, 0)]) == 0


def test_an_illegal_deal_is_refused():
    with pytest.raises(IllegalMove):
        odds(nearly_won().view(), [DEAL])


def test_the_best_hint_keeps_the_odds_and_dealing_at_once_loses_some():
    position, kept, dealt = deal("4-40001"), [], []
    while position.rows_left > 2:
        view = position.view()
        plan = suggest(view)[0].moves
        kept.append(abs(odds(view, plan) - odds(view, ())))
        if DEAL in view.legal_actions() and DEAL not in plan:
            dealt.append(odds(view, ()) - odds(view, [DEAL]))
        for action in plan:
            position = position.play(action)
    assert mean(kept) < 0.005
    assert mean(dealt) > 0.02
