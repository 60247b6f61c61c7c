"""Makes the coach's three networks from nothing. Run it again to go on after a stop.

.venv/bin/python packaging/training
"""

from __future__ import annotations

import argparse
import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def main() -> None:
    parser = argparse.ArgumentParser(prog="packaging/training", description=__doc__)
    parser.add_argument("--work", type=Path, default=ROOT / "build/training", help="needs 6 GB")
    parser.add_argument("--output", type=Path, default=ROOT / "spiderqt/search/coach/networks")
    options = parser.parse_args()
    # More threads would add in another order, and so train another network.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    sys.path[0] = str(ROOT / "packaging")
    from training.networks import make
    from training.recipe import RECIPE

    make(RECIPE, options.work, options.output)


if __name__ == "__main__":
    main()
