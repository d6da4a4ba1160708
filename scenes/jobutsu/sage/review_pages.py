"""Two pages of the review: the verdict on the whole game, and on one decision."""

from collections.abc import Sequence

from pygame import FRect

from game.jobutsu import rules, sage
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.sage.hindsight.findings import A_CHANCE, Review, ReviewedDecision
from game.jobutsu.table_help import passing_up
from game.reason import Reason
from scenes.common.wording import signed
from scenes.jobutsu.labels import chance_words, cost_words
from scenes.jobutsu.sage.plaque import Mood, draw_portrait, plan_words
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import cut_left, cut_top, inset
from scenes.ui.draw.text import paragraph, paragraph_size, text
from scenes.ui.frame.canvas import Canvas

_HEADING, _PORTRAIT, _LABEL, _GAP = 96, 104, 92, 8
_GREAT_LUCK = 0.05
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
    sizes = (layout.BODY, layout.SMALL, layout.CAPTION)
    size = next((one for one in sizes if _height(ui, room, parts, one) <= room.height), sizes[-1])
    heights = _heights(ui, room, parts, size)
    squeeze = min(1, (room.height - _GAP * (len(parts) - 1)) / max(1, sum(heights)))
    for (label, words, colour), height in zip(parts, heights, strict=True):
        cell = cut_top(room, height * squeeze, _GAP)
        if label:
            paragraph(ui, label, cut_left(cell, _LABEL, _GAP), size, colour, "black")
        paragraph(ui, words, cell, size, palette.INK)


def _heights(ui: Canvas, room: FRect, parts: Sequence[Part], size: float) -> list[float]:
    widths = (room.width - (_LABEL + _GAP) * bool(label) for label, _, _ in parts)
    return [paragraph_size(ui, p[1], w, size)[1] for p, w in zip(parts, widths, strict=True)]


def _height(ui: Canvas, room: FRect, parts: Sequence[Part], size: float) -> float:
    return sum(_heights(ui, room, parts, size)) + _GAP * (len(parts) - 1)


def draw_summary(
    ui: Canvas, room: FRect, review: Review, history: JobutsuHistory, par: int | None
) -> None:
    """Say how the game went, at which turn, and one habit to change."""
    turning = turning_point(review)
    if history.state.status == "won":
        parts = _draw_win(ui, room, review, history.state.turn, par)
    elif review.deciding:
        parts = _draw_loss(ui, room, review, review.deciding)
        parts += _idling(history, (turning or review.deciding).turn)
    elif turning:
        title = Reason("jobutsu/review.costliest", n=turning.turn)
        draw_heading(ui, room, "sage", title, cost_words(turning))
        parts = _why(turning)
    else:
        words = "flawless" if review.decisions else "no_moves"
        draw_heading(ui, room, "sage-pleased", Reason(f"jobutsu/review.{words}"), "")
        parts = [(None, Reason(f"jobutsu/review.{words}_more"), "")]
    if habit := review.habit:
        advice = Reason(f"jobutsu/review.habit.{habit}")
        parts.append((Reason("jobutsu/review.change"), advice, palette.PINE))
    if turning and turning.mistaken:
        at = history.state.status == "won"  # after the line that names its turn
        lines = _both_lines(history, turning)
        fuller = ([*parts[:at], *some, *parts[at:]] for some in (lines, lines[1:]))
        fitting = (one for one in fuller if _height(ui, room, one, layout.SMALL) <= room.height)
        # The reason speaks of the sage's line, so it is never shown without it.
        parts = next(fitting, [part for part in parts if part not in _why(turning)])
    draw_parts(ui, room, parts)


def turning_point(review: Review) -> ReviewedDecision | None:
    """Return the decision at which the review opens."""
    return review.gamble or review.deciding or next(iter(review.mistakes), None)


def draw_decision(
    ui: Canvas, room: FRect, review: Review, history: JobutsuHistory, decision: ReviewedDecision
) -> None:
    """Set the player's line beside the sage's, with a mistake's reason, and any great luck."""
    played, advised = parts = _both_lines(history, decision)
    mood: Mood
    if decision.mistaken:
        mood, verdict = "sage-wince", cost_words(decision)
    elif decision.win < A_CHANCE:
        mood, verdict, parts = "sage", Reason("jobutsu/review.too_late"), [played]
    elif played[1] == advised[1]:
        mood, verdict, parts = "sage-pleased", Reason("jobutsu/review.same"), [played]
    else:
        mood, verdict = "sage", Reason("jobutsu/review.sound")
    draw_heading(ui, room, mood, Reason("jobutsu/review.turn", n=decision.turn), verdict)
    parts += _why(decision)
    # The next decision is judged a draw deeper, so a small change in the graph need not be luck.
    moved = decision.win_luck, review.win_after(decision) - decision.win_left
    if min(moved) >= _GREAT_LUCK or max(moved) <= -_GREAT_LUCK:
        key = f"jobutsu/review.draw.{'lucky' if decision.win_luck > 0 else 'unlucky'}"
        luck = Reason(key, **_across_draw(review, decision))
        parts.append((Reason("jobutsu/review.draw.label"), luck, palette.OCHRE))
    draw_parts(ui, room, parts)


