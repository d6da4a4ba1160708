"""Saying how many troops go: one panel for an operator, or one for each person who may block."""

from copy import copy
from functools import partial

from pygame import FRect

from assets.wording.words import Wordable
from game.reason import Reason
from scenes.shinsengumi.table.asking.decision import Decision, yet_to_answer
from scenes.shinsengumi.table.cards.tags import shortened
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.ui.draw import palette
from scenes.ui.draw.layout import SMALL, cut_bottom, cut_left, cut_top, inset, row
from scenes.ui.draw.panels import LOOKS, Style, halo, panel
from scenes.ui.draw.text import text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.steady import steady

ALONE = 470  # the width of a panel that shares its row with a hand
_WIDEST = 620
_NUMBER, _LEAST_NUMBER = 68, 50  # the width of one


class Sender:
    """What one panel says."""

    def __init__(self, decision: Decision, seat: int, name: Wordable, *, threatened: bool) -> None:
        self._threatened = threatened  # the forecast warns of a treasure, so nobody is spare
        self.seat, self._decision = seat, copy(decision)
        self.title = Reason("shinsengumi/table.muster.title", name=name)
        self.troops = len(decision.view.societies[seat].field)
        self.sent = len(decision.sent_by(seat))
        self._remark: Reason | None = None

    @property
    def remark(self) -> Reason:
        self._remark = self._remark or _remark(self._decision, self.seat)
        return self._remark

    def remark_if_there_is_time(self, ui: Canvas) -> Wordable:
        """It takes a forecast for each number, so a busy frame works out one at the most."""
        if self._remark or not ui.hurried or ui.afford("remarks of senders"):
            spare = self.remark.key == "shinsengumi/table.muster.spare"
            return "" if spare and self._threatened else self.remark
        ui.animate()
        return ""


def senders(decision: Decision, names: list[Wordable], *, threatened: bool) -> list[Sender]:
    return [Sender(decision, seat, names[seat], threatened=threatened) for seat in decision.senders]


def draw_muster(ctx: DrawContext, decision: Decision, shown: list[Sender], room: FRect) -> None:
    """The seat last touched has its troops in the street, to be picked one by one."""
    ui, several = ctx.ui, len(shown) > 1
    room = room.move_to(width=min(room.width, _WIDEST * len(shown))).move_to(center=room.center)
    for sender, box in zip(shown, row(room, len(shown), 8), strict=True):
        seat, active = sender.seat, sender.seat == decision.seat
        turn_to = partial(decision.turn_to, seat) if several else None
        if (ui.add(Spot(f"sender:{seat}", box, turn_to)) or active) and several:
            halo(ui, box, spread=12)
        inner = inset(box, 12, 8)
        head, foot = cut_top(inner, 38), cut_bottom(inner, 34)
        crest = cut_left(head, 36, 6)
        style: Style = "indigo" if active else "lacquer"
        _draw_panel(ui, sender.title, ctx.names[seat], style, tuple(box), tuple(head))
        text(ui, sender.remark_if_there_is_time(ui), foot, SMALL, palette.PALE_GOLD)
        ctx.crest(seat, crest.center, 36)
        _draw_numbers(ui, decision, sender, inner, keyed=active)


def _remark(decision: Decision, seat: int) -> Reason:
    fight = decision.view.combat
    if fight and decision.pledges[seat]:
        pledges, waiting = decision.pledges, yet_to_answer(decision.view)
        earlier = waiting[: waiting.index(seat)]
        if fight.sides[1].seats or any(pledges.get(one) for one in earlier):
            return Reason("shinsengumi/table.muster.joins")
        sure = all(one in pledges for one in earlier)  # or a computer could block first
        return Reason(f"shinsengumi/table.muster.{'captain' if sure else 'may_lead'}")
    if (needed := decision.needed_from(seat)) is None:
        others = [one for one in yet_to_answer(decision.view) if one != seat]
        fields = decision.view.societies
        if any(len(decision.pledges.get(one, ())) < len(fields[one].field) for one in others):
            return Reason("shinsengumi/table.muster.needs_help")
        return Reason("shinsengumi/table.muster.too_few")
    if needed and decision.supposes_the_worst:
        return Reason("shinsengumi/table.muster.beats_any", n=needed)
    if needed and decision.verb == "operate":
        return Reason("shinsengumi/table.muster.beats_ticked", n=needed)
    return Reason(f"shinsengumi/table.muster.{'needs' if needed else 'spare'}", n=needed)


@steady
def _draw_panel(
    ui: Canvas, title: Reason, name: Wordable, style: Style, *places: tuple[float, ...]
) -> None:
    box, head = map(FRect, places)
    panel(ui, box, style)
    fits = text_width(ui, title, SMALL + 2, "black") <= head.width
    words = title if fits else shortened(ui, name, head.width)
    text(ui, words, head, SMALL + 2, palette.SHELL, "black", "left")


def _draw_numbers(
    ui: Canvas, decision: Decision, sender: Sender, room: FRect, *, keyed: bool
) -> None:
    across = int(room.width // _LEAST_NUMBER)
    numbers = list(range(sender.troops + 1))
    if len(numbers) > 2 * across:  # the rest are a click on a troop away
        numbers = sorted({*numbers[: 2 * across - 2], sender.sent, sender.troops})
    across = len(numbers) if len(numbers) <= across else (len(numbers) + 1) // 2
    lines = [numbers[:across], numbers[across:]][: 1 + (len(numbers) > across)]
    width, height = min(_NUMBER, room.width / across), min(_NUMBER, room.height / len(lines))
    top = room.centery - height * len(lines) / 2
    for down, line in enumerate(lines):
        for along, n in enumerate(line):
            left = room.centerx + (along - across / 2) * width
            box = inset(FRect(left, top + down * height, width, height), 2)
            keys = (*[str(n)] * (n < 10), *["a"] * (n == sender.troops)) if keyed else ()
            send = partial(decision.send, sender.seat, n)
            first = bool(ui.pad and keyed and n == sender.sent)
            if ui.add(Spot(f"send:{sender.seat}:{n}", box, send, keys=keys, default=first)):
                halo(ui, box, spread=10)
            _draw_number(ui, n, tuple(box), "washi" if n == sender.sent else "lacquer")


@steady
def _draw_number(ui: Canvas, n: int, place: tuple[float, ...], style: Style) -> None:
    box = FRect(place)
    panel(ui, box, style, notch=6)
    text(ui, n, box.move(0, -1), 30 if box.height > 50 else 26, LOOKS[style].ink, "black")
