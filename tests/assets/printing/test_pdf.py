"""The PDFs are judged as a viewer sees them: parsed and rasterised by PDFium."""

from itertools import product

import numpy as np
import pypdfium2 as pdfium
import pytest

from assets.cards.deck import load_deck
from assets.printing import booklet
from assets.printing.options import PAPERS, Options
from assets.printing.pdf import write_pdfs
from assets.printing.preview import Previewer
from game import GAMES
from game.reason import LANGUAGES, FudayaError
from tests.assets.packs.samples import written
from tests.assets.printing.measuring import DOTS, MM, blocks, images, raster, size, words

JOBUTSU = load_deck("jobutsu")
CARD = pytest.approx((63, 88), abs=0.2)


@pytest.mark.parametrize(("game", "counts"), [("jobutsu", [9, 9, 9, 3]), ("shinsengumi", [9] * 4)])
def test_a_deck_is_nine_sharp_cards_a_page_with_each_face_stored_once(tmp_path, game, counts):
    deck, path = load_deck(game), tmp_path / "deck.pdf"
    write_pdfs(Options(deck, "ja"), path)
    document, data = pdfium.PdfDocument(path), path.read_bytes()
    assert [len(images(page)) for page in document] == counts
    for page in document:
        assert [side / MM for side in page.get_size()] == pytest.approx([210, 297], abs=0.01)
        for image in images(page):
            assert size(image) == CARD
            assert image.get_px_size()[0] / 63 * 25.4 >= 300
    assert data.count(b"/Subtype /Image") == len(deck.cards)
    assert b"/PrintScaling /None" in data
    assert len(data) < 10_000_000


@pytest.mark.parametrize(
    ("paper", "bleed", "room"),
    [("a4", None, 9), ("letter", None, 9), ("a4", 3, 8), ("letter", 3, 6)],
)
def test_cards_measure_true_and_their_marks_and_ruler_too(printed, targets, paper, bleed, room):
    document = printed(pack=targets, paper=paper, bleed=bleed)
    assert sum(len(images(page)) for page in document) == 30
    page = document[0]
    cards = blocks(raster(page)) + np.array([-2, -2, 2, 2])
    assert [tuple(card[2:] - card[:2]) for card in cards] == [CARD] * room

    lines = list(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_PATH]))
    assert sum(max(size(line)) == pytest.approx(50, abs=0.35) for line in lines) == 1
    bounds = np.array([line.get_bounds() for line in lines if max(size(line)) < 5]) / MM
    centres = (bounds[:, :2] + bounds[:, 2:]) / 2 * (1, -1) + (0, page.get_height() / MM)
    for left, top, right, bottom in cards:
        for corner in product((left, right), (top, bottom)):
            assert np.abs(centres - corner).max(axis=1).min() < 0.2


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
@pytest.mark.parametrize(("paper", "bleed"), [("a4", None), ("letter", 1), ("a4", 3)])
def test_backs_meet_their_fronts_on_the_part_filled_last_sheet(
    printed, targets, backs, paper, bleed
):
    document = printed(pack=targets, backs=backs, paper=paper, bleed=bleed)
    front, back = (raster(document[len(document) - n]) for n in (2, 1))
    # Turning a sheet about an edge reverses the axis that lies across that edge.
    across = np.argmin(back.shape[:2]) if backs == "long-edge" else np.argmax(back.shape[:2])
    through = np.flip(back, across)
    assert 0 < len(blocks(front)) < len(images(document[0]))
    for channel in (0, 2):  # the cards' places, then which way up they are
        assert blocks(through, channel) == pytest.approx(blocks(front, channel), abs=0.2)


def test_the_offset_moves_only_the_backs_right_and_down(printed, targets):
    plain, moved = (
        printed(pack=targets, backs="long-edge", back_offset=o) for o in ((0, 0), (2, -1))
    )
    for page, shift in ((0, (0, 0)), (1, (2, -1))):
        expected = blocks(raster(plain[page])) + shift * 2
        assert blocks(raster(moved[page])) == pytest.approx(expected, abs=0.2)


def test_each_players_deck_has_its_own_crest(printed):
    document = printed(load_deck("shinsengumi"), players=2, ink_saver=True)
    assert [len(images(page)) for page in document] == [9] * 8
    first, second = (np.asarray(images(document[n])[0].get_bitmap().to_pil()) for n in (0, 4))
    rows, columns, _ = np.nonzero(np.abs(first.astype(int) - second) > 40)
    assert len(rows) > 1000
    assert max(rows.max(), 756 - columns.min()) < 150
    assert (first > 240).mean() > 0.9


@pytest.mark.parametrize(("game", "language", "paper"), list(product(GAMES, LANGUAGES, PAPERS)))
def test_the_rules_are_legible_and_on_the_paper(game, language, paper):
    pages = booklet.pages(Options(load_deck(game), language, paper=paper, rules=True))
    assert len(pages) == (6 if game == "jobutsu" else 5)
    for page in pages[4:]:
        assert min(mark.size for mark in page.marks if hasattr(mark, "text")) >= 2.7
        drawn = Previewer().draw(page, (round(page.size[0]), 999))
        left, top, right, bottom = drawn.convert("L").point(lambda v: 255 * (v < 245)).getbbox()
        assert min(left, top, drawn.width - right, drawn.height - bottom) >= 6


def test_the_rules_and_the_mat_have_sheets_of_their_own(printed):
    document = printed(language="ja", rules=True, backs="long-edge", ink_saver=True)
    rules, behind, mat = (words(document[n]) for n in (8, 9, 10))
    assert "成仏くんの遊び方" in rules
    assert behind == ""
    assert all(area in mat for area in ("山札", "使用済み", "捨て札", "彼岸", "超彼岸"))


def test_the_test_page_lies_as_the_cards_do_and_rings_the_offset(printed):
    front, back = printed(calibrate=True, bleed=3, back_offset=(4, -3))
    assert front.get_width() > front.get_height()
    assert not images(front)
    middle = raster(back)[950:1150, 1385:1585].astype(int)
    rows, columns = np.nonzero(middle[..., 0] - middle[..., 1] > 50)
    centre = ((1385.5 + columns.mean()) / DOTS, (950.5 + rows.mean()) / DOTS)
    assert centre == pytest.approx((297 / 2 + 4, 210 / 2 - 3), abs=1 / DOTS)


def test_the_preview_shows_what_the_pdf_holds(printed, targets):
    options = {"pack": targets, "backs": "short-edge", "bleed": 1}
    pages = booklet.pages(Options(JOBUTSU, "en", **options))
    for page, real in list(zip(pages, printed(**options), strict=True))[-2:]:
        shown = Previewer().draw(page, (420, 594))
        truth = real.render(4 / MM).to_pil().convert("RGB").resize(shown.size)
        assert np.abs(np.asarray(shown, int) - np.asarray(truth)).mean() < 2


def test_a_stopped_job_leaves_the_old_file(tmp_path):
    def stop(*_):
        raise KeyboardInterrupt

    path = written(tmp_path / "out/old.pdf", b"old")
    with pytest.raises(KeyboardInterrupt):
        write_pdfs(Options(JOBUTSU, "en"), path, stop)
    with pytest.raises(FudayaError):
        write_pdfs(Options(JOBUTSU, "en"), path.parent)
    assert [file.read_bytes() for file in path.parent.iterdir()] == [b"old"]
