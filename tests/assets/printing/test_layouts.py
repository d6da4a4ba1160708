"""Other sizes, cut lines, fold-overs, separate backs, chosen cards and crests."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pypdfium2 as pdfium
import pytest
from PIL import Image

from assets.cards.deck import load_deck
from assets.packs import keeping
from assets.printing import booklet, card_art, checks, rules_text
from assets.printing.card_art import Painter
from assets.printing.options import PAPERS, SIZES, Options, card_size, with_societies
from assets.printing.page import Card, Line, Words
from assets.printing.pdf import write_pdfs
from assets.printing.tabletop import write_square_pngs
from assets.wording.words import word
from game.reason import LANGUAGES, FudayaError
from game.shinsengumi.cards import societies
from game.shinsengumi.cards.model import Rulings
from saves.card_sets import set_file
from tests.assets.packs.samples import encoded, read, rimmed, written
from tests.assets.printing.measuring import MM, blocks, images, raster, size

JOBUTSU, CLASSIC = load_deck("jobutsu"), load_deck("shinsengumi")


@pytest.fixture
def pack_of(tmp_path):
    def make(image, *cards, game="jobutsu"):
        files = {f"{card}.png": encoded(image) for card in cards}
        return keeping.accept(read(written(tmp_path / "pack", files), game=game), [])

    return make


@pytest.fixture
def targets_of(pack_of):
    """Like `targets`, for Cause and the back at any size."""

    def make(card):
        image = Image.new("RGB", [round(10 * side) for side in card], "lime")
        image.paste("red", (20, 20, image.width - 20, image.height - 20))
        image.paste("blue", (60, 60, 160, 160))
        return pack_of(image, "in", "back")

    return make


def cards_on(pixels):
    return blocks(pixels) + np.array([-2, -2, 2, 2])


def lines_on(page):
    """Return each line's middle and extent, in millimetres from the top left corner."""
    paths = list(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_PATH]))
    bounds = np.array([path.get_bounds() for path in paths]) / MM
    middles = (bounds[:, :2] + bounds[:, 2:]) / 2 * (1, -1) + (0, page.get_height() / MM)
    return middles, bounds[:, 2:] - bounds[:, :2]


@pytest.mark.parametrize(
    ("card", "paper", "bleed", "room"),
    [
        (SIZES["japanese"], "a4", None, 9),
        (SIZES["poker"], "letter", None, 9),
        (SIZES["poker"], "a4", 3, 8),
        ((44, 67), "a4", None, 16),
        ((70, 120), "letter", 2, 4),
    ],
)
def test_other_sizes_measure_true_with_a_cut_line_on_every_edge(
    printed, targets_of, card, paper, bleed, room
):
    options = {"size": card, "paper": paper, "bleed": bleed, "cut_lines": True}
    page = printed(pack=targets_of(card), only=(("in", 20),), **options)[0]
    cards = cards_on(raster(page))
    assert [tuple(box[2:] - box[:2]) for box in cards] == [pytest.approx(card, abs=0.2)] * room
    middles, extents = lines_on(page)
    for axis in (0, 1):
        whole = extents[:, 1 - axis] >= page.get_size()[1 - axis] / MM
        for edge in cards[:, axis::2].ravel():
            assert np.abs(middles[whole, axis] - edge).min() < 0.2


