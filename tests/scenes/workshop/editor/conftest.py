import pytest
from PIL import Image

from saves.disk import folders
from tests.scenes.workshop.editor.editing import clicks


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    """The player's Downloads and Documents, with a picture that is red on the left."""
    folder = tmp_path / "desk"
    folder.mkdir()
    for name in ("downloads", "documents"):
        monkeypatch.setattr(folders, name, lambda: folder)
    picture = Image.new("RGB", (1600, 800), "blue")
    picture.paste("red", (0, 0, 800, 800))
    picture.save(folder / "門.png")
    return folder


@pytest.fixture
def start(launch):
    def opened(*spots, **options):
        driver = launch(**{"size": (960, 600)} | options)
        clicks(driver, "workshop", "tab:editor", *spots)
        return driver

    return opened
