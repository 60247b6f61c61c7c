"""Mines the puzzles and the tables of the course, from the games of stand-in players.

    python -m teaching.puzzles FOLDER        (with packaging/ on PYTHONPATH)

What each game gave is kept in FOLDER, so a second run goes on from there.
It writes resources/learn/.
"""

from __future__ import annotations

import gzip
import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from spiderqt.api import Position
from spiderqt.engine.cards import LEVELS
from spiderqt.engine.deals import DealName
from spiderqt.engine.notation import format_actions
from spiderqt.engine.plans import decisions
from spiderqt.engine.position import positions_along
from spiderqt.engine.rules import PILES
from spiderqt.engine.view import TableView
from spiderqt.learn.goals import Goal
from spiderqt.learn.tasks import name_of, table_text
from teaching import course, mining, players

_LEARN = Path(__file__).parents[2] / "resources/learn"
# Of one theme at one level. First steps are those that the obvious moves solve.
_MOST_OF_A_THEME, _FIRST_STEPS = 150, 14
_MOST_PILES_IN_COMMON = 4


class Source(NamedTuple):
    suits: int
    first_deal: int
    games: int
    players: Sequence[players.Player | None]
    goals: Callable[[TableView], list[Goal]]


_MIXED = (
    players.coach(2000, second_best=0.2),
    players.with_habit(players.hasty, 0.5, 1000),
    None,
    players.coach(400),
)
# Weak players seldom have an empty pile.
_STRONG = (players.coach(2000), players.with_habit(players.hasty, 0.3))
_SOURCES = (
    Source(2, 700_001, 420, _MIXED, mining.best_goals),
    Source(4, 700_001, 300, _MIXED, mining.best_goals),
    Source(1, 700_001, 200, _MIXED, mining.best_goals),
    Source(2, 710_001, 160, _STRONG, mining.goals_with_room),
    Source(4, 710_001, 160, _STRONG, mining.goals_with_room),
    Source(1, 710_001, 80, _STRONG, mining.goals_with_room),
)

Row = dict[str, Any]


def mine_game(source: Source, number: int) -> Iterator[Row]:
    """From each table that has just shown a new card."""
    start = DealName(source.suits, source.first_deal + number).position()
    line = players.play(source.players[number % len(source.players)], start, number)
    positions = positions_along(start, line)
    for span in decisions([each.view() for each in positions], line):
        position = positions[span.start]
        for find in mining.finds(position.view(), source.goals(position.view())):
            if not (find.is_obvious and (number + span.start) % 8) and mining.is_worth_it(find):
                yield _row(position, find)


def _row(position: Position, find: mining.Find) -> Row:
    tempting = mining.tempting_move(find.challenge)
    return {
        "id": name_of(position.view())[:8],
        "theme": find.theme,
        "suits": position.suits,
        "rating": mining.rating(find),
        "position": table_text(position),
        "goal": find.challenge.goal.as_json(),
        "solution": format_actions(find.solution),
        "tempting": format_actions([tempting] if tempting else []),
        "is_obvious": find.is_obvious,
    }


def mined(folder: Path, source: Source) -> list[list[Row]]:
    file = folder / f"{source.suits}-{source.first_deal}.jsonl"
    games = list(map(json.loads, file.read_text().splitlines())) if file.exists() else []
    for number in range(len(games), source.games):
        games.append(list(mine_game(source, number)))
        with file.open("a") as stream:
            print(json.dumps(games[-1]), file=stream)
    return games[: source.games]


def choose(games: list[list[Row]], taken: set[str]) -> list[Row]:
    """From one level, rare themes and hard ones first."""
    found = [(number, row) for number, game in enumerate(games) for row in game]
    supply = Counter(row["theme"] for _, row in found if not row["is_obvious"])
    found.sort(
        key=lambda each: (supply[each[1]["theme"]], each[1]["is_obvious"], -each[1]["rating"])
    )
    chosen: list[list[Row]] = [[] for _ in games]
    used = Counter[tuple[str, bool]]()
    for game, row in found:
        kind = row["theme"], row["is_obvious"]
        is_wanted = used[kind] < (_FIRST_STEPS if row["is_obvious"] else _MOST_OF_A_THEME)
        is_new = row["id"] not in taken and not any(_are_alike(row, each) for each in chosen[game])
        if is_wanted and is_new:
            used[kind] += 1
            chosen[game].append(row)
    return [row for game in chosen for row in game]


def _are_alike(one: Row, other: Row) -> bool:
    piles = (each["position"].splitlines()[:PILES] for each in (one, other))
    return sum(ours == theirs for ours, theirs in zip(*piles, strict=True)) > _MOST_PILES_IN_COMMON


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    games: dict[int, list[list[Row]]] = {suits: [] for suits in LEVELS}
    for source in _SOURCES:
        games[source.suits] += mined(folder, source)
    lessons = course.tables([row for level in games.values() for game in level for row in game])
    taken = {row["id"] for rows in lessons.values() for row in rows}
    pack = sorted(
        (row for level in games.values() for row in choose(level, taken)), key=lambda row: row["id"]
    )
    for key in ("suits", "theme", "is_obvious"):
        print(dict(Counter(row[key] for row in pack)))
    for row in pack:
        del row["is_obvious"], row["tempting"]
    (_LEARN / "course.json").write_text(json.dumps(lessons, indent=1) + "\n", "utf-8")
    write_pack(pack)


def read_pack() -> list[Row]:
    return list(json.loads(gzip.decompress((_LEARN / "puzzles.json.gz").read_bytes())))


def write_pack(pack: list[Row]) -> None:
    (_LEARN / "puzzles.json.gz").write_bytes(gzip.compress(json.dumps(pack).encode(), mtime=0))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
