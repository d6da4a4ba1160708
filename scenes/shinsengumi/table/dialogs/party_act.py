"""Party rules: a card asks for a real act, and the table says whether it was done."""

from collections.abc import Callable
from functools import partial

from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.rules import party
from game.shinsengumi.rules.state import Party
from scenes.manager import Manager
from scenes.shinsengumi.faces import Faces
from scenes.ui.draw import palette
from scenes.ui.draw.cards import TALL, Pose, card
from scenes.ui.draw.layout import BODY, SMALL, TITLE, cut_bottom, cut_left, cut_top, inset
from scenes.ui.draw.panels import panel
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.dialog import Answer, Dialog, footer


class PartyAct(Dialog):
    """The table stands still beneath it. Either answer is a move, and Esc is `skipped`."""

    def __init__(
        self,
        app: Manager,
        state: Party,
        name: Wordable,
        faces: Faces,
        play: Callable[[str], object],
    ) -> None:
        super().__init__(app)
        assert state.waiting
        self._card, self._name, self._faces = state.waiting.piece.card, name, faces
        self._left = party.MOST_ACTS - state.done.count(state.waiting.seat)
        self._answers = [
            Answer("skipped", Reason("shinsengumi/party.skip"), partial(play, party.SKIPPED)),
            Answer(
                "done", Reason("shinsengumi/party.done"), partial(play, party.DONE), "vermilion"
            ),
        ]
        app.sound.play("clappers")

    def escape(self) -> None:
        self.take(self._answers[0])

    def draw(self, ui: Canvas) -> None:
        box, room = self.frame(ui, Reason("shinsengumi/party.calls", name=self._name), 1280, 680)
        room, act = inset(room, 0, 8), f"acts.{self._card.id}"
        width = room.height / TALL
        pose = Pose(*cut_left(room, width, 40).center, width, 3)
        card(ui, self._faces.front(ui, self._card), pose)
        text(
            ui,
            Reason(f"shinsengumi/party.{act}.title"),
            cut_top(room, 64, 10),
            TITLE,
            palette.SHELL,
            "black",
        )
        text(
            ui,
            Reason("shinsengumi/party.left", n=self._left),
            cut_bottom(room, 36),
            SMALL,
            palette.MIST,
        )
        text(
            ui,
            Reason("shinsengumi/party.judge", n=party.BONUS),
            cut_bottom(room, 44, 12),
            BODY,
            palette.PALE_GOLD,
        )
        panel(ui, room, "washi")
        paragraph(
            ui,
            Reason(f"shinsengumi/party.{act}.words"),
            inset(room, 36, 16),
            32,
            palette.INK,
            middle=True,
        )
        answers = [self.closing(answer) for answer in self._answers]
        footer(ui, box, answers)  # no default: a key that hurried the table must not answer
