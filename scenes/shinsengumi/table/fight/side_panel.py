"""The panel at the head of a rank: whose side it is, and how its power adds up."""

from collections import Counter
from typing import NamedTuple

from pygame import FRect

from assets.wording.words import Wordable
from game.reason import Reason
from scenes.shinsengumi.table.cards.badges import signed
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.shinsengumi.table.fight.line_up import LineUp
from scenes.shinsengumi.table.layout import RANKS
from scenes.ui.draw import palette
from scenes.ui.draw.layout import CAPTION, SMALL, cut_left, cut_right, cut_top, inset
from scenes.ui.draw.panels import LOOKS, Style, panel
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.stage import around
from scenes.ui.frame.steady import steady
from scenes.ui.widgets.buttons import label, stamp

BOXES = [inset(rank, 14).move_to(width=372) for rank in RANKS]


class _Account(NamedTuple):
    """All that a panel shows."""

    crests: tuple[int, ...]
    name: Wordable
    role: str
    terms: tuple[tuple[str, int], ...]
    total: int
    striking: bool
    won: bool | None


def draw_side_panel(ctx: DrawContext, line_up: LineUp, index: int) -> None:
    side, power, victor = line_up.combat.sides[index], line_up.powers[index], ctx.beat.victor
    out = len(line_up.reckoned.sides[index].troops) - power.troops
    out += sum(troop.piece.id in line_up.blasted for troop in side.troops)
    terms = Counter({"troops": power.troops + out} | ({"out": -out} if out else {}))
    for source, amount in power.modifiers:
        terms["effects" if source.card.is_troop else source.card.kind] += amount
    account = _Account(
        crests=tuple(ctx.view.seats[seat].crest for seat in side.seats),
        name=ctx.names[side.seats[0]] if side.seats else Reason("shinsengumi/table.role.nobody"),
        role=side.role,
        terms=tuple(terms.items()),
        total=power.total,
        striking=line_up.striker == index,
        won=victor == index if victor is not None and ctx.view.combat else None,
    )
    _draw(ctx.ui, index, account)


@steady
def _draw(ui: Canvas, index: int, account: _Account) -> None:
    style: Style = "washi" if account.striking or account.won else "lacquer"
    ink = LOOKS[style].ink
    accent = palette.VERMILION if style == "washi" else palette.PALE_GOLD
    panel(ui, BOXES[index], style)
    room = inset(BOXES[index], 18, 10)
    head = cut_top(room, 44)
    crests = cut_left(head, 26 + 18 * len(account.crests) if account.crests else 0)
    for place, crest in reversed(list(enumerate(account.crests))):
        prop(ui, f"crest-{crest}", (crests.left + 18 + 18 * place, head.centery), 40)
    if text_width(ui, account.name, CAPTION + 2, "black") < head.width - 104:
        text(
            ui,
            Reason(f"shinsengumi/table.role.{account.role}"),
            cut_right(head, 104),
            CAPTION,
            accent,
            align="right",
        )
    text(ui, account.name, head, 26, ink, "black", "left")
    bar(ui, cut_top(room, 1.5, 6), palette.OCHRE)
    _draw_total(ui, account, cut_right(room, 130, 14), ink, accent)
    step = min(29, room.height / len(account.terms))
    for place, (what, amount) in enumerate(account.terms):
        line = cut_top(room, step)
        text(
            ui,
            signed(amount) if place else amount,
            cut_right(line, 52),
            SMALL,
            accent,
            "black",
            "right",
        )
        text(ui, Reason(f"shinsengumi/table.power.{what}"), line, CAPTION + 1, ink, align="left")


def _draw_total(ui: Canvas, account: _Account, box: FRect, ink: str, accent: str) -> None:
    if account.won is not None:
        seal = around(cut_top(box, 88).center, 80, 80)
        if account.won:
            stamp(ui, seal, "勝")
        else:
            text(ui, "敗", seal, 56, palette.ASH, "brush")
        text(
            ui,
            Reason(
                "shinsengumi/table.power.won" if account.won else "shinsengumi/table.power.lost"
            ),
            box,
            24,
            ink,
            "black",
        )
        return
    text(ui, Reason("shinsengumi/table.power.name"), cut_top(box, 24), CAPTION + 1, ink)
    text(ui, account.total, cut_top(box, 62), 68, accent, "black")
    if account.striking:
        label(
            ui,
            box.center,
            Reason("shinsengumi/table.power.strikes"),
            size=CAPTION,
            style="vermilion",
        )
