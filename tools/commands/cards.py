"""`fudaya cards`: write a Gyosatsu Shinsengumi card set out, or check one."""

import argparse
import re
from pathlib import Path

from assets.wording.card_rules import rules_text
from game.reason import FudayaError, Reason
from game.shinsengumi.cards import problems, societies
from game.shinsengumi.cards.file_fields import folded
from saves.card_sets import set_file
from saves.card_sets.set_file import Source
from saves.disk.text import ENCODINGS
from tools.commands import console, decoding, own_set
from tools.commands.arguments import input_file
from tools.commands.console import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    export = actions.add_parser("export", help=say("shinsengumi/card_set.export.about"))
    export.add_argument(
        "--force", action="store_true", help=say("shinsengumi/card_set.export.force")
    )
    what = export.add_mutually_exclusive_group()
    what.add_argument(
        "--cards", type=input_file, metavar="FILE", help=say("shinsengumi/card_set.export.cards")
    )
    what.add_argument(
        "--society",
        type=folded,
        choices=(*societies.IDS, societies.CLASSIC),
        default=societies.CLASSIC,
        help=say("shinsengumi/card_set.export.society"),
    )
    check = actions.add_parser("check", help=say("shinsengumi/card_set.check.about"))
    for action, function in ((export, _export), (check, _check)):
        action.add_argument("file", type=input_file if action is check else Path, metavar="FILE")
        decoding.add_argument(action)
        action.set_defaults(action=function)


def run(args: argparse.Namespace) -> int:
    args.action(args)
    return 0


def _export(args: argparse.Namespace) -> None:
    """The file's ending says what it is to be."""
    from assets.sharing import any_file, set_zip, sheet_writing
    from saves.card_sets import set_text

    path, force, suffix = args.file, args.force, args.file.suffix.lower()
    if args.cards and own_set.is_same(path, args.cards):
        raise FudayaError(Reason("workshop/printing.is_input", path=path))
    source = Source(societies.load(args.society), "", {})
    if args.cards:
        source = own_set.read(args.cards.expanduser(), args, keep=True)
    if suffix == ".csv":
        sheet_writing.write(path, source.cards, console.language(), force=force)
    elif any_file.is_sheet(path):
        raise FudayaError(Reason("shinsengumi/card_set.export.as_csv", path=path))
    elif suffix == set_zip.SUFFIX:
        set_file.write(path, set_zip.packed(path, source), force=force)
    elif args.cards:
        set_file.write_with_pictures(
            path, source.cards, lambda named: set_text.written(named).encode(), force=force
        )
    else:
        guide = set_file.commented(say("shinsengumi/card_set.export.guide"))
        text = re.sub(r"(?m)^deck_size = .*\n", "", societies.text(args.society))  # more will come
        set_file.write(path, f"{guide}\n{text}".encode(), force=force)
    console.tell(Reason("shinsengumi/card_set.export.done", path=args.file))


def _check(args: argparse.Namespace) -> None:
    """List each card's rules text too, so that a slip which is still valid can be seen."""
    from assets.cards.card_warnings import set_warnings

    source = own_set.read(args.file, args, keep=False)
    card_set = source.cards
    for card in card_set.cards:
        kind = Reason(f"shinsengumi/game.kind.{card.kind}")
        if card.kind == "plot":
            kind = Reason("shinsengumi/card_set.check.plot", kind=kind, n=card.points)
        text = rules_text(card, console.language()).replace("\n", " ")
        console.tell(
            Reason(
                "shinsengumi/card_set.check.card",
                name=card.name,
                n=card.copies,
                kind=kind,
                text=text,
            )
        )
    console.tell(Reason("common/text.read_as", encoding=ENCODINGS[source.encoding]))
    if problems.has_free_text(card_set):
        console.tell(Reason("shinsengumi/by_hand.blank"))
    warnings = [*set_warnings(card_set), *(one.why for one in problems.warnings(card_set))]
    for warning in warnings:
        console.warn(warning)
    key = "shinsengumi/card_set.check.warned" if warnings else "shinsengumi/card_set.check.sound"
    console.tell(Reason(key, path=args.file, n=card_set.size, kinds=len(card_set.cards)))
