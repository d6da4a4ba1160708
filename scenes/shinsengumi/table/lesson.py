"""The guided first round: a draw, a raid, an operation, a rally and a block."""

from itertools import count

from pygame import FRect

from game.progress import Progress
from game.reason import Reason
from game.shinsengumi.rules import engine, legal
from game.shinsengumi.rules.events import Befell
from game.shinsengumi.rules.setup import Level, Seat, Setup
from game.shinsengumi.rules.state import State, View
from scenes.shinsengumi.table import layout
from scenes.shinsengumi.table.asking.choice_buttons import Choice
from scenes.shinsengumi.table.asking.decision import Decision
from scenes.shinsengumi.table.script import TableScript
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BODY, SMALL, cut_bottom, inset
from scenes.ui.draw.panels import panel, ring
from scenes.ui.draw.text import paragraph
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.widgets.buttons import button

_TOUR = {  # each note, and the place that it rings
    "aim": layout.plaque(2, 0),
    "field": layout.FIELD,
    "hand": layout.CARDS,
    "rival": layout.plaque(2, 1),
}
_ACTIONS = {"draw": "draw", "raid": "raid", "operate": "operate", "rally": "draw"}  # by task
_EXPLAINED = ("opening", "losses", "retreat", "block", "slip_home", "rally")
_NOTE = layout.LOG


def setup(ui: Canvas) -> Setup:
    seats = (
        Seat(ui.say(Reason("shinsengumi/set_up.names.n1"))),
        Seat(ui.say(Reason("shinsengumi/set_up.names.n2")), 2, "easy"),
    )
    return next(s for s in (Setup(seats, deal) for deal in count(1)) if _suits(engine.start(s)))


def _suits(state: State) -> bool:
    """The pupil starts and has a weapon, the draws are plain, and so is the rival's plot."""
    drawn = [state.decks[0][-1], state.decks[0][-2], state.decks[1][-1]]
    threat = next(piece.card for piece in state.secrets[1] if piece.card.kind == "plot")
    held = [piece.card for piece in state.secrets[0]]
    return (
        state.first == 0
        and all(card.is_troop and [e.do for e in card.effects] == ["power"] for card in drawn)
        and state.decks[1][-2].kind == "plot"
        and state.decks[1][-3].is_troop
        and all(effect.do == "power" for effect in threat.effects)
        and any(card.kind == "treasure" and card.works("combat") for card in held)
        and any(card.points == 2 for card in held)
    )


