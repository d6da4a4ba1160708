"""Jōbutsu-kun's statistics, from the stored games."""

from pygame import FRect

from game.jobutsu.record import GAME
from game.jobutsu.variant import BY_TOLL
from game.progress import Progress
from game.reason import Reason
from saves.past_games import queries
from saves.past_games.queries import Tally
from scenes.common.statistics import NONE, StatisticsSheet
from scenes.common.wording import percent, signed
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import column, cut_left, cut_top, row
from scenes.ui.draw.panels import LOOKS
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas

_NAMES = 360  # the width of the figures' names
_HEAD = 44
_Tallies = dict[tuple[int, bool], Tally]
_Medals = dict[int, tuple[int, int]]  # by toll: silver and gold


class Statistics(StatisticsSheet[tuple[_Tallies, _Medals]]):
    """A column of figures for each toll, unaided and assisted."""

    game, size = GAME, (1280, 980)
    title = Reason("jobutsu/review.statistics.title")
    notes = Reason("jobutsu/review.statistics.notes")

    def count(self, progress: Progress) -> tuple[_Tallies, _Medals]:
        return queries.tallies(progress), {toll: queries.medals(toll) for toll in BY_TOLL}

    def draw_table(self, ui: Canvas, box: FRect, tallies: tuple[_Tallies, _Medals]) -> None:
        kinds, medals = tallies
        names = list(_figures(kinds[2, False], None))
        left = cut_left(box, _NAMES)
        cut_top(left, 2 * _HEAD, 6)
        for line, name in zip(column(left, len(names), 0), names, strict=True):
            rule = FRect(line.topleft, (line.width + box.width, 1.5))
            bar(ui, rule, LOOKS["lacquer"].inner_line)
            text(ui, Reason(f"jobutsu/review.statistics.{name}"), line, layout.BODY, align="left")
        for half, toll in zip(row(box, 2, 20), BY_TOLL, strict=True):
            title = Reason(f"jobutsu/table.new.toll{toll}")
            text(ui, title, cut_top(half, _HEAD), layout.BUTTON, palette.PALE_GOLD, "black")
            for cells, assisted in zip(row(half, 2, 0), (False, True), strict=True):
                head = Reason(
                    "common/statistics.assisted" if assisted else "common/statistics.alone"
                )
                text(ui, head, cut_top(cells, _HEAD, 6), layout.SMALL, palette.MIST)
                values = _figures(
                    kinds[toll, assisted], None if assisted else medals[toll]
                ).values()
                for cell, value in zip(column(cells, len(names), 0), values, strict=True):
                    text(ui, value, cell, layout.BUTTON, font="black")


def _figures(tally: Tally, medals: tuple[int, int] | None) -> dict[str, object]:
    best, mean = tally.best_against_par, tally.mean_against_par
    return {
        "played": f"{tally.played:,}",
        "won": f"{tally.won:,}",
        "rate": percent(tally.won / tally.played) if tally.played else NONE,
        "streak": tally.streak,
        "best_streak": tally.best_streak,
        "fewest": tally.fewest_turns or NONE,
        "mean": f"{tally.mean_turns:.1f}" if tally.mean_turns else NONE,
        "best_par": NONE if best is None else signed(best),
        "mean_par": NONE if mean is None else signed(mean, 1),
        "silver": medals[0] if medals else NONE,
        "gold": medals[1] if medals else NONE,
    }
