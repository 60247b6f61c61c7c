import gzip

import pytest
from host.workshop import deck, workers
from PySide6.QtGui import QColor, QImage

from spiderqt.api import CardTheme
from spiderqt.host.failures import Failure
from spiderqt.host.kinds import THEME
from spiderqt.host.themes import checks
from spiderqt.host.themes.checks import ThemeChecks
from spiderqt.host.themes.layouts import FACES
from spiderqt.ui.plugins import pixels
from spiderqt.ui.plugins.drawing import draw_theme

pytestmark = pytest.mark.usefixtures("qapp")
CLIPPED = deck(extra='<clipPath id="edge"><rect width="50" height="70"/></clipPath>').replace(
    '<g id="card-KS">', '<g id="card-KS" clip-path="url(#edge)"><circle cx="45" cy="70" r="15"/>'
)


def check_pixels(art):
    return QImage.fromData(pixels.check_pixels(CardTheme("oak", "Oak", art)).preview)


def test_the_bundled_themes_pass(shop):
    themes = shop.host.providers(THEME)
    assert [check_pixels(theme.art).isNull() for theme in themes] == [False] * 3


@pytest.mark.parametrize("element", ["{rank}_{suit}", "{suit}_{rank}"], ids=["KDE", "Aisleriot"])
def test_another_programs_layout_draws_the_same_cards(shop, element):
    theirs = shop.write("theirs.svgz", gzip.compress(deck(element).encode()))
    assert check_pixels(theirs) == check_pixels(shop.write("ours.svg", deck()))


def test_a_folder_of_pictures_is_a_deck(shop):
    for index, name in enumerate([*(str(card).replace("10", "t") for card in FACES), "Back"]):
        picture = QImage(100, 150, QImage.Format.Format_RGB32)
        picture.fill(QColor(255, 4 * index, 0))
        for x in range(100):
            for y in range(10):
                picture.setPixel(x, y, 0)
        assert picture.save(str(shop.write(f"oak/{name}.png", "")))
    assert check_pixels(shop.folder / "oak").pixelColor(10, 70) == QColor(255, 4 * 52, 0)

    shop.write("oak/QH.png", deck())
    with pytest.raises(Failure, match=r"QH\.png is damaged, or is not a picture"):
        check_pixels(shop.folder / "oak")


@pytest.mark.parametrize(
    ("art", "flaw"),
    [
        (deck(paper="none"), "mostly transparent: A♣"),
        (CLIPPED, "wrong shape: K♠"),
        (deck(paper="hsl(0, 0%, 100%)"), "blank: A♣"),
        (deck(red="hsl(0, 100%, 40%)"), r"hsl\(\) colours come out black"),
        (deck().replace('y="8"', 'y="4"'), "alike: A♣ and 2♣"),
    ],
    ids=["transparent", "unclipped", "blank", "hsl", "alike"],
)
def test_what_qt_draws_wrongly_is_found(shop, art, flaw):
    with pytest.raises(Failure, match=flaw):
        check_pixels(shop.write("oak.svg", art))


def test_a_check_is_kept_until_the_art_changes(shop):
    theme, maker = CardTheme("oak", "Oak", shop.write("oak.svg", deck())), ThemeChecks(draw_theme)
    assert maker.known(theme) is None
    check = maker.make(theme)
    maker.stop_when_idle()
    assert check.preview.startswith(b"\x89PNG")
    assert ThemeChecks(draw_theme).known(theme) == check
    shop.write("oak.svg", deck(paper="none"))
    assert ThemeChecks(draw_theme).known(theme) is None


def test_drawing_that_takes_too_long_is_a_flaw_for_this_run_only(shop, monkeypatch):
    monkeypatch.setattr(checks, "DRAW_SECONDS", 0)
    theme = CardTheme("oak", "Oak", shop.write("oak.svg", deck()))
    assert "no answer" in ThemeChecks(draw_theme).make(theme).flaw
    assert ThemeChecks(draw_theme).known(theme) is None
    assert not workers()
