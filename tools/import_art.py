"""`fudaya import-art`: make an art pack from card images, and put it on the table."""

import argparse
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

if __name__ == "__main__":  # before the other imports, whose libraries may not be installed yet
    sys.path[0] = str(Path(__file__).resolve().parent.parent)
    from tools.run import script

    script("import-art")

from assets.packs import draft, keeping
from assets.packs.author import address
from assets.packs.draft import Draft
from assets.packs.framing import MOST_TRIM, Framing
from assets.packs.sources import unwatched
from game.reason import FudayaError, Reason
from saves.disk import store
from tools.commands import console, deck_arguments
from tools.commands.arguments import files_matching
from tools.commands.console import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    deck_arguments.add(parser)
    parser.add_argument(
        "paths",
        nargs="*",
        type=files_matching,
        metavar="PATH",
        help=say("workshop/packs.command.paths"),
    )
    parser.add_argument(
        "--download", action="store_true", help=say("workshop/packs.command.download")
    )
    parser.add_argument(
        "--in-order", action="store_true", help=say("workshop/packs.command.in_order")
    )
    trim = partial(deck_arguments.millimetres, least=0, most=MOST_TRIM)
    parser.add_argument("--trim", type=trim, metavar="MM", help=say("workshop/packs.command.trim"))
    parser.add_argument(
        "--turn", type=int, choices=(0, 90, 180, 270), help=say("workshop/packs.command.turn")
    )


def run(args: argparse.Namespace) -> int:
    if bool(args.paths) == args.download:
        raise FudayaError(Reason("workshop/packs.command.what"))
    deck = deck_arguments.deck(args)
    if args.download:
        deck_arguments.only_for("jobutsu", "--download", args)
        made = _download()
    else:
        made = draft.from_files([deck], [path for found in args.paths for path in found], unwatched)
    if args.in_order and made.spare:
        if not made.deck_order():
            raise FudayaError(made.why_no_order())
        made.pair_in_order()
    made.framing = Framing(args.trim, (args.turn or 0) // 90, stands=args.turn != 0)
    notices: list[Reason] = []
    pack = keeping.accept(made, notices)
    store.flush(pack.folder.parent)  # a command cannot wait for the disk
    for notice in notices:
        console.warn(notice)
    for line in _report(made, pack.name):
        console.tell(line)
    return 0


def _download() -> Draft:
    from assets.packs.author.download import download

    console.tell(Reason("workshop/packs.command.fetching", address=address.page_address()))
    try:
        return download(say("workshop/packs.author"), console.progress)
    except FudayaError as error:
        console.warn(error.reason)
        raise FudayaError(
            Reason("workshop/packs.download.by_hand", address=address.page_address())
        ) from error


def _report(made: Draft, name: str) -> Iterator[Reason]:
    for reason in made.skipped:
        yield Reason("workshop/packs.command.skipped", why=reason)
    for card, label in made.deck.places():
        if files := [picture.name for picture in made.paired.get(card, ())]:
            yield Reason("workshop/packs.command.paired", card=label, files=files)
    if framed := made.framed():
        yield from framed
        yield Reason("workshop/packs.command.undo")
    if made.paired:
        yield Reason("workshop/packs.active", name=name, n=made.covered(), of=len(made.deck.cards))
        if missing := [card.name for card in made.deck.cards if card.id not in made.paired]:
            yield Reason("workshop/packs.command.missing", cards=missing)
    else:
        yield Reason("workshop/packs.command.waiting", name=name)
    if made.spare:
        yield Reason("workshop/packs.command.spare", files=[picture.name for picture in made.spare])
        if made.deck_order():
            yield Reason("workshop/packs.command.try_order")
