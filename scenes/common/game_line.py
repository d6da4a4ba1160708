"""One game as a line of a list: its emblem, when it was played, by whom, and how it stands."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple

from pygame import FRect

from game.reason import Reason
from saves.past_games.summaries import Player
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import column, cut_bottom, cut_left, cut_right, inset
from scenes.ui.draw.panels import LOOKS, Style, panel
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.shapes import bar, disc
from scenes.ui.draw.text import text, text_width
from scenes.ui.frame.canvas import Canvas

HEIGHT = 104
_EMBLEM = 84
_WIDEST_DAY = Reason("common/past_games.day.other", year=2000, month=10, day=20)
_STANDING = 360  # at most
_CREST = 34
_GAP = 20
_WORD_GAP = 7
_BESIDE_NAME = _CREST + 2 * _WORD_GAP + _GAP
_SEATS_IN_A_ROW = 3
_QUIET_INK = {"washi": palette.WOOD, "lacquer": palette.MIST, "dull": palette.ASH}
_GROUNDS = {"jobutsu": palette.INDIGO, "shinsengumi": palette.CRIMSON}


class Line(NamedTuple):
    """What a line shows. A game has either `details`, such as its deal, or `players`."""

    game: str
    emblem: str  # a prop
    when: datetime | None
    standing: object
    note: object
    details: object = ""
    players: Sequence[Player] = ()
    points: Sequence[int] = ()


def draw(ui: Canvas, box: FRect, line: Line, style: Style, spare: float = 0) -> FRect:
    """Draw a line on its plaque, and return the `spare` width left free at its right."""
    panel(ui, box, style, notch=10)
    ink = LOOKS[style].ink
    quiet = _QUIET_INK.get(style, ink)
    room = inset(box, _GAP, 12)
    free = cut_right(room, spare, _GAP if spare else 0)
    emblem = cut_left(room, _EMBLEM, _GAP).center
    disc(ui, emblem, _EMBLEM / 2, _GROUNDS[line.game], palette.GOLD)
    prop(ui, line.emblem, emblem, _EMBLEM - 12)
    width = text_width(ui, _WIDEST_DAY, layout.BODY, "black") + 12
    day, hour = column(cut_left(room, width, _GAP), 2, 0)
    text(ui, _day(line.when), day, layout.BODY, ink, "black", "left")
    text(ui, f"{line.when:%H:%M}" if line.when else "", hour, layout.SMALL, quiet, align="left")
    bar(ui, cut_left(room, 1.5, _GAP), LOOKS[style].inner_line)
    _draw_standing(ui, room, line, ink, quiet)
    upper, lower = column(room, 2, 0)
    scores = [str(n) for n in line.points] + [""] * len(line.players)
    seats = list(zip(line.players, scores, strict=False))
    words = sum(text_width(ui, f"{player.name}{points}", layout.BODY) for player, points in seats)
    crowded = len(seats) > 1 and words + len(seats) * (_BESIDE_NAME + 4) > room.width
    if crowded or len(seats) > _SEATS_IN_A_ROW:  # the crests name the game well enough
        half = (len(seats) + 1) // 2
        _draw_seats(ui, upper, seats[:half], ink, quiet)
        seats = seats[half:]
    else:
        text(ui, Reason(f"{line.game}/game.name"), upper, layout.SMALL, quiet, align="left")
    _draw_seats(ui, lower, seats, ink, quiet)
    text(ui, line.details, lower, layout.BODY, ink, align="left")
    return free


def _draw_standing(ui: Canvas, room: FRect, line: Line, ink: str, quiet: str) -> None:
    """Cut as much from the right of `room` as the result needs."""
    upper = text_width(ui, line.standing, layout.BUTTON, "black")
    width = max(upper, text_width(ui, line.note, layout.SMALL)) + 4
    box = cut_right(room, min(width, _STANDING), _GAP)
    if line.note:
        text(ui, line.note, cut_bottom(box, box.height / 2), layout.SMALL, quiet, align="right")
    text(ui, line.standing, box, layout.BUTTON, ink, "black", "right")


def _draw_seats(
    ui: Canvas, box: FRect, seats: list[tuple[Player, str]], ink: str, quiet: str
) -> None:
    """Each has a crest, a name and any points. Where they do not fit, the longest names yield."""
    size = layout.BODY
    scores = [text_width(ui, points, size, "black") + 2 for _, points in seats]
    names = [text_width(ui, player.name, size) + 2 for player, _ in seats]
    left = box.width - sum(scores) - len(seats) * _BESIDE_NAME
    for placed, seat in enumerate(sorted(range(len(seats)), key=names.__getitem__)):
        names[seat] = max(0, min(names[seat], left / (len(seats) - placed)))
        left -= names[seat]
    for (player, points), name, score in zip(seats, names, scores, strict=True):
        prop(ui, f"crest-{player.crest}", cut_left(box, _CREST, _WORD_GAP).center, _CREST)
        text(ui, player.name, cut_left(box, name, _WORD_GAP), size, ink, align="left")
        text(ui, points, cut_left(box, score, _GAP), size, quiet, "black")


def _day(when: datetime | None) -> Reason:
    if not when:
        return Reason("common/past_games.day.unknown")
    day = when.date()
    kind = {0: "today", 1: "yesterday"}.get((date.today() - day).days, "other")
    return Reason(f"common/past_games.day.{kind}", year=day.year, month=day.month, day=day.day)
