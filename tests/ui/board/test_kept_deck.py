import pytest
from PySide6.QtCore import QSize
from PySide6.QtSvg import QSvgRenderer
from ui.player import as_image

from spiderqt.engine.cards import Card, Suit
from spiderqt.host.host import Host
from spiderqt.host.kinds import BACK, THEME
from spiderqt.ui import assets
from spiderqt.ui.board.deck import Deck
from spiderqt.ui.board.kept_deck import KeptDeck
from spiderqt.ui.board.sprites import Sprites

CARDS = [None, Card(12, Suit.HEARTS), Card(3, Suit.SPADES)]


@pytest.fixture
def host(qapp):
    return Host(print, third_party=False)


def pictures(deck, width=100, ratio=1.5):
    sprites = Sprites(deck, width, round(width * deck.aspect), ratio)
    return [as_image(sprites.get(card)) for card in CARDS]


@pytest.fixture
def kept(host, tmp_path):
    folder = tmp_path / "cards"
    KeptDeck(host.choose(THEME, None), None, folder).keep(CARDS, QSize(150, 210))
    return folder


def test_kept_cards_look_the_same_and_need_no_svg(host, kept, monkeypatch):
    theme = host.choose(THEME, None)
    drawn = pictures(Deck(theme))
    monkeypatch.setattr("spiderqt.ui.board.deck.QSvgRenderer", None)
    assert pictures(KeptDeck(theme, None, kept)) == drawn


@pytest.mark.parametrize(
    ("theme", "back", "width"),
    [("midnight", "", 100), ("classic", "tartan", 100), ("classic", "", 90)],
)
def test_another_deck_back_or_size_is_drawn_afresh_and_replaces_them(
    host, kept, theme, back, width
):
    art = host.choose(THEME, theme), host.choose(BACK, back) if back else None
    deck, old = KeptDeck(*art, kept), set(kept.iterdir())
    assert pictures(deck, width) == pictures(Deck(*art), width)
    deck.keep(CARDS, QSize(width, round(width * deck.aspect)) * 1.5)
    assert len(new := set(kept.iterdir())) == len(CARDS) and not new & old


def test_a_damaged_card_is_drawn_and_kept_anew(host, kept):
    theme, whole = host.choose(THEME, None), {file: file.read_bytes() for file in kept.iterdir()}
    for file, length in zip(whole, (0, 1, 900), strict=True):
        file.write_bytes(whole[file][:length])
    deck = KeptDeck(theme, None, kept)
    assert pictures(deck) == pictures(Deck(theme))
    deck.keep(CARDS, QSize(150, 210))
    assert {file: file.read_bytes() for file in kept.iterdir()} == whole


def test_cards_that_cannot_be_kept_are_still_drawn(host, tmp_path):
    (tmp_path / "file").touch()
    theme = host.choose(THEME, None)
    deck = KeptDeck(theme, None, tmp_path / "file" / "cards")
    deck.keep(CARDS, QSize(150, 210))
    assert pictures(deck) == pictures(Deck(theme))


def test_our_decks_have_the_shape_that_is_assumed_of_them(host):
    ours = [theme for theme in host.providers(THEME) if assets.is_ours(theme.art)]
    boxes = [QSvgRenderer(str(theme.art)).boundsOnElement("back") for theme in ours]
    assert [box.height() / box.width() for box in boxes] == [Deck(ours[0]).aspect] * 3
