"""Saved games as `.spider` files, and any other text that holds a game. See docs/formats.md."""

from __future__ import annotations

import hashlib
import json
import re
from typing import Any

from spiderqt.engine.deals import DealName
from spiderqt.engine.notation import parse_position
from spiderqt.engine.text import BadInput, normalise
from spiderqt.game.game import Game
from spiderqt.store import record

FORMAT = "spiderqt-game"
VERSION = 1


def dumps(game: Game) -> str:
    steps = [str(step.command) for step in game.history.steps]
    fields = {"format": FORMAT, "version": VERSION, **record.describe(game), "steps": steps}
    fields["checksum"] = _checksum(fields)
    lines = (f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in fields.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def loads(text: str) -> Game:
    """Replays and validates the whole game. Raises BadInput."""
    fields = _parse_json(text)
    if fields.get("format") != FORMAT:
        raise BadInput("this is not a saved SpiderQt game")
    version = record.field(fields, "version", int)
    if version > VERSION:
        raise BadInput(f"this game was saved by a newer SpiderQt (format {version})")
    game = record.restore(fields)
    record.replay_steps(game, record.texts(fields, "steps"), record.field(fields, "cursor", int))
    if record.field(fields, "checksum", str) != _checksum(fields):
        raise BadInput("the file was edited after it was saved: its checksum does not match")
    return game


def parse_game(text: str, scoring: str = "classic") -> Game:
    """Reads a saved game, a position or a deal name. Only a saved game has its own scoring."""
    plain = normalise(text).strip()
    if not plain:
        raise BadInput("it is empty")
    if plain.startswith("{"):
        return loads(text.lstrip("\ufeff"))
    is_name = len(plain.splitlines()) == 1 and not re.match(r"\d+ ?:", plain)
    return Game.begin(DealName.parse(plain) if is_name else parse_position(text), scoring)


def _parse_json(text: str) -> dict[str, Any]:
    try:
        fields = json.loads(text)
    except json.JSONDecodeError as error:
        if not text.rstrip().endswith("}"):
            raise BadInput("the saved game is cut short") from error
        raise BadInput(f"line {error.lineno}: the saved game is damaged ({error.msg})") from error
    except (RecursionError, ValueError) as error:
        raise BadInput("the saved game is damaged") from error
    return fields if isinstance(fields, dict) else {}


def _checksum(fields: dict[str, Any]) -> str:
    """Of the values, not their spelling, so that line endings and indentation may change."""
    values = {key: value for key, value in fields.items() if key != "checksum"}
    canonical = json.dumps(values, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode("ascii")).hexdigest()
