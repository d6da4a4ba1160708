"""Carrying a free-text effect out by hand: the four choices, and the dialogs behind them."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.rules import by_hand, legal
from game.shinsengumi.rules.by_hand import Movable
from game.shinsengumi.rules.state import owner_of
from scenes.manager import Manager
from scenes.shinsengumi.faces import Faces, kind_name
from scenes.shinsengumi.table.asking.choice_buttons import Choice
from scenes.shinsengumi.table.asking.decision import Decision
from scenes.ui.draw import palette
from scenes.ui.draw.cards import TALL, Pose, card
from scenes.ui.draw.layout import BODY, CAPTION, HEADING, SMALL, cut_right, cut_top, inset, row
from scenes.ui.draw.panels import panel
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Spot
from scenes.ui.frame.stage import around
from scenes.ui.widgets.buttons import button, choice
from scenes.ui.widgets.dialog import Answer, Dialog, footer
from scenes.ui.widgets.forms import stepper
from scenes.ui.widgets.scroll import Scroll

Names = Sequence[Wordable]
_LINE, _GAP, _WORDS = 62, 18, 112
_ACROSS, _CARD = 6, 140
POT = -1  # among the seats whose cards are shown


def choices(app: Manager, decision: Decision, names: Names, faces: Faces) -> list[Choice]:
    def offer(name: str, place: int, seal: str, key: str, action: Action) -> Choice:
        title, detail = (
            Reason(f"shinsengumi/by_hand.choice.{name}"),
            Reason(f"shinsengumi/by_hand.detail.{name}"),
        )
        return Choice(name, place, seal, title, detail, action, (key,))

    def amount(*verbs: str) -> Action:
        return lambda: app.push(Amount(app, decision, names, verbs))

    def look_through() -> None:
        app.push(Mover(app, decision, names, faces, decision.laid_out))

    numbers = offer("points", 2, "点", "p", amount("gain", "lose"))
    if decision.view.combat:
        numbers = offer("power", 2, "力", "p", amount("raise", "lower", "gain", "lose"))
    done = offer("done", 3, "済", "c", partial(decision.play, "done"))
    return [
        offer("move", 0, "移", "t", look_through),
        offer("deal", 1, "引", "d", amount("deal")),
        numbers,
        done._replace(default=True, primary=True),
    ]


def draw_slip(ui: Canvas, words: Wordable, box: FRect) -> None:
    panel(ui, box, "washi")
    paragraph(ui, words, inset(box, 26, 10), HEADING, palette.INK, align="centre", middle=True)


class _Step(Dialog):
    """Puts one move together, under the words that it carries out."""

    def __init__(self, app: Manager, decision: Decision, names: Names) -> None:
        super().__init__(app)
        self._decision, self._view, self._names = decision, decision.view, names

    def _sheet(self, ui: Canvas, title: Reason, width: float, height: float) -> tuple[FRect, FRect]:
        box, room = self.frame(ui, title, width, height)
        slip, effect = cut_top(room, _WORDS, _GAP), self._decision.question.effect
        draw_slip(ui, effect.text if effect else "", slip)
        return box, room

    def _play(self, move: str) -> None:
        self.close()
        self._decision.play(move)


class Amount(_Step):
    """Who draws, or whose points or power change, and by how much."""

    def __init__(
        self, app: Manager, decision: Decision, names: Names, verbs: Sequence[str]
    ) -> None:
        super().__init__(app, decision, names)
        self._verbs, self._n, self._seat = verbs, 1, decision.question.seat
        self._verb = verbs[0]
        self._side = self._view.combat.side_of(self._seat) if self._view.combat else 0

    def draw(self, ui: Canvas) -> None:
        several, fight = len(self._verbs) > 1, self._view.combat
        height = 520 + several * (_LINE + _GAP)
        box, room = self._sheet(
            ui, Reason(f"shinsengumi/by_hand.title.{self._verbs[0]}"), 1400, height
        )
        if several:
            verbs = [(verb, Reason(f"shinsengumi/by_hand.verb.{verb}")) for verb in self._verbs]
            choose = partial(setattr, self, "_verb")
            choice(ui, "verb", cut_top(room, _LINE, _GAP), verbs, self._verb, choose)
        line = cut_top(room, _LINE, _GAP)
        if fight and self._verb in ("raise", "lower"):
            sides = [
                Reason("shinsengumi/by_hand.side", name=self._names[side.seats[0]])
                for side in fight.sides
            ]
            target = self._side
            choice(
                ui, "side", line, list(enumerate(sides)), target, partial(setattr, self, "_side")
            )
        else:
            seats, target = list(enumerate(self._names)), self._seat
            choice(ui, "seat", line, seats, target, partial(setattr, self, "_seat"))
        most = max(1, by_hand.most(self._view, self._verb, target))
        n = min(self._n, most)
        place = around(cut_top(room, _LINE).center, 320, _LINE)
        words = Reason(f"shinsengumi/by_hand.amount.{self._verb}", n=n)
        stepper(ui, "amount", place, words, lambda way: self._set(min(n + way, most)))
        move = legal.write(self._verb, target, n)
        why = legal.refusal(self._view, move)
        make = Answer(
            "confirm",
            Reason("shinsengumi/by_hand.make"),
            partial(self._play, move),
            "vermilion",
            why,
        )
        footer(ui, box, [Answer("cancel", Reason("common/ui.cancel"), self.close), make], "confirm")

    def _set(self, n: int) -> None:
        self._n = max(1, n)


class Mover(_Step):
    """One seat's cards, or the pot's, and the places where the chosen one may go."""

    def __init__(
        self, app: Manager, decision: Decision, names: Names, faces: Faces, shown: int
    ) -> None:
        super().__init__(app, decision, names)
        self._faces, self._shown = faces, shown
        self._chosen: Movable | None = None
        self._scroll, self._ways = Scroll("movable"), Scroll("ways")
        own = {piece.id: piece.card for piece in self._view.secrets}
        self._stacks: dict[object, list[Movable]] = {}
        for one in by_hand.movable(self._view):
            alike = (one.place, one.card.key if one.card else one.id)
            self._stacks.setdefault(alike, []).append(one._replace(card=own.get(one.id, one.card)))

    def draw(self, ui: Canvas) -> None:
        box, room = self._sheet(ui, Reason("shinsengumi/by_hand.title.move"), 1640, 950)
        owners = [*enumerate(self._names), (POT, Reason("shinsengumi/by_hand.zone.pot"))]
        choice(ui, "whose", cut_top(room, _LINE, _GAP), owners, self._shown, self._show)
        ways = cut_right(room, 470, 2 * _GAP)
        stacks = [one for one in self._stacks.values() if _holder(one[0]) == self._shown]
        if not stacks:
            text(ui, Reason("shinsengumi/by_hand.no_cards"), room, BODY, palette.ASH)
        rows = math.ceil(len(stacks) / _ACROSS)
        for number, line in self._scroll.rows(ui, room, rows, room.height / 2):
            for cell, stack in zip(row(line, _ACROSS, 4), stacks[number * _ACROSS :], strict=False):
                self._draw_stack(ui, cell, stack)
        self._draw_ways(ui, ways)
        footer(ui, box, [Answer("cancel", Reason("common/ui.cancel"), self.close)])

    def _show(self, seat: int) -> None:
        self._shown, self._chosen, self._scroll.first = seat, None, 0

    def _draw_stack(self, ui: Canvas, cell: FRect, stack: list[Movable]) -> None:
        top = stack[0]
        pose = Pose(*cut_top(cell, _CARD * TALL + 16).center, _CARD)
        tip = top.card.name if top.card else Reason("shinsengumi/by_hand.secret_tip")
        hot = ui.add(
            Spot(f"movable:{top.id}", pose.box, partial(setattr, self, "_chosen", top), tip=tip)
        )
        art = self._faces.front(ui, top.card) if top.card else self._faces.back(owner_of(top.id))
        card(ui, art, pose, "lit" if hot or top == self._chosen else "plain")
        words = (
            Reason(f"shinsengumi/by_hand.zone.{top.place.zone}")
            if top.card
            else Reason("shinsengumi/by_hand.secret", kind=kind_name(top.kind))
        )
        words = (
            Reason("shinsengumi/by_hand.several", what=words, n=len(stack))
            if len(stack) > 1
            else words
        )
        colour = palette.PALE_GOLD if top == self._chosen else palette.MIST
        text(ui, words, cut_top(cell, 30), CAPTION + 1, colour)

    def _draw_ways(self, ui: Canvas, room: FRect) -> None:
        if not (chosen := self._chosen):
            paragraph(
                ui,
                Reason("shinsengumi/by_hand.choose"),
                room,
                BODY,
                palette.MIST,
                align="centre",
                middle=True,
            )
            return
        name = chosen.card.name if chosen.card else kind_name(chosen.kind)
        text(
            ui,
            Reason("shinsengumi/by_hand.where", card=name),
            cut_top(room, 44, 6),
            BODY,
            palette.PALE_GOLD,
            "black",
        )
        ways = by_hand.destinations(self._view, chosen)
        for number, line in self._ways.rows(ui, room, len(ways), _LINE):
            move, (zone, seat) = ways[number]
            words, play = (
                Reason(f"shinsengumi/by_hand.to.{zone}", name=self._names[seat]),
                partial(self._play, move),
            )
            button(ui, f"to:{zone}:{seat}", inset(line, 0, 4), words, play, size=SMALL + 1)


def _holder(one: Movable) -> int:
    return POT if one.place.zone == "pot" else one.place.seat
