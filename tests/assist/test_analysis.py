"""Legal moves, dead ends and the count of cards, which are read off the cards in view."""

import random
from dataclasses import replace

from tables import SPADES, deal, endgame, move, nearly_stranded, shuttle, table

from spiderqt.api import DEAL
from spiderqt.assist import dead_ends
from spiderqt.assist.counter import count_unseen
from spiderqt.assist.dead_ends import Outlook, outlook
from spiderqt.assist.hints import distinct_actions
from spiderqt.engine.position import positions_along
from spiderqt.engine.reach import can_progress
from spiderqt.engine.rules import RELAXED
from spiderqt.host.host import Advice, Host
from teaching.players import play_greedily

HOST = Host(print, third_party=False)


def test_show_moves_lists_one_empty_pile_and_no_idle_move():
    view = table("", "", "KD | 8S 7S", "9H").view()
    assert str(distinct_actions(view)[0]) == "3>4x2"
    to_gaps = [str(action) for action in distinct_actions(view) if action.target < 2]
    assert to_gaps == ["3>1x2", "10>1", "3>1"]


def progress_by_the_engine(start):
    waiting, seen = [start], {start}
    for position in waiting:
        for action in position.legal_actions():
            after = position.play(action)
            hidden = [sum(len(pile.down) for pile in each.piles) for each in (start, after)]
            if action == DEAL or after.won or hidden[1] < hidden[0]:
                return True
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    return False


def test_dead_ends_are_just_those_that_the_engine_finds():
    rng, answers = random.Random(4), []
    for number in range(1, 41):
        start = deal(f"{rng.choice([1, 2, 4])}-{number}")
        for position in positions_along(start, play_greedily(start))[-1:-6:-2]:
            answer = can_progress(position.view(), 100)
            if answer is not None and not position.won:
                assert answer == progress_by_the_engine(position)
                answers.append(answer)
    assert min(answers.count(True), answers.count(False)) > 20


def test_idle_moves_and_a_stranded_stock_are_dead_ends_but_not_under_the_relaxed_rule():
    stranded = nearly_stranded().play(move("2>1"))
    assert shuttle().legal_actions()
    for position in (shuttle(), stranded):
        assert outlook(position.view(), HOST) is Outlook.DEAD_END
    assert outlook(replace(stranded, rules=RELAXED).view(), HOST) is Outlook.OPEN
    assert (
        outlook(endgame("KS QS JS", "6S 5S 4S 10S 9S", "AS 8S 7S", "3S 2S").view(), HOST)
        is Outlook.OPEN
    )


def test_what_is_not_proven_is_not_called_a_dead_end(monkeypatch):
    monkeypatch.setattr(dead_ends, "can_progress", lambda *_: None)
    monkeypatch.setattr(HOST, "think_ahead", lambda *_: Advice([], False))
    assert outlook(shuttle().view(), HOST) is Outlook.NO_IDEA


def test_the_counter_knows_only_what_is_in_view_and_what_has_left():
    spades, hearts = count_unseen(deal("2-1").view())
    assert sum(spades.unseen.values()) + sum(hearts.unseen.values()) == 94
    counts = {each.suit: each for each in count_unseen(table(SPADES, "KD | AS").view())}
    assert [suit.symbol for suit, each in counts.items() if each.is_in_view] == ["♠"]
    after = count_unseen(table(SPADES, "KD | AS", "KS").view().play(move("2>1")))
    spades = next(each for each in after if each.suit.symbol == "♠")
    assert list(spades.unseen.values())[:3] == [0, 1, 1] and not spades.is_in_view
