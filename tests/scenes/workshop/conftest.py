import pytest

from saves.disk import folders


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    """The player's Downloads and Documents."""
    folder = tmp_path / "desk"
    folder.mkdir()
    for name in ("downloads", "documents"):
        monkeypatch.setattr(folders, name, lambda: folder)
    return folder
