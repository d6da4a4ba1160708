"""`fudaya print`: write a deck as a PDF at true size, or as PNG files."""

import argparse
import re
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

if __name__ == "__main__":  # before the other imports, whose libraries may not be installed yet
    sys.path[0] = str(Path(__file__).resolve().parent.parent)
    from tools.run import script

    script("print")

from assets.cards.deck import DeckCard
from assets.packs import store
from assets.printing import booklet, checks
from assets.printing.options import (
    BACKS,
    CRESTS,
    MOST_BLEED,
    MOST_COPIES,
    MOST_OFFSET,
    MOST_PLAYERS,
    PAPERS,
    SIZES,
    Options,
    card_size,
    with_societies,
)
from assets.printing.tabletop import write_pngs, write_square_pngs
from assets.wording.words import word
from game.reason import LANGUAGES, FudayaError, Reason
from game.shinsengumi.cards import societies
from game.shinsengumi.cards.file_fields import folded
from tools.commands import console, deck_arguments
from tools.commands.arguments import whole_number
from tools.commands.console import say
from tools.commands.deck_arguments import millimetres, plain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    def option(name: str, **details: Any) -> None:
        parser.add_argument(f"--{name}", help=say(f"workshop/printing.command.{name}"), **details)

    deck_arguments.add(parser)
    option("out", type=Path, metavar="FILE")
    option("paper", type=str.lower, choices=list(PAPERS), default="a4")
    option("lang", type=str.lower, choices=LANGUAGES)
    option("art", metavar="PACK")
    option("society", type=_societies, default=(), metavar="ID|all")
    option("players", type=whole_number(1, MOST_PLAYERS), default=1, metavar="N")
    option("backs", type=str.lower, choices=BACKS, default="none")
    option("split", action="store_true")
    option("back-offset", type=_offset, default=(0, 0), metavar="X,Y")
    option("bleed", type=partial(millimetres, least=0, most=MOST_BLEED), metavar="MM")
    option("size", type=_size, default=SIZES["standard"], metavar="WxH")
    for name in ("only", "extra"):
        option(name, action="append", default=[], metavar="CARD[=N],…")
    option("crests", type=str.lower, choices=CRESTS, default="auto")
    option("seat", type=whole_number(1, MOST_PLAYERS), metavar="N")
    for flag in ("cut-lines", "ink-saver", "rules", "calibrate"):
        option(flag, action="store_true")
    option("png", type=Path, metavar="FOLDER")
    option("square", action="store_true")


def run(args: argparse.Namespace) -> int:
    options = _options(args)
    if args.png:
        folder = args.png.expanduser().absolute()
        write = write_square_pngs if args.square else write_pngs
        console.tell(Reason("workshop/printing.wrote_pngs", n=write(options, folder), path=folder))
    if args.out or args.rules or args.calibrate or not args.png:
        from assets.printing.pdf import write_pdfs

        path = (args.out or booklet.free_path(Path(), options)).expanduser().absolute()
        for file, pages in write_pdfs(options, path).items():
            console.tell(Reason("workshop/printing.wrote_pdf", n=pages, path=file))
        console.tell(booklet.advice(options))
    for warning in checks.warnings(options):
        console.warn(warning)
    return 0


def _check(args: argparse.Namespace) -> None:
    """Refuse options that would be ignored."""
    for name, default in (("players", 1), ("seat", None), ("crests", "auto"), ("society", ())):
        if getattr(args, name) != default:
            deck_arguments.only_for("shinsengumi", f"--{name}", args)
    if args.square and not args.png:
        raise FudayaError(Reason("workshop/printing.command.square_needs_png"))
    for clash, first, second in (
        (args.split and args.backs == "fold", "--split", "--backs fold"),
        (args.society and args.cards, "--society", "--cards"),
        (
            len(args.society) > 1 and args.players > 1,
            "--players",
            f"--society {','.join(args.society)}",
        ),
    ):
        if clash:
            raise FudayaError(
                Reason("workshop/printing.command.not_both", first=first, second=second)
            )


def _options(args: argparse.Namespace) -> Options:
    _check(args)
    options = Options(
        deck=deck_arguments.deck(args),
        language=args.lang or console.language(),
        pack=store.active_pack(args.game) if args.art is None else store.named(args.game, args.art),
        paper=args.paper,
        players=args.players,
        backs=args.backs,
        back_offset=args.back_offset,
        bleed=args.bleed,
        ink_saver=args.ink_saver,
        rules=args.rules,
        calibrate=args.calibrate,
        size=args.size,
        cut_lines=args.cut_lines,
        split=args.split,
        crests=args.crests,
    )
    options = with_societies(options, args.society)
    options = replace(options, first_seat=args.seat or options.first_seat)
    only, extra = (_counts(lists, options.cards()) for lists in (args.only, args.extra))
    more = tuple((card, 1 if n is None else n) for card, n in extra.items())
    return replace(options, only=tuple(only.items()) if args.only else None, extra=more)


def _counts(lists: list[str], cards: list[DeckCard]) -> dict[str, int | None]:
    """Read lists such as `in=2,縁`, in which a card goes by its id or either of its names."""
    known = {folded(name): card.id for card in cards for name in card.name}
    known |= {folded(card.id): card.id for card in cards}
    counts: dict[str, int | None] = {}
    for item in filter(str.strip, plain(",".join(lists)).split(",")):
        name, equals, number = (part.strip() for part in item.partition("="))
        if folded(name) not in known:
            ids = [card.id for card in cards]
            raise FudayaError(Reason("workshop/printing.command.no_card", name=name, ids=ids))
        if equals and not (re.fullmatch("[0-9]{1,9}", number) and int(number) <= MOST_COPIES):
            raise FudayaError(
                Reason("workshop/printing.command.copies", text=item, most=MOST_COPIES)
            )
        counts[known[folded(name)]] = int(number) if equals else None
    return counts


def _societies(text: str) -> tuple[str, ...]:
    ids = tuple(folded(part).replace("-", "_") for part in plain(text).split(","))
    if ids == ("all",):
        return societies.IDS
    known = (*societies.IDS, societies.CLASSIC)
    if len(ids) > MOST_PLAYERS or not set(ids) <= set(known):
        told = say("workshop/printing.command.no_society", text=text, ids=known, most=MOST_PLAYERS)
        raise argparse.ArgumentTypeError(told)
    return ids


def _size(text: str) -> tuple[float, float]:
    try:
        return card_size(text)
    except FudayaError as error:
        raise argparse.ArgumentTypeError(word(error.reason, console.language())) from error


def _offset(text: str) -> tuple[float, float]:
    if len(parts := plain(text).split(",")) != 2:
        raise argparse.ArgumentTypeError(say("workshop/printing.command.offset", text=text))
    x, y = (millimetres(part, -MOST_OFFSET, MOST_OFFSET) for part in parts)
    return x, y
