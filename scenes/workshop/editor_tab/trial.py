"""Try it: the deck's games against each built-in one, as a chart."""

from collections.abc import Sequence

from pygame import FRect

from game.reason import Reason
from game.shinsengumi.bots import trial
from game.shinsengumi.cards import problems, societies
from game.shinsengumi.cards.model import CardSet
from scenes.manager import Manager
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.set_up.deck_pages import cover_card
from scenes.ui.draw import palette
from scenes.ui.draw.cards import Pose, card
from scenes.ui.draw.layout import (
    BODY,
    CAPTION,
    SMALL,
    column,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from scenes.ui.draw.panels import Style, pill
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import paragraph, paragraph_size, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.stage import around
from scenes.ui.system.worker import Job
from scenes.ui.widgets.buttons import progress_bar
from scenes.ui.widgets.dialog import Answer, Dialog, footer
from scenes.workshop.editor_tab.parts import GAP

_EMBLEM, _NAMES, _FIGURES = 46, 400, 220
_STYLES: dict[str, Style] = {"weak": "indigo", "fair": "washi", "strong": "vermilion"}


class TrialDialog(Dialog):
    """The bars grow as the games are played. `next_steps` are offered once they stop."""

    def __init__(self, app: Manager, cards: CardSet, next_steps: Sequence[Answer]) -> None:
        super().__init__(app)
        self.trial, self._next_steps = trial.Trial(cards), next_steps
        self._has_free_text = problems.has_free_text(cards)
        self._faces = Faces()
        self._job: Job | None = None
        self._start()

    def draw(self, ui: Canvas) -> None:
        box, room = self.frame(ui, Reason("workshop/editor.trial.title"), 1400, 940)
        head, notes = cut_top(room, 76, GAP), self._notes(ui)
        foot = cut_bottom(room, max(104, paragraph_size(ui, notes, room.width, SMALL - 1)[1]), GAP)
        if self._job:
            progress_bar(ui, around(head.center, 800, 22), self._job.share)
        else:
            paragraph(
                ui,
                self._verdict(),
                head,
                BODY + 2,
                palette.PALE_GOLD,
                "black",
                "centre",
                middle=True,
            )
        self._draw_chart(ui, room)
        paragraph(ui, notes, foot, SMALL - 1, palette.MIST, align="centre", middle=True)
        if self._job:
            footer(
                ui,
                box,
                [Answer("cancel", Reason("workshop/editor.trial.stop"), self._stop)],
                "cancel",
            )
        else:
            steps = [self.closing(answer) for answer in self._next_steps]
            more = Answer("more", Reason("workshop/editor.trial.more"), self._start)
            footer(ui, box, [self.close_button(), more, *steps], "close")

    def closed(self) -> None:
        self._stop()

    def _draw_chart(self, ui: Canvas, room: FRect) -> None:
        scale = cut_bottom(room, 34)
        for rival, line in zip(trial.RIVALS, column(room, len(trial.RIVALS), 0), strict=True):
            deck = societies.load(rival)
            name = deck.name if rival in societies.IDS else Reason("workshop/packs.classic")
            emblem = Pose(*cut_left(line, _EMBLEM, GAP).center, _EMBLEM)
            card(ui, self._faces.front(ui, cover_card(deck)), emblem)
            against = Reason("workshop/editor.trial.against", rival=name)
            text(ui, against, cut_left(line, _NAMES, GAP), BODY, align="left")
            won, played = self.trial.results[rival]
            figures = Reason("workshop/editor.trial.won", won=won, n=played) if played else ""
            text(ui, figures, cut_right(line, _FIGURES, 2 * GAP), SMALL + 1, align="left")
            track = inset(line, 0, 15)
            pill(ui, track)
            if won:
                share = won / played
                with ui.clipped(track.move_to(width=track.width * share)):
                    pill(ui, track, _STYLES[trial.standing(share)])
        bar(ui, FRect(track.centerx - 1, room.top, 2, room.height), palette.PALE_GOLD)
        for x, words in (
            (track.left, "0%"),
            (track.centerx, Reason("workshop/editor.trial.even")),
            (track.right, "100%"),
        ):
            text(
                ui, words, around((x, scale.centery), 240, scale.height), CAPTION + 1, palette.MIST
            )

    def _notes(self, ui: Canvas) -> str:
        notes = [Reason("workshop/editor.trial.how")]
        if self.trial.games and not self._job:
            notes = [Reason("workshop/editor.trial.luck", how=notes[0], n=self.trial.margin)]
            weak = self.trial.verdict == "weak"
            notes += [Reason("workshop/editor.trial.too_weak")] * weak
        notes += [Reason("shinsengumi/by_hand.blank")] * self._has_free_text
        return "\n".join(map(ui.say, notes))

    def _verdict(self) -> Reason:
        if not (games := self.trial.games):
            return Reason("workshop/editor.trial.nothing")
        share, turns = self.trial.share, f"{self.trial.turns_per_seat:.0f}"
        result = Reason(
            "workshop/editor.trial.result", share=round(100 * share), n=games, turns=turns
        )
        return Reason(f"workshop/editor.trial.{self.trial.verdict}", result=result)

    def _start(self) -> None:
        self._job = self.app.worker.start(self.trial.play, lambda _: self._stop())

    def _stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
