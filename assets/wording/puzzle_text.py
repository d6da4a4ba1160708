"""Goals, realms and puzzles, put into words."""

from game.jobutsu.cards import CARDS
from game.jobutsu.puzzles.goal import Goal, cards_left
from game.jobutsu.puzzles.puzzle import REALMS, Puzzle, place_of
from game.jobutsu.state import Position
from game.reason import Reason


def realm_words(realm: int, part: str) -> Reason:
    """Return a realm's `name`, `idea` or `about`."""
    return Reason(f"pilgrimage/map.realm.{REALMS[realm - 1]}.{part}")


def puzzle_words(puzzle: Puzzle, part: str) -> Reason:
    """Return the `title`, `nudge` or `insight` of a puzzle on the map."""
    return Reason(f"pilgrimage/puzzles.{puzzle.id}.{part}")


def goal_name(goal: Goal) -> Reason:
    card = CARDS[goal.card].name if goal.card else ""
    return Reason(f"pilgrimage/play.goal.{goal.kind}", n=goal.number, card=card)


def progress_name(goal: Goal, start: Position, now: Position) -> Reason:
    if goal.met(start, now):
        return Reason("pilgrimage/play.progress.met")
    if goal.kind == "win_within":
        turn = min(goal.turns, now.turn - start.turn + 1)
        return Reason("pilgrimage/play.progress.turns", turn=turn, of=goal.turns, n=cards_left(now))
    if goal.kind == "trash_count":
        done = now.trashed - start.trashed
        return Reason("pilgrimage/play.progress.count", n=done, of=goal.number)
    return Reason("pilgrimage/play.progress.card", cost=CARDS[goal.card].cost, merit=now.merit)


def puzzle_title(id: str) -> Reason:
    """Return such as: Hell 3, and its name."""
    if not (found := place_of(id)):
        return Reason("pilgrimage/map.name")
    realm, name = realm_words(found[0], "name"), Reason(f"pilgrimage/puzzles.{id}.title")
    return Reason("pilgrimage/play.title", realm=realm, n=found[1], title=name)
