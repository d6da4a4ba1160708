import pytest
from PIL import Image

from tests.scenes.workshop.editor.editing import clicks


@pytest.fixture(autouse=True)
def desk(desk):
    """The player's Downloads and Documents, with a picture that is red on the left."""
    picture = Image.new("RGB", (1600, 800), "blue")
    picture.paste("red", (0, 0, 800, 800))
    picture.save(desk / "門.png")
    return desk


@pytest.fixture
def start(launch):
    def opened(*spots, **options):
        driver = launch(**{"size": (960, 600)} | options)
        clicks(driver, "workshop", "tab:editor", *spots)
        return driver

    return opened
