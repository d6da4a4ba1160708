"""What an imported file becomes on the table."""

import pytest
from PIL import Image, ImageDraw

from assets.cards.deck import load_deck
from assets.cards.whole_face import read_face
from assets.packs import keeping, store
from assets.wording.words import word
from assets.zips import limits
from game.reason import FudayaError
from tests.assets.packs.samples import encoded, pairs, picture, read, rimmed, written, zipped
from tests.saves.disk.test_pictures import claiming, pdf
from tools import cli

RED, BLACK, WHITE = (255, 0, 0), (0, 0, 0), (255, 255, 255)


@pytest.fixture
def stored(tmp_path):
    def store_face(image, *words, **options):
        path = written(tmp_path / "in.png", encoded(image, **options))
        assert cli.main(["import-art", "jobutsu", str(path), *words]) == 0
        return read_face(store.active_pack("jobutsu").image("in"))

    return store_face


def bled(card=(63, 88), bleed=3):
    """Return a red card in a black bleed, at six pixels to the millimetre."""
    across, down, by = (round(6 * length) for length in (*card, bleed))
    image = Image.new("RGB", (across + 2 * by, down + 2 * by))
    image.paste(RED, (by, by, by + across, by + down))
    return image


@pytest.mark.parametrize(("card", "bleed"), [((63, 88), 3), ((63, 88), 2), ((59, 86), 3)])
def test_a_bleed_that_the_resolution_shows_is_trimmed(stored, card, bleed):
    face = stored(bled(card, bleed), dpi=(152.4, 152.4))
    assert face.getcolors() == [(36 * card[0] * card[1], RED)]


@pytest.mark.parametrize("dpi", [72, 96, 140, 300])
def test_a_card_that_is_merely_larger_is_not_trimmed(stored, dpi):
    assert stored(rimmed((378, 528)), dpi=(dpi, dpi)).size == (378, 528)


def test_a_whole_pack_is_trimmed_and_turned_on_request(stored):
    assert stored(bled(), "--trim", "3mm").getcolors() == [(378 * 528, RED)]
    assert stored(rimmed(), "--turn", "180") == rimmed().rotate(180)


def test_a_card_on_its_side_is_turned_once_to_fill_the_card(stored):
    lying = rimmed().rotate(-90, expand=True)
    assert stored(lying) == rimmed()
    assert stored(lying, "--turn", "90") == lying
    again = keeping.accept(keeping.reopened(load_deck("jobutsu"), store.active_pack("jobutsu")), [])
    assert read_face(again.image("in")) == lying


def test_the_rim_fills_round_corners_and_paper_fills_a_hole(stored):
    card, shape = rimmed(), Image.new("L", (126, 176))
    ImageDraw.Draw(shape).rounded_rectangle((0, 0, 125, 175), 8, 255)
    shape.paste(0, (50, 70, 70, 90))
    card.putalpha(shape)
    face = stored(card)
    assert [face.getpixel(at) for at in ((0, 0), (125, 175), (60, 80))] == [BLACK, BLACK, WHITE]


def test_tiff_avif_and_the_pages_of_a_pdf_import(tmp_path):
    files = {"in.tif": picture(1, "TIFF"), "en.avif": picture(2, "AVIF"), "satori.pdf": pdf(1)}
    made = read(written(tmp_path / "a", files | {"scan.pdf": pdf(2)}))
    assert [spare.name for spare in made.spare] == ["scan-1.png", "scan-2.png"]
    pack = keeping.accept(made, [])
    sizes = [read_face(pack.image(card)).size for card in ("in", "en", "satori")]
    assert sizes == [(63, 88), (63, 88), (757, 1056)]


def test_a_long_manual_beside_the_cards_does_not_stop_their_import(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PICTURES", 3)
    made = read(written(tmp_path / "a.zip", zipped({"in.png": picture(1), "manual.pdf": pdf(3)})))
    assert (list(made.paired), [why.key for why in made.skipped]) == (
        ["in"],
        ["workshop/packs.no_room"],
    )


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("cards.zip", zipped({"in.png": picture(1)}), "'cards.zip' is a zip"),
        ("cards.7z", b"7z\xbc\xaf'\x1c", "Unpack it yourself"),
        ("in.png", claiming(1, 50_000_000), "30,000 pixels a side"),
    ],
    ids=["zip", "7z", "strip"],
)
def test_a_folder_without_usable_images_is_told_what_it_holds(tmp_path, name, data, said):
    with pytest.raises(FudayaError) as caught:
        read(written(tmp_path / "a", {name: data}))
    assert said in word(caught.value.reason, "en")


@pytest.mark.parametrize(
    ("names", "paired"),
    [
        ([f"card_{n:02}_en" for n in range(1, 13)], {}),
        (["card_1_en", "card_1_ja"], {}),
        (["04_in", "05_en"], {"in": ["04_in.png"], "en": ["05_en.png"]}),
        (["in_en", "en_en"], {"in": ["in_en.png"], "en": ["en_en.png"]}),
    ],
)
def test_en_for_english_is_not_taken_for_bond(tmp_path, names, paired):
    assert pairs(read(written(tmp_path / "a", {f"{n}.png": picture(n) for n in names}))) == paired


@pytest.mark.parametrize("encoding", ["cp932", "euc_jp", "gbk", "cp949", "cp950"])
def test_a_zip_of_one_short_card_name_is_read_in_any_encoding(tmp_path, encoding):
    source = written(tmp_path / "a.zip", zipped({"因.png": picture(1)}, encoding))
    assert pairs(read(source)) == {"in": ["因.png"]}


def test_names_of_no_card_are_read_by_the_whole_zips_encoding(tmp_path):
    names = ["侍.png", "表紙の絵.png", "あそびかた.png"]
    source = written(tmp_path / "a.zip", zipped({n: picture(n) for n in names}, "cp932"))
    assert {spare.name for spare in read(source).spare} == set(names)


def test_an_unknown_game_has_no_deck():
    with pytest.raises(FudayaError):
        load_deck("poker")
