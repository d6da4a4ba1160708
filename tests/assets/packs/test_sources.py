import struct
import unicodedata
import zipfile
import zlib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from assets.cards.deck import BACK
from assets.cards.whole_face import matted, read_face, rounded
from assets.packs import keeping, store
from assets.packs.picture import read_picture
from assets.packs.sources import gather_zip
from assets.wording.words import word
from assets.zips import limits
from game.jobutsu.cards import CARDS
from game.reason import LANGUAGES, FudayaError
from tests.assets.packs.samples import encoded, pairs, picture, read, whole_deck, written, zipped

METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA)
FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "AVIF")


def refusal(*paths):
    with pytest.raises(FudayaError) as caught:
        read(*paths)
    for language in LANGUAGES:
        assert paths[0].name in word(caught.value.reason, language)
    return caught.value.reason.key


def png_claiming(width, height):
    data = bytearray(picture(0))
    data[16:24] = struct.pack(">II", width, height)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    return bytes(data)


@pytest.mark.parametrize("encoding", [None, "cp932", "utf-8", "euc_jp"])
def test_zip_names_are_read_in_any_encoding(tmp_path, encoding):
    files = {f"表/{name}": data for name, data in whole_deck().items()}
    made = read(written(tmp_path / "cards.zip", zipped(files, encoding)))
    assert pairs(made) == {card.id: [f"表/{card.name.ja}.png"] for card in CARDS.values()}


def test_a_zip_from_a_mac(tmp_path):
    decomposed = unicodedata.normalize("NFD", "気づき.png")
    files = {decomposed: picture(1), f"__MACOSX/._{decomposed}": b"\0\5", "cubé.png": picture(2)}
    made = read(written(tmp_path / "mac.zip", zipped(files | {".DS_Store": b"\0"}, "utf-8")))
    assert pairs(made) == {"kizuki": ["気づき.png"]}
    assert [spare.name for spare in made.spare] == ["cubé.png"]
    assert [why.values["name"] for why in made.skipped] == ["__MACOSX/._気づき.png", ".DS_Store"]


def test_a_western_name_is_not_mistaken_for_japanese(tmp_path):
    made = read(written(tmp_path / "a.zip", zipped({"cubé.png": picture(1)}, "cp437")))
    assert made.spare[0].name == "cubé.png"


def test_names_garbled_by_an_unzipping_tool_are_repaired(tmp_path):
    garbled = "食欲.png".encode("cp932").decode("cp437")
    assert pairs(read(written(tmp_path / "a", {garbled: picture(1)}))) == {
        "shokuyoku": ["食欲.png"]
    }


@pytest.mark.parametrize("method", METHODS)
def test_every_compression_method(tmp_path, method):
    made = read(written(tmp_path / "a.zip", zipped({"in.png": picture(1)}, method=method)))
    assert made.paired["in"][0].data == picture(1)


def test_zips_folders_and_loose_images_mix_in_any_format(tmp_path):
    made = read(
        written(tmp_path / "a.ZIP", zipped({"x\\因.JPG": picture(1, "JPEG"), "read.txt": b"hi"})),
        written(tmp_path / "b", {"deep/er/en.gif": picture(2, "GIF"), "ura": picture(3, "BMP")}),
        written(tmp_path / "satori.png", picture(4, "WEBP")),
        written(tmp_path / "zaiyoku.png", picture(5)[:-40]),
    )
    assert set(made.paired) == {"in", "en", BACK, "satori"}
    assert [why.key for why in made.skipped] == [
        "workshop/packs.stray",
        "workshop/packs.broken_image",
    ]


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGBA", "I;16", "CMYK"])
def test_every_colour_mode_keeps_its_tone(mode):
    grey = Image.new("L", (20, 28), 255 if mode == "1" else 128)
    image = Image.new(mode, grey.size, 128 * 257) if mode == "I;16" else grey.convert(mode)
    shown = read_picture("a", encoded(image, "JPEG" if mode == "CMYK" else "PNG")).image()
    assert shown.getpixel((9, 9)) == pytest.approx((grey.getpixel((0, 0)),) * 3, abs=2)


def test_a_phone_photograph_is_turned_upright():
    exif = Image.Exif()
    exif[0x0112] = 6
    assert read_picture("a", encoded(Image.new("RGB", (88, 63)), "JPEG", exif=exif)).size == (
        63,
        88,
    )


def test_a_face_keeps_its_proportions(tmp_path):
    square = Image.new("RGB", (100, 100), "white")
    square.paste("red", (25, 25, 75, 75))
    face = rounded(matted(read_face(written(tmp_path / "a.png", encoded(square))), 252))
    left, top, right, bottom = face.getchannel("G").point(lambda v: 255 * (v < 128)).getbbox()
    assert face.size == (252, 352)
    assert right - left == bottom - top == 126


