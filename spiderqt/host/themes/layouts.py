"""How decks name their cards: as elements of one SVG, or as pictures in a folder."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from spiderqt.engine.cards import RANKS, Card, Suit
from spiderqt.host.failures import Failure

SVG_SUFFIXES = (".svg", ".svgz")
RASTER_SUFFIXES = (".png", ".jpg", ".jpeg")
FACES = tuple(Card(rank, suit) for suit in Suit for rank in RANKS)
# None stands for the back.
Names = dict[Card | None, str]


def _words(card: Card) -> tuple[str, str]:
    rank = {11: "jack", 12: "queen", 13: "king"}.get(card.rank, str(card.rank))
    return rank, card.suit.name.lower().removesuffix("s")


_ELEMENTS: tuple[Callable[[Card], str], ...] = (
    lambda card: f"card-{card}",
    lambda card: "_".join(_words(card)),  # KDE
    lambda card: "_".join(reversed(_words(card))),  # Aisleriot
)


def elements(exists: Callable[[str], bool]) -> Names:
    """The element for each card, in whichever layout the SVG has. Raises Failure."""
    layout = max(_ELEMENTS, key=lambda name: sum(exists(name(card)) for card in FACES))
    names: Names = {**{card: layout(card) for card in FACES}, None: "back"}
    _check_whole("element", [name for name in names.values() if not exists(name)])
    return names


def pictures(folder: Path) -> dict[Card | None, Path]:
    """The picture for each card, whatever the case of its name. Raises Failure."""
    files = {
        file.stem.upper(): file
        for file in sorted(folder.iterdir())
        if file.suffix.lower() in SVG_SUFFIXES + RASTER_SUFFIXES
    }
    # The notation takes T for 10, and so do many decks.
    files = {f"10{stem[1:]}": file for stem, file in files.items() if stem[:1] == "T"} | files
    names: Names = {**{card: str(card) for card in FACES}, None: "back"}
    _check_whole("picture", [name for name in names.values() if name.upper() not in files])
    return {card: files[name.upper()] for card, name in names.items()}


def _check_whole(noun: str, missing: list[str]) -> None:
    if missing:
        more = f", nor {len(missing) - 1} more" if missing[1:] else ""
        raise Failure(f"its art has no {noun} named {missing[0]}{more}")
