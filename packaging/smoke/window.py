"""The checks that play in the window, with real mouse and key events."""

from __future__ import annotations

import re
import socket
import time
from collections.abc import Callable
from pathlib import Path
from subprocess import Popen

from PIL import Image, ImageChops, ImageStat

from smoke.checking import expect, passed, wait_for
from smoke.player import Player
from smoke.screen import SIZE, Point, Screen, Window
from spiderqt.engine.actions import Move
from spiderqt.engine.deals import DealName

_DEAL = "1-1"
_PILES = 10
_BAND_HEIGHT = 24
_PAPER = 200


def check_play(player: Player, screen: Screen, pictures: Path) -> None:
    with player.playing() as game:
        screen.window_of(game)
        wait_for("a winnable deal", lambda: player.game().get("winnable"))
        passed(f"the window opens on the winnable deal {player.game()['start']}")
        _photograph(screen, pictures / "first.png")

    player.start_afresh()
    with player.playing(_DEAL) as game:
        window = _window_on(player, screen, game)
        passed(f"the mouse drags {_play_first_move(player, screen)}")

        size = window.size()
        for enter, leave in (("F11", "Escape"), ("alt+Return", "alt+Return")):
            screen.press(enter)
            wait_for("full screen", lambda: window.size() == SIZE)
            _photograph(screen, pictures / "full-screen.png")
            screen.press(leave)
            wait_for("the end of full screen", lambda: window.size() == size)
        passed("F11 and Alt+Enter enter full screen, and Escape and Alt+Enter leave it")
        # For the window to note its size.
        time.sleep(1)
        before = player.game()

    with player.playing() as game:
        screen.window_of(game)
        _press_until(screen, "ctrl+z", "Undo", lambda: player.game().get("steps") == [])
        _play_first_move(player, screen)
        expect(player.game()["id"] == before["id"], "another game came back")
        passed("after a kill the game is back, and its last move can be undone and played again")
        _photograph(screen, pictures / "restored.png")

        player.run()
        passed("a second launch hands over to the first, and ends")


def check_plugins_in_play(player: Player, screen: Screen, pictures: Path) -> None:
    def table_is_wooden() -> bool:
        table = screen.picture().crop((SIZE[0] // 3, SIZE[1] // 2, SIZE[0] // 2, SIZE[1] * 2 // 3))
        red, green, blue = ImageStat.Stat(table).mean
        return red > green > blue

    player.start_afresh(theme="chalkboard", hint="lookahead")
    with player.playing(_DEAL) as game:
        _window_on(player, screen, game)
        wait_for("the example theme", table_is_wooden)
        # A hint is counted only if the chosen strategy gave it.
        _press_until(screen, "h", "the example hint", lambda: player.game().get("hinted"))
        passed("the window uses the example theme and the example hint")
        _photograph(screen, pictures / "plugins.png")

    player.start_afresh(theme="", hint="stuck", scoring="signed")
    with player.playing(_DEAL) as game:
        _window_on(player, screen, game)
        cards = _settled_cards(screen)
        screen.press("h")
        hung = wait_for("the hint to hang", lambda: _signer(player, "stuck"))
        wait_for("the hung worker's end", lambda: not _is_alive(hung))
        # It is written after the kill, which on a busy machine can be seconds later.
        wait_for("the log of the hang", player.log.exists)
        _play_first_move(player, screen, cards)
        wait_for("a new worker", lambda: (port := _signer(player, "score")) and _is_alive(port))
        log = player.log.read_text("utf-8")
        expect(
            log.count("(SpiderQt ") == 1 and "stuck failed" in log, "the hang was logged wrongly"
        )
        player.log.unlink()
        passed("a hung plugin is logged, its worker is killed and replaced, and play goes on")
    player.start_afresh(hint="", scoring="")


def _window_on(player: Player, screen: Screen, game: Popen[bytes]) -> Window:
    wait_for(f"the deal {_DEAL}", lambda: player.game().get("start") == _DEAL)
    return screen.window_of(game)


def _press_until(screen: Screen, key: str, what: str, look: Callable[[], object]) -> None:
    """Again and again, as a key is lost while a new window is still finding its size."""

    def press_and_look() -> object:
        screen.press(key)
        time.sleep(1)
        return look()

    wait_for(what, press_and_look)


def _photograph(screen: Screen, file: Path) -> None:
    # For the cards to come to rest.
    time.sleep(1.5)
    screen.picture().save(file)


def _settled_cards(screen: Screen) -> list[Point]:
    def look() -> list[Point] | None:
        cards = top_cards(screen.picture())
        time.sleep(0.3)
        return cards if cards == top_cards(screen.picture()) else None

    return wait_for("ten piles on the screen", look)


def _play_first_move(player: Player, screen: Screen, cards: list[Point] | None = None) -> Move:
    cards = cards or _settled_cards(screen)
    actions = DealName.parse(_DEAL).position().legal_actions()
    move = next(action for action in actions if isinstance(action, Move))
    screen.drag(cards[move.source], cards[move.target])
    wait_for(f"the move {move}", lambda: player.game().get("steps") == [str(move)])
    return move


def _signer(player: Player, name: str) -> int | None:
    file = player.home / f"{name}.port"
    text = file.read_text() if file.exists() else ""
    return int(text) if text.endswith("\n") else None


def _is_alive(port: int) -> bool:
    """A worker holds its port for as long as it lives. Its process number would be Wine's own."""
    try:
        with socket.socket() as trial:
            trial.bind(("127.0.0.1", port))
    except OSError:
        return True
    return False


def top_cards(picture: Image.Image) -> list[Point] | None:
    """A point on each face-up card of a new deal, found by colour so that no layout is assumed."""
    red, green, blue = picture.convert("RGB").split()
    darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
    paper = darkest.point(lambda level: 255 * (level > _PAPER))
    rows = []
    for top in range(0, paper.height - _BAND_HEIGHT, _BAND_HEIGHT // 3):
        # Taken over a band, a card's pips leave no gap in it.
        band = paper.crop((0, top, paper.width, top + _BAND_HEIGHT))
        shapes = [match.span() for match in re.finditer(b"\1{40,}", bytes(band.getprojection()[0]))]
        widths = [right - left for left, right in shapes]
        # The backs have pale edges too.
        is_face = band.histogram()[255] > sum(widths) * _BAND_HEIGHT / 2
        if len(shapes) == _PILES and min(widths) > 0.9 * max(widths) and is_face:
            rows.append([((left + right) // 2, top + _BAND_HEIGHT // 2) for left, right in shapes])
    return rows[len(rows) // 2] if rows else None
