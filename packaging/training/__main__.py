"""Makes the coach's three networks from nothing. Run it again to go on after a stop.

.venv/bin/python packaging/training
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def main() -> None:
    parser = argparse.ArgumentParser(prog="packaging/training", description=__doc__)
    parser.add_argument("--work", type=Path, default=ROOT / "build/training")
    parser.add_argument("--device", choices=["cuda", "cpu"], default="cuda")
    parser.add_argument("--output", type=Path, default=ROOT / "spiderqt/search/coach/networks")
    options = parser.parse_args()
    sys.path[0] = str(ROOT / "packaging")
    from training.networks import make
    from training.recipe import RECIPE

    make(RECIPE, options.device, options.work, options.output)


if __name__ == "__main__":
    main()
