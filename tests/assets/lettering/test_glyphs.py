"""The bundled brush font stands in for an installed one, so any machine gives these results."""

import shutil

import pygame
import pypdfium2 as pdfium
import pytest
from PIL import Image

from assets.art_files import font_path
from assets.cards.card_warnings import set_warnings
from assets.cards.deck import load_deck
from assets.lettering import fitting, glyphs, installed_fonts
from assets.lettering.fonts import font_has
from assets.lettering.glyphs import COMMON, displayable, has_glyph, missing, runs
from assets.printing.options import Options
from assets.printing.pdf import write_pdfs
from assets.wording.words import word
from game.shinsengumi.cards import card_file
from scenes.ui.draw.mixed_font import MixedFont
from tests.assets.printing.measuring import images, words

RARE = "Ł"  # the brush font has it, and the Mincho does not


@pytest.fixture(autouse=True)
def fonts(tmp_path, monkeypatch):
    """The computer's font folder, which holds only a damaged font."""
    (tmp_path / "damaged.ttf").write_bytes(b"no font")
    monkeypatch.setattr(installed_fonts, "FONTS", installed_fonts.InstalledFonts([tmp_path]))
    return tmp_path


@pytest.fixture
def installed(fonts):
    return shutil.copy(font_path("brush"), fonts / "Brush.TTF")


def warnings(name, effects=""):
    text = f'[[card]]\nid = "a"\nkind = "shishi"\nname = "{name}"\neffects = [{effects}]'
    return [word(why, "en") for why in set_warnings(card_file.parse(text))]


def test_a_character_that_no_font_has_is_never_a_box_and_is_warned_of():
    assert all(map(has_glyph, displayable("沖田\0総司😀ī김")))
    assert missing(f"Dvo{RARE}ák 김\ufe0f\u200d\u00a0") == [RARE, "김"]
    assert warnings("김") == ["Card '김': " + word(glyphs.lacking("김"), "en")]
    assert "U+AE40" in warnings("김")[0]


def test_an_installed_font_supplies_what_the_bundled_ones_lack(installed):
    assert displayable(f"o{RARE}a") == f"o{RARE}a"
    assert runs(f"o{RARE}侍", "bold") == [("o", None), (RARE, installed), ("侍", None)]
    assert warnings(RARE) == []


def test_cards_draw_the_borrowed_character(installed):
    def lettered(font):
        image = Image.new("L", (60, 60))
        fitting.letter(image, (30, 30), [RARE], font, 40, "white")
        return image

    assert lettered("bold").getbbox()
    assert lettered("bold") == lettered("brush")


def test_the_screen_draws_the_borrowed_character(installed):
    pygame.font.init()
    line = MixedFont("bold", 40).render(RARE, True, "white")
    alone = pygame.font.Font(installed, 40).render(RARE, True, "white")
    assert line.get_bounding_rect().size == alone.get_bounding_rect().size
    assert MixedFont("bold", 40).size(RARE) == line.size


def test_cut_text_is_warned_of():
    assert warnings("Ronin") == []
    small = "The name is long, so it is very small on the card."
    assert warnings("侍" * 60) == [f"Card '{'侍' * 40}…': {small}"]
    effects = ",".join(
        f'{{when = "combat", do = "{verb}", n = 2, if = "{case}"}}'
        for verb in ("power", "stun")
        for case in ("operating", "blocking", "raiding", "outnumbered", "with_hime", "big_pot")
    )
    assert "The rules text is too long" in warnings("Many", effects)[0]


def test_the_rules_sheet_draws_the_borrowed_character(installed, tmp_path):
    text = '[table]\nopening_field = ["a"]\n'
    text += f'[[card]]\nid = "a"\nkind = "姫"\ncopies = 2\nname = "{RARE}"'
    deck = load_deck("shinsengumi", card_file.parse(text))
    write_pdfs(Options(deck, "en", rules=True, ink_saver=True), tmp_path / "a.pdf")
    rules = pdfium.PdfDocument(tmp_path / "a.pdf")[1]
    assert len(images(rules)) == 1
    assert "Face up on your field" not in words(rules)


@pytest.mark.parametrize("font", ["bold", "black", "brush", "sans"])
def test_every_font_has_the_letters_that_are_drawn_without_a_check(font):
    assert {one for one in COMMON if not (one.isspace() or font_has(one, font))} <= {"〜"}
