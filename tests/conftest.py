import os
import signal
import sys

import pytest

os.environ["QT_QPA_PLATFORM"] = os.environ.get("SPIDERQT_TEST_PLATFORM", "offscreen")
# Tests read English, whatever the system speaks.
os.environ["LANGUAGE"] = "en"
# A shell's background job starts with Ctrl+C ignored, and some tests press it.
signal.signal(signal.SIGINT, signal.default_int_handler)
if sys.platform == "win32":
    # The offscreen platform does not look for the system's fonts there.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))


@pytest.fixture(autouse=True)
def player_folder(tmp_path, monkeypatch):
    """No test comes near the real player's data."""
    folder = tmp_path / "player"
    monkeypatch.setenv("SPIDERQT_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Also takes back the language that a test sets."""
    monkeypatch.setenv("SPIDERQT_LANGUAGE", "en")


@pytest.fixture
def launch(player_folder):
    """Starts the game with no window, quitting it first if it is running."""
    from sessions import Program

    programs = []

    def launch(folder=player_folder):
        if programs:
            programs.pop().quit()
        programs.append(Program(folder))
        return programs[0]

    yield launch
    for program in programs:
        program.quit()
