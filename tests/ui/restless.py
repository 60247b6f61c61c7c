"""A program that plays the real window without a pause, until it is killed.

It prints `saving WHAT STATE` before each write, and `shown WHAT STATE` once the player can see
what came of it. WHAT is the `game`, the `study` table, an `attempt` or a `result`.
"""

import hashlib
import random
import sys
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication
from tables import played, solution
from ui.player import Player
from ui.wanderer import Wanderer

from spiderqt.assist.study import Study
from spiderqt.folders import data_folder
from spiderqt.play.activities import Command


def digest(value):
    return hashlib.sha256(repr(value).encode()).hexdigest()


def state(game):
    history = game.history
    steps = [str(step.command) for step in history.steps]
    return digest((game.id, history.cursor, steps, game.hinted))


def report_writes(app):
    store, session = app.store, app.session
    say = partial(print, flush=True)

    def announce(owner, method, what, state_of):
        def announced(*arguments, **named):
            if written := state_of(*arguments, **named):
                say("saving", what, written)
            return write(*arguments, **named)

        write = getattr(owner, method)
        setattr(owner, method, announced)

    announce(store, "save", "game", lambda game, *_: state(game))
    announce(store, "set", "study", lambda **new: "study_table" in new and digest(*new.values()))
    announce(store.learning, "add_attempt", "attempt", lambda attempt: attempt.id)

    def show(*_):
        say("shown game", state(session.player_game))
        if isinstance(session.activity, Study) and session.game.history.steps:
            say("shown study", digest(session.activity.as_text()))

    session.moved.connect(show)
    session.activity_changed.connect(show)
    session.activity_changed.connect(
        lambda: session.activity.words_changed.connect(lambda: say("shown attempt -"))
    )
    session.game_over.connect(lambda over: over.is_stored and say("shown result", over.game.id))
    show()


def main(rng):
    player = Player(data_folder(), None, {"animation": 100}, welcome=True)
    session, wanderer, winning = player.app.session, Wanderer(player, rng), solution("1-1")
    report_writes(player.app)
    wanderer.go_elsewhere()
    while True:
        game, roll = player.game, rng.random()
        line = tuple(game.history.line())
        if player.dialog:
            wanderer.answer()
        elif roll < 0.05:
            wanderer.go_elsewhere()
        elif game is not session.player_game or not session.activity.allows(Command.MOVE):
            session.resume() if roll < 0.1 else wanderer.go_on()
        elif roll < 0.08:
            # Close to the win, so that kills land on wins and losses too.
            player.app.games.open(played("1-1", winning[: -rng.randint(1, 6)]))
        elif roll < 0.3 or game.position.won:
            player.keys(rng.choice(["Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "H"]))
        elif roll < 0.9 and str(game.name) == "1-1" and winning[: len(line)] == line:
            player.play(winning[len(line)])
        elif actions := game.position.legal_actions():
            player.play(rng.choice(actions))
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


if __name__ == "__main__":
    app = QApplication()
    main(random.Random(sys.argv[1]))
