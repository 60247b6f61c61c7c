import gzip

import pytest
from host.workshop import deck, workers
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QImageReader

from spiderqt.api import CardBack, CardTheme
from spiderqt.host.failures import Failure
from spiderqt.host.kinds import THEME
from spiderqt.host.themes import checks
from spiderqt.host.themes.checks import ThemeChecks
from spiderqt.host.themes.layouts import FACES, PICTURE_SUFFIXES
from spiderqt.ui.board.deck import Deck
from spiderqt.ui.theme_checks import pixels
from spiderqt.ui.theme_checks.jobs import draw_theme
from spiderqt.ui.theme_checks.previews import painting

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


def card_svg(content):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} viewBox="0 0 50 70">{content}</svg>'


def drawn(shop, files, card):
    """A card of a deck that has been installed from these files."""
    name = shop.install(shop.zip("oak.zip", files)).name
    theme = shop.host.choose(THEME, name)
    assert not pixels.check_pixels(theme).warning
    with painting(QSize(100, 140)) as (image, painter):
        Deck(theme).draw(painter, card, QRectF(image.rect()))
    return image


def faces(paper):
    mark = '<rect x="{}" y="{}" width="6" height="6"/>'
    return {
        f"{card}.svg": card_svg(paper + mark.format(12 + index // 13 * 7, 10 + card.rank * 3))
        for index, card in enumerate(FACES)
    }


def test_transparent_faces_go_on_a_white_card_with_our_back(shop):
    assert drawn(shop, faces(""), FACES[0]).pixelColor(80, 120) == QColor("white")
    assert drawn(shop, faces(""), None).pixelColor(50, 70).alpha() == 255


def test_a_round_card_is_not_put_on_a_square_one(shop):
    paper = '<ellipse cx="25" cy="35" rx="25" ry="35" fill="#ffc"/>'
    assert drawn(shop, faces(paper), FACES[0]).pixelColor(8, 8).alpha() == 0


def test_a_margin_round_the_card_is_cut_off(shop):
    paper = '<rect x="8" y="8" width="34" height="54" fill="#ffc"/>'
    assert drawn(shop, faces(paper), FACES[0]).pixelColor(4, 70) == QColor("#ffc")


@pytest.mark.parametrize(
    ("paint", "colour"),
    [
        ('fill="url(#c)"', "#000080"),
        ('fill="rgba(255, 0, 0, 0.6)"', "#ff6767"),
        ('style="fill: hsl(120deg 100% 25%)"', "#008000"),
        ('fill="url(#flipped)"', "#000080"),
        ('class="dim"', "#6767ff"),
    ],
)
@pytest.mark.qt_log_ignore("Could not resolve property", extend=True)
def test_what_qt_would_draw_wrongly_is_repaired(shop, paint, colour):
    back = card_svg(
        "<style>.dim { fill: rgba(0, 0, 100%, 60%) }</style>"
        '<pattern id="c" xlink:href="#b"/><pattern id="b" xlink:href="#a"/>'
        '<pattern id="flipped" xlink:href="#a" patternTransform="matrix(-1,0,0,-1,0,0)"/>'
        '<pattern id="a" width="99" height="99" patternUnits="userSpaceOnUse">'
        '<rect width="99" height="99" fill="navy"/><path d="M0 0H20V25H0ZM99 99H79V74H99Z"/>'
        "</pattern>"
        f'<rect width="50" height="70" fill="#fff"/><rect width="50" height="70" {paint}/>'
        '<rect x="14" y="20" width="3" height="3" fill="gold"/>'
    )
    assert drawn(shop, faces("") | {"back.svg": back}, None).pixelColor(50, 70).name() == colour
    unrepaired = CardBack("oak", "Oak", shop.write("back.svg", back))
    assert "may be drawn wrongly" in pixels.check_pixels(unrepaired).warning


def test_a_pattern_that_stays_blank_earns_a_warning(shop):
    back = card_svg(
        '<pattern id="a" width="5" height="5" patternUnits="userSpaceOnUse" '
        'patternTransform="rotate(180)"><rect width="3" height="3"/></pattern>'
        '<rect width="50" height="70" fill="#fff"/><rect width="50" height="70" fill="url(#a)"/>'
    )
    check = pixels.check_pixels(CardBack("oak", "Oak", shop.write("back.svg", back)))
    assert "may be drawn wrongly" in check.warning


def test_every_format_that_qt_reads_is_looked_for():
    formats = {f".{name.toStdString()}" for name in QImageReader.supportedImageFormats()}
    assert formats - {".pdf", ".heic", ".heif", ".jp2"} <= {*PICTURE_SUFFIXES}
