"""What `replay` and `hint` share: read Jobutsu-kun records, and answer each in turn."""

import argparse
import io
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, cast

from assets.words import word
from game import document
from game.jobutsu.record import from_record
from game.jobutsu.state import State
from game.reason import FudayaError, Reason
from saves import records
from tools.commands import console


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=console.say("cli.records.file"))
    parser.add_argument("--json", action="store_true", help=console.say("cli.records.json"))


def answer_each(
    args: argparse.Namespace,
    as_json: Callable[[State], dict[str, Any]],
    as_words: Callable[[State], Iterable[Reason]],
) -> int:
    """Answer every record's last position. A bad record fails the command but stops nothing."""
    texts: Iterable[str]
    if args.file == "-":
        texts = records.stream(cast(io.BufferedReader, sys.stdin.buffer))
    else:
        texts = records.read(Path(args.file))
    status = 0
    for number, text in enumerate(texts, 1):
        try:
            state = from_record(document.parse_object(text)).state
        except FudayaError as error:
            status = 1
            if args.json:
                console.tell_json({"error": word(error.reason, "en")})
            else:
                console.warn(Reason("cli.records.bad", n=number, why=error.reason))
            continue
        if args.json:
            console.tell_json(as_json(state))
        else:
            for line in as_words(state):
                console.tell(line)
    return status
