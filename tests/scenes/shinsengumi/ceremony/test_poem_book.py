"""Reading old poems, and saving one as a picture."""

import pytest
from PIL import Image

from game.reason import Reason
from saves.shinsengumi import poems
from scenes.shinsengumi.ceremony import poem_picture


@pytest.mark.long
def test_a_poem_is_saved_as_a_picture(launch, tmp_path, monkeypatch):
    monkeypatch.setattr("saves.disk.folders.documents", lambda: tmp_path)
    first = poems.Poem("../桂", 2, ["名月や", "逃げる背中を", "よく照らす"])
    poems.write("a", poems.Page("King X", 1, "月", [first, poems.Poem("../桂", 2, ["Oh"])]), [])
    driver = launch()
    driver.click("past_games")
    driver.click("shinsengumi:statistics")
    driver.click("poem_book")
    for spot in ("save:0", "save", "save:1", "save"):
        driver.click(spot)
    assert driver.says("Saved as")
    one, other = (Image.open(path).copy() for path in tmp_path.glob("*.png"))
    assert one.size == other.size == poem_picture.SIZE
    assert one.tobytes() != other.tobytes()


def test_the_book_turns_past_a_damaged_page(launch):
    driver = launch()
    driver.click("past_games")
    driver.click("shinsengumi:statistics")
    driver.click("poem_book")
    assert driver.says(Reason("shinsengumi/poems.book.empty"))
    driver.click("close")
    for theme in "abc":
        poems.write(theme, poems.Page("King X", 1, theme, []), [])
    poems.pages()[1].write_text("{")
    driver.click("poem_book")
    assert driver.says("“c”")
    driver.click("older")
    assert driver.says("“a”")
    assert driver.says("page 1 of 2")
    assert driver.app.notices
