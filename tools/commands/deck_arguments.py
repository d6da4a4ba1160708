"""How `import-art` and `print` are told which deck is meant, and lengths in millimetres."""

import argparse
import unicodedata
from contextlib import suppress

from assets.cards.deck import Deck, load_deck
from game import GAMES
from game.reason import FudayaError, Reason
from tools.commands import decoding, own_set
from tools.commands.arguments import input_file
from tools.commands.console import say


def add(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game",
        type=str.lower,
        choices=GAMES,
        metavar="GAME",
        help=say("workshop/packs.command.game"),
    )
    parser.add_argument(
        "--cards", type=input_file, metavar="FILE", help=say("workshop/packs.command.cards")
    )
    decoding.add_argument(parser)


def deck(args: argparse.Namespace) -> Deck:
    if args.cards is None:
        return load_deck(args.game)
    only_for("shinsengumi", "--cards", args)
    source = own_set.read(args.cards.expanduser(), args, keep=True)
    return load_deck(args.game, source.cards)


def only_for(game: str, option: str, args: argparse.Namespace) -> None:
    if args.game != game:
        name = Reason(f"{game}/game.name")
        raise FudayaError(Reason("workshop/packs.command.only_for", option=option, game=name))


def plain(text: str) -> str:
    """Undo a Japanese keyboard's wide digits and signs."""
    return unicodedata.normalize("NFKC", text).replace("−", "-").replace("、", ",")


def millimetres(text: str, least: int, most: int) -> float:
    with suppress(ValueError):
        if least <= (length := float(plain(text).strip().removesuffix("mm"))) <= most:
            return length
    raise argparse.ArgumentTypeError(
        say("workshop/packs.command.length", text=text, least=least, most=most)
    )
