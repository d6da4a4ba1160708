"""What is trimmed, turned or padded, how that is told, and that it can be undone."""

import io
from dataclasses import replace

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageDraw

from assets.cards.deck import BACK, load_deck
from assets.cards.whole_face import matted
from assets.packs import grid, keeping
from assets.packs.framing import AS_GUESSED, Framing
from assets.packs.picture import read_picture
from assets.printing import card_art
from assets.printing.options import Options
from assets.wording.words import word
from game.jobutsu.cards import DECK
from tests.assets.packs.samples import drawing, encoded, pairs, picture, read, scan, written
from tests.paths import SAMPLES

PDFS = SAMPLES / "pdfs"
RED, NAVY, WHITE = (200, 30, 30), (32, 48, 96), (255, 255, 255)


def bled(size, border):
    image = Image.new("RGB", size, RED)
    image.paste(NAVY, (border, border, size[0] - border, size[1] - border))
    return image


def near(pixel, colour):
    return max(abs(a - b) for a, b in zip(pixel, colour, strict=False)) < 30


def printed(pack, bleed=3):
    options = Options(load_deck("jobutsu"), "en", pack, only=(("in", 1),))
    return card_art.Painter(756).paint(card_art.fronts(options, bleed)[0][1])


@pytest.mark.parametrize(
    ("size", "dpi", "face"),
    [
        ((756, 1075), 300, (756, 1075)),  # B8, which is also a Japanese card with 2.5 mm
        ((780, 1075), 300, (780, 1075)),  # a sleeve's size
        ((800, 1100), None, (800, 1100)),
        ((825, 1125), None, (750, 1050)),
        ((825, 1125), 72, (750, 1050)),
        ((816, 1110), None, (744, 1038)),
        ((1650, 2250), None, (1500, 2100)),
        ((896, 1268), 350, (813, 1185)),
        ((200, 150), None, (200, 150)),
        ((150, 150), None, (150, 150)),
        ((1050, 750), None, (750, 1050)),
    ],
)
def test_only_strong_evidence_trims_or_turns(size, dpi, face):
    data = encoded(bled(size, 9), **{"dpi": (dpi, dpi)} if dpi else {})
    given = read_picture("in.png", data)
    assert given.as_face().size == pytest.approx(face, abs=2)
    assert bool(list(AS_GUESSED.report([given.guess]))) == (size != face)
    assert given.as_face(Framing(trim=0, stands=False)).data == data or size == (1650, 2250)


def test_a_pack_keeps_its_originals_and_a_trim_is_undone(tmp_path):
    given = encoded(bled((825, 1125), 37))
    made = read(written(tmp_path / "in.png", given))
    assert [word(one, "en") for one in made.framed()] == ["3 mm of bleed is trimmed from 1 image."]
    made.framing = Framing(trim=5, turns=2)
    again = keeping.reopened(made.deck, keeping.accept(made, []))
    assert again.framing == made.framing
    again.framing = Framing(trim=0)
    pack = keeping.accept(again, [])
    assert pack.image("in").read_bytes() == given
    assert len(list(pack.folder.glob("*.png"))) == 1


def test_a_real_bleed_is_printed_and_bare_paper_is_not(tmp_path):
    made = read(written(tmp_path / "a/in.png", encoded(bled((825, 1125), 37))))
    card = printed(keeping.accept(made, []))
    assert all(near(card.getpixel(at), RED) for at in ((2, 2), (30, 500), (825, 1125)))
    assert near(card.getpixel((41, 500)), NAVY)
    scanned = Image.new("RGB", (828, 1128), WHITE)
    scanned.paste(NAVY, (36, 36, 792, 1092))
    card = printed(
        keeping.accept(
            read(written(tmp_path / "b/in.png", encoded(scanned, dpi=(304.8, 304.8)))), []
        )
    )
    assert near(card.getpixel((10, 500)), NAVY)


