"""Makes the Windows installer, with NSIS, and the portable zip. It runs on Windows or on Linux."""

from __future__ import annotations

import os
import shutil
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from packaging.version import Version
from PIL import Image

from freeze import icons, messages
from freeze.project import AUTHORS, PACKAGING, Target, limit_size, run, write
from spiderqt import __version__

_LARGEST_INSTALLER_MEGABYTES = 45
_VERSION_NUMBERS = (*Version(__version__).release, 0, 0, 0)[:4]
# NSIS's names for the game's languages. It brings the words of its own pages and buttons.
NSIS_LANGUAGES = {
    "de": "German",
    "es": "SpanishInternational",
    "fr": "French",
    "it": "Italian",
    "ja": "Japanese",
    "nl": "Dutch",
    "pl": "Polish",
    "pt_BR": "PortugueseBR",
    "ru": "Russian",
    "zh_CN": "SimpChinese",
}
# Twice the size that NSIS shows it at, for sharp screens.
_PANEL_SIZE, _PANEL_COLOUR = (328, 628), "#17452f"


def version_resource() -> object:
    """What Explorer and Task Manager show for the programs."""
    from PyInstaller.utils.win32 import versioninfo as info

    fields = {
        "CompanyName": AUTHORS,
        "FileDescription": "SpiderQt",
        "FileVersion": __version__,
        "LegalCopyright": f"© {AUTHORS}",
        "ProductName": "SpiderQt",
        "ProductVersion": __version__,
    }
    # US English, in Unicode.
    table = info.StringTable("040904B0", [info.StringStruct(*field) for field in fields.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x409, 0x4B0])])
    fixed = info.FixedFileInfo(filevers=_VERSION_NUMBERS, prodvers=_VERSION_NUMBERS)
    return info.VSVersionInfo(fixed, [info.StringFileInfo([table]), language])


def make_installers(target: Target) -> list[Path]:
    return [_make_installer(target), _make_zip(target)]


def language_script() -> str:
    """NSIS chooses the user's language among these, or else the first."""
    languages = {"en": "English"} | {
        code: NSIS_LANGUAGES[code] for code in messages.catalogues() if code in NSIS_LANGUAGES
    }
    lines = [f"!insertmacro MUI_LANGUAGE {language}" for language in languages.values()]
    for name, english in messages.INSTALLER.items():
        texts = messages.translations(english)
        for code, language in languages.items():
            text = texts.get(code, english).replace("$", "$$")
            text = text.replace('"', '$\\"').replace("\n", "$\\n")
            lines.append(f'LangString {name} ${{LANG_{language.upper()}}} "{text}"')
    return "\n".join(lines) + "\n"


def _make_installer(target: Target) -> Path:
    installer = target.artefact("-setup.exe")
    settings = {
        "APP_FILES": target.app / "*",
        "AUTHORS": AUTHORS,
        "INSTALLER": installer,
        "KILOBYTES": sum(file.stat().st_size for file in _files(target)) // 1024,
        "VERSION": __version__,
        "VERSION_NUMBERS": ".".join(map(str, _VERSION_NUMBERS)),
    }
    defines = "".join(f'!define {name} "{value}"\n' for name, value in settings.items())
    # Without the mark, NSIS reads an included file in the system's code page.
    write(target.work / "settings.nsh", defines.encode("utf-8-sig"))
    write(target.work / "languages.nsh", language_script().encode("utf-8-sig"))
    _draw_panel().save(target.work / "panel.bmp")
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8", f"-DWORK={target.work}"]
    print(run(_compiler(), *options, PACKAGING / "windows" / "spiderqt.nsi"), end="")
    return limit_size(installer, _LARGEST_INSTALLER_MEGABYTES)


def _draw_panel() -> Image.Image:
    panel, icon = Image.new("RGB", _PANEL_SIZE, _PANEL_COLOUR), icons.draw(232)
    panel.paste(icon, ((panel.width - icon.width) // 2, panel.height // 5), icon)
    return panel


def _make_zip(target: Target) -> Path:
    result = target.artefact(".zip")
    with ZipFile(result, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in _files(target):
            archive.write(file, f"spiderqt-{__version__}" / file.relative_to(target.app))
    return result


def _files(target: Target) -> list[Path]:
    return sorted(file for file in target.app.rglob("*") if file.is_file())


def _compiler() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "C:/Program Files (x86)"), "NSIS")
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual):
        return found
    sys.exit("The installer needs NSIS. Run this, then try again:\n  winget install NSIS.NSIS")
