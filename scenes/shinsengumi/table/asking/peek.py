"""Peeking at one's secret cards, over the table, while the others look away."""

import math
from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from pygame import FRect

from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.analysis.line_up import wins_by_using
from game.shinsengumi.rules import legal
from game.shinsengumi.rules.state import Piece, View
from scenes.manager import Manager
from scenes.shinsengumi.table.asking import prompts
from scenes.shinsengumi.table.asking.decision import Decision
from scenes.shinsengumi.table.board.stacks import look_of, places
from scenes.shinsengumi.table.cards import small_cards
from scenes.shinsengumi.table.cards.tags import shortened
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.shinsengumi.table.fight.line_up import would_win
from scenes.shinsengumi.table.layout import CARDS, CHOICES, HAND, PEEK, PROMPT, SEATS
from scenes.shinsengumi.table.portraits import portrait
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BODY, CAPTION, SMALL, cut_bottom, cut_top, inset, row
from scenes.ui.draw.panels import Style, halo, panel
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point, Spot
from scenes.ui.frame.stage import around
from scenes.ui.widgets.buttons import button, progress_bar

KEY, _BUTTON = "s", "pad rb"
WARNING = 1.0  # seconds for the others to look away, at any speed
_ALL_CLEAR = 1.6
_SLIDE = 40  # units that a held pointer must travel to choose a card
_ABREAST = 5
_ROW = CARDS.move_to(width=PEEK.left - CARDS.left - 8)  # no card's button lies under Peek
_SHEET = HAND.inflate(16, 16).move(0, 3)
_BANNER = SEATS.inflate(12, 14)  # over the seats' tabs too


class Offer(NamedTuple):
    """A secret card, and what could be done with it now."""

    piece: Piece
    words: Reason
    move: str = ""
    outlook: Wordable = ""


def offers(own: View) -> list[Offer]:
    """Return a seat's secret cards, with those that it could play first."""
    question, playable, found = own.question, legal.playable(own), []
    assert question
    for piece in own.secrets:
        if piece.id in question.plots:
            words, move = Reason("shinsengumi/table.commit.reveal"), legal.write("reveal", piece.id)
            found.append(Offer(piece, words, move, prompts.outlook(own, piece.id)))
        elif piece in playable and question.kind == "action":
            words = Reason("shinsengumi/table.commit.use")
            won = Reason("shinsengumi/table.detail.wins") if wins_by_using(own, piece.card) else ""
            found.append(Offer(piece, words, legal.write("use", piece.id), won))
        elif piece in playable:
            words, move = Reason("shinsengumi/table.commit.play"), legal.write("play", piece.id)
            end = "wins" if would_win(own, move) else "loses"
            outlook = Reason(f"shinsengumi/table.outlook.{end}")
            found.append(Offer(piece, words, move, outlook))
        else:
            weapon = piece.card.kind == "treasure" and piece.card.works("combat")
            later = "trick" if piece.card.is_trick else "combat" if weapon else "turn"
            found.append(Offer(piece, Reason(f"shinsengumi/table.peek.later.{later}")))
    return sorted(found, key=lambda offer: not offer.move)


