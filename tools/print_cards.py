"""`fudaya print`: write a deck as a PDF at true size, or as PNG files."""

import argparse
import re
import sys
from functools import partial
from pathlib import Path
from typing import Any

if __name__ == "__main__":  # before the other imports, whose libraries may not be installed yet
    sys.path[0] = str(Path(__file__).resolve().parent.parent)
    from tools.run import script

    script("print")

from assets.packs import store
from assets.printing import booklet
from assets.printing.options import BACKS, MOST_BLEED, MOST_OFFSET, MOST_PLAYERS, PAPERS, Options
from assets.printing.tabletop import write_pngs
from game.reason import LANGUAGES, Reason
from tools.commands import console, deck_arguments
from tools.commands.arguments import whole_number
from tools.commands.console import say
from tools.commands.deck_arguments import millimetres, plain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    def option(name: str, **details: Any) -> None:
        parser.add_argument(f"--{name}", help=say(f"printing.command.{name}"), **details)

    # Otherwise argparse takes the value of `--back-offset -1,2` for an unknown option.
    parser._negative_number_matcher = re.compile(r"-[\d.]")
    deck_arguments.add(parser)
    option("out", type=Path, metavar="FILE")
    option("paper", type=str.lower, choices=list(PAPERS), default="a4")
    option("lang", type=str.lower, choices=LANGUAGES)
    option("art", metavar="PACK")
    option("players", type=whole_number(1, MOST_PLAYERS), default=1, metavar="N")
    option("backs", type=str.lower, choices=BACKS, default="none")
    option("back-offset", type=_offset, default=(0, 0), metavar="X,Y")
    option("bleed", type=partial(millimetres, least=0, most=MOST_BLEED), metavar="MM")
    for flag in ("ink-saver", "rules", "calibrate"):
        option(flag, action="store_true")
    option("png", type=Path, metavar="FOLDER")


def run(args: argparse.Namespace) -> int:
    options = _options(args)
    if args.png:
        folder = args.png.expanduser().absolute()
        console.tell(Reason("printing.wrote_pngs", n=write_pngs(options, folder), path=folder))
    if args.out or args.rules or args.calibrate or not args.png:
        from assets.printing.pdf import write_pdf

        path = (args.out or booklet.free_path(Path(), options)).expanduser().absolute()
        console.tell(Reason("printing.wrote_pdf", n=write_pdf(options, path), path=path))
        console.tell(Reason(f"printing.advice.{options.flip}"))
    return 0


def _options(args: argparse.Namespace) -> Options:
    if args.players > 1:
        deck_arguments.only_for("shinsengumi", "--players", args)
    return Options(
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
    )


def _offset(text: str) -> tuple[float, float]:
    if len(parts := plain(text).split(",")) != 2:
        raise argparse.ArgumentTypeError(say("printing.command.offset", text=text))
    x, y = (millimetres(part, -MOST_OFFSET, MOST_OFFSET) for part in parts)
    return x, y
