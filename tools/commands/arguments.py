"""Argument types that several commands share."""

import argparse
import glob
import os
from collections.abc import Callable
from pathlib import Path

from tools.commands.console import say

MOST_GAMES = 1_000_000


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            if least <= (number := int(text)) <= most:
                return number
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(say("common/cli.range", text=text, least=least, most=most))

    return parse


def files_matching(word: str) -> list[Path]:
    """Expand `~`, `*` and `?`, which Windows' shells leave to the program.

    A word that names a file as it stands, or that matches nothing, stays as it is.
    """
    if os.path.lexists(word):
        return [Path(word)]
    word = os.path.expanduser(word)  # noqa: PTH111 - Path's raises for an unknown user
    pattern = word.replace("[", "[[]")  # brackets are common in names, and no wildcard on Windows
    return [Path(found) for found in sorted(glob.glob(pattern)) or [word]]  # noqa: PTH207


def input_file(word: str) -> Path:
    """The type of an argument that names one file to read."""
    first, *others = files_matching(word)
    if others:
        raise argparse.ArgumentTypeError(say("common/cli.several", text=word, n=len(others) + 1))
    return first
