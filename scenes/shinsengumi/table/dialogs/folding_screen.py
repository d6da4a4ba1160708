"""The folding screen, behind which one player at a time sees their secret cards."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from assets.wording.card_rules import rules_text
from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.rules import legal
from game.shinsengumi.rules.state import Piece, View
from scenes.manager import Manager
from scenes.scene import Scene
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.table.asking.decision import Decision, deciders
from scenes.shinsengumi.table.cards.close_up import CloseUp
from scenes.shinsengumi.table.fight.line_up import verdict
from scenes.ui.draw import palette
from scenes.ui.draw.cards import TALL, Pose, card
from scenes.ui.draw.layout import BODY, SMALL, cut_bottom, cut_top, inset, row
from scenes.ui.draw.panels import panel
from scenes.ui.draw.pictures import backdrop, prop
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.stage import around
from scenes.ui.widgets.buttons import button
from scenes.ui.widgets.dialog import Answer, footer
from scenes.ui.widgets.scroll import Scroll

_ABREAST = 6


def draw_byobu(ui: Canvas) -> None:
    prop(ui, "byobu", (960, 540), 1880)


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
        self._secrets: list[Piece] = []  # those that could be played now come first
        self._outlooks: dict[int, Wordable] = {}  # how the fight would go with each treasure
        self._scroll, self._close_up = Scroll("secrets"), CloseUp()

    def draw(self, ui: Canvas) -> None:
        backdrop(ui, "shinsengumi")
        ui.darken(0.45)  # a shaded copy would be slow to make, for the little of it that shows
        draw_byobu(ui)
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
        text(ui, Reason("shinsengumi/table.screen.look_away"), line, 46, palette.PALE_GOLD, "black")
        body = FRect(line.left, line.bottom + 6, line.width, 110)
        paragraph(
            ui,
            Reason("shinsengumi/table.screen.only", name=names),
            body,
            29,
            align="centre",
            middle=True,
        )
        answers = [Answer("close", Reason("shinsengumi/table.screen.back"), self.close)]
        for seat, name in zip(seats, names, strict=True):
            words = name if len(seats) > 1 else Reason("shinsengumi/table.screen.show")
            answers.append(Answer(f"show:{seat}", words, partial(self._show, seat), "vermilion"))
        footer(ui, box, answers, answers[1].id)

    def _show(self, seat: int) -> None:
        own = self._own = self._view_of(seat)
        self._secrets = sorted(own.secrets, key=lambda piece: not self._verb(own, piece))
        self._outlooks = {
            piece.id: Reason(
                "shinsengumi/table.screen.outlook",
                verdict=verdict(own, legal.write("play", piece.id))[1],
            )
            for piece in own.secrets
            if self._verb(own, piece) == "play"
        }

    def _verb(self, own: View, piece: Piece) -> str:
        """Return the move that a card could make now, if any."""
        question = self._decision.question
        if piece.id in question.plots:
            return "operate"
        if piece in legal.playable(own):
            return "use" if question.kind == "action" else "play"
        return ""

    def _draw_secrets(self, ui: Canvas, own: View) -> None:
        assert own.seat is not None
        abreast = max(2, min(_ABREAST, len(self._secrets)))
        box = around((960, 540), min(1860, 420 * abreast + 100), 920)
        panel(ui, box, notch=24)
        room = inset(box, 50, 22)
        title = Reason("shinsengumi/table.screen.title", name=self._names[own.seat])
        text(ui, title, cut_top(room, 60, 14), 38, palette.PALE_GOLD, "black")
        rows = math.ceil(len(self._secrets) / _ABREAST)
        for number, line in self._scroll.rows(ui, cut_top(room, 700), rows, 700):
            pieces = self._secrets[number * _ABREAST :][:_ABREAST]
            line = line.move_to(width=line.width * len(pieces) / abreast).move_to(
                centerx=line.centerx
            )
            for piece, cell in zip(pieces, row(line, len(pieces), 20), strict=True):
                self._draw_secret(ui, own, piece, cell)
        footer(
            ui,
            box,
            [Answer("close", Reason("shinsengumi/table.screen.hide"), self.close, "washi")],
            "close",
        )
        self._close_up.draw(ui, self._faces)

    def _draw_secret(self, ui: Canvas, own: View, piece: Piece, cell: FRect) -> None:
        width = min(300, cell.width - 20)
        pose = Pose(*cut_top(cell, width * TALL, 12).center, width)
        if ui.add(Spot(f"card:{piece.id}", pose.box)):
            self._close_up.ask(piece.card, pose.box.inflate(0, -60))
        card(ui, self._faces.front(ui, piece.card), pose)
        offer = cut_bottom(cell, 64, 4)
        if words := self._outlooks.get(piece.id):
            text(ui, words, cut_bottom(cell, 34), SMALL, palette.PALE_GOLD, "black")
        paragraph(ui, rules_text(piece.card, ui.language), cell, SMALL, align="centre")
        if verb := self._verb(own, piece):
            take, words = (
                partial(self._take, verb, piece),
                Reason(f"shinsengumi/table.screen.{verb}"),
            )
            button(ui, f"take:{piece.id}", offer, words, take, "vermilion", size=BODY)
            return
        when = "combat" if piece.card.works("combat") else "main"
        when = "plot" if piece.card.kind == "plot" else "trick" if piece.card.is_trick else when
        later = Reason(f"shinsengumi/table.screen.later.{when}")
        paragraph(ui, later, offer, SMALL - 1, palette.MIST, align="centre", middle=True)

    def _take(self, verb: str, piece: Piece) -> None:
        """A plot stays face down on the shared screen until the operation is launched."""
        decision = self._decision
        self.close()
        if verb != "operate":
            decision.play(legal.write(verb, piece.id))
        elif not decision.card or decision.card.id != piece.id:
            decision.take(next(held for held in decision.hand if held.id == piece.id))
