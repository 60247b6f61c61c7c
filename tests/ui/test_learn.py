"""The Learn page, the habits page and the card counter, by their real buttons."""

from PySide6.QtWidgets import QApplication, QLabel
from tables import played
from ui.tour import texts_of

from spiderqt.api import DEAL
from spiderqt.engine.game import now
from spiderqt.learn.course import LESSONS
from spiderqt.learn.puzzles import daily_puzzle, puzzles
from spiderqt.learn.record import LESSON
from spiderqt.learn.solving import Occasion, Solving
from spiderqt.ui.dialogs.counter import CounterDialog


def solve(player):
    activity = player.app.session.activity
    QApplication.processEvents()
    player.play(*activity.task.solution)
    player.wait(lambda: activity.verdict)
    assert activity.verdict.solved


def test_a_lesson_is_taken_from_the_page_by_keyboard_and_is_then_ticked(play):
    player = play("1-1")
    player.keys("L")
    assert not player.dialog.practise.isEnabled()
    assert any("Nothing is due" in text for text in texts_of(player.dialog))
    player.dialog.tiles["which-first"].setFocus()
    player.keys("Return")
    session = player.app.session
    for _ in range(30):
        if "Next Lesson" in session.activity.words.choices:
            break
        if session.activity.words.default is None:
            for move in session.activity.task.solution[len(session.activity.line) :]:
                player.keys(str((move.source + 1) % 10), str((move.target + 1) % 10))
        else:
            player.keys("Return")
        player.wait(lambda: not session.activity.table_tasks.running("judging"))
    player.keys("Esc", "L")
    assert player.dialog.tiles["which-first"].accessibleDescription() == "Done"
    assert player.dialog.next.text() == "Next Lesson: Build in suit"


def test_puzzles_follow_one_another_and_move_the_rating(play):
    player = play(played("2-1", [DEAL]))
    own, seen = player.game, set()
    player.commands.learn.trigger()
    for _ in range(3):
        player.push("Next Puzzle")
        seen.add(player.app.session.activity.task.id)
        solve(player)
    rating = player.app.trainer.record.standing().rating
    assert len(seen) == 3 and rating > 900 and str(rating) in player.screen.panel.remark.text()
    player.push("Back to My Game")
    assert player.game is own and player.line == "deal"
    player.check_screen()
    player.commands.learn.trigger()
    assert f"Your rating: {rating}" in texts_of(player.dialog)


def test_a_card_that_is_turned_in_a_puzzle_is_shaded_as_it_cannot_be_used(play):
    player = play("1-1")
    puzzle = next(each for each in puzzles().values() if each.goal.turned)
    player.start(Solving, puzzle, Occasion("Puzzle"))
    solve(player)
    before, after = puzzle.position.piles, player.game.position.piles
    turned = {number for number in range(10) if len(after[number].down) < len(before[number].down)}
    shaded = [slot for slot, item in player.board.cards.items.items() if item.shaded]
    assert turned and sorted((slot.column, slot.depth) for slot in shaded) == [
        (number, len(after[number].down)) for number in sorted(turned)
    ]
    player.push("Back to My Game")
    assert not any(item.shaded for item in player.board.cards.items.values())


def test_after_the_course_there_is_one_button_for_the_next_puzzle(play):
    player = play("1-1")
    for lesson in LESSONS:
        player.app.trainer.record.note_done(LESSON, lesson.key)
    player.commands.learn.trigger()
    assert player.dialog.next.text() == "Next Puzzle"
    player.push("Next Puzzle")
    assert player.app.session.activity.words.heading == "Puzzle"


def test_the_daily_puzzle_stands_beside_the_daily_deals(play):
    player = play("1-1")
    player.commands.daily.trigger()
    player.dialog.puzzle.play.click()
    assert player.app.session.activity.task == daily_puzzle(now().date())
    solve(player)
    player.commands.daily.trigger()
    assert player.dialog.puzzle.state.text() == "Solved!"


def test_the_habits_page_reviews_past_games_and_leads_to_an_example(play):
    player = play(played("2-1", [DEAL]))
    for number in (2, 3):
        player.app.session.open(played(f"2-{number}", [DEAL]))
    player.wait(lambda: all(each.accuracy is not None for each in player.app.store.results()))
    player.app.store.database.write(lambda connection: connection.execute("DELETE FROM reviews"))
    player.commands.habits.trigger()
    assert player.dialog.progress.isVisible()
    player.wait(lambda: "Dealing too soon" in texts_of(player.dialog))
    assert not player.dialog.progress.isVisible()
    player.push("See It in My Game")
    player.wait(lambda: player.board.marks.steps)
    assert player.board.marks.steps[0].text == "Deal a new row"
    assert player.screen.panel.title.text() == "Dealing too soon"


def test_a_fault_that_happened_once_is_not_called_a_habit(play):
    player = play(played("2-1", [DEAL]))
    player.app.session.open(played("2-2", []))
    player.wait(lambda: player.app.store.results()[0].accuracy is not None)
    player.commands.habits.trigger()
    player.wait(lambda: "From 1 game." in texts_of(player.dialog))
    assert "Play a few games, and your habits will show here." in texts_of(player.dialog)
    player.push("Close")
    player.commands.learn.trigger()
    assert "What do I keep doing wrong?" in texts_of(player.dialog)


def test_the_card_counter_follows_the_game_and_is_no_assistance(play):
    player = play("2-1")
    player.commands.counter.trigger()
    counter = player.window.findChild(CounterDialog)

    def unseen():
        cells = [each for each in counter.table.findChildren(QLabel) if each.accessibleName()]
        return sum(int(each.text().replace("–", "0")) for each in cells)

    assert unseen() == 94
    player.play(DEAL)
    assert unseen() == 84 and not player.game.assisted
