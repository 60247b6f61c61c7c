"""Kinds of deal, awards and the relaxed rule, through the window."""

from PySide6.QtWidgets import QAbstractButton, QApplication, QCheckBox, QLabel
from tables import played, solution

from spiderqt.api import DEAL
from spiderqt.engine.deals import daily_deal
from spiderqt.engine.game import Clock, now
from spiderqt.play.choosing import Request
from spiderqt.progress.awards import Career
from spiderqt.progress.crowns import Crowns
from spiderqt.progress.grades import DealKind
from spiderqt.ui import assets
from spiderqt.ui.figures import Emblem


def text_of(widget):
    return " ".join(each.text() for each in widget.findChildren(QLabel) if each.isVisibleTo(widget))


def win(player):
    player.app.session.perform(solution(str(player.game.name)))
    panel = player.end_panel()
    over = player.app.session.over
    player.wait(lambda: over.is_graded and not player.app.tasks.running("career"))
    return panel


def test_new_names_the_kind_of_deal_and_deals_another_that_the_footer_names(play):
    player = play("2-1")
    player.resize(1280, 720)
    player.push("New")
    assert (player.dialog.levels.chosen, player.dialog.kinds.chosen) == (2, None)
    player.push("4 suits")
    assert player.dialog.kinds.chosen is DealKind.RANDOM
    player.push("Easy")
    player.keys("Return")
    player.wait(lambda: player.game.suits == 4 and player.window.footer.grade.text() == "Easy")
    assert player.app.preferences.kind(4) is DealKind.EASY


def test_new_says_what_it_would_give_up_and_enter_does_not(play):
    player = play(played("2-1", [DEAL]))
    player.keys("Shift+F2")
    assert "count as a loss" in text_of(player.dialog)
    player.keys("Return")
    assert not player.dialog and player.line == "deal"
    player.keys("Shift+F2")
    player.push("Start the Game")
    player.wait(lambda: not player.line)
    assert not player.dialog and len(player.app.store.results()) == 1


def test_a_daily_win_brings_stars_a_streak_and_a_line_to_share(play):
    player = play(Request(suits=1, daily=True))
    badge = player.window.header.daily_badge
    assert not badge.isHidden()
    panel = win(player)
    assert panel.stars.earned >= 2 and "A streak of 1 day" in panel.remarks.text()
    earned = player.app.session.over.earned.achievements
    assert len(earned) > 3 and all(each.title in text_of(panel) for each in earned)
    pictures = [each.name for each in panel.prizes.findChildren(Emblem) if each.isVisibleTo(panel)]
    assert pictures == ["crown-gold", *(f"award-{each.key}" for each in earned)]
    assert len(panel.findChildren(QAbstractButton)) == 2
    assert badge.isHidden() and player.commands.daily.iconText() == "Daily · 1 day"
    player.push("Details")
    # A review that arrives just now rebuilds the facts, which show at the next event.
    player.wait(lambda: f"Par {player.app.session.over.result.par} " in text_of(player.dialog))
    player.push("Copy Result")
    player.keys("Esc")
    assert f"Deal {daily_deal(now().date(), 1)} · Won in" in QApplication.clipboard().text()

    player.keys("F4")
    chart = player.dialog.summary.chart
    assert chart.places(chart.rates) == [chart.plot.topRight()]
    player.dialog.tabs.setCurrentIndex(2)
    assert "Master Weaver" in text_of(player.dialog)
    player.keys("Esc")
    assert panel.next_game.text().startswith("Catch Up on ")
    player.push(panel.next_game.text())
    assert player.game.daily < now().date()


def test_one_option_hides_every_award(play):
    player = play(Request(suits=1, daily=True), awards=False)
    assert player.window.header.daily_badge.isHidden()
    panel = win(player)
    assert not panel.stars.isVisible() and player.commands.daily.iconText() == "Daily"
    seen = text_of(panel)
    for key, tabs in (("F4", 2), ("Ctrl+D", 1)):
        player.keys(key)
        assert player.dialog.tabs.count() == tabs
        seen += text_of(player.dialog)
        player.keys("Esc")
    for word in ("crown", "Star", "chieve", "Streak", "streak of", "bronze"):
        assert word not in seen


def test_the_relaxed_option_marks_the_game_and_statistics_count_it_apart(play):
    player = play("1-1")
    player.commands.preferences.trigger()
    player.dialog.findChild(QCheckBox, "relaxed").click()
    player.keys("Esc")
    assert player.window.footer.relaxed.isVisible()
    player.play(DEAL)
    player.app.session.open(played("1-2", []))
    assert not player.window.footer.relaxed.isVisible()
    player.keys("F4")
    assert player.dialog.past.rowCount() == 0
    player.dialog.relaxed.click()
    assert player.dialog.past.rowCount() == 1


def test_the_records_and_the_step_up_are_still_there_after_a_review(play):
    player = play("1-1")
    for number in range(5):
        # The last is the quickest.
        player.app.session.open(played("1-1", []))
        player.game.clock = Clock(60_000 * (9 - number))
        panel = win(player)
    player.wait(lambda: "…" not in text_of(panel))
    before = text_of(panel), panel.next_game.text()
    assert "Your best time" in before[0] and before[1].startswith("Try a Step Up")
    player.push("Details")
    player.push("Review")
    player.keys("Esc")
    panel = player.end_panel()
    assert (text_of(panel), panel.next_game.text()) == before


def test_every_achievement_has_a_picture_of_its_own(qapp):
    achievements = Career().achievements(Crowns({}))
    images = [
        assets.icon(f"award-{each.key}", size=48).pixmap(48).toImage() for each in achievements
    ]
    assert len({bytes(image.constBits()) for image in images}) == len(achievements)
