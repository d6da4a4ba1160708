"""Argument types that several commands share."""

import argparse
from collections.abc import Callable

from tools.commands.console import say

MOST_GAMES = 1_000_000


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            if least <= (number := int(text)) <= most:
                return number
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(say("cli.range", text=text, least=least, most=most))

    return parse