class Lesson(TableScript):
    """Its note takes the place of the log, and its rival plays along."""

    shows_log = False

    def __init__(self) -> None:
        self._tour = list(_TOUR)  # the notes that wait for Next
        # More of them, each before some question.
        self._lectures = {"raid": "watch", "opening": "combat", "rallied": "rallied"}
        self._decision: Decision | None = None

    @property
    def halted(self) -> bool:
        return not (self._task() or self.table.session.history.state.combat)

    def choose(self, level: Level, view: View, progress: Progress) -> str:
        question = view.question
        assert question
        if question.kind == "block":
            return legal.write("block", question.troops[0].id)
        if question.kind == "action" and self._task() == "block" and question.plots:
            weakest = sorted(question.troops, key=lambda troop: len(troop.card.effects))[:1]
            return legal.write("operate", question.plots[0], *(troop.id for troop in weakest))
        if (
            question.kind == "retreat"
            and view.turn == 0
            and view.combat
            and len(view.combat.sides[1].standing) < 3
        ):
            return legal.write("retreat", question.seat)
        plain = [verb for verb in question.verbs if verb in ("draw", "fight")]
        return plain[0] if plain else super().choose(level, view, progress)

    def update(self, ui: Canvas) -> None:
        self._decision = None  # until the table offers one for this frame

    def offer(self, decision: Decision) -> bool:
        kind = decision.question.kind
        if kind == "action" and self._task() == "operate" and self._rival_rallied():
            self._tour += filter(None, [self._lectures.pop("rallied", "")])
        if lecture := self._lectures.pop(self._task() if kind == "action" else kind, ""):
            self._tour.append(lecture)
        if self._tour or self.halted:
            return False
        if kind == "action":
            decision.barred = {*_ACTIONS.values(), "use"} - {_ACTIONS.get(self._task(), "")}
        elif kind == "block":
            decision.barred = {"decline"}
        self._decision = decision
        return True

    def draw(self, ui: Canvas) -> None:
        self._draw_note(ui)
        # Beside the keyboard's own ring, only the tour's is needed, and it is of another colour.
        if (self._tour or not ui.by_keyboard) and (box := self._ringed(ui)):
            ring(ui, box, palette.GOLD)

    def _ringed(self, ui: Canvas) -> FRect | None:
        if self._tour:
            place = _TOUR.get(self._tour[0])
            boxes = [spot.box for spot in ui.spots if place and place.contains(spot.box)]
            return boxes[0].unionall(boxes).inflate(12, 16) if boxes else None
        decision = self._decision
        if decision and decision.question.kind == "action" and not decision.verb:
            spot = ui.find(_ACTIONS.get(self._task(), ""))
            return spot.box if spot else None
        return None

    def _task(self) -> str:
        """Return the action to be learnt next, or nothing once all are done."""
        history = self.table.session.history
        moves = zip(history.states, history.played, strict=False)
        own = [move.split()[0] for state, move in moves if engine.decider(state) == 0]
        done = {*own, *["rally"] * (own.count("draw") > 1)}
        if "rally" in done and history.state.turn == 0 and history.state.question:
            done |= {"block"} if history.state.question.kind == "action" else set()
        if "operate" in done or not all(society.field for society in history.state.societies):
            done.add("raid")
        return next((task for task in (*_ACTIONS, "block") if task not in done), "")

    def _rival_rallied(self) -> bool:
        events = (event for move in self.table.session.history.events for event in move)
        return any(isinstance(event, Befell) and event.fate == "rally" for event in events)

    def _note(self) -> str:
        view, decision = self.table.timeline.shown.view, self._decision
        if self._tour:
            return self._tour[0]
        if decision and decision.question.kind in ("action", "send"):
            if self._task() == "rally":
                return "scored" if view.societies[0].points else "failed"
            return f"plan_{decision.verb}" if decision.verb else self._task()
        if decision and decision.question.kind in _EXPLAINED:
            unarmed = decision.question.kind == "opening" and not decision.treasures
            return "combat" if unarmed else decision.question.kind
        if self._task() or self.table.timeline.busy or view.combat:
            return "combat" if view.combat else "watch"
        return "block_failed" if view.societies[1].points else "block_held"

    def choices(self, usual: list[Choice]) -> list[Choice]:
        later = Reason("shinsengumi/table.lesson.later")
        return [
            choice._replace(why=later, default=False)
            if self._decision and choice.id in self._decision.barred
            else choice._replace(default=choice.default or choice.id == _ACTIONS.get(self._task()))
            for choice in usual
        ]

    def _draw_note(self, ui: Canvas) -> None:
        note = self._note()
        ui.add(Spot("note", _NOTE))
        panel(ui, _NOTE, "washi")
        room = inset(_NOTE, 16, 14)
        if note in ("block_held", "block_failed"):
            words, cell = Reason("shinsengumi/table.lesson.finish"), cut_bottom(room, 60, 4)
            button(ui, "finish", cell, words, self._leave, "vermilion", size=BODY, default=True)
        else:
            words = Reason("shinsengumi/table.lesson.leave")
            button(ui, "leave", cut_bottom(room, 50, 4), words, self._leave, size=SMALL)
        if self._tour:
            words, cell = Reason("common/ui.next"), layout.CHOICES.move_to(height=84)
            button(ui, "next", cell, words, self._read_on, "vermilion", default=True)
        words = Reason(f"shinsengumi/table.lesson.notes.{note}")
        paragraph(ui, words, room, 25, palette.INK, middle=True)

    def _read_on(self) -> None:
        self._tour.pop(0)

    def _leave(self) -> None:
        app = self.table.app
        app.go_home()
        app.screens.shinsengumi.new_game()
