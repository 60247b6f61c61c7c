"""Goes through every screen of the game, for the checks that hold for them all."""

from assist.test_study import as_seen
from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QScrollArea, QTabBar, QWidget
from tables import deal, played, solution

from spiderqt.api import DEAL
from spiderqt.i18n import tr
from spiderqt.learn.course import LESSONS
from teaching.players import play_greedily

# What a title bar and a task bar leave of 1366×768.
WIDTH, HEIGHT = 1366, 700
DIALOGS = "new choose_new details open_deal daily statistics preferences gallery plugins help about"
DIALOGS += " learn habits"


def tour(play, **preferences):
    """Yields each screen's name and its top widget while it is shown."""
    player = play(welcome=True, **preferences)
    player.resize(WIDTH, HEIGHT)
    yield "welcome", player.window
    player = play(played("2-500001", play_greedily(deal("2-500001"))), **preferences)
    window, commands, session = player.window, player.commands, player.app.session
    player.resize(WIDTH, HEIGHT)
    player.wait(lambda: "100" in window.banner.text)
    yield "lost", window
    commands.review.trigger()
    player.wait(lambda: session.activity.report.final)
    yield "review", window
    player.push(tr("Whole Game"))
    yield "whole-game", window
    player.push(tr("All Mistakes"))
    yield "moment", window
    player.push(tr("Show Better Way"))
    plan = session.activity.line
    yield "better-plan", window
    for _ in plan:
        player.push(tr("Play Step"))
    yield "plan-shown", window
    player.push(tr("Next Moment"))
    player.push(tr("Try It Myself"))
    yield "practice", window
    player.play(*session.activity.task.tempting)
    player.wait(lambda: session.activity.verdict)
    yield "practised", window
    for number in (0, 1, 2, 9):
        player.app.trainer.begin_lesson(LESSONS[number])
        yield f"lesson-{number}", window
    for name, caption in (("tempting", "Show an Example"), ("why-not", "Play It")):
        player.push(tr(caption))
        player.wait(lambda: session.activity.verdict or not session.activity.line)
        yield name, window
    player.push(tr("Show the Better Way"))
    yield "example-step", window
    player.app.trainer.begin_puzzle()
    yield "puzzle", window
    player.push(tr("Give Me a Nudge"))
    yield "nudge", window
    player.play(*session.activity.task.solution)
    player.wait(lambda: session.activity.verdict)
    yield "puzzle-solved", window
    session.open(played("2-1", [DEAL]))
    yield "given-up", window
    for command in ("hint", "show_moves"):
        before = window.banner.text
        getattr(commands, command).trigger()
        player.wait(lambda: window.banner.text and window.banner.text != before)  # noqa: B023
        yield command, window
    player.keys("Esc")
    player.click(player.card(1, 2))
    yield "refusal", window
    window.commands.files.open_text("1: 5S\n2: ZZ")
    yield "error", player.dialog
    player.dialog.reject()
    for command in DIALOGS.split():
        getattr(commands, command).trigger()
        tabs = [bar for bar in player.dialog.findChildren(QTabBar) if bar.isVisible()]
        for index in range(tabs[0].count() if tabs else 1):
            if tabs and not tabs[0].isTabVisible(index):
                continue
            if tabs:
                tabs[0].setCurrentIndex(index)
            yield f"{command}-{index}", player.dialog
        player.dialog.reject()
    window.commands.menu.popup(QPoint())
    yield "menu", window.commands.menu
    window.commands.menu.close()
    for number, submenu in enumerate(filter(None, (e.menu() for e in commands.menu.actions()))):
        submenu.popup(QPoint())
        yield f"menu-{number}", submenu
        submenu.close()
    commands.watch.trigger()
    yield "assisted", window
    player.push(tr("Go On"))
    player.wait(lambda: player.screen)
    yield "solution", window
    session.resume()
    commands.pause.trigger()
    yield "pause", window
    commands.files.open_text(as_seen(deal("4-1")))
    yield "study", window
    commands.deal.trigger()
    yield "study-cards", player.dialog
    player.dialog.reject()
    session.open(played("1-1", solution("1-1")[:-1]))
    player.play(solution("1-1")[-1])
    panel = player.end_panel()
    player.wait(lambda: not player.app.results.scoring)
    player.wait(lambda: session.over.is_graded and panel.prizes.shown)
    yield "won", window
    commands.details.trigger()
    yield "details", player.dialog
    player.dialog.reject()


def texts_of(top):
    for widget in [top, *top.findChildren(QWidget)]:
        if widget.isVisible():
            yield from (widget.toolTip(), widget.accessibleName(), widget.accessibleDescription())
            yield from (action.text() for action in widget.actions())
            if isinstance(widget, QLabel | QAbstractButton):
                yield widget.text()
            elif isinstance(widget, QComboBox):
                yield from map(widget.itemText, range(widget.count()))
            elif isinstance(widget, QTabBar):
                yield from map(widget.tabText, range(widget.count()))


def is_cut_off(widget):
    if isinstance(widget, QLabel) and widget.wordWrap():
        fits = widget.heightForWidth(widget.width()) <= widget.height() + 1
    else:
        fits = widget.minimumSizeHint().width() <= widget.width() + 1
    parent = widget.parentWidget()
    scrolls = any(area.isAncestorOf(widget) for area in widget.window().findChildren(QScrollArea))
    inside = parent.rect().contains(QRect(widget.pos(), widget.size()))
    return not (fits and (inside or scrolls))


def covered_cards(board, widget):
    layout = board.resting_layout
    return [
        place.card
        for place in layout.places.values()
        if place.face_up
        and QRectF(*layout.grid.card_box(place.x, place.y)).intersects(QRectF(widget.geometry()))
    ]
