"""What is stored about a plugin: released records, its settings and its own data."""

import json
import struct
import zipfile

import pytest
from host.workshop import RELEASED, VIEW, source

from spiderqt import i18n
from spiderqt.api import Setting
from spiderqt.engine.game import Tally
from spiderqt.engine.text import BadInput
from spiderqt.host.kinds import THEME
from spiderqt.host.registry.installed import FORMAT

SETTING = """
    from spiderqt.api import *
    LEVEL = Setting("level", "Level", 1, choices={choices})

    @hookimpl
    def register_settings():
        return [LEVEL]
"""


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_each_released_form_of_record_opens_whole(shop, version):
    with zipfile.ZipFile(RELEASED / f"installed-{version}.zip") as archive:
        archive.extractall(shop.home)
    assert shop.host.hints("lookahead", VIEW).hints[0].reason.startswith("Looking")
    assert shop.host.choose(THEME, "chalkboard").art.is_file()
    assert shop.plugin("broken").providers[0].failure.startswith("It raised ZeroDivisionError")
    assert (shop.plugin("oak").version, shop.plugin("oak").enabled) == ("2", False)
    shop.installer.set_enabled("oak", True)
    assert shop.host.choose(THEME, "oak").table == "#3d2b1f"
    if version >= 2:
        assert shop.host.exact_score("vegas", Tally()) == -208
        assert shop.host.format_score("vegas", -208) == "−$208"
    assert not shop.notices


def test_a_plugin_of_api_3_has_its_suggestion_shown_first(shop):
    shop.install_code((RELEASED / "suggesting-3.py").read_text(encoding="utf-8"))
    advice = shop.host.hints("suggesting", VIEW)
    assert advice.hints[advice.suggested].reason == "The simpler" != advice.hints[0].reason


def test_a_newer_record_is_left_alone(shop):
    record = shop.write("home/plugins/mine.json", json.dumps({"format": FORMAT + 1}))
    before = record.read_bytes()
    with pytest.raises(BadInput, match="A newer SpiderQt"):
        shop.installer.set_enabled("mine", True)
    assert record.read_bytes() == before


def test_settings_and_data_outlast_an_upgrade_but_not_removal(shop):
    def install(choices):
        body = "open(f := data_folder() / 'n', 'a', 1).write('x\\n'); "
        body += "return 10 * LEVEL.value + f.read_text().count('x')"
        shop.install_code(source("scoring", body, top=SETTING.format(choices=choices)))

    def level_and_calls():
        return divmod(shop.host.exact_score("mine", Tally()), 10)

    install([1, 2, 3])
    assert level_and_calls() == (1, 1)
    shop.installer.configure("mine", {"level": 3})
    assert level_and_calls() == (3, 2)
    install([1, 3])
    assert level_and_calls() == (3, 3)
    install([1, 2])
    assert level_and_calls() == (1, 4)
    shop.installer.remove("mine")
    install([1, 3])
    assert level_and_calls() == (1, 1)


def test_a_setting_needs_no_game_but_must_be_sound(shop):
    assert Setting("level", "Level", 2).value == 2
    with pytest.raises(BadInput, match="must include its default"):
        shop.install_code(source(top=SETTING.format(choices=[2, 3])))


def test_a_plugins_own_catalogue_follows_the_games_language(shop, monkeypatch):
    header = struct.pack("<11I", 0x950412DE, 0, 1, 28, 36, 0, 0, 4, 44, 5, 49)
    top = """
        import gettext, os
        folder = os.path.dirname(__file__) + "/locale"
        _ = gettext.translation("mine", folder, fallback=True).gettext
    """
    shop.write("site/locale/de/LC_MESSAGES/mine.mo", header + b"Deal\0Geben\0")
    shop.pip_install(source(body="return [Hint([DEAL], _('Deal'))]", top=top))
    monkeypatch.setenv("LANGUAGE", "de")
    for language, reason in [("en", "Deal"), ("de", "Geben")]:
        monkeypatch.setenv(i18n.VARIABLE, language)
        shop.restart()
        shop.refresh()
        assert shop.host.hints("mine", VIEW).hints[0].reason == reason
