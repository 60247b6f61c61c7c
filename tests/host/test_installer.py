import base64
import gzip
import stat
import zipfile
from contextlib import suppress

import pytest
from host.workshop import VIEW, deck, source, wheel_files

from spiderqt.engine.text import BadInput
from spiderqt.host.install import archive
from spiderqt.host.kinds import THEME
from spiderqt.host.registry.installed import InstalledPlugins

LINK = zipfile.ZipInfo("link")
LINK.external_attr = (stat.S_IFLNK | 0o777) << 16
SVG_AS_PNG = "data:image/png;base64," + base64.b64encode(deck().encode()).decode()
MANIFEST = 'name = "oak"\ntitle = "Chêne"\nauthor = "Ada"\nversion = "2"\ntable = "#102030"\n'


def refused(shop, path, cause):
    before = shop.installed_files()
    with pytest.raises(BadInput) as refusal:
        shop.install(path)
    assert cause in str(refusal.value)
    assert "\n" not in str(refusal.value)
    assert shop.installed_files() == before


@pytest.mark.parametrize("as_wheel", [False, True])
def test_no_code_runs_before_consent(shop, as_wheel):
    ran = shop.folder / "ran"
    top = f'"""Does good."""\n__version__ = "1.0"\n__author__ = "Ada"\nopen({str(ran)!r}, "w")'
    code = source(top=top)
    wheel = shop.zip("mine.whl", wheel_files(code, more="Summary: Does good."))
    staged = shop.installer.stage(wheel if as_wheel else shop.write("Mine (2).py", code))
    about = (staged.name, staged.version, staged.author, staged.summary)
    assert about == ("mine", "1.0", "Ada", "Does good.")
    shop.refresh()
    shop.installer.discard(staged)
    assert not ran.exists()
    assert not shop.installed_files()


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"../escaped.py": ""}, "outside its folder"),
        ({"a\\..\\..\\escaped.py": ""}, "outside its folder"),
        ({"C:escaped.py": ""}, "outside its folder"),
        ({LINK: "mine.py"}, "holds a link"),
        ({"mine.py/inner": ""}, "twice"),
        (wheel_files("", tag="cp311-cp311-solaris_sparc"), "another platform"),
        (wheel_files("", more="Requires-Dist: no-such-thing>=2"), "needs no-such-thing>=2"),
        (wheel_files("", more="Requires-Dist: pluggy<1"), "needs pluggy<1"),
        (wheel_files("", more="Requires-Dist: SpiderQt>=99"), "needs SpiderQt>=99"),
        (wheel_files("", more="Requires-Python: >=4"), "needs Python >=4"),
        (wheel_files("", more="Requires-Dist: ???"), "malformed"),
        ({"mine-1.0.dist-info/WHEEL": "Wheel-Version: 2.0\nTag: py3-none-any"}, "format 2.0"),
        ({"mine-1.0.dist-info/entry_points.txt": ""}, "no entry point"),
    ],
)
def test_a_bad_wheel_is_refused(shop, files, cause):
    refused(shop, shop.zip("mine.whl", wheel_files(source()) | files), cause)
    assert not list(shop.folder.rglob("*escaped*"))


def test_an_absolute_path_is_refused(shop):
    target = shop.folder / "escaped"
    refused(shop, shop.zip("oak.zip", {target.as_posix(): ""}), "outside its folder")
    assert not target.exists()


