import pypdfium2 as pdfium
import pytest
from PIL import Image

from assets.cards.deck import load_deck
from assets.packs import keeping
from assets.printing.options import Options
from assets.printing.pdf import write_pdfs
from game.jobutsu.cards import CARDS
from tests.assets.packs.samples import encoded, read, written

JOBUTSU = load_deck("jobutsu")


@pytest.fixture
def printed(tmp_path):
    paths = (tmp_path / f"{n}.pdf" for n in range(9))

    def write(deck=JOBUTSU, language="en", **options):
        pages = sum(write_pdfs(Options(deck, language, **options), path := next(paths)).values())
        document = pdfium.PdfDocument(path)
        assert len(document) == pages
        return document

    return write


@pytest.fixture
def targets(tmp_path):
    """A pack of green cards, each with a red block 2 mm inside its edges, blue in its top half."""
    card = Image.new("RGB", (252, 352), "lime")
    card.paste("red", (8, 8, 244, 344))
    card.paste("blue", (100, 60, 152, 100))
    files = dict.fromkeys((f"{name}.png" for name in (*CARDS, "back")), encoded(card))
    return keeping.accept(read(written(tmp_path / "targets", files)), [])
