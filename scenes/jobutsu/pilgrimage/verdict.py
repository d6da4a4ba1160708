"""The sage's word on a puzzle or a practice position: a refutation, or the insight."""

from collections.abc import Sequence

from pygame import FRect

from game.jobutsu.state import Pile
from game.reason import Reason
from scenes.jobutsu.faces import Faces, about
from scenes.jobutsu.pilgrimage.star import star
from scenes.manager import Manager
from scenes.ui.draw import layout, palette
from scenes.ui.draw.cards import TALL, card, fan
from scenes.ui.draw.layout import cut_left, cut_top
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.shapes import glow
from scenes.ui.draw.text import paragraph, paragraph_size, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.tween import ease
from scenes.ui.widgets.dialog import FOOTER, HEADING, MARGIN, Answer, Dialog, footer

_WIDTH, _PORTRAIT, _GAP = 1240, 230, 24
_CARD, _SEAL, _STAR = 128, 130, 56
_WORDS = _WIDTH - 2 * MARGIN - _PORTRAIT - _GAP


class Verdict(Dialog):
    """A `first_try`'s star, `words`, any `cards`, and any `closing` words beside a realm's `seal`.

    Each answer closes it, and the vermilion one is Enter's. Esc leaves the table in view.
    """

    def __init__(
        self,
        app: Manager,
        title: object,
        words: object,
        answers: Sequence[Answer],
        *,
        pleased: bool,
        cards: Pile = (),
        closing: object = None,
        seal: int = 0,
        first_try: bool = False,
    ) -> None:
        super().__init__(app)
        self._title, self._words, self._answers = title, words, answers
        self._pleased, self._cards, self._closing, self._seal = pleased, cards, closing, seal
        self._first_try, self._faces = first_try, Faces()
        self._began: float | None = None

    def shown(self) -> None:
        if self._began is None:
            self._began = self.app.ui.now
            self.app.sound.play("won" if self._seal else "bell" if self._pleased else "refuse")

    def draw(self, ui: Canvas) -> None:
        seal = _SEAL + _GAP if self._seal else 0
        said = paragraph_size(ui, self._words, _WORDS, layout.BUTTON)[1] + _GAP
        shown = _CARD * TALL + _GAP if self._cards else 0
        closing = paragraph_size(ui, self._closing or "", _WORDS - seal, layout.BUTTON)[1] + _GAP
        closing = max(seal, closing) if self._closing else 0
        needed = _STAR * self._first_try + said + shown + closing
        box, room = self.frame(
            ui, self._title, _WIDTH, HEADING + max(needed, _PORTRAIT + _GAP) + FOOTER
        )
        mood = "pleased" if self._pleased else "wince"
        prop(ui, f"sage-{mood}", cut_left(room, _PORTRAIT, _GAP).center, _PORTRAIT)
        cut_top(room, (room.height - needed) / 2)
        if self._first_try:
            line, words = cut_top(room, _STAR), Reason("pilgrimage/play.solved.first_try")
            star(ui, cut_left(line, _STAR, 8).center, _STAR / 2 - 2)
            text(ui, words, line, layout.BUTTON, palette.PALE_GOLD, "black", "left")
        paragraph(ui, self._words, cut_top(room, said), layout.BUTTON, middle=True)
        self._draw_cards(ui, cut_top(room, shown))
        if self._closing:
            self._draw_closing(ui, cut_top(room, closing))
        answers = [self.closing(answer) for answer in self._answers]
        footer(ui, box, answers, next(one.id for one in answers if one.style == "vermilion"))

    def _draw_cards(self, ui: Canvas, box: FRect) -> None:
        box.width = len(self._cards) * (_CARD + 12)
        poses = fan(len(self._cards), box, _CARD, gap=12)
        for place, (name, pose) in enumerate(zip(self._cards, poses, strict=True)):
            card(ui, self._faces.of(ui, name), pose)
            ui.add(Spot(f"drawn:{place}", pose.box, tip=about(name), focusable=False))

    def _draw_closing(self, ui: Canvas, box: FRect) -> None:
        if self._seal:
            centre = cut_left(box, _SEAL, _GAP).center
            pressed = ease(ui.progress(self._began or 0, 0.7))
            glow(ui, centre, _SEAL, palette.PALE_GOLD, 0.7 * pressed)
            prop(ui, f"realm-{self._seal}", centre, _SEAL, alpha=pressed)
        paragraph(ui, self._closing, box, layout.BUTTON, palette.PALE_GOLD, middle=True)
