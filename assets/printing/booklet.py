"""Which pages a print job has, and what its file is called."""

from pathlib import Path

from assets.printing.calibration import calibration_pages
from assets.printing.card_pages import card_pages
from assets.printing.options import Options
from assets.printing.page import Page
from assets.printing.play_mat import mat_page
from assets.printing.rules_sheet import rules_page
from saves.folders import unused


def pages(options: Options) -> list[Page]:
    if options.calibrate:
        return calibration_pages(options)
    booklet = card_pages(options)
    if options.rules:
        booklet.append(rules_page(options))
    if options.rules and options.deck.game == "jobutsu":
        if options.backs != "none":  # or the mat would be printed behind the rules
            booklet.append(Page(booklet[-1].size))
        booklet.append(mat_page(options))
    return booklet


def free_path(folder: Path, options: Options) -> Path:
    """Return a name for the PDF that no file in `folder` has."""
    stem = "calibration" if options.calibrate else f"{options.deck.game}-cards"
    return unused(folder / f"{stem}.pdf")
