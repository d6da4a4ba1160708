"""Reading the card set that a command is given."""

import argparse
import contextlib
from pathlib import Path

from game.reason import Reason
from saves.card_sets.set_file import Source
from tools.commands import console, decoding


def read(path: Path, args: argparse.Namespace, *, keep: bool) -> Source:
    """`keep` says that its pictures will be drawn. Memory serves for that if the disk will not."""
    from assets.sharing import any_file

    notices: list[Reason] = []
    try:
        return any_file.read(path, notices, keep=keep, decoder=decoding.decoder(args))
    finally:
        for notice in notices:
            if notice.key != "common/files.not_saved":
                console.warn(notice)


def is_same(path: Path, given: Path) -> bool:
    """Tell whether a file that is to be written is the set's own."""
    with contextlib.suppress(OSError):
        return path.expanduser().samefile(given.expanduser())
    return False