def test_an_archive_that_unpacks_too_large_is_refused(shop, monkeypatch):
    assert archive.MOST_BYTES == 200_000_000
    monkeypatch.setattr(archive, "MOST_BYTES", 2_000_000)
    halves = dict.fromkeys("ab", bytes(1_000_001))
    refused(shop, shop.zip("oak.zip", halves), "unpacks to more than 2 MB")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("mine.whl", "<html>404</html>", "not a zip or tar archive"),
        ("mine.rar", "", "a file that ends in .whl"),
        ("mine.py", "\ndef (", "Line 2 is not Python"),
        ("mine.py", "REQUIRES_API = 99", "needs a newer SpiderQt"),
        ("mine.py", source(name="simple"), "“simple” is taken by spiderqt"),
        ("oak.svg", "<svg", "not a well-formed SVG"),
        ("oak.svgz", gzip.compress(deck().encode(), mtime=0)[:99], "not a well-formed SVG"),
        ("oak.svg", deck().replace("card-QH", "QH"), "no element named card-QH"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused(shop, name, content, cause):
    refused(shop, shop.write(name, content), cause)


def test_a_wheel_may_need_what_the_game_has(shop):
    more = 'Requires-Dist: pluggy>=1\nRequires-Dist: nothing; extra == "test"'
    plugin = shop.install(shop.zip("mine.whl", wheel_files(source(), more=more)))
    assert (plugin.status, plugin.warning) == ("ok", "")


def test_a_library_that_the_installers_lack_earns_a_warning_unless_it_is_bundled(shop):
    files = wheel_files(source(), more="Requires-Dist: pytest")
    assert "hold only in part: pytest" in shop.install(shop.zip("mine.whl", files)).warning
    files = wheel_files(source(top="import far"), more="Requires-Dist: far")
    files |= {"far/__init__.py": "", "far-1.dist-info/WHEEL": "", "far-1.dist-info/METADATA": ""}
    assert not shop.install(shop.zip("mine.whl", files)).warning


def test_a_wheel_keeps_its_programs_and_its_split_package(shop):
    tool = zipfile.ZipInfo("mine-1.0.data/platlib/parts/tool")
    tool.external_attr = (stat.S_IFREG | 0o755) << 16
    body = "return [Hint([DEAL], str(os.access(parts.__path__[0] + '/tool', os.X_OK)))]"
    files = wheel_files(source(body=body, top="import parts.fast"))
    files |= {"parts/__init__.py": "", "mine-1.0.data/platlib/parts/fast.py": "", tool: ""}
    shop.install(shop.zip("mine (1).whl", files))
    assert shop.host.hints("mine", VIEW).hints[0].reason == "True"


@pytest.mark.parametrize("home", ["", "src/"])
def test_a_zipped_project_keeps_its_libraries_and_no_more(shop, home):
    files = {
        "pyproject.toml": '[project]\nname = "mine"\nentry-points.spiderqt.mine = "mine"',
        f"{home}mine.py": source(top="import helper, library.part"),
        f"{home}helper.py": "",
        f"{home}library/part.py": "",
        "tests/test_mine.py": "",
        "setup.py": "",
        "random.py": "1 / 0",
    }
    shop.install(shop.zip("mine-main.zip", {f"mine-main/{n}": text for n, text in files.items()}))
    kept = {file.name for file in shop.installed_files()}
    assert kept == {"mine.json", "mine.py", "helper.py", "part.py"}


@pytest.mark.parametrize("name", ["mine.py", "mine.whl"])
def test_a_zip_may_hold_just_a_script_or_a_wheel(shop, name):
    wheel = shop.zip("mine.whl", wheel_files(source())).read_bytes()
    files = {name: source() if name == "mine.py" else wheel, "README.md": "", "test_mine.py": ""}
    staged = shop.installer.stage(shop.zip("4f2a.zip", {f"4f2a/{n}": files[n] for n in files}))
    assert (staged.name, staged.modules) == ("mine", ("mine",))
    shop.installer.commit(staged)
    assert shop.host.hints("mine", VIEW).hints[0].reason == "Mine"


def test_a_script_keeps_its_own_coding(shop):
    code = "# coding: cp1251" + source(body="return [Hint([DEAL], 'Сдать')]")
    shop.install(shop.write("mine.py", code.encode("cp1251")))
    assert shop.host.hints("mine", VIEW).hints[0].reason == "Сдать"


def test_a_script_may_be_utf16_and_named_like_a_standard_module(shop):
    code = source(body="import random; return [Hint([DEAL], random.choice('é'))]")
    text = f"# -*- coding: latin-1 -*-{code}".replace("\n", "\r\n")
    shop.install(shop.write("random.py", text.encode("utf-16")))
    assert shop.host.hints("mine", VIEW).hints[0].reason == "é"


def test_an_upgrade_is_all_or_nothing(shop, monkeypatch):
    def release(version, code=None):
        code = code or source(body=f"return [Hint([DEAL], '{version}')]")
        return shop.zip("mine.whl", wheel_files(code, version=version))

    def full_disk(*_):
        raise OSError(28, "No space left on device")

    shop.install(release("1"))
    refused(shop, release("2", "1 / 0"), "ZeroDivisionError")
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full_disk)
        refused(shop, release("2"), "The disk is full")
    assert shop.host.hints("mine", VIEW).hints[0].reason == "1"
    shop.install(release("3"))
    assert shop.host.hints("mine", VIEW).hints[0].reason == "3"
    assert len(list((shop.home / "plugins" / "files").iterdir())) == 1


