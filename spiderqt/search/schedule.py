"""Which weights and sizes each attempt gets."""

from __future__ import annotations

import hashlib
from functools import cache

from spiderqt.search.profiles import PROFILES
from spiderqt.search.weights import Stages, by_stage

MAX_WIDTH = 4096
MAX_PROOF_BITS = 22
SHORTEST_PROOF_BITS = 14

_FIRST_WIDTH = {1: 2, 2: 4, 4: 12}
_QUICK_ATTEMPTS = 2
_FIRST_SHORT_WIDTH = 64
# How far a varied attempt may move each of these weights, either way.
SPREAD = {
    "off_suit": 30,
    "junk": 15,
    "outranks": 20,
    "junk_king": 30,
    "floor": 25,
    "hidden": 10,
    "first_gap": 25,
    "full_run": 60,
    "lands_in_suit": 60,
    "lands_off_suit": 40,
    "foresight": 35,
}


def for_any_win(suits: int, attempt: int) -> tuple[Stages, int]:
    """The weights and the width. Nearly every deal falls to one of the first, narrow attempts."""
    width = _doubled(_FIRST_WIDTH[suits], attempt)
    if attempt < _QUICK_ATTEMPTS:
        return _tuned(f"quick-{suits}"), width
    return _varied("deep", attempt) if width >= 512 else _tuned("deep"), width


def for_short_win(suits: int, attempt: int) -> tuple[Stages, int]:
    name, width = f"short-{suits}", _doubled(_FIRST_SHORT_WIDTH, attempt)
    repeats = attempt and width == _doubled(_FIRST_SHORT_WIDTH, attempt - 1)
    return _varied(name, attempt) if repeats else _tuned(name), width


def proof_bits(rows_left: int, attempt: int) -> int:
    """The size of the complete search after a failed attempt. Late, it is likelier to end."""
    bits = attempt + (13 if rows_left == 0 else 11 if rows_left <= 2 else 8)
    # Each starts from nothing, so it is only worth running at four times the size of the last.
    return max(10, min(bits - bits % 2, MAX_PROOF_BITS))


def _doubled(width: int, times: int) -> int:
    return min(width << min(times, MAX_WIDTH.bit_length()), MAX_WIDTH)


@cache
def _tuned(name: str) -> Stages:
    return by_stage(PROFILES[name])


def _varied(name: str, attempt: int) -> Stages:
    """Weights that err differently each time, but alike on every machine."""
    profile: dict[str, tuple[int, ...]] = dict(PROFILES[name])
    for weight, spread in SPREAD.items():
        noise = hashlib.sha256(f"{weight}:{attempt}".encode("ascii")).digest()
        shifts = [spread * (byte - 128) // 128 for byte in noise]
        profile[weight] = tuple(map(sum, zip(profile[weight], shifts, strict=False)))
    return by_stage(profile)