def _draw_win(ui: Canvas, room: FRect, review: Review, turns: int, par: int | None) -> list[Part]:
    """Share out the gap to par. What choices leave unexplained is the two games' draws."""
    if par is None:
        draw_heading(ui, room, "sage-pleased", Reason("jobutsu/review.won.no_par", turns=turns), "")
    else:
        over, choices = turns - par, round(max(0, review.turns_lost), 1)
        key = f"jobutsu/review.won.{'over' if over > 0 else 'under' if over else 'level'}"
        shares = Reason(
            "jobutsu/review.won.shares", choices=signed(choices, 1), luck=signed(over - choices, 1)
        )
        mood: Mood = "sage" if over > 0 else "sage-pleased"
        draw_heading(ui, room, mood, Reason(key, turns=turns, n=abs(over)), shares)
    if not review.mistakes:
        return [(None, Reason("jobutsu/review.flawless_more"), "")]
    worst = review.mistakes[0]
    words = Reason("jobutsu/review.won.worst", n=worst.turn, cost=cost_words(worst))
    return [(Reason("jobutsu/review.won.worst_label"), words, palette.CRIMSON), *_why(worst)]


def _draw_loss(ui: Canvas, room: FRect, review: Review, deciding: ReviewedDecision) -> list[Part]:
    drawn_in = deciding.turn + (deciding.played[-1] == "end")
    if gamble := review.gamble:
        title = Reason("jobutsu/review.left_to_luck", n=gamble.turn)
        draw_heading(ui, room, "sage-wince", title, cost_words(gamble))
        then = Reason("jobutsu/review.draw.later", n=drawn_in, **_across_draw(review, deciding))
        return [*_why(gamble), (Reason("jobutsu/review.draw.label"), then, palette.OCHRE)]
    if -deciding.win_luck > max(deciding.win_lost, _GREAT_LUCK):
        title = Reason("jobutsu/review.decided_by_luck", n=drawn_in)
        fall = Reason("jobutsu/review.fell", **_across_draw(review, deciding))
        draw_heading(ui, room, "sage-wince", title, fall)
        return [(None, Reason("jobutsu/review.draw.no_fault"), "")]
    if deciding.risky:
        title = Reason("jobutsu/review.decided", n=deciding.turn)
        draw_heading(ui, room, "sage-wince", title, cost_words(deciding))
    else:
        before, after = chance_words(deciding.win), chance_words(review.win_after(deciding))
        title = Reason("jobutsu/review.slipped", n=deciding.turn)
        fall = Reason("jobutsu/review.fell", before=before, after=after)
        draw_heading(ui, room, "sage-wince", title, fall if before != after else "")
    return _why(deciding)


def _idling(history: JobutsuHistory, before: int) -> list[Part]:
    """The sage could win from most of these turns, so the graph does not show their waste."""
    states = history.states
    ends = (at for at, move in enumerate(history.played) if move == "end")
    idle = sum(bool(passing_up(states[: at + 1])) for at in ends if states[at].turn < before)
    words = Reason("jobutsu/review.idle", n=idle)
    return [(Reason("jobutsu/review.idle_label"), words, palette.CRIMSON)] if idle > 1 else []


def _both_lines(history: JobutsuHistory, decision: ReviewedDecision) -> list[Part]:
    view = rules.view(history.states[decision.cursor])
    played, advised = (
        plan_words(sage.clicks(view, moves)) for moves in (decision.played, decision.advised)
    )
    return [
        (Reason("jobutsu/review.you"), played, palette.CRIMSON),
        (Reason("jobutsu/review.sage"), advised, palette.PINE),
    ]


def _why(decision: ReviewedDecision) -> list[Part]:
    why = decision.why if decision.mistaken else None
    return [(Reason("jobutsu/review.why"), why, palette.INDIGO)] if why else []


def _across_draw(review: Review, decision: ReviewedDecision) -> dict[str, object]:
    after = review.win_after(decision)
    return {"before": chance_words(decision.win_left), "after": chance_words(after)}
