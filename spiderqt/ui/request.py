"""What a launch asks for. A second launch hands this to the first."""

from __future__ import annotations

import json
from dataclasses import dataclass

from spiderqt.game.game import Game
from spiderqt.store import spider_file


@dataclass(frozen=True)
class Request:
    game: Game | None = None
    suits: int | None = None
    daily: bool = False
    full_screen: bool = False
    relaxed: bool = False
    plugin: str = ""
    """The absolute path of one to offer to install."""

    def encode(self) -> bytes:
        game = self.game and spider_file.dumps(self.game)
        choices = [self.suits, self.daily, self.full_screen, self.relaxed, self.plugin]
        return json.dumps([game, *choices]).encode()

    @classmethod
    def decode(cls, message: bytes) -> Request:
        game, *choices = json.loads(message)
        return cls(game and spider_file.loads(game), *choices)
