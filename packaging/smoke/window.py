"""The checks that play in the window, with real mouse and key events."""

from __future__ import annotations

from pathlib import Path
from subprocess import Popen

import psutil
from PIL import ImageStat

from smoke.checking import expect, passed, wait_for
from smoke.player import Player
from smoke.screen import SIZE, Point, Screen, Window
from spiderqt.engine.actions import DEAL, Action, Move
from spiderqt.engine.deals import DealName
from spiderqt.engine.notation import parse_action
from spiderqt.engine.position import Position, replay
from spiderqt.ui.board.layout import Box, Grid, lay_out

# Estimates are enough, as the pointer aims at the middle of a whole card.
_HEADER_HEIGHT, _FOOTER_HEIGHT = 52, 26
_CARD_ASPECT, _INDEX_HEIGHT = 1.4, 0.14


def check_play(player: Player, screen: Screen, pictures: Path) -> None:
    with player.playing() as game:
        window = screen.window_of(game)
        wait_for("a winnable deal", lambda: player.game().get("winnable"))
        passed(f"the window opens on the winnable deal {player.game()['start']}")

        while not (moves := _single_moves(_position(player))):
            _play(player, window, DEAL)
        _play(player, window, moves[0])
        passed(f"the mouse drags {moves[0]}")

        size = window.size()
        window.press("F11")
        wait_for("full screen", lambda: window.size() == SIZE)
        window.press("Escape")
        wait_for("the end of full screen", lambda: window.size() == size)
        passed("F11 enters full screen, and Escape leaves it")
        before = player.game()

    with player.playing() as game:
        window = screen.window_of(game)
        window.press("ctrl+z")
        wait_for("Undo after the kill", lambda: player.game()["steps"] == before["steps"][:-1])
        _play(player, window, moves[0])
        expect(player.game()["id"] == before["id"], "another game came back")
        passed("after a kill the game is back, and its last move can be undone and played again")
        screen.picture().save(pictures / "restored.png")


def check_plugins_in_play(player: Player, screen: Screen, pictures: Path) -> None:
    def table_is_wooden() -> bool:
        table = screen.picture().crop((SIZE[0] // 3, SIZE[1] // 2, SIZE[0] // 2, SIZE[1] * 2 // 3))
        red, green, blue = ImageStat.Stat(table).mean
        return red > green > blue

    player.start_afresh(theme="chalkboard", hint="lookahead")
    with player.playing("1-1") as game:
        window = _window_on(player, screen, game, "1-1")
        wait_for("the example theme", table_is_wooden)
        window.press("h")
        # A hint is counted only if the chosen strategy gave it.
        wait_for("the example hint", lambda: player.game()["hinted"])
        passed("the window uses the example theme and the example hint")
        screen.picture().save(pictures / "plugins.png")

    player.start_afresh(theme="", hint="stuck", scoring="signed")
    with player.playing("1-1") as game:
        window = _window_on(player, screen, game, "1-1")
        window.press("h")
        hung = wait_for("the hint to hang", lambda: _signer(player, "stuck"))
        wait_for("the hung worker's end", lambda: not _is_alive(hung))
        _play(player, window, DEAL)
        wait_for("a new worker", lambda: (pid := _signer(player, "score")) and _is_alive(pid))
        passed("a hung plugin's worker is killed and replaced, and play goes on")
    player.start_afresh(hint="", scoring="")


def _window_on(player: Player, screen: Screen, game: Popen[bytes], deal: str) -> Window:
    wait_for(f"the deal {deal}", lambda: player.game().get("start") == deal)
    return screen.window_of(game)


def _position(player: Player) -> Position:
    game = player.game()
    return replay(DealName.parse(game["start"]).position(), map(parse_action, game["steps"]))


def _single_moves(position: Position) -> list[Move]:
    return [move for move in position.legal_actions() if isinstance(move, Move) and move.count == 1]


def _play(player: Player, window: Window, action: Action) -> None:
    def middle(box: Box) -> Point:
        return round(box.x + box.width / 2), round(_HEADER_HEIGHT + box.y + box.height / 2)

    width, height = window.size()
    grid = Grid.fit(width, height - _HEADER_HEIGHT - _FOOTER_HEIGHT, _CARD_ASPECT, _INDEX_HEIGHT)
    layout, steps = lay_out(_position(player), grid), [*player.game()["steps"], str(action)]
    if isinstance(action, Move):
        window.drag(middle(layout.tail_box(action.source)), middle(layout.tail_box(action.target)))
    else:
        # Two quick clicks on the same spot would be a double-click, which deals only once.
        x, y = middle(layout.stock_box())
        window.click((x, y + len(steps) % 2 * 20))
    wait_for(f"the move {action}", lambda: player.game().get("steps") == steps)


def _signer(player: Player, name: str) -> int | None:
    file = player.home / f"{name}.pid"
    text = file.read_text() if file.exists() else ""
    return int(text) if text.endswith("\n") else None


def _is_alive(pid: int) -> bool:
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
