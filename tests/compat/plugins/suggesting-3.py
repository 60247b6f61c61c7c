"""Suggests the deal, though it ranks a move first."""

from spiderqt.api import DEAL, Hint, HintStrategy, hookimpl

REQUIRES_API = 3


def suggest(view):
    move = next(action for action in view.legal_actions() if action != DEAL)
    return [Hint([move], "The stronger"), Hint([DEAL], "The simpler", suggested=True)]


@hookimpl
def register_hint_strategies():
    return [HintStrategy("suggesting", "Suggesting", suggest)]