class Peek:
    """Holding shows the cards, after a warning, and letting go hides them.

    A tap, for a touchpad, only warns: a second one shows them, until any other.
    Either way, no secret is fetched before the warning has had its time.
    """

    def __init__(self, app: Manager, view_of: Callable[[int], View]) -> None:
        self._app, self._view_of = app, view_of
        self.stage: Literal["", "warning", "open"] = ""
        self._decision: Decision | None = None
        self._due = math.inf  # when the cards are to show
        self._warned_at = -math.inf
        self._held = False
        self._handle: tuple[str, Point] | None = None  # the spot that the pointer holds, and where
        self._needs_release = False
        self._offers: list[Offer] = []
        self._first = 0  # of those on show
        self._clear_until = -math.inf

    def begin(self) -> None:
        if not self.stage and self._decision:
            self.stage, self._warned_at = "warning", self._app.ui.now
            self._app.sound.play("clappers")

    def end(self) -> None:
        if self.stage:
            self._clear_until = self._app.ui.now + _ALL_CLEAR
            self._app.sound.play("bell")  # they are not looking
        self.stage, self._offers, self._first = "", [], 0
        self._held, self._handle, self._due, self._needs_release = False, None, math.inf, True

    def update(self, ui: Canvas, decision: Decision | None) -> None:
        if decision is not self._decision:
            self.end()
            self._decision = decision
        if not decision or not (decision.has_backs or self.stage):  # a hint needs no secret card
            return
        handles = {"secrets", *(f"card:{held.id}" for held in decision.hand if not held.card)}
        by_pointer = ui.pressed in handles and not (self.stage and not self._handle)
        if not (by_pointer or self._app.holds(KEY, _BUTTON)):
            if self._held and self.stage == "open":
                self.end()
            elif self._held:  # it was a tap
                self._held, self._handle, self._due = False, None, math.inf
            self._needs_release = False
        elif self.stage == "open" and not self._held:
            self.end()
        elif not (self._held or self._needs_release):
            self.begin()
            self._held, self._due = True, ui.now + WARNING
            self._handle = (ui.pressed, ui.pointer) if by_pointer else None
        if self.stage == "warning" and ui.now >= self._due:
            self.stage, self._offers = "open", offers(self._view_of(decision.seat))

    def draw_button(self, ctx: DrawContext) -> None:
        ui = ctx.ui
        words = Reason("shinsengumi/table.peek.button")
        tip = Reason("shinsengumi/table.peek.tip")
        if ui.pad:
            tip = Reason("shinsengumi/table.peek.pad_tip", button=ui.pad["rb"])
        button(
            ui, "secrets", PEEK, words, self.begin, "indigo", size=BODY, tip=tip, keys=(_BUTTON,)
        )
        if ctx.decision and len(ctx.decision.pledges) > 1:  # whose cards it would show
            ctx.crest(ctx.seat, (PEEK.left + 4, PEEK.top + 6), 42)

    def draw(self, ctx: DrawContext) -> None:
        ui = ctx.ui
        if not self.stage:
            if ui.now < self._clear_until:
                _draw_banner(ui, Reason("shinsengumi/table.peek.look_back"), "washi")
                ui.wake_at(self._clear_until)
            return
        ui.add(Spot("outside", ui.view, self.end, focusable=False))
        if self.stage == "open" and not ui.covered:
            self._draw_cards(ctx)
        else:
            self._draw_warning(ctx)
        self._draw_side(ui)
        if self._handle:  # it must outlast the table's own, for the release to find it
            ui.add(Spot(self._handle[0], FRect(-99, -99, 1, 1), drop=self._let_go))

    def _show(self) -> None:
        self._due = self._warned_at + WARNING

    def _take(self, move: str) -> None:
        decision = self._decision
        assert decision
        self.end()
        decision.play(move)

    def _let_go(self, at: Point) -> None:
        """A pointer that slid to a card's button while it was held chooses that card."""
        spot = self._app.ui.under(at)
        slid = self._handle and math.dist(self._handle[1], at) >= _SLIDE
        if slid and spot and spot.action and spot.id.startswith("take:"):
            spot.action()

    def _turn_page(self) -> None:
        self._first = self._first + _ABREAST if self._first + _ABREAST < len(self._offers) else 0

    def _draw_warning(self, ctx: DrawContext) -> None:
        ui = ctx.ui
        _draw_banner(ui, Reason("shinsengumi/table.peek.look_away"), "vermilion")
        ui.add(Spot("sheet", HAND))
        panel(ui, _SHEET, "crimson", notch=20)
        room = inset(HAND, 40, 30)
        only = Reason("shinsengumi/table.peek.only", name=shortened(ui, ctx.names[ctx.seat], 500))
        text(ui, only, cut_top(room, 90), 40, palette.PALE_GOLD, "black")
        if self._due < math.inf:
            progress_bar(ui, around(room.center, 600, 22), 1 - (self._due - ui.now) / WARNING)
            if self._held:
                words = Reason("shinsengumi/table.peek.keep_holding")
                text(ui, words, cut_bottom(room, 40), SMALL, palette.SHELL)
            ui.animate()
            return
        show, words = around(room.center, 520, 76), Reason("shinsengumi/table.peek.show")
        button(ui, "show", show, words, self._show, "vermilion", default=True, committing=True)

    def _draw_cards(self, ctx: DrawContext) -> None:
        """Nothing here glides, or the way back to the face-down stacks would tell on it."""
        ui, shown = ctx.ui, self._offers[self._first :][:_ABREAST]
        ui.add(Spot("sheet", HAND, self.end, focusable=False))
        panel(ui, _SHEET, "crimson", notch=20)
        if not shown:
            words = Reason("shinsengumi/story.no_secrets")
            text(ui, words, HAND, BODY, palette.PALE_GOLD)
            return
        stacks = [[offer.piece] for offer in shown]
        for offer, placed in zip(shown, places(ui, stacks, _ROW), strict=True):
            look, box = look_of(offer.piece, placed), placed.box
            hot = ui.add(Spot(f"secret:{offer.piece.id}", box, focusable=not offer.move))
            if hot or (ui.by_keyboard and ui.is_hot(f"take:{offer.piece.id}")):
                ctx.close_up.ask(offer.piece.card, box.union(PROMPT.move_to(x=box.x, w=box.w)))
            ui.blit(small_cards.sprite(ui, ctx.faces, look), box.center)
            small_cards.draw_words(ui, look, tuple(box))
        buttons = row(PROMPT.move_to(width=_ROW.width), len(shown), 8)
        for offer, placed, cell in zip(shown, places(ui, stacks, _ROW), buttons, strict=True):
            in_line = placed.box.height > _ROW.height / 2
            cell = cell.move_to(x=placed.box.x, w=placed.box.w) if in_line else cell
            self._draw_offer(ui, offer, inset(cell, 0, -2))
        corner = FRect(PEEK.topleft, (PEEK.width, HAND.height))
        if len(self._offers) > _ABREAST:
            more = cut_bottom(corner, 64)
            button(
                ui, "more", more, Reason("shinsengumi/table.peek.more"), self._turn_page, size=BODY
            )
        if any(offer.move.startswith("reveal") for offer in shown):
            words = Reason("shinsengumi/table.peek.supposed")
            paragraph(ui, words, inset(corner, 14, 6), SMALL, align="centre", middle=True)
        else:
            portrait(ctx, ctx.seat, inset(corner, 36), reacts=False)

    def _draw_offer(self, ui: Canvas, offer: Offer, box: FRect) -> None:
        if not offer.move:
            text(ui, offer.words, box, SMALL, palette.PALE_GOLD)
            return
        if self._handle and box.collidepoint(ui.pointer):
            halo(ui, box, spread=16)
        take = partial(self._take, offer.move)
        words = "" if offer.outlook else offer.words
        first = bool(ui.pad and self._held)  # a tap's next press must not turn a plot up
        button(
            ui,
            f"take:{offer.piece.id}",
            box,
            words,
            take,
            "vermilion",
            size=BODY + 2,
            default=first,
        )
        if offer.outlook:
            room = inset(box, 8, 8)
            text(ui, offer.outlook, cut_bottom(room, 28), CAPTION + 1, palette.SHELL)
            text(ui, offer.words, room, BODY + 1, palette.SHELL, "black")

    def _draw_side(self, ui: Canvas) -> None:
        panel(ui, CHOICES, "crimson", notch=20)
        room = inset(CHOICES, 16, 14)
        shown = self.stage == "open"
        if shown:  # until then, the banner says so
            words, top = Reason("shinsengumi/table.peek.look_away"), cut_top(room, 96)
            paragraph(ui, words, top, 32, palette.PALE_GOLD, "black", "centre", middle=True)
            bar(ui, inset(cut_top(room, 1.5), 20, 0), palette.GOLD)
        if not self._held:
            words = Reason("shinsengumi/table.peek.hide" if shown else "common/ui.cancel")
            hide = cut_bottom(room, 60, 2)
            button(ui, "hide", hide, words, self.end, "washi", size=BODY, default=shown)
        moves = {offer.move.partition(" ")[0] for offer in self._offers} - {""}
        notes = [Reason("shinsengumi/table.peek.final")] * ("reveal" in moves)
        if self._held:
            how = "slide" if moves and self._handle else "hold"
            notes.append(Reason(f"shinsengumi/table.peek.{how}"))
        elif not shown and self._decision and self._decision.has_backs:
            notes.append(
                Reason("shinsengumi/table.peek.pad_tip", button=ui.pad["rb"])
                if ui.pad
                else Reason("shinsengumi/table.peek.or_hold")
            )
        told = "\n".join(map(ui.say, notes))
        paragraph(ui, told, room, SMALL, align="centre", middle=True)


def rehearse(ui: Canvas) -> None:
    """Make the large plaques ahead of the first press."""
    _draw_banner(ui, Reason("shinsengumi/table.peek.look_away"), "vermilion")
    _draw_banner(ui, Reason("shinsengumi/table.peek.look_back"), "washi")
    panel(ui, _SHEET, "crimson", notch=20)
    panel(ui, PROMPT)


def _draw_banner(ui: Canvas, words: Reason, style: Style) -> None:
    panel(ui, _BANNER, style, notch=20)
    ink = palette.INK if style == "washi" else palette.SHELL
    text(ui, words, inset(_BANNER, 30, 0), 54, ink, "black")
