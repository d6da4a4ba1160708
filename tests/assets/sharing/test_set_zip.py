"""What a shared zip gives away, and what it keeps."""

import io
import zipfile
from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageStat

from assets.cards import composer
from assets.cards.shinsengumi_face import shinsengumi_face
from assets.sharing import set_zip
from assets.wording.words import word
from game.reason import Reason
from game.shinsengumi.cards import card_file, editing
from game.shinsengumi.cards.model import Crop
from saves.card_sets import set_file
from saves.card_sets.set_file import Source
from tests.assets.packs.samples import encoded, picture, zipped


def photo():
    image, notes = Image.new("RGB", (1600, 800), "blue"), Image.Exif()
    image.paste("red", (0, 0, 800, 800))
    notes[0x8825] = {1: "N", 2: (35.0, 0.0, 0.0)}
    return encoded(image, "JPEG", exif=notes, comment=b"SECRET", xmp=b"SECRET")


def with_photo(crop):
    classic, kept = card_file.built_in(), set_file.keep_picture(photo(), "a", [])
    cards = editing.with_card(classic, replace(classic.cards[0], picture=kept, crop=crop))
    return replace(cards, back=kept, credit="お龍")


def test_only_what_shows_is_shared_and_no_metadata(tmp_path):
    cards = with_photo(Crop(200, 0, 50))
    guide = set_file.commented(word(Reason("shinsengumi/card_set.export.guide"), "ja"))
    set_zip.write(path := tmp_path / "a.zip", Source(cards, guide + "# mine\n", {}))
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert [line for line in files.pop("set.toml").decode().splitlines() if "#" in line] == [
        "# mine"
    ]
    for data in files.values():
        assert b"SECRET" not in data
        assert not Image.open(io.BytesIO(data)).getexif()
    assert Image.open(io.BytesIO(files["pictures/1.jpg"])).getchannel("B").getextrema()[1] < 20
    theirs = set_zip.read(path, []).cards
    assert (theirs.credit, bool(set_file.kept(theirs.back))) == ("お龍", True)


@pytest.mark.parametrize("crop", [Crop(), Crop(250, 45, 10), Crop(40, 50, 20)])
def test_a_shared_card_looks_the_same(tmp_path, crop):
    set_zip.write(path := tmp_path / "a.zip", Source(cards := with_photo(crop), "", {}))
    both = (cards, set_zip.read(path, []).cards)
    ours, theirs = (composer.compose(shinsengumi_face(one.cards[0], "en"), 315) for one in both)
    assert max(ImageStat.Stat(ImageChops.difference(ours, theirs)).mean) < 1


@pytest.mark.parametrize("names", [("guard.png", "Guard.png"), ("札1.png", "札１.png")])
def test_the_exact_name_wins(tmp_path, names):
    text = "".join(
        f'[[card]]\nid = "c{n}"\nkind = "hime"\nname = "x"\npicture = "{name}"\n'
        for n, name in enumerate(names)
    )
    (path := tmp_path / "a.zip").write_bytes(
        zipped({"set.toml": text, **{name: picture(name) for name in names}})
    )
    shown = [set_file.picture(card).read_bytes() for card in set_zip.read(path, []).cards.cards]
    assert shown == [picture(name) for name in names]