def test_no_member_is_written_where_its_name_says(tmp_path, home):
    files = {"../../in.png": picture(1), f"{tmp_path}/en.png": picture(2)}
    source = written(tmp_path / "a.zip", zipped(files))
    pack = keeping.accept(read(source), [])
    outside = {p for p in tmp_path.rglob("*") if p.is_file() and p.parent != pack.folder}
    assert outside - {home / "locks/packs.lock"} == {source, home / "packs/jobutsu/active.json"}
    assert set(pack.manifest.cards) == {"in", "en"}


def locked():
    data = bytearray(zipped({"in.png": picture(1)}))
    data[data.index(b"PK\1\2") + 8] |= 1
    return bytes(data)


@pytest.mark.parametrize(
    ("name", "make", "key"),
    [
        ("empty.zip", bytes, "workshop/packs.broken_zip"),
        ("half.zip", lambda: zipped(whole_deck())[:900], "workshop/packs.broken_zip"),
        ("page.zip", lambda: b"<html>Not found</html>", "workshop/packs.broken_zip"),
        ("locked.zip", locked, "workshop/packs.encrypted"),
        ("words.zip", lambda: zipped({"a.txt": b"hi"}), "workshop/packs.no_pictures"),
        ("words.txt", lambda: b"hi", "workshop/packs.no_pictures"),
        ("in.png", lambda: picture(1)[:99], "workshop/packs.broken_image"),
        ("in.png", lambda: png_claiming(8000, 8000), "workshop/packs.too_many_pixels"),
        ("in.png", lambda: png_claiming(90000, 90000), "workshop/packs.too_many_pixels"),
        (
            "a.zip",
            lambda: zipped({f"{n}.txt": b"" for n in range(2001)}),
            "workshop/packs.too_many_files",
        ),
        (
            "a.zip",
            lambda: zipped(dict.fromkeys(map("{}.png".format, range(301)), picture(1))),
            "workshop/packs.too_many_pictures",
        ),
        (
            "a.zip",
            lambda: zipped({f"{n}.png": png_claiming(7000, 7000) for n in range(13)}),
            "workshop/packs.too_much_area",
        ),
    ],
)
def test_bad_files_are_refused_by_name_and_earlier_packs_stay(tmp_path, name, make, key):
    earlier = keeping.accept(read(written(tmp_path / "good", whole_deck())), [])
    assert refusal(written(tmp_path / name, make())) == key
    assert store.packs("jobutsu") == [earlier] == [store.active_pack("jobutsu")]


def test_a_missing_file(tmp_path):
    assert refusal(tmp_path / "none.zip") == "common/files.missing"


def test_limits_on_bytes_count_what_a_zip_unpacks_to(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "IMAGE_BYTES", 20_000)
    monkeypatch.setattr(limits, "ARCHIVE_BYTES", 50_000)
    one = zipped({"in.png": picture(1), "en.png": bytes(20_001)})
    assert [why.key for why in read(written(tmp_path / "a.zip", one)).skipped] == [
        "common/files.too_big"
    ]
    many = zipped({f"{n}.png": bytes(20_000) for n in range(3)})
    assert refusal(written(tmp_path / "b.zip", many)) == "workshop/packs.too_many_bytes"
    assert refusal(written(tmp_path / "c.zip", bytes(50_001))) == "common/files.too_big"


@pytest.mark.parametrize("method", METHODS[1:])
def test_a_member_that_understates_its_size_is_damage(tmp_path, method):
    data = bytearray(zipped({"in.png": bytes(100_000)}, method=method))
    struct.pack_into("<I", data, data.index(b"PK\1\2") + 24, 10)
    assert refusal(written(tmp_path / "a.zip", bytes(data))) == "workshop/packs.broken_zip"


@st.composite
def damaged(draw, originals):
    data = bytearray(draw(st.sampled_from(originals)))
    for _ in range(draw(st.integers(1, 4))):
        # Headers lie at the two ends.
        place = draw(st.integers(-120, 120) | st.integers(0, len(data) - 1)) % len(data)
        data[place : place + draw(st.integers(0, 2))] = draw(st.binary(min_size=1, max_size=2))
    return bytes(data)


def explained(read_it):
    try:
        return read_it()
    except FudayaError as error:
        assert (
            "sample" in word(error.reason, "ja") or error.reason.key != "workshop/packs.broken_zip"
        )
        return None


@settings(max_examples=300, suppress_health_check=list(HealthCheck))
@given(damaged([zipped({"表/因.png": picture(1)}, e, m) for m in METHODS for e in (None, "cp932")]))
def test_a_damaged_zip_is_refused_or_gives_the_true_image(data):
    if haul := explained(lambda: gather_zip("sample.zip", data, lambda _: False)):
        assert [found.data for found in haul.pictures] == [picture(1)]


@settings(max_examples=200, suppress_health_check=list(HealthCheck))
@given(damaged([picture(1, kind, (12, 16)) for kind in FORMATS]))
def test_a_damaged_image_is_refused_or_can_be_shown(data):
    if found := explained(lambda: read_picture("sample.png", data)):
        assert found.image().size == found.size
