"""The `fudaya` command.

Each subcommand is a module with `add_arguments(parser)` and `run(args) -> int`. Nothing of ours
is imported until `main` can catch Ctrl+C.
"""

import importlib
import sys
from collections.abc import Sequence

COMMANDS = {
    "play": "tools.commands.play",
    "replay": "tools.commands.replay",
    "hint": "tools.commands.hint",
    "review": "tools.commands.review",
    "puzzles": "tools.commands.puzzles",
    "simulate": "tools.commands.simulate",
    "cards": "tools.commands.cards",
    "import-art": "tools.import_art",
    "print": "tools.print_cards",
    "menu-entry": "tools.commands.menu_entry",
}


def main(argv: Sequence[str] | None = None) -> int:
    try:
        return _explained(list(sys.argv[1:] if argv is None else argv) or ["play"])
    except KeyboardInterrupt:
        if sys.stderr:  # the language may not be known yet
            print("fudaya: Interrupted. / 中断しました。", file=sys.stderr)
        return 130


def _explained(words: list[str]) -> int:
    """Run a command, and put whatever stops it into one line."""
    from game.reason import FudayaError
    from tools.commands import console

    try:
        try:
            console.prepare()
            return _run(words)
        finally:
            console.flush()
    except FudayaError as error:
        console.warn(error.reason)
    except OSError as error:
        console.explain(error)
    return 1


def _run(words: list[str]) -> int:
    from game import __version__
    from tools.commands import console

    parser = console.Parser(prog="fudaya", description=console.say("common/cli.about"))
    parser.add_argument(
        "--version",
        action="version",
        version=f"fudaya {__version__}",
        help=console.say("common/cli.version"),
    )
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, module_name in COMMANDS.items():
        about = console.say(f"common/cli.command.{name}")
        command = commands.add_parser(name, help=about, description=about)
        if name == words[0]:  # importing only the chosen command keeps start-up quick
            module = importlib.import_module(module_name)
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    args = parser.parse(words)
    return int(args.run(args))


if __name__ == "__main__":
    sys.exit(main())
