"""Two pages of the review: the verdict on the whole game, and on one decision."""

from collections.abc import Sequence

from pygame import FRect

from game.jobutsu import rules, sage
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.sage.hindsight import LEAST_MISTAKE, Review, ReviewedDecision
from game.reason import Reason
from scenes.common.wording import signed
from scenes.jobutsu.labels import percent
from scenes.jobutsu.sage.plaque import Mood, draw_portrait, plan_words
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import cut_bottom, cut_left, cut_top, inset, row
from scenes.ui.draw.panels import panel
from scenes.ui.draw.text import paragraph, paragraph_size, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot

_HEADING, _PORTRAIT, _TOTALS, _LABEL, _GAP = 96, 104, 68, 104, 8
Part = tuple[object, object, str]  # a label or None, its words, and the label's colour


def draw_heading(ui: Canvas, room: FRect, mood: Mood, title: object, more: object) -> None:
    """Cut a page's heading from the top of `room`."""
    head = cut_top(room, _HEADING, _GAP)
    draw_portrait(ui, cut_left(head, _PORTRAIT, _GAP), mood)
    head = inset(head, 0, 8)
    text(ui, title, cut_top(head, 44), layout.HEADING - 2, palette.CRIMSON, "black", "left")
    text(ui, more, head, layout.SMALL, palette.INK, align="left")


def draw_parts(ui: Canvas, room: FRect, parts: Sequence[Part]) -> None:
    """Fill `room` with paragraphs, in the largest size at which they all fit."""
    widths = [room.width - (_LABEL + _GAP) * bool(label) for label, _, _ in parts]
    for size in (layout.BODY, layout.SMALL, layout.CAPTION):
        heights = [paragraph_size(ui, p[1], w, size)[1] for p, w in zip(parts, widths, strict=True)]
        if sum(heights) + _GAP * (len(parts) - 1) <= room.height:
            break
    squeeze = min(1, (room.height - _GAP * (len(parts) - 1)) / max(1, sum(heights)))
    for (label, words, colour), height in zip(parts, heights, strict=True):
        cell = cut_top(room, height * squeeze, _GAP)
        if label:
            paragraph(ui, label, cut_left(cell, _LABEL, _GAP), size, colour, "black")
        paragraph(ui, words, cell, size, palette.INK)


def draw_summary(ui: Canvas, room: FRect, review: Review) -> None:
    """Name the turn that mattered most, one habit to change, and luck beside choices."""
    _draw_totals(ui, cut_bottom(room, _TOTALS, _GAP), review)
    turning = turning_point(review)
    if not turning:
        words = "flawless" if review.decisions else "no_moves"
        draw_heading(ui, room, "sage-pleased", Reason(f"jobutsu/review.{words}"), "")
        draw_parts(ui, room, [(None, Reason(f"jobutsu/review.{words}_more"), "")])
        return
    after, why = turning.win - turning.win_lost, turning.why
    if review.deciding and -turning.win_luck > turning.win_lost:
        title, why = "jobutsu/review.decided_by_luck", Reason("jobutsu/review.bad_draw")
        more = _fall(after, after + turning.win_luck)
    elif review.deciding:
        title, more = "jobutsu/review.decided", _fall(turning.win, after)
    else:
        title, more = "jobutsu/review.costliest", _cost(turning)
    mood: Mood = "sage-wince" if review.deciding else "sage"
    draw_heading(ui, room, mood, Reason(title, n=turning.turn), more)
    parts: list[Part] = [(Reason("jobutsu/review.why"), why, palette.CRIMSON)] if why else []
    if habit := review.habit:
        parts.append(
            (Reason("jobutsu/review.change"), Reason(f"jobutsu/review.habit.{habit}"), palette.PINE)
        )
    draw_parts(ui, room, parts)


def turning_point(review: Review) -> ReviewedDecision | None:
    """Return the decision at which the review opens."""
    return review.deciding or next(iter(review.mistakes), None)


def draw_decision(
    ui: Canvas, room: FRect, history: JobutsuHistory, decision: ReviewedDecision
) -> None:
    """Set the player's line beside the sage's, with the reason where it cost something."""
    view = rules.view(history.states[decision.cursor])
    mistake = decision.cost >= LEAST_MISTAKE
    hopeless = decision.win < LEAST_MISTAKE
    verdict = (
        _cost(decision)
        if mistake
        else Reason(f"jobutsu/review.{'too_late' if hopeless else 'sound'}")
    )
    mood: Mood = "sage-wince" if mistake else "sage" if hopeless else "sage-pleased"
    draw_heading(ui, room, mood, Reason("jobutsu/review.turn", n=decision.turn), verdict)
    played, advised = (
        plan_words(sage.clicks(view, moves)) for moves in (decision.played, decision.advised)
    )
    parts: list[Part] = [(Reason("jobutsu/review.you"), played, palette.CRIMSON)]
    if advised != played:
        parts.append((Reason("jobutsu/review.sage"), advised, palette.PINE))
    if decision.why:
        parts.append((Reason("jobutsu/review.why"), decision.why, palette.INDIGO))
    draw_parts(ui, room, parts)


def _draw_totals(ui: Canvas, box: FRect, review: Review) -> None:
    # Luck can give back a chance that is then lost again, but no total may pass a whole game.
    lost = min(review.win_lost, 1)
    totals = (
        ("choices", -lost, max(0, review.turns_lost)),
        ("luck", review.win_luck - (review.win_lost - lost), -review.turns_luck),
    )
    for cell, (name, chance, turns) in zip(row(box, 2, _GAP), totals, strict=True):
        ui.add(Spot(name, cell, tip=Reason(f"jobutsu/review.{name}_tip")))
        panel(ui, cell, "indigo", notch=10)
        room = inset(cell, 12, 7)
        title = cut_top(room, room.height / 2)
        text(
            ui,
            Reason(f"jobutsu/review.{name}"),
            title,
            layout.CAPTION + 1,
            palette.PALE_GOLD,
            "black",
        )
        change = Reason("jobutsu/review.total", chance=signed(100 * chance), turns=signed(turns, 1))
        text(ui, change, room, layout.CAPTION + 1)


def _cost(decision: ReviewedDecision) -> Reason:
    if decision.win_lost >= LEAST_MISTAKE:
        return _fall(decision.win, decision.win - decision.win_lost)
    return Reason("jobutsu/review.slower", turns=f"{decision.turns_lost:.1f}")


def _fall(before: float, after: float) -> Reason:
    return Reason(
        "jobutsu/review.fell", before=percent(before), after=percent(max(0, round(after, 3)))
    )
