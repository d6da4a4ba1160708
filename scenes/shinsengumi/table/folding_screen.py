"""The folding screen, behind which one player at a time sees their secret cards."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from assets.shinsengumi_text import rules_text
from assets.words import Wordable
from game.shinsengumi import legal
from game.shinsengumi.state import Piece, View
from scenes.manager import Manager
from scenes.scene import Scene
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.table.close_up import CloseUp
from scenes.shinsengumi.table.decision import Decision, deciders
from scenes.shinsengumi.wording import says
from scenes.ui import palette
from scenes.ui.canvas import Canvas, around
from scenes.ui.cards import card, fan
from scenes.ui.dialog import Answer, footer
from scenes.ui.panels import panel
from scenes.ui.pictures import backdrop, prop
from scenes.ui.scroll import Scroll
from scenes.ui.spot import Spot
from scenes.ui.text import paragraph, text
from scenes.ui.widgets import button

_ABREAST = 4


class FoldingScreen(Scene):
    """No secret is fetched until its owner says that the others have looked away."""

    def __init__(
        self,
        app: Manager,
        decision: Decision,
        view_of: Callable[[int], View],
        names: Sequence[Wordable],
        faces: Faces,
    ) -> None:
        super().__init__(app)
        self._decision, self._view_of, self._names, self._faces = decision, view_of, names, faces
        self._own: View | None = None
        self._scroll, self._close_up = Scroll("secrets"), CloseUp()

    def draw(self, ui: Canvas) -> None:
        backdrop(ui, "shinsengumi", shade=0.45)
        prop(ui, "byobu", (960, 540), 1880)
        if self._own:
            self._draw_secrets(ui, self._own)
        else:
            self._draw_warning(ui)

    def _draw_warning(self, ui: Canvas) -> None:
        view, asked = self._decision.view, deciders(self._decision.question)
        seats = [seat for seat in asked if view.societies[seat].secrets]
        box = around((960, 560), max(900, 300 * len(seats) + 330), 400)
        panel(ui, box, notch=24)
        for place, seat in enumerate(seats):
            centre = (box.centerx + 130 * (place - (len(seats) - 1) / 2), box.top)
            prop(ui, f"crest-{view.seats[seat].crest}", centre, 120)
        names = [self._names[seat] for seat in seats]
        line = FRect(box.left + 50, box.top + 80, box.width - 100, 70)
        text(ui, says("screen.look_away"), line, 46, palette.PALE_GOLD, "black")
        body = FRect(line.left, line.bottom + 6, line.width, 110)
        paragraph(ui, says("screen.only", name=names), body, 29, align="centre", middle=True)
        answers = [Answer("close", says("screen.back"), self.close)]
        for seat, name in zip(seats, names, strict=True):
            words = name if len(seats) > 1 else says("screen.show")
            answers.append(Answer(f"show:{seat}", words, partial(self._show, seat), "vermilion"))
        footer(ui, box, answers, answers[1].id)

    def _show(self, seat: int) -> None:
        self._own = self._view_of(seat)

    def _draw_secrets(self, ui: Canvas, own: View) -> None:
        assert own.seat is not None
        box = around((960, 540), 420 * max(2, min(_ABREAST, len(own.secrets))) + 100, 920)
        panel(ui, box, notch=24)
        title = FRect(box.left + 50, box.top + 22, box.width - 100, 60)
        text(
            ui,
            says("screen.title", name=self._names[own.seat]),
            title,
            38,
            palette.PALE_GOLD,
            "black",
        )
        room = FRect(title.left, box.top + 96, title.width, 700)
        for row, line in self._scroll.rows(ui, room, -(-len(own.secrets) // _ABREAST), 700):
            pieces = own.secrets[row * _ABREAST :][:_ABREAST]
            poses = fan(len(pieces), FRect(line.topleft, (line.width, 450)), 320, gap=100)
            for piece, pose in zip(pieces, poses, strict=True):
                if ui.add(Spot(f"card:{piece.id}", pose.box)):
                    self._close_up.ask(piece.card, pose.box.inflate(0, -60))
                card(ui, self._faces.front(ui, piece.card), pose)
                words = FRect(pose.x - 190, pose.box.bottom + 14, 380, 150)
                paragraph(ui, rules_text(piece.card, ui.language), words, 24, align="centre")
                self._draw_offer(ui, own, piece, around((pose.x, line.bottom - 40), 330, 62))
        footer(ui, box, [Answer("close", says("screen.hide"), self.close, "washi")], "close")
        self._close_up.draw(ui, self._faces)

    def _draw_offer(self, ui: Canvas, own: View, piece: Piece, box: FRect) -> None:
        question = self._decision.question
        if piece.id in question.plots:
            verb = "operate"
        elif piece in legal.playable(own):
            verb = "use" if question.kind == "action" else "play"
        else:
            when = "plot" if piece.card.kind == "plot" else "main"
            when = "combat" if when == "main" and piece.card.works("combat") else when
            when = "trick" if piece.card.is_trick else when
            text(ui, says(f"screen.later.{when}"), box.inflate(60, 0), 23, palette.MIST)
            return
        take = partial(self._take, verb, piece)
        button(ui, f"take:{piece.id}", box, says(f"screen.{verb}"), take, "vermilion", size=27)

    def _take(self, verb: str, piece: Piece) -> None:
        """A plot stays face down on the shared screen until the operation is launched."""
        decision = self._decision
        self.close()
        if verb != "operate":
            decision.play(legal.write(verb, piece.id))
        elif not decision.card or decision.card.id != piece.id:
            decision.take(next(held for held in decision.hand if held.id == piece.id))
