"""Writing pages as a PDF."""

import io
import os
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from PIL import Image
from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from assets.art_files import FontName, font_path
from assets.lettering.glyphs import runs
from assets.packs.sources import Progress, unwatched
from assets.printing import booklet, replacing
from assets.printing.card_art import PRINT_WIDTH, CardArt, Painter, edge_colour
from assets.printing.options import Options
from assets.printing.page import Card, Line, Mark, Outline, Page, Rim, Words
from assets.printing.prose import lettered
from assets.wording.words import word
from game import __version__
from game.reason import Reason
from saves.disk.files import FileError, write_atomically

_QUALITY = 90
_LETTERING = 24  # pixels to the millimetre, for text that is stored as an image
_DUPLEX = {
    "none": "Simplex",
    "long-edge": "DuplexFlipLongEdge",
    "short-edge": "DuplexFlipShortEdge",
}


def write_pdfs(options: Options, path: Path, progress: Progress = unwatched) -> dict[Path, int]:
    """Replace each of the job's files whole or not at all, and return their numbers of pages."""
    for named in (path, *booklet.paths(options, path)):
        if os.path.exists(named) and not named.is_file():  # noqa: PTH110 - `Path.exists` can raise
            raise FileError(Reason("workshop/printing.not_a_file", path=named))
    replacing.spare_inputs(booklet.paths(options, path), options)
    files = booklet.files(options, path)
    made = {named: _document(options, pages, progress) for named, pages in files.items()}
    for named, data in made.items():
        write_atomically(named, data)
    return {named: len(pages) for named, pages in files.items()}


def _document(options: Options, pages: list[Page], progress: Progress) -> bytes:
    rl_config.useA85 = 0
    output = io.BytesIO()
    font: Any = _font("bold")  # spares the file a Helvetica; reportlab's stubs mistype it
    canvas = Canvas(output, pageCompression=1, lang=options.language, initialFontName=font)
    canvas.setTitle(word(options.title, options.language))
    canvas.setAuthor(options.credit or "Fudaya")
    canvas.setSubject("")
    canvas.setCreator(f"Fudaya {__version__}")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _DUPLEX["none" if options.two_files else options.flip])
    writer = _Writer(canvas)
    arts = dict.fromkeys(m.art for page in pages for m in page.marks if isinstance(m, Card))
    # Every seat's copy of a face in a row, so that it is composed once and then forgotten.
    for done, art in enumerate(sorted(arts, key=lambda art: repr(art.source)), 1):
        writer.prepare(art)
        progress(done, len(arts))
    for page in pages:
        canvas.setPageSize((page.size[0] * mm, page.size[1] * mm))
        for mark in page.marks:
            writer.draw(mark, page.size[1])
        canvas.showPage()
    canvas.save()
    return output.getvalue()


@cache
def _font(name: FontName) -> str:
    pdfmetrics.registerFont(TTFont(f"fudaya-{name}", io.BytesIO(font_path(name).read_bytes())))
    return f"fudaya-{name}"


@dataclass(frozen=True)
class _Jpeg:
    """An image that reportlab knows by its name. An `ImageReader` would be decoded at each use."""

    name: str
    data: bytes = field(repr=False)

    def jpeg_fh(self) -> io.BytesIO:
        return io.BytesIO(self.data)


class _Writer:
    """Puts marks on a reportlab canvas, storing each different card once."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._painter = Painter(PRINT_WIDTH, keep=1)
        self._images: dict[CardArt, _Jpeg] = {}
        self._edges: dict[CardArt, tuple[int, ...]] = {}

    def prepare(self, art: CardArt) -> None:
        image, data = self._painter.paint(art), io.BytesIO()
        image.save(data, "JPEG", quality=_QUALITY, subsampling=0)
        self._images[art] = _Jpeg(f"card {len(self._images)}", data.getvalue())
        self._edges[art] = edge_colour(image)

    def draw(self, mark: Mark, height: float) -> None:
        canvas = self._canvas

        def point(x: float, y: float) -> tuple[float, float]:
            return x * mm, (height - y) * mm

        canvas.saveState()
        if isinstance(mark, Card | Rim | Outline):
            canvas.translate(*point(*mark.box.centre))
            across, down = mark.box.width * mm, mark.box.height * mm
            box = (-across / 2, -down / 2, across, down)
        if isinstance(mark, Line | Outline):
            canvas.setStrokeColor(mark.colour)
            canvas.setLineWidth(mark.width * mm)
        match mark:
            case Card():
                canvas.rotate(180 * mark.upside_down)
                canvas.drawImage(self._images[mark.art], *box)
            case Rim():
                canvas.setFillColor("#{:02x}{:02x}{:02x}".format(*self._edges[mark.art]))
                canvas.rect(*box, stroke=0, fill=1)
            case Outline():
                canvas.roundRect(*box, mark.radius * mm)
            case Line():
                path = canvas.beginPath()
                path.moveTo(*point(*mark.points[0]))
                for place in mark.points[1:]:
                    path.lineTo(*point(*place))
                canvas.drawPath(path)
            case Words() if any(path for _, path in runs(mark.text, mark.font)):
                # An installed font may be of a kind that cannot be embedded, or may forbid it.
                mask, at = lettered(mark, _LETTERING)
                ink = Image.new("RGB", mask.size, mark.colour)
                ink.putalpha(mask)
                area = (*point(at.x, at.bottom), at.width * mm, at.height * mm)
                canvas.drawImage(ImageReader(ink), *area, mask="auto")
            case Words():
                canvas.translate(*point(*mark.at))
                canvas.rotate(90 * mark.upwards)
                canvas.setFillColor(mark.colour)
                canvas.setFont(_font(mark.font), mark.size * mm)
                canvas.drawString(-canvas.stringWidth(mark.text) * mark.anchor / 2, 0, mark.text)
        canvas.restoreState()
