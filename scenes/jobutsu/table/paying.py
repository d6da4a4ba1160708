"""Asking how to pay, when each way keeps something that the others give up."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from game.jobutsu.cards import CARDS, ORDER
from game.jobutsu.legal import parse
from game.jobutsu.state import View
from game.reason import Reason
from scenes.jobutsu.faces import Faces
from scenes.manager import Manager
from scenes.ui.draw import palette
from scenes.ui.draw.cards import TALL, card, fan
from scenes.ui.draw.layout import BODY, cut_top, inset, row
from scenes.ui.draw.panels import halo, panel
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.widgets.dialog import FOOTER, HEADING, MARGIN, Answer, Dialog, footer

_CARD, _WAY, _WIDEST = 120, 440, 1860


class PaymentDialog(Dialog):
    """Each of `ways` is the moves of one click. Its spot is `pay:N`."""

    def __init__(
        self,
        app: Manager,
        view: View,
        ways: Sequence[Sequence[str]],
        choose: Callable[[Sequence[str]], object],
    ) -> None:
        super().__init__(app)
        self._view, self._ways, self._choose = view, ways, choose
        self._card = parse(ways[0][-1])[1]
        self._faces = Faces(view.variant)

    def draw(self, ui: Canvas) -> None:
        title = Reason("jobutsu/table.pay.title", card=CARDS[self._card].name)
        width = min(_WIDEST, len(self._ways) * _WAY + 2 * MARGIN)
        box, room = self.frame(ui, title, width, HEADING + 484 + FOOTER, light=True)
        why = "compelled" if self._card == "satori" else "choice"
        words = Reason(f"jobutsu/table.pay.{why}")
        paragraph(ui, words, cut_top(room, 84, 10), BODY, align="centre", middle=True)
        for place, cell in enumerate(row(room, len(self._ways), 20)):
            moves = self._ways[place]
            take = partial(self.take, Answer("", "", partial(self._choose, moves)))
            if ui.add(Spot(f"pay:{place}", cell, take, keys=(str(place + 1),), quiet=True)):
                halo(ui, cell)
            panel(ui, cell, "washi")
            paid = [parse(move)[1] for move in moves if move.startswith("use")]
            inside = inset(cell, 20, 16)
            heading = Reason("jobutsu/table.pay.use")
            text(ui, heading, cut_top(inside, 40, 6), 28, palette.CRIMSON, "black")
            poses = fan(len(paid), cut_top(inside, _CARD * TALL, 8), _CARD)
            for name, pose in zip(paid, poses, strict=True):
                card(ui, self._faces.of(ui, name), pose)
            paragraph(ui, self._left(paid), inside, BODY, palette.INK, align="centre", middle=True)
        footer(ui, box, [Answer("cancel", Reason("common/ui.cancel"), self.close)])

    def _left(self, paid: Sequence[str]) -> Reason:
        view, cards = self._view, self._view.variant.cards
        held = Counter(sorted(view.hand, key=ORDER.__getitem__)) - Counter([*paid, self._card])
        kept = [
            cards[name].name
            if n == 1
            else Reason("jobutsu/table.pay.some", card=cards[name].name, n=n)
            for name, n in held.items()
            if cards[name].pays
        ]
        change = view.merit + sum(cards[name].merit for name in paid) - cards[self._card].cost
        keeps = (
            Reason("jobutsu/table.pay.keeps", cards=kept)
            if kept
            else Reason("jobutsu/table.pay.keeps_none")
        )
        left = Reason("jobutsu/table.pay.change", keeps=keeps, n=change) if change else keeps
        reach = cards[self._card].reach
        if self._card == "satori" and all(cards[name].cost > reach for name in held):
            return Reason("jobutsu/table.pay.spares", left=left)
        return left
