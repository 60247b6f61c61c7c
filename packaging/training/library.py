"""Compiles games.cpp for a device, with the game's own code for tables and features.

That code is lifted from the C that Cython wrote for the kernel, so training cannot count a table
otherwise than the coach does.
"""

from __future__ import annotations

import ctypes
import re
import subprocess
from pathlib import Path

from spiderqt.search.coach.guide import NARROW_GUIDE

HERE = Path(__file__).parent
KERNEL = HERE.parents[1] / "build/cython/spiderqt/search/coach"

_MODULES = ("table", "pile_features", "features", "network")
# These need Python, or the network's weights.
_LEFT_OUT = {"load", "unload", "reset_judge", "value_of", "_known", "_output"}
_PREFIX = r"__pyx_[efvt]_8spiderqt_6search_(?:5coach|6common)_\d+(?:{})_".format(
    "|".join(("structs", "moves", *_MODULES))
)
_COMPILERS = {
    "cpu": ["c++", "-fPIC", "-fwrapv"],
    "cuda": ["nvcc", "-x", "cu", "-arch=native", "--extended-lambda", "-Xcompiler", "-fPIC"],
}


def build(device: str, folder: Path) -> ctypes.CDLL:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "coach.h").write_text(_coach_header())
    library = folder / f"games-{device}.so"
    options = ["-std=c++17", "-O3", "-w", "-shared", f"-I{folder}", "-o", str(library)]
    subprocess.run([*_COMPILERS[device], *options, HERE / "games.cpp"], check=True)
    return ctypes.CDLL(str(library.resolve()))


def _coach_header() -> str:
    commented = [(KERNEL / f"{module}.c").read_text() for module in _MODULES]
    sources = [re.sub(r"/\*.*?\*/", "", source, flags=re.S) for source in commented]
    types = re.findall(
        rf"^(?:enum +{{\s*{_PREFIX}|struct {_PREFIX}\w+ {{).*?^}};", sources[0], re.M | re.S
    )
    functions = {
        match["name"]: match
        for match in re.finditer(
            rf"^static (?:CYTHON_INLINE )?(?P<head>[^(\n]*{_PREFIX}(?P<name>\w+)\([^\n]*\)) {{\n"
            r"(?P<body>.*?)^}",
            "\n".join(sources),
            re.M | re.S,
        )
        if match["name"] not in _LEFT_OUT
    }.values()
    lines = [
        f"#define GUIDE (Guide{{{', '.join(map(str, NARROW_GUIDE))}}})",
        *types,
        "DEVICE int _steps[16][16];",
        *(f"DEVICE inline {function['head']};" for function in functions),
        *(f"DEVICE inline {function['head']} {{\n{function['body']}}}" for function in functions),
    ]
    # Cython loses a `const` here and there, which C++ does not allow.
    return re.sub(rf"{_PREFIX}|\bconst\b", "", "\n".join(lines))
