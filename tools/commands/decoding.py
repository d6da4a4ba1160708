"""`--encoding`, and how a command reads a file that is ambiguous without it."""

import argparse
import re
from functools import partial

from game.reason import Reason
from saves.disk import ambiguous_text
from saves.disk.text import ENCODINGS, LEGACY, Decoder, Reading, encodings_of, read_as
from tools.commands import console

_WORDS = list(dict.fromkeys(name.lower() for name in ENCODINGS.values()))
_SPELLINGS = {  # without case or signs
    "utf8": "utf-8",
    "utf16": "utf-16",
    "utf16le": "utf-16-le",
    "utf16be": "utf-16-be",
    **dict.fromkeys(("shiftjis", "sjis", "cp932", "windows31j"), "cp932"),
    **dict.fromkeys(("windows1252", "cp1252"), "cp1252"),
}


def add_argument(parser: argparse.ArgumentParser) -> None:
    about = console.say("common/text.command.option", words=_WORDS)
    parser.add_argument("--encoding", type=_encoding, metavar="NAME", help=about)


def decoder(args: argparse.Namespace) -> Decoder:
    return partial(read_as, encoding=args.encoding) if args.encoding else _by_language


def _encoding(word: str) -> str:
    if found := _SPELLINGS.get(re.sub("[-_ ]", "", word.lower())):
        return found
    raise argparse.ArgumentTypeError(
        console.say("common/text.command.unknown", text=word, words=_WORDS)
    )


def _by_language(data: bytes, name: str) -> Reading:
    """An answer that was given in the window comes before the language."""
    encodings = encodings_of(data, name)
    if len(encodings) == 1:
        return read_as(data, name, encodings[0])
    chosen = ambiguous_text.answered(data) or LEGACY[console.language()]
    (other,) = set(encodings) - {chosen}
    names = ambiguous_text.both_ways(data)
    console.warn(
        Reason(
            "common/text.command.chosen",
            path=name,
            encoding=ENCODINGS[chosen],
            name=ambiguous_text.shown(names[chosen]),
            other=ENCODINGS[other],
            other_name=ambiguous_text.shown(names[other]),
            option=ENCODINGS[other].lower(),
        )
    )
    return read_as(data, name, chosen)
