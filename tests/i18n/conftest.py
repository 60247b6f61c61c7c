import pytest

from spiderqt import i18n
from spiderqt.i18n import languages


@pytest.fixture
def locale_folder(tmp_path, monkeypatch):
    """Stands in for resources/locale/."""
    (folder := tmp_path / "locale").mkdir()
    monkeypatch.setattr(languages, "FOLDER", folder)
    i18n._load.cache_clear()
    yield folder
    i18n._load.cache_clear()