@pytest.mark.parametrize(
    ("paper", "bleed", "room", "upright"),
    [
        ("a4", None, 4, True),
        ("letter", None, 4, False),
        ("a4", 3, 4, False),
        ("letter", 3, 3, False),
    ],
)
def test_folding_along_the_dashes_lays_each_back_behind_its_front(
    printed, targets_of, paper, bleed, room, upright
):
    options = {"backs": "fold", "paper": paper, "bleed": bleed, "back_offset": (3, 3)}
    (page,) = printed(pack=targets_of((63, 88)), only=(("in", room),), **options)
    pixels, axis = raster(page), int(upright)
    middles, extents = lines_on(page)
    dashes = middles[np.abs(extents[:, axis] - 3.25) < 0.3, 1 - axis]
    assert len(dashes) > 30
    assert dashes == pytest.approx(page.get_size()[1 - axis] / MM / 2, abs=0.05)
    half = range(pixels.shape[axis] // 2 - 5)  # short of the red dashes
    front, behind = pixels.take(half, axis), np.flip(pixels, axis).take(half, axis)
    assert len(blocks(front)) == room
    assert blocks(behind) == pytest.approx(blocks(front), abs=0.2)
    # The blue patches are in the top half of both, so the back is the same way up.
    assert blocks(behind, 2)[:, 1] == pytest.approx(blocks(front, 2)[:, 1], abs=0.2)


def test_separate_files_hold_the_same_pages_as_one(tmp_path, printed, targets):
    options = {"pack": targets, "backs": "short-edge", "only": (("in", 10),), "rules": True}
    files = write_pdfs(Options(JOBUTSU, "en", split=True, **options), tmp_path / "a.pdf")
    assert files == {tmp_path / "a-fronts.pdf": 4, tmp_path / "a-backs.pdf": 2}
    whole = printed(**options)
    for side, path in enumerate(files):
        assert b"/Duplex /Simplex" in path.read_bytes()
        assert (raster(pdfium.PdfDocument(path)[1]) == raster(whole[2 + side])).all()


def test_a_new_name_replaces_neither_file(tmp_path):
    written(tmp_path / "jobutsu-cards-backs.pdf", b"mine")
    path = booklet.free_path(tmp_path, Options(JOBUTSU, "en", split=True))
    assert path.name == "jobutsu-cards-2.pdf"


def test_fudayas_own_face_is_never_stretched_to_another_shape(printed):
    (page,) = printed(size=(59, 86), only=(("in", 1),))
    assert size(images(page)[0]) == pytest.approx((59, 86), abs=0.2)
    other, usual = (
        card_art.fronts(Options(JOBUTSU, "en", size=card))[0][1] for card in ((63, 100), (63, 88))
    )
    assert Painter(315).paint(other).crop((0, 30, 315, 470)) == Painter(315).paint(usual)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("backs", ["none", "fold"])
@pytest.mark.parametrize("card", [(25, 25), (44, 67), (63, 88), (89, 127)])
def test_the_ruler_and_caption_keep_clear_of_the_cards_and_of_each_other(paper, backs, card):
    page = booklet.pages(Options(JOBUTSU, "en", paper=paper, backs=backs, size=card))[0]
    first, second = (mark.at for mark in page.marks if isinstance(mark, Words))
    assert np.abs(np.subtract(first, second)).max() >= 59
    ruler = [m for m in page.marks if isinstance(m, Line) and np.ptp(m.points, axis=0).max() > 49]
    for x, y in (first, second, *ruler[0].points):
        assert 3.5 < x < page.size[0] - 3.5
        assert 3.5 < y < page.size[1] - 3.5
        boxes = (mark.box for mark in page.marks if isinstance(mark, Card))
        assert not any(box.x < x < box.right and box.y < y < box.bottom for box in boxes)


@pytest.mark.parametrize(
    "typed", ["59x86", "５９×８６ｍｍ", "86 * 59", "59,0mm X 86.0mm", "Japanese"]
)
def test_a_size_is_read_as_people_type_it(typed):
    assert card_size(typed) == (59, 86)


def test_a_card_too_large_for_its_layout_is_refused():
    with pytest.raises(FudayaError) as caught:
        booklet.pages(Options(JOBUTSU, "en", size=(150, 200), backs="fold"))
    assert "150 × 200 mm does not fit" in word(caught.value.reason, "en")


def test_chosen_cards_and_extra_copies():
    def counts(**options):
        return Counter(card for card, _ in card_art.fronts(Options(JOBUTSU, "en", **options)))

    assert counts(only=(("in", None), ("en", 1))) == {"in": JOBUTSU.copies("in"), "en": 1}
    assert counts(extra=(("en", 3),)) - counts() == {"en": 3}


def test_no_crest_covers_an_imported_face_unasked(pack_of):
    pack = pack_of(rimmed((630, 880)), "ronin", game="shinsengumi")

    def job(**options):
        return Options(CLASSIC, "en", pack, only=(("ronin", 1), ("tea", 1)), **options)

    def crests(**options):
        return [art.seat for _, art in card_art.fronts(job(**options))]

    assert crests() == [None, 1]
    assert crests(players=2, first_seat=6) == [None, 6, None, 1]
    assert crests(players=2, crests="all") == [1, 1, 2, 2]
    assert crests(crests="none") == [None, None]
    assert checks.warnings(job()) == checks.warnings(job(players=2, crests="all")) == []
    assert [why.key for why in checks.warnings(job(players=2))] == [
        "workshop/printing.warning.no_crest"
    ]


def test_a_print_service_gets_square_corners_and_bleed(tmp_path, targets_of):
    options = Options(JOBUTSU, "en", targets_of((63, 88)), only=(("in", 2), ("en", 1)))
    out = tmp_path / "out"
    assert write_square_pngs(options, out).pngs == 3
    assert (out / "copies.txt").read_text(encoding="utf-8") == "2\tin.png\n1\ten.png\n"
    for name in ("in", "en", "back"):
        with Image.open(out / f"{name}.png") as card:
            lengths = np.divide(card.size, card.info["dpi"]) * 25.4
            assert (card.mode, tuple(lengths)) == ("RGB", pytest.approx((69, 94), abs=0.2))
    with Image.open(out / "in.png") as card:
        assert card.getpixel((0, 0)) == (0, 255, 0)
        assert blocks(np.asarray(card))[0] / 1.2 == pytest.approx((5, 5, 64, 89), abs=0.2)
    assert read(out).paired["in"][0].as_face().size == (756, 1056)


def test_a_coarse_picture_is_warned_of_at_the_size_it_is_printed(tmp_path, pack_of):
    def told(deck=JOBUTSU, **options):
        return [word(why, "en")[:44] for why in checks.warnings(Options(deck, "en", **options))]

    pack = pack_of(rimmed((630, 880)), "in")
    assert told() == told(pack=pack) == []
    assert told(pack=pack, size=(126, 176)) == ["Cause: The image is coarse (127 dpi) and wil"]
    text = b'[[card]]\nid = "a"\nkind = "shishi"\nname = "Guard"\npicture = "a.png"'
    written(tmp_path, {"set.toml": text, "a.png": encoded(rimmed((252, 900)))})
    own = load_deck("shinsengumi", set_file.read(tmp_path / "set.toml", []).cards)
    assert told(own) == ["Guard: The image is coarse (102 dpi) and wil"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_the_societies_are_printed_with_their_own_crests_and_rules(language):
    job = Options(CLASSIC, language, paper="letter", rules=True)
    options = with_societies(job, societies.IDS)
    decks = card_art.decks(options)
    assert [len(deck) for deck in decks] == [societies.load(one).size for one in societies.IDS]
    assert [{art.seat for _, art in deck} for deck in decks] == [{n} for n in range(1, 7)]
    assert card_art.decks(with_societies(job, societies.IDS[3:4])) == [decks[3]]
    pages = booklet.pages(options)[-2:]
    lines = [mark for page in pages for mark in page.marks if isinstance(mark, Words)]
    assert min(line.size for line in lines) >= 2.7
    names = {societies.load(one).name.of(language) for one in societies.IDS}
    assert names <= {line.text for line in lines}
    assert checks.warnings(options) == []


def test_the_rules_follow_a_sets_own_rulings():
    def text(**rulings):
        cards = replace(CLASSIC.card_set, rulings=Rulings(**rulings))
        job = Options(load_deck("shinsengumi", cards), "en")
        return word(rules_text.sections(job), "en")

    assert "bring one back" in text()
    assert "a captain with" not in text()
    assert "bring 2 back" in text(rallied=2)
    assert "no more than 3 players, a captain" in text(captain_draws=1, draws_up_to=3)
    assert "2 troops each" in text(survivors=2, each_ally=True)
