"""Which pages a print job has, and what its files are called."""

import os
from itertools import chain, count
from pathlib import Path

from assets.printing.calibration import calibration_pages
from assets.printing.card_pages import card_pages
from assets.printing.options import Options
from assets.printing.page import Page
from assets.printing.play_mat import mat_page
from assets.printing.rules_sheet import rules_pages
from game.reason import Reason


def pages(options: Options) -> list[Page]:
    if options.calibrate:
        return calibration_pages(options)
    booklet = card_pages(options)
    if options.rules:
        booklet += rules_pages(options)
    if options.rules and options.deck.game == "jobutsu":
        if options.flip != "none" and not options.two_files:  # or it would be behind the rules
            booklet.append(Page(booklet[-1].size))
        booklet.append(mat_page(options))
    return booklet


def files(options: Options, path: Path) -> dict[Path, list[Page]]:
    """Return the pages of each PDF, when the job is given the name `path`."""
    whole = pages(options)
    if not options.two_files:
        return {path: whole}
    sides = [[page for page in whole if page.is_back == is_back] for is_back in (False, True)]
    return dict(zip(paths(options, path), sides, strict=True))


def paths(options: Options, path: Path) -> list[Path]:
    if not options.two_files:
        return [path]
    return [path.parent / f"{path.stem}-{side}{path.suffix}" for side in ("fronts", "backs")]


def free_path(folder: Path, options: Options) -> Path:
    """Return a name for the job that would replace no file in `folder`."""
    stem = "calibration" if options.calibrate else f"{options.deck.game}-cards"
    names = (folder / f"{stem}{end}.pdf" for end in chain([""], (f"-{n}" for n in count(2))))
    return next(name for name in names if not any(map(os.path.lexists, paths(options, name))))


def advice(options: Options) -> Reason:
    """Say how the PDF is to be printed."""
    if options.two_files:
        return Reason(f"workshop/printing.advice.split.{options.flip}")
    return Reason(f"workshop/printing.advice.{'fold' if options.folds else options.flip}")