def test_a_late_note_does_not_undo_another_process_s_upgrade(shop):
    old = shop.install(shop.write("oak.svg", deck()))
    new = shop.install(shop.write("oak.svg", deck(paper="#eee")))
    InstalledPlugins().update(old, old.with_failure("theme", "oak", "late"))
    assert InstalledPlugins().read() == [new]


@pytest.mark.parametrize(
    "manifest",
    [
        MANIFEST.encode(),
        MANIFEST.encode("utf-8-sig"),
        MANIFEST.replace("\n", "\r\n").encode("utf-16"),
        MANIFEST.replace("\n", "\r").encode(),
        MANIFEST.replace('= "', "=\xa0“").replace('"', "”").replace("title", "Title").encode(),
        f"```toml\n{MANIFEST}```\n".encode(),
    ],
    ids=["clean", "bom", "utf16-crlf", "cr", "word-processed", "fenced"],
)
def test_a_zipped_theme_reads_however_it_was_saved(shop, manifest):
    files = {"Oak/theme.toml": manifest, "Oak\\cards.svg": deck(), "__MACOSX/._cards.svg": "junk"}
    plugin = shop.install(shop.zip("download.zip", files))
    theme = shop.host.choose(THEME, "oak")
    assert (plugin.version, plugin.author, plugin.modules) == ("2", "Ada", ())
    assert (theme.title, theme.table, theme.art.read_text()) == ("Chêne", "#102030", deck())


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"theme.toml": "name = 'classic'"}, "“classic” is taken"),
        ({"theme.toml": "tabel = '#102030'"}, "Did it mean table?"),
        ({"theme.toml": "table = 'green'"}, "must look like #1d5c3f"),
        ({"theme.toml": "index_height = 12"}, "from 0.05 to 0.5"),
        ({"theme.toml": "title = Oak"}, "line 1"),
        ({"theme.toml": "requires_api = 99\nsparkle = true"}, "needs a newer SpiderQt"),
        ({"theme.toml": "art = '../other.svg'"}, "outside the theme"),
        ({"cards.svg": deck(extra='<image href="../other.png"/>')}, "outside the theme"),
        ({"cards.svg": deck(extra='<feImage xlink:href="file:other.png"/>')}, "outside the theme"),
        ({"cards.svg": deck(extra='<image href="cards.svg"/>')}, "not a PNG or JPEG"),
        ({"cards.svg": deck(extra=f'<image href="{SVG_AS_PNG}"/>')}, "not a PNG or JPEG"),
        ({"cards.svg": deck(extra='<image href="a.png"/>'), "a.png": deck()}, "not a PNG or JPEG"),
        ({"cards.svg": deck(prolog='<?xml-stylesheet href="a.css"?>')}, "style sheet"),
        ({"cards.svg": deck(prolog='<!DOCTYPE svg [<!ENTITY a SYSTEM "a">]>')}, "entity 'a'"),
    ],
)
def test_a_bad_theme_is_refused(shop, files, cause):
    for name, content in ({"cards.svg": deck()} | files).items():
        shop.write(f"oak/{name}", content)
    refused(shop, shop.folder / "oak", cause)


def test_a_folder_with_a_link_is_refused(shop):
    shop.write("oak/theme.toml", "")
    link = shop.folder / "oak" / "cards.svg"
    with suppress(OSError):
        link.symlink_to(shop.write("other.svg", deck()))
    if not link.is_symlink():
        pytest.skip("this account may make no links")
    refused(shop, shop.folder / "oak", "holds a link")


def test_what_is_bundled_or_from_pip_is_not_removed(shop):
    shop.pip_install(source())
    for name, cause in [("mine", "pip uninstall"), ("simple", "stays"), ("x", "Installed: mine")]:
        with pytest.raises(BadInput, match=cause):
            shop.installer.remove(name)