@pytest.mark.parametrize("turns", range(4))
def test_a_pdf_is_cut_where_it_says(turns):
    pdf, data = pdfium.PdfDocument(PDFS / "trim-box.pdf"), io.BytesIO()
    page = pdf[0]
    left, bottom, right, top = page.get_mediabox()
    page.set_mediabox(left - 40, bottom - 10, right, top)
    page.set_rotation(90 * turns)
    pdf.save(data)
    given = read_picture("en.pdf", data.getvalue())
    face = given.as_face().image()
    assert face.size == pytest.approx((756, 1056), abs=3)
    assert all(near(face.getpixel(at), NAVY) for at in ((3, 3), (750, 1050)))
    assert near(given.image().getpixel((2, 2)), RED)


def test_a_filled_form_shows_its_fields():
    page = read_picture("in.pdf", (PDFS / "form.pdf").read_bytes()).image()
    assert page.crop((80, 350, 680, 600)).convert("L").getextrema()[0] < 60


def test_a_hairline_is_never_drawn_out(tmp_path):
    lined = Image.new("RGB", (745, 1040), NAVY)
    lined.paste(WHITE, (0, 0, 1, 1040))
    card = printed(keeping.accept(read(written(tmp_path / "in.png", encoded(lined))), []))
    assert all(near(card.getpixel((x, 500)), NAVY) for x in range(34))
    outlined = Image.new("RGB", (150, 150), WHITE)
    ImageDraw.Draw(outlined).rectangle((0, 0, 149, 149), outline="black")
    small = read(written(tmp_path / "small/in.png", encoded(outlined)))
    assert near(printed(keeping.accept(small, [])).getpixel((10, 564)), WHITE)
    assert matted(outlined, 756).getpixel((378, 40)) == WHITE
    assert matted(bled((150, 150), 8), 756).getpixel((378, 40)) == RED
    assert matted(drawing(1, (150, 150)), 756).getpixel((378, 40)) == WHITE


def test_a_full_picture_beats_its_thumbnail(tmp_path):
    files = {"a/in_1.png": picture(1, size=(30, 42)), "z/in_1.png": picture(1, size=(150, 210))}
    made = read(written(tmp_path / "cards", files))
    assert (pairs(made), made.spare) == ({"in": ["z/in_1.png"]}, [])
    assert "a/in_1.png" in word(made.skipped[0], "en")


def test_a_back_numbered_0_comes_first_and_a_wrong_order_is_shifted(tmp_path):
    made = read(written(tmp_path / "a", {f"{n:02}.png": picture(n) for n in range(31)}))
    made.pair_in_order()
    assert (pairs(made)[BACK], pairs(made)[DECK[0]][0]) == (["00.png"], "01.png")
    right = made.arrangement()
    made.shift(1)
    assert pairs(made)[DECK[0]][0] == "00.png"
    made.shift(-1)
    assert made.arrangement() == right


def test_a_pdfs_millimetres_find_its_cards_and_their_bleed():
    for name, rows, columns, bleed in (("sheet-4x2", 2, 4, 0), ("sheet-bleed", 2, 3, 3)):
        sheet = read_picture(name, (PDFS / f"{name}.pdf").read_bytes())
        found = grid.suggest(sheet.image())
        assert (found.rows, found.columns, found.turns, found.tilt) == (rows, columns, 0, 0)
        assert found.gap == 0
        for piece in grid.cut(sheet, found):
            assert piece.guess.bleed_mm == pytest.approx(bleed, abs=0.3)


def test_a_sheet_of_line_drawings_is_found_without_its_millimetres():
    image = read_picture("a", (PDFS / "sheet-4x2.pdf").read_bytes()).image()
    image.info = {}
    assert replace(grid.suggest(image), frame=(0, 0, 1, 1), gap=0) == grid.Grid(2, 4)


def test_a_crooked_scan_is_straightened():
    sheet = Image.open(io.BytesIO(scan(range(9), 3, margin=60))).resize((996, 1296))
    found = grid.suggest(sheet.rotate(1.5, Image.Resampling.BICUBIC, fillcolor=WHITE))
    assert (found.rows, found.columns) == (3, 3)
    assert found.tilt == pytest.approx(-1.5, abs=0.15)
