"""The review's verdict: luck beside mistakes, and the turns that cost most."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.jobutsu.record import JobutsuHistory
from game.jobutsu.sage import Decision, Review
from game.reason import Reason
from scenes.jobutsu.labels import line_name, signed
from scenes.jobutsu.table.graph import draw_number
from scenes.ui import palette
from scenes.ui.canvas import Canvas
from scenes.ui.panels import halo, panel
from scenes.ui.spot import Spot
from scenes.ui.text import paragraph, text
from scenes.ui.widgets import row

_TOTALS = 128


def draw_verdict(
    ui: Canvas,
    box: FRect,
    history: JobutsuHistory,
    review: Review,
    cursor: int,
    seek: Callable[[int], object],
) -> None:
    # Luck can give back a chance that is then lost again, but no total may pass a whole game.
    lost = min(review.win_lost, 1)
    totals = (
        ("choices", -lost, max(0, review.turns_lost)),
        ("luck", review.win_luck - (review.win_lost - lost), -review.turns_luck),
    )
    cells = row(FRect(box.topleft, (box.width, _TOTALS)), 2)
    for cell, (name, chance, turns) in zip(cells, totals, strict=True):
        ui.add(Spot(name, cell, tip=Reason(f"review.{name}_tip")))
        panel(ui, cell, "indigo", notch=10)
        line = FRect(cell.left + 18, cell.top + 12, cell.width - 36, 36)
        text(ui, Reason(f"review.{name}"), line, 27, palette.PALE_GOLD, "black")
        text(ui, _chance(chance), line.move(0, 35), 24)
        text(ui, _turns(turns), line.move(0, 66), 24)
    rest = FRect(box.left, box.top + _TOTALS + 14, box.width, box.height - _TOTALS - 14)
    if not review.mistakes:
        words = Reason("review.flawless" if review.decisions else "review.no_moves")
        paragraph(ui, words, rest.inflate(-60, 0), 30, align="centre", middle=True)
    for place, mistake in enumerate(review.mistakes):
        cell = FRect(
            rest.left, rest.top + place * rest.height / 3, rest.width, rest.height / 3 - 12
        )
        hot = ui.add(Spot(f"mistake:{place}", cell, partial(seek, mistake.cursor)))
        if hot or mistake.cursor == cursor:
            halo(ui, cell, spread=14)
        _draw_mistake(ui, cell, history, place + 1, mistake)


def _draw_mistake(
    ui: Canvas, box: FRect, history: JobutsuHistory, number: int, mistake: Decision
) -> None:
    panel(ui, box, "washi", notch=10)
    draw_number(ui, (box.left + 38, box.top + 33), number)
    line = FRect(box.left + 66, box.top + 14, box.width - 92, 38)
    text(ui, Reason("review.turn", n=mistake.turn), line, 27, palette.INK, "black", "left")
    cost = _chance(-mistake.win_lost) if mistake.win_lost >= 0.01 else _turns(mistake.turns_lost)
    text(ui, cost, line, 25, palette.CRIMSON, "black", "right")
    columns = row(FRect(box.left + 24, line.bottom, box.width - 48, box.height - 66), 2, 20)
    lines = (("you", mistake.played, palette.CRIMSON), ("sage", mistake.advised, palette.PINE))
    for column, (who, moves, colour) in zip(columns, lines, strict=True):
        head = FRect(column.topleft, (column.width, 28))
        text(ui, Reason(f"review.{who}"), head, 22, colour, "black", "left")
        words = line_name(history, mistake.cursor, moves)
        paragraph(ui, words, column.inflate(0, -28).move(0, 14), 23, palette.INK)


def _chance(change: float) -> Reason:
    return Reason("review.points", change=signed(100 * change, 0))


def _turns(change: float) -> Reason:
    return Reason("review.turns", change=signed(change, 1))
