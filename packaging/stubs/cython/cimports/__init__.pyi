# Cython checks whatever is cimported against its .pxd; to mypy it is all Any.

from typing import Any

def __getattr__(name: str) -> Any: ...
