from pathlib import Path

import platformdirs
import pytest

from saves.disk import file_names, named_places
from scenes.ui.widgets.file_list import FileList
from scenes.ui.widgets.save_list import SaveList
from tests.assets.packs.samples import written


@pytest.fixture
def user(tmp_path, monkeypatch):
    """A home with the usual folders."""
    for name in ("desktop", "downloads", "documents", "pictures"):
        (folder := tmp_path / "user" / name).mkdir(parents=True)
        monkeypatch.setattr(platformdirs, f"user_{name}_path", lambda folder=folder: folder)
    return tmp_path / "user"


def show(launch, kind, *arguments, language="en"):
    driver, chosen = launch(language=language), []
    driver.app.push(kind(driver.app, "Choose", *arguments, chosen.append))
    driver.settle()
    return driver, chosen


def rename(driver, name):
    driver.click("file_name")
    driver.press("ctrl+a")
    driver.type(name)


@pytest.mark.parametrize("place", ["desktop", "downloads", "documents", "pictures", "drive:1"])
def test_each_usual_place_and_each_drive_is_one_click_away(launch, user, monkeypatch, place):
    monkeypatch.setattr(named_places, "drives", lambda: [user, user / "D"])
    folder = written(user / place.replace("drive:1", "D"), {"a.PNG": b"", "b.txt": b"", ".c": {}})
    driver, chosen = show(launch, FileList, [".png"])
    driver.click(place)
    assert driver.spots("file:") == ["file:a.PNG"]
    driver.click("file:a.PNG")
    assert chosen == [folder / "a.PNG"]


def test_a_place_that_does_not_exist_is_not_offered(user):
    (user / "pictures").rmdir()
    assert list(named_places.usual()) == ["desktop", "downloads", "documents", "home"]
    assert named_places.usual()["home"] == Path.home()


@pytest.mark.parametrize("pause", [0.05, 0.2, 0.3])
def test_a_double_click_on_a_folder_only_opens_it(launch, user, pause):
    written(user / "downloads", {"deck": {"back.png": b"", "en.png": b""}})
    driver, chosen = show(launch, FileList, [".png"])
    position = driver.hover("file:deck")
    for _ in range(2):
        driver.button(True, position)
        driver.button(False, position)
        driver.send(seconds=pause)
    assert (chosen, driver.spots("file:")) == ([], ["file:back.png", "file:en.png"])
    driver.send(seconds=1)
    driver.click("file:back.png")
    assert chosen == [user / "downloads/deck/back.png"]


@pytest.mark.parametrize("language", ["ja", "en"])
def test_saving_suggests_a_name_that_is_free_in_each_folder(launch, user, language):
    written(user / "documents/a_b.json", b"mine")
    driver, chosen = show(launch, SaveList, "a/b.json", language=language)
    assert driver.says("a_b-2.json")
    assert not driver.ui.cramped
    driver.click("desktop")
    driver.click("save")
    assert chosen == [user / "desktop/a_b.json"]
    assert not isinstance(driver.scene, SaveList)


def test_saving_asks_before_it_replaces_a_file(launch, user):
    old = written(user / "documents/棋譜.json", b"mine")
    driver, chosen = show(launch, SaveList, "game.json")
    driver.click("file:棋譜.json")
    driver.click("save")
    driver.press("return")
    assert (chosen, type(driver.scene)) == ([], SaveList)
    driver.click("save")
    driver.click("confirm")
    assert chosen == [old]


def test_a_typed_name_stays_and_gets_its_suffix(launch, user):
    driver, chosen = show(launch, SaveList, "game.json")
    for bad in (" ", "../up", "a:b", "NUL", ".hidden", "鬱" * 90):
        rename(driver, bad)
        driver.press("return")
        assert driver.spot("save").why
    rename(driver, "鴨川 v1.2")
    driver.click("pictures")
    driver.click("save")
    assert chosen == [user / "pictures/鴨川 v1.2.json"]


@pytest.mark.parametrize(
    ("words", "name"),
    [("辞世: 1/2?", "辞世_ 1_2_"), ("con.x", "_con.x"), ("..", ""), ("a\0\ud800. ", "a__")],
)
def test_any_words_can_name_a_file(words, name):
    assert file_names.file_name(words) == name
