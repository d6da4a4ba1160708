"""Reading the card set that a command is given."""

import argparse
from pathlib import Path

from game.reason import Reason
from saves.card_sets.set_file import Source
from tools.commands import console, decoding


def read(path: Path, args: argparse.Namespace, *, keep: bool) -> Source:
    """`keep` says that its pictures will be drawn. Memory serves for that if the disk will not."""
    from assets.zips import set_zip

    notices: list[Reason] = []
    try:
        return set_zip.read_any(path, notices, keep=keep, decoder=decoding.decoder(args))
    finally:
        for notice in notices:
            if notice.key != "common/files.not_saved":
                console.warn(notice)
