"""Takes out of the pack the puzzles whose solution today's coach disputes. For new networks.

    python -m teaching.recheck        (with packaging/ on PYTHONPATH)

The Daily Puzzle's pool stays whole, as each date must keep its puzzle.
"""

from __future__ import annotations

from spiderqt.engine.actions import Move
from spiderqt.learn.puzzles import is_daily
from spiderqt.learn.tasks import Puzzle
from teaching import mining
from teaching.puzzles import read_pack, write_pack

# In log odds. They are looser than the miner's, as two networks always differ a little.
_LEAST_GAIN, _MOST_LOSS = -0.02, 0.4


def is_disputed(puzzle: Puzzle) -> bool:
    obvious = mining.play_obviously(puzzle.challenge)
    solution = [move for move in puzzle.solution if isinstance(move, Move)]
    find = mining.Find(puzzle.theme, puzzle.challenge, solution, obvious)
    return not mining.is_worth_it(find, _LEAST_GAIN, _MOST_LOSS)


def main() -> None:
    pack = [(row, Puzzle.of(row)) for row in read_pack()]
    kept = [row for row, puzzle in pack if is_daily(puzzle) or not is_disputed(puzzle)]
    write_pack(kept)
    print(f"Kept {len(kept)} of {len(pack)}")


if __name__ == "__main__":
    main()
