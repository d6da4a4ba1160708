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

from assets.cards.deck import Deck, DeckCard
from assets.packs import belonging, store
from assets.packs.store import Pack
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
from tools.commands import console, deck_arguments, own_set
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
    option("players", type=whole_number(1, MOST_PLAYERS), metavar="N")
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
        written = write(options, folder)
        console.tell(Reason("workshop/printing.wrote_pngs", n=written.pngs, path=folder))
        if stale := [path.relative_to(folder).as_posix() for path in written.stale]:
            console.warn(Reason("workshop/printing.stale", files=stale))
    if args.out or args.rules or args.calibrate or not args.png:
        from assets.printing.pdf import write_pdfs

        path = (args.out or booklet.free_path(Path(), options)).expanduser().absolute()
        if args.cards and own_set.is_same(path, args.cards):
            raise FudayaError(Reason("workshop/printing.is_input", path=path))
        for file, pages in write_pdfs(options, path).items():
            console.tell(Reason("workshop/printing.wrote_pdf", n=pages, path=file))
        console.tell(booklet.advice(options))
        if options.deck.one_each and not (
            args.players or args.society or args.only or args.calibrate
        ):
            console.tell(Reason("workshop/printing.one_deck"))
    for warning in checks.warnings(options):
        console.warn(warning)
    return 0


def _check(args: argparse.Namespace) -> None:
    """Refuse options that would be ignored."""
    for name, default in (("seat", None), ("crests", "auto"), ("society", ())):
        if getattr(args, name) != default:
            deck_arguments.only_for("shinsengumi", f"--{name}", args)
    if (args.players or 1) > 1:
        deck_arguments.only_for("shinsengumi", "--players", args)
    if args.square and not args.png:
        raise FudayaError(Reason("workshop/printing.command.square_needs_png"))
    for clash, first, second in (
        (args.split and args.backs == "fold", "--split", "--backs fold"),
        (args.society and args.cards, "--society", "--cards"),
        (
            len(args.society) > 1 and (args.players or 1) > 1,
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
        paper=args.paper,
        players=args.players or 1,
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
    chosen = [*only.items(), *extra.items()]
    return replace(
        options,
        pack=_pack(args, options.deck),
        only=tuple((id, n) for (id, copy), n in only.items() if not copy) if args.only else None,
        extra=tuple((id, 1 if n is None else n) for (id, copy), n in extra.items() if not copy),
        singles=tuple((id, copy - 1, 1 if n is None else n) for (id, copy), n in chosen if copy),
    )


def _pack(args: argparse.Namespace, deck: Deck) -> Pack | None:
    """Naming a pack whose set is in doubt says that it is this one's."""
    if args.art is None:
        pack = belonging.in_use(deck)
        if doubtful := belonging.in_doubt(deck):
            key = "used" if doubtful == pack else "unused"
            console.warn(Reason(f"workshop/packs.doubt.{key}", name=doubtful.name))
        return pack
    pack = store.named(deck.game, args.art)
    if pack and deck.is_own and pack.manifest.made_for == "unknown":
        return belonging.answered(pack, deck, wears=True)
    if pack and not belonging.suits(pack, deck):
        owner = belonging.owner(pack)
        raise FudayaError(Reason("workshop/packs.not_for", name=pack.name, owner=owner))
    return pack


def _counts(lists: list[str], cards: list[DeckCard]) -> dict[tuple[str, int], int | None]:
    """Read lists such as `in=2,縁,徳1#3`, in which a card goes by its id or either of its names.

    Each is known by its id and the copy that `#` names, or 0.
    """
    known = {folded(name): card for card in cards for name in card.name}
    known |= {folded(card.id): card for card in cards}
    counts: dict[tuple[str, int], int | None] = {}
    for item in filter(str.strip, plain(",".join(lists)).split(",")):
        name, equals, number = (part.strip() for part in item.partition("="))
        single = None if folded(name) in known else re.fullmatch("(.+)#([0-9]{1,9})", name)
        name, copy = (single[1], int(single[2])) if single else (name, 0)
        if not (card := known.get(folded(name))):
            ids = [card.id for card in cards]
            raise FudayaError(Reason("workshop/printing.command.no_card", name=name, ids=ids))
        if single and not 1 <= copy <= card.copies:
            raise FudayaError(
                Reason("workshop/printing.command.no_copy", text=item, most=card.copies)
            )
        if equals and not (re.fullmatch("[0-9]{1,9}", number) and int(number) <= MOST_COPIES):
            raise FudayaError(
                Reason("workshop/printing.command.copies", text=item, most=MOST_COPIES)
            )
        counts[card.id, copy] = int(number) if equals else None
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
