import os

import pytest

os.environ["QT_QPA_PLATFORM"] = os.environ.get("SPIDERQT_TEST_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def player_folder(tmp_path, monkeypatch):
    """No test comes near the real player's data."""
    folder = tmp_path / "player"
    monkeypatch.setenv("SPIDERQT_HOME", str(folder))
    return folder
