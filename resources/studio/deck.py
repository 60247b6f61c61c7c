"""Lays out one theme's 52 faces and its back as a single SVG sheet."""

from . import glyphs, suits
from .aces import ace
from .compact import share_paths
from .courts.portrait import court
from .glyphs import GLYPHS, RANKS
from .pips import LAYOUTS, pips
from .suits import SUITS, mark
from .svg import document, element, group, inverted, number, panel, place, use
from .themes import Theme

INDEX_TOP = 2.4
INDEX_MARGIN = 6
PITCH_X, PITCH_Y = 110, 150


def _index(rank: str, suit: str, theme: Theme) -> str:
    """The top strip: rank and suit side by side, and the suit again at the right."""
    size = theme.index_size
    across, down = size / 100 * theme.index_stretch, size / 100
    middle = INDEX_TOP + size / 2
    rank_end = INDEX_MARGIN + GLYPHS[rank].width * across
    stretch = f"{place(INDEX_MARGIN, INDEX_TOP)} scale({number(across)} {number(down)})"
    return (
        use(f"rank-{rank}", transform=stretch)
        + mark(suit, rank_end + size * 0.72, middle, size + 0.6)
        + mark(suit, 100 - INDEX_MARGIN - size / 2, middle, size + 0.6)
    )


def _placard(rank: str, suit: str) -> str:
    """The large-print body: a huge rank over a huge suit."""
    scale = 0.56
    left = 50 - GLYPHS[rank].width * scale / 2
    return use(f"rank-{rank}", transform=place(left, 29, scale)) + mark(suit, 50, 112, 43)


def _body(rank: str, suit: str, theme: Theme) -> str:
    if rank == "A":
        return ace(suit, theme)
    if rank in LAYOUTS:
        return pips(rank, suit)
    return court(rank, suit, theme)


def _face(rank: str, suit: str, theme: Theme) -> str:
    index = _index(rank, suit, theme)
    rest = inverted(index) + _body(rank, suit, theme) if theme.illustrated else _placard(rank, suit)
    return group(use("blank"), index, rest, id=f"card-{rank}{suit}", fill=theme.suit_inks[suit])


def _definitions(theme: Theme) -> list[str]:
    blank = group(
        panel(0, 0, 7, fill=theme.edge), panel(0.7, 0.7, 6.3, fill=theme.paper), id="blank"
    )
    return [blank, theme.back.definitions(), *glyphs.definitions(), *suits.definitions()]


def deck_svg(theme: Theme) -> str:
    rows = [[_face(rank, suit, theme) for rank in RANKS] for suit in SUITS]
    rows[0].append(theme.back.drawing())
    cards = [
        group(card, transform=place(column * PITCH_X, row * PITCH_Y)) + "\n"
        for row, cards_of_row in enumerate(rows)
        for column, card in enumerate(cards_of_row)
    ]
    shared, markup = share_paths("".join(cards))
    return document(
        element("defs", "\n".join(_definitions(theme) + shared)) + "\n",
        markup,
        view_box=f"-10 -10 {len(rows[0]) * PITCH_X + 10} {len(rows) * PITCH_Y + 10}",
    )
