"""`fudaya puzzles`: list the pilgrimage's puzzles, or the pool of daily ones."""

import argparse
from functools import partial

from assets import puzzle_files
from assets.wording.puzzle_text import goal_name, puzzle_words, realm_words
from game.jobutsu.puzzles.puzzle import PER_REALM, REALMS, Puzzle
from game.reason import FudayaError, Reason
from tools.commands import console


def add_arguments(parser: argparse.ArgumentParser) -> None:
    for flag in ("json", "daily"):
        about = console.say(f"pilgrimage/map.command.{flag}")
        parser.add_argument(f"--{flag}", action="store_true", help=about)


def run(args: argparse.Namespace) -> int:
    """A damaged puzzle fails the command, but the others are still listed."""
    realms, places = range(1, len(REALMS) + 1), range(1, PER_REALM + 1)
    readers = [partial(puzzle_files.on_map, realm, place) for realm in realms for place in places]
    if args.daily:
        readers = [partial(puzzle_files.from_pool, n + 1) for n in range(puzzle_files.DAILY_POOL)]
    status = 0
    for read in readers:
        try:
            puzzle = read()
        except FudayaError as error:
            status = 1
            console.warn(error.reason)
            continue
        if args.json:
            console.tell_json(puzzle.to_json())
        else:
            console.tell(_describe(puzzle, titled=not args.daily))
    return status


def _describe(puzzle: Puzzle, *, titled: bool) -> Reason:
    return Reason(
        "pilgrimage/map.command.line",
        id=puzzle.id,
        title=puzzle_words(puzzle, "title") if titled else realm_words(puzzle.realm, "idea"),
        goal=goal_name(puzzle.goal),
    )
