"""Up to three stars for a win."""

from __future__ import annotations

from typing import NamedTuple

from spiderqt.game.statistics import Result
from spiderqt.i18n import tr, tr_n


class Stars(NamedTuple):
    won: bool
    without_undo: bool
    near_par: bool


def most_moves(par: int) -> int:
    """For a star. Par's solver sees every card, so a player is allowed half as many again."""
    return par * 3 // 2


def stars_for(result: Result) -> Stars:
    """An assisted win earns only the first."""
    won = bool(result.won and result.deal)
    alone = won and not result.assisted
    near_par = result.par is not None and result.moves <= most_moves(result.par)
    return Stars(won, alone and result.undos == 0, alone and near_par)


def captions(par: int | None) -> tuple[str, str, str]:
    """What each star is for."""
    moves = tr("Few moves")
    if par is not None:
        moves = tr_n("Within {count} move", "Within {count} moves", most_moves(par))
    return tr("A win"), tr("No Undo"), moves


def rules() -> str:
    return tr(
        "A win earns one star, a second with no Undo or Restart, and a third within one and a "
        "half times par. An assisted win earns only the first."
    )
