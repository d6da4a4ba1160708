"""What `replay`, `hint` and `review` share: read records, and answer each in turn."""

import argparse
import io
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple, cast

from assets.wording.words import word
from game.reason import FudayaError, Reason
from saves.disk.text import Decoder
from saves.games import records
from tools.commands import console, decoding
from tools.commands.arguments import input_file


class Answer(NamedTuple):
    """What is said of one record, with `--json` and without."""

    data: dict[str, Any]
    lines: Iterable[Reason]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=_source, metavar="FILE", help=console.say("common/cli.records.file")
    )
    parser.add_argument("--json", action="store_true", help=console.say("common/cli.records.json"))
    decoding.add_argument(parser)


def answer_records(args: argparse.Namespace, answer: Callable[[dict[str, Any]], Answer]) -> int:
    """Answer each record. A bad one fails the command but stops nothing."""
    status = 0
    for number, record in enumerate(_records(args.file, decoding.decoder(args)), 1):
        try:
            found = answer(record.parse())
        except FudayaError as error:
            status = 1
            if args.json:
                console.tell_json({"error": word(error.reason, "en")})
            else:
                console.warn(Reason("common/cli.records.bad", n=number, why=error.reason))
            continue
        console.report(found.data, found.lines, as_json=args.json)
    return status


def _source(word: str) -> str:
    return word if word == "-" else str(input_file(word))


def _records(file: str, decoder: Decoder) -> Iterable[records.Unparsed]:
    if file != "-":
        return records.read(Path(file), decoder)
    if sys.stdin is None:
        raise FudayaError(Reason("common/cli.records.no_input"))
    return records.stream(cast(io.BufferedReader, sys.stdin.buffer), decoder)
