"""Shrinks a sheet by defining each repeated path once."""

import re
from collections import Counter

from .svg import use

PATH = re.compile(r'<path d="[^>]*/>')
WORTH_SHARING = 40  # Characters saved, below which a reference only slows loading.


def share_paths(markup: str) -> tuple[list[str], str]:
    """Return definitions of the repeated paths, and the markup with references in their place."""
    repeated = [
        path
        for path, count in Counter(PATH.findall(markup)).items()
        if (count - 1) * len(path) - count * len(use("p000")) > WORTH_SHARING
    ]
    names = {path: f"p{serial}" for serial, path in enumerate(repeated)}
    definitions = [path.replace("<path", f'<path id="{name}"') for path, name in names.items()]
    return definitions, PATH.sub(
        lambda found: use(names[found[0]]) if found[0] in names else found[0], markup
    )
