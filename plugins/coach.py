"""The bundled coach. docs/coach.md describes how it plans."""

from __future__ import annotations

from spiderqt.api import Hint, HintStrategy, TableView, hookimpl


def suggest(view: TableView) -> list[Hint]:
    # Loading the kernel can wait until the window is up.
    from spiderqt.search.coach.advice import advise

    return [Hint(plan, reason) for plan, reason in advise(view)]


@hookimpl
def register_hint_strategies() -> list[HintStrategy]:
    description = "Plans several moves ahead and says why. Sees only what you see."
    return [HintStrategy("coach", "Coach", suggest, description=description)]
