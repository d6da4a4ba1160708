"""Nothing that is shipped or kept for speed may outlive the art that it was made from."""

import shutil

import pytest
from PIL import Image

from assets.art_files import baked
from assets.cards import composer, pixel_cache, pixels, small_copies
from assets.cards.face import jobutsu_face
from assets.cards.small_copies import BAKED, SMALL, quickest
from assets.lettering import fitting
from saves.disk.files import MB
from tools.bake_art import write_small_copies


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(pixels, "folder", lambda: tmp_path / "pixels")
    return tmp_path / "pixels"


def test_the_small_copies_are_those_of_the_baked_pictures():
    """If this fails, run tools/bake_art.py."""
    assert {quickest(path, 1) for path in BAKED.rglob("*.webp")} == set(SMALL.rglob("*.*"))


def test_a_rebaked_picture_is_not_served_by_its_old_small_copy(tmp_path, monkeypatch):
    monkeypatch.setattr(small_copies, "BAKED", tmp_path / "baked")
    monkeypatch.setattr(small_copies, "SMALL", small := tmp_path / "small")
    picture = tmp_path / "baked/jobutsu/pictures/in.webp"
    picture.parent.mkdir(parents=True)
    for colour in ((255, 0, 0), (0, 0, 255)):
        Image.new("RGB", (945, 990), colour).save(picture)
        assert quickest(picture, 320) == picture
        write_small_copies(tmp_path / "baked", small)
        assert list(small.rglob("*.*")) == [quickest(picture, 320)]
        with Image.open(quickest(picture, 320)) as copy:
            assert copy.getpixel((9, 9)) == pytest.approx(colour, abs=4)
    assert quickest(picture, 321) == picture


def test_a_rebaked_frame_is_not_served_from_the_old_cards(tmp_path, monkeypatch):
    frame = tmp_path / "frame.webp"
    shutil.copy(baked("jobutsu/frames/action"), frame)
    monkeypatch.setitem(composer.layout()["jobutsu"]["action"], "frame", str(frame))
    face = jobutsu_face("in", "en")
    pixels.card(face, 160, False)
    assert pixels.has_card(face, 160, False)
    Image.new("RGB", (945, 1320), "blue").save(frame, lossless=True)
    assert not pixels.has_card(face, 160, False)
    made = pixels.card(face, 160, False)
    assert Image.frombytes("RGBA", made.size, made.bgra, "raw", "BGRA").getpixel((90, 80)) == (
        0,
        0,
        255,
        255,
    )


def test_a_damaged_card_is_made_again(folder):
    face = jobutsu_face("en", "ja")
    whole = pixels.card(face, 160, True)
    (path,) = folder.iterdir()
    for damaged in (b"", path.read_bytes()[:-1], bytes(path.stat().st_size)):
        path.write_bytes(damaged)
        assert pixels.card(face, 160, True) == whole


def test_the_folder_stays_within_its_limit(folder):
    cache = pixel_cache.Cache(40 * MB)
    for number in range(14):
        cache.write(folder / str(number), bytes(5 * MB))
        assert sum(path.stat().st_size for path in folder.iterdir()) <= 40 * MB
    assert cache.has(folder / "13")


@pytest.mark.parametrize("font", ["brush", "bold", "black"])
def test_a_line_is_as_wide_as_its_characters(font):
    line = "AVA To, fi 1 「山田」、の。"
    apart = sum(fitting.text_width(character, font, 40) for character in line)
    assert fitting.text_width(line, font, 40) == pytest.approx(apart)
