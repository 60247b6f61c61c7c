"""The game with no window: a session on a real store, with the bundled plugins."""

import queue

from spiderqt.game.appraisal import Appraiser
from spiderqt.game.choosing import GameChooser
from spiderqt.game.preferences import Settings
from spiderqt.game.providers import Providers
from spiderqt.game.session import Session
from spiderqt.game.tasks import Tasks
from spiderqt.host.host import Host
from spiderqt.store.store import Store


class Program:
    def __init__(self, folder):
        self._calls = queue.Queue()
        self.store = Store(folder)
        self.settings = Settings(self.store)
        self.tasks = Tasks(self._calls.put)
        self.host = Host(print, third_party=False)
        self.providers = Providers(self.host, self.tasks, self.settings)
        self.session = Session(self.store, self.settings, self.providers)
        self.games = GameChooser(self.session)
        self.appraiser = Appraiser(self.session)
        self.questions, self.told = [], []
        self.session.asked.connect(self.questions.append)
        self.session.told.connect(self.told.append)
        self.session.resume()
        self._running = True

    @property
    def game(self):
        return self.session.game

    @property
    def outcomes(self):
        return [(result.deal, result.won) for result in self.store.results()]

    def wait(self, condition):
        while not condition():
            self._calls.get(timeout=120)()

    def answer(self, caption):
        self.questions.pop().choices[caption]()

    def play(self, *actions):
        for action in actions:
            self.session.play([action])

    def settle(self):
        """Does the upkeep that the window's timer would."""
        self.session.check_storage()
        while self.store.merging:
            self.session.check_storage()

    def quit(self):
        if self._running:
            self._running = False
            self.session.close()
            self.tasks.close()
            self.store.close()

    def kill(self):
        """Ends with no last save."""
        self._running = False
        self.tasks.close()
        for merge in self.store.database._merges:
            merge.source.close()
        self.store.database._connection.close()
