"""Reading a card set from whichever kind of file holds it."""

from pathlib import Path

from assets.sharing import set_zip
from game.reason import Reason
from game.shinsengumi.cards.file_fields import CardSetError
from saves.card_sets import set_file, set_library
from saves.card_sets.draft import Draft
from saves.card_sets.set_file import Source
from saves.disk.ambiguous_text import settled
from saves.disk.text import Decoder

SHEETS = (".csv", ".tsv")
WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")  # these are explained, and not read
PLAIN = (*set_file.SUFFIXES, *SHEETS, *WORKBOOKS)  # files that can be nothing but a set
SUFFIXES = (*set_file.SUFFIXES, *SHEETS, set_zip.SUFFIX)


def is_sheet(path: Path) -> bool:
    return path.suffix.lower() in (*SHEETS, *WORKBOOKS)


def read(
    path: Path,
    notices: list[Reason],
    *,
    keep: bool = True,
    decoder: Decoder = settled,
    guesses: list[Reason] | None = None,
) -> Source:
    """A set of the library is as the editor has it. `keep` copies the pictures, for play.

    What was guessed of a spreadsheet goes to `guesses`, or else to `notices`.
    """
    if set_folder := set_library.folder_of(path):
        return Draft(set_folder, notices, decoder=decoder).source()
    if path.suffix.lower() in WORKBOOKS:
        raise CardSetError(Reason("workshop/sheet.workbook", path=path))
    if is_sheet(path):
        from assets.sharing import sheet_reading

        source, notes = sheet_reading.read(path, notices if keep else None, decoder=decoder)
        (notices if guesses is None else guesses).extend(notes)
        return source
    reader = set_zip.read if path.suffix.lower() == set_zip.SUFFIX else set_file.read
    return reader(path, notices if keep else None, decoder=decoder)
