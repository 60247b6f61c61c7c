import re

from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextDocument
from tables import deal, move, played

from spiderqt import i18n
from spiderqt.api import DEAL
from spiderqt.store import spider_file
from spiderqt.ui.help.lessons import LESSONS


def test_the_three_lessons_leave_the_game_and_the_statistics_alone(play):
    player = play(played("4-1", [DEAL]), move_stacks=True)
    game, tutorial = player.game, player.window.tutorial
    player.commands.tutorial.trigger()
    before = spider_file.dumps(game)
    for make_lesson, onward in zip(LESSONS, ["Next Lesson", "Next Lesson", "Play"], strict=True):
        for step in make_lesson().steps:
            player.wait(lambda: not player.board.busy)
            assert (tutorial.text.text(), player.board.marks.hint) == (step.text, step.action)
            if step.action:
                moves = player.game.tally().moves
                player.play(step.action)
                assert player.game.tally().moves == moves + (not step.refused)
        assert spider_file.dumps(game) == before
        player.push(onward)
    assert player.game is game and not tutorial.isVisible()
    assert player.services.store.results() == []
    player.check_settled_cards()


def test_a_learner_who_strays_is_led_back(play):
    player = play("1-1")
    player.commands.tutorial.trigger()
    first = player.window.tutorial.text.text()
    player.play(move("1>3"))
    assert "another way" in player.window.tutorial.text.text()
    player.window.tutorial.onward.click()
    assert player.window.tutorial.text.text() == first


def test_every_page_opens_with_its_pictures(play):
    player = play("1-1")
    player.keys("F1")
    dialog, titles, pictures = player.dialog, [], 0
    for row in range(dialog.contents.count()):
        dialog.contents.setCurrentRow(row)
        titles.append(dialog.page.toPlainText().partition("\n")[0])
        for address in re.findall(r'src="([^"]+)"', dialog.page.toHtml()):
            image = dialog.page.loadResource(
                QTextDocument.ResourceType.ImageResource, QUrl(address)
            )
            pictures += image.width() > 100
    assert {"Rules", "Controls", "Tips: 1 suit", "Tips: 2 suits", "Tips: 4 suits"} < set(titles)
    assert pictures >= 8


def test_the_lessons_need_only_the_keyboard(play):
    player = play("1-1")
    tutorial = player.window.tutorial
    for number, make_lesson in enumerate(LESSONS):
        tutorial.begin(number)
        *steps, last = make_lesson().steps
        for action in (step.action for step in steps):
            player.keys(*("D" if action == DEAL else f"{action.source + 1}{action.target + 1}"))
        assert tutorial.text.text() == last.text
        player.keys("Return")
        assert tutorial.text.text() != last.text or not tutorial.isVisible()


def test_the_pages_are_translated(play):
    i18n.set_language(i18n.languages.PSEUDO)
    player = play(deal("1-1"))
    player.keys("F1")
    for row in range(player.dialog.contents.count()):
        player.dialog.contents.setCurrentRow(row)
        assert player.dialog.contents.currentItem().text().startswith("«")
        assert not re.search("[a-z]{3}", player.dialog.page.toPlainText())
