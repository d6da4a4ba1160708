"""What lists and headings say of a run."""

from datetime import datetime

from game.reason import Reason
from game.runs.run import Status
from saves.past_games.summaries import Reached
from scenes.common.game_line import Line
from scenes.common.runs.look import AnyLook
from scenes.manager import Manager
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action
from scenes.ui.widgets.dialog import confirm


def heading(look: AnyLook, start: str, level: int) -> Reason:
    return Reason("common/runs.heading", name=look.name, start=look.start(start).name, n=level)


def number(seed: int) -> Reason:
    return Reason("common/runs.number.shown", number=str(seed))


def standing(look: AnyLook, status: Status, wins: int) -> Reason:
    place = look.stops[min(wins, len(look.stops) - 1)].name
    return Reason(f"common/runs.standing.{status}", place=place)


def line(
    look: AnyLook, when: datetime | None, run: Reached, status: Status, *, assisted: bool
) -> Line:
    """Return a run as Past games and the games in progress show it."""
    wins = run.wins
    start = run.start if run.start in look.course.starts else None  # a later release may have more
    details = [heading(look, start, run.level) if start else look.name]
    details += [Reason("common/runs.assisted")] * assisted
    note = Reason("common/runs.wins", n=wins, of=len(look.stops))
    emblem = look.start(start).emblem if start else "torii"
    return Line(look.game.id, emblem, when, standing(look, status, wins), note, details)


def ask_to_abandon(app: Manager, abandon: Action) -> None:
    title, body = Reason("common/runs.abandon.title"), Reason("common/runs.abandon.body")
    confirm(app, title, body, Reason("common/in_progress.confirm.label"), abandon)


def in_force(ui: Canvas, look: AnyLook, levels: range) -> str:
    """Return each of these levels' rules, on a line of its own."""
    rules = map(look.rule, levels)
    lines = (Reason("common/runs.in_force", name=one.name, about=one.about) for one in rules)
    return "\n".join(map(ui.say, lines))
