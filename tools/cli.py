"""The `fudaya` command.

Each subcommand is a module with `add_arguments(parser)` and `run(args) -> int`.
"""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence

from game import __version__
from game.reason import FudayaError
from tools.commands import console

COMMANDS = {
    "play": "tools.commands.play",
    "replay": "tools.commands.replay",
    "hint": "tools.commands.hint",
    "simulate": "tools.commands.simulate",
    "cards": "tools.commands.cards",
    "import-art": "tools.import_art",
    "print": "tools.print_cards",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv) or ["play"]
    console.prepare()
    parser = argparse.ArgumentParser(prog="fudaya", description=console.say("cli.about"))
    parser.add_argument(
        "--version",
        action="version",
        version=f"fudaya {__version__}",
        help=console.say("cli.version"),
    )
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, module_name in COMMANDS.items():
        about = console.say(f"cli.command.{name}")
        command = commands.add_parser(name, help=about, description=about)
        if name == words[0]:  # importing only the chosen command keeps start-up quick
            module = importlib.import_module(module_name)
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(words)
    try:
        return int(args.run(args))
    except FudayaError as error:
        console.warn(error.reason)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone; without this, Python complains again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


if __name__ == "__main__":
    sys.exit(main())
