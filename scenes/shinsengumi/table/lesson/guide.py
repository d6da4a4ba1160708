"""The guided round at the table: its notes, its ring, and the choices that it keeps for later."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.progress import Progress
from game.reason import Reason
from game.shinsengumi.rules import legal
from game.shinsengumi.rules.setup import Level
from game.shinsengumi.rules.state import View
from scenes.shinsengumi.table import layout
from scenes.shinsengumi.table.asking.choice_buttons import Choice
from scenes.shinsengumi.table.asking.decision import Decision
from scenes.shinsengumi.table.lesson import course
from scenes.shinsengumi.table.lesson.course import ACTIONS, FIRST, RIVAL, SECOND
from scenes.shinsengumi.table.script import TableScript
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BODY, SMALL, cut_bottom, inset
from scenes.ui.draw.panels import panel, ring
from scenes.ui.draw.text import paragraph
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.widgets.buttons import button

# The notes that wait for Next, by the task and the question that they come before, with the
# places that they ring. No note is first shown while cards move, since it could not be read.
_LECTURES: dict[tuple[str, str], dict[str, FRect | None]] = {
    ("draw", "action"): {
        "aim": layout.plaque(3, FIRST).move_to(height=layout.SEATS.height + 4),
        "seats": layout.plaque(3, SECOND).move_to(height=layout.SEATS.height + 4),
        "cards": layout.FIELD.union(layout.CARDS),
    },
    ("operate", "action"): {"drawn": None},
    ("operate", "block"): {"pot": None},
    ("raid", "action"): {"dawn": layout.GOAL},
    ("raid", "opening"): {"combat": None},
    ("rally", "action"): {"retreated": None},
}
_RINGS = {note: box for notes in _LECTURES.values() for note, box in notes.items()}
_EXPLAINED = ("losses", "retreat", "slip_home", "rally")


class Lesson(TableScript):
    """Its note takes the place of the log, and its rival plays along."""

    advises = shows_log = False

    def __init__(self) -> None:
        self._read: set[str] = set()
        self._lecture = ""
        self._decision: Decision | None = None

    def choose(self, level: Level, view: View, progress: Progress) -> str:
        return course.rivals_move(view) or super().choose(level, view, progress)

    def allows(self, moves: Sequence[str]) -> bool:
        state = self.table.session.history.state
        if why := next(filter(None, (course.objection(state, move) for move in moves)), None):
            self.table.app.refuse(why)
        return not why

    def ended(self) -> bool:
        return True

    def update(self, ui: Canvas) -> None:
        self._decision, self._lecture = None, ""  # until the table offers a decision in this frame

    def offer(self, decision: Decision) -> bool:
        task = course.task(decision.view)
        due = _LECTURES.get((task, decision.question.kind), ())
        self._lecture = next((one for one in due if self._is_news(one)), "")
        if self._lecture:
            return False
        if decision.question.kind == "action":
            decision.barred = {*ACTIONS.values(), "use"} - {ACTIONS[task]}
        self._decision = decision
        return True

    def choices(self, usual: list[Choice]) -> list[Choice]:
        decision = self._decision
        return [_guided(choice, decision) for choice in usual] if decision else usual

    def annotate(self, ui: Canvas, peek: str) -> None:
        self._draw_note(ui, self._note(peek))
        # Beside the keyboard's own ring, only a lecture's is needed, and it is of another colour.
        if not peek and (self._lecture or not ui.by_keyboard) and (box := self._ringed(ui)):
            ring(ui, box, palette.GOLD)

    def _is_news(self, lecture: str) -> bool:
        fled = legal.write("retreat", RIVAL) in self.table.session.history.played
        return lecture not in self._read and (fled or lecture != "retreated")

    def _ringed(self, ui: Canvas) -> FRect | None:
        task, decision = course.task(self.table.timeline.shown.view), self._decision
        if self._lecture:
            return _RINGS[self._lecture]
        if decision and decision.question.kind == "action" and not decision.verb:
            spot = ui.find(ACTIONS[task])
            return spot.box if spot else None
        return None

    def _note(self, peek: str) -> str:
        view = self.table.timeline.shown.view
        task = course.task(view)
        if self._lecture:
            return self._lecture
        if peek:
            return "turn_up" if peek == "open" and task == "operate" and not view.combat else "peek"
        if self._decision:
            return _advice(self._decision, task)
        if view.winner is not None:
            return "end" if "outcome" in self._read else "held" if view.pot else "broken"
        return "watch"

    def _draw_note(self, ui: Canvas, note: str) -> None:
        ui.add(Spot("note", layout.LOG))
        panel(ui, layout.LOG, "washi")
        room, onward = inset(layout.LOG, 16, 14), layout.CHOICES.move_to(height=84)
        if note == "end":
            words = Reason("shinsengumi/lesson.finish")
            button(ui, "finish", onward, words, self._leave, "vermilion", size=BODY, default=True)
        else:
            words = Reason("shinsengumi/lesson.leave")
            button(ui, "leave", cut_bottom(room, 50, 4), words, self._leave, size=SMALL)
        if self._lecture or note in ("held", "broken"):
            read_on = partial(self._read.add, self._lecture or "outcome")
            button(ui, "next", onward, Reason("common/ui.next"), read_on, "vermilion", default=True)
        words = wording(note, self.table.timeline.shown.view)
        paragraph(ui, words, room, 25, palette.INK, middle=True)

    def _leave(self) -> None:
        app = self.table.app
        app.go_home()
        app.screens.shinsengumi.new_game()


def wording(note: str, view: View) -> Reason:
    """Its numbers are the table's own."""
    first, second, rival = (seat.name for seat in view.seats)
    rulings = view.cards.rulings
    return Reason(
        f"shinsengumi/lesson.notes.{note}",
        first=first,
        second=second,
        rival=rival,
        winner="" if view.winner is None else view.seats[view.winner].name,
        goal=view.goal,
        least=course.LEAST_SENT,
        below=view.cards_of(SECOND).rally_below,
        rallied=rulings.rallied,
        seats=rulings.draws_up_to,
    )


def _advice(decision: Decision, task: str) -> str:
    kind = decision.question.kind
    if kind == "block":
        together = all(decision.pledges.values())
        return "let_pass" if task != "block" else "captain" if together else "block"
    if decision.verb:
        return f"plan_{decision.verb}"
    if kind == "action":
        return "thin" if task == "rally" else task
    if kind in ("opening", "trick"):
        return "opening" if decision.treasures else "combat"
    return kind if kind in _EXPLAINED else "combat" if decision.view.combat else "effect"


def _guided(choice: Choice, decision: Decision) -> Choice:
    """Dull a choice that would leave the course, and make the lesson's own the plain one."""
    view, moves = decision.view, []
    if choice.id in decision.barred:
        return choice._replace(why=Reason("shinsengumi/lesson.not_now.later"), default=False)
    if choice.id == ACTIONS.get(course.task(view)):
        action = partial(_raid_the_rival, decision) if choice.id == "raid" else choice.action
        return choice._replace(action=action, default=True)
    if choice.id == "decline":
        moves = ["decline"]
    elif choice.id == "confirm" and decision.pledges:
        sent = decision.pledges.values()
        moves = [legal.write("block", *troops) if troops else "decline" for troops in sent]
    elif choice.id == "confirm":
        moves = [decision.move]
    why = next(filter(None, (course.objection(view, move) for move in moves)), None)
    return choice._replace(why=why, default=False, primary=False) if why else choice


def _raid_the_rival(decision: Decision) -> None:
    decision.begin_raid()
    decision.choose(RIVAL)
