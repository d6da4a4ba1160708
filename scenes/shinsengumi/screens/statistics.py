"""How one person has fared against computers, by society and by the rivals' level."""

from functools import partial

from pygame import FRect

from assets.wording.deck_names import title_of
from assets.wording.words import Wordable
from game.progress import Progress
from game.reason import Reason
from game.shinsengumi.cards import societies
from game.shinsengumi.record import GAME
from saves.past_games import queries
from saves.past_games.queries import Score
from saves.past_games.solo import MIXED, OWN_SET, RIVALS
from scenes.common.statistics import NONE, StatisticsSheet
from scenes.common.wording import percent
from scenes.shinsengumi.ceremony.poem_book import PoemBook
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import column, cut_left, cut_top, inset, row
from scenes.ui.draw.panels import LOOKS
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.buttons import choice
from scenes.ui.widgets.dialog import Answer

_NAMES = 400  # the width of the societies' names
_ALL = ""


class Statistics(StatisticsSheet[list[Score]]):
    """A row for each society, and a column for each level. Any others show once they have games."""

    game, size = GAME, (1800, 1040)
    title, notes = Reason("shinsengumi/statistics.title"), Reason("shinsengumi/statistics.notes")
    _assisted: bool | None = None  # until there are games, of which it shows a kind at first

    def count(self, progress: Progress) -> list[Score]:
        return queries.scores(progress)

    def answers(self) -> list[Answer]:
        words = Reason("common/title.poems")
        return [Answer("poem_book", words, lambda: self.app.push(PoemBook(self.app)))]

    def draw_table(self, ui: Canvas, box: FRect, tallies: list[Score]) -> None:
        if self._assisted is None and tallies:
            self._assisted = all(score.assisted for score in tallies)
        met = {key for score in tallies for key in (score.society, score.rivals)}
        others = [deck for deck in (societies.CLASSIC, OWN_SET) if deck in met]
        decks, levels = [*societies.IDS, *others, _ALL], [*RIVALS, *met & {MIXED}, _ALL]
        scores = [score for score in tallies if score.assisted == self._assisted]
        self._draw_head(ui, cut_top(box, 54, 10), levels)
        for line, deck in zip(column(box, len(decks), 0), decks, strict=True):
            rule = LOOKS["lacquer"].inner_line if deck else palette.GOLD
            bar(ui, line.move_to(height=1.5), rule)
            text(ui, _deck_name(deck), cut_left(line, _NAMES), layout.BODY, align="left")
            of_deck = [score for score in scores if deck in (score.society, _ALL)]
            for cell, level in zip(row(line, len(levels), 0), levels, strict=True):
                _draw_cell(ui, cell, [one for one in of_deck if level in (one.rivals, _ALL)])

    def _draw_head(self, ui: Canvas, box: FRect, levels: list[str]) -> None:
        kinds = [
            (False, Reason("common/statistics.alone")),
            (True, Reason("common/statistics.assisted")),
        ]
        choose = partial(setattr, self, "_assisted")
        choice(
            ui, "assisted", cut_left(box, _NAMES), kinds, bool(self._assisted), choose, layout.SMALL
        )
        for cell, level in zip(row(box, len(levels), 0), levels, strict=True):
            words = Reason(f"shinsengumi/statistics.rivals.{level or 'all'}")
            text(ui, words, cell, layout.BODY, palette.PALE_GOLD, "black")


def _deck_name(deck: str) -> Wordable:
    if deck == OWN_SET:
        return Reason("shinsengumi/set_up.deck.own")
    return title_of(societies.load(deck)) if deck else Reason("shinsengumi/statistics.every_deck")


def _draw_cell(ui: Canvas, box: FRect, scores: list[Score]) -> None:
    if not (played := sum(score.played for score in scores)):
        text(ui, NONE, box, layout.BUTTON, palette.ASH)
        return
    won = sum(score.won for score in scores)
    fair = sum(score.played / score.seats for score in scores)
    upper, lower = column(inset(box, 4, max(2, (box.height - 72) / 2)), 2, 0)
    words = Reason("shinsengumi/statistics.won", won=f"{won:,}", played=f"{played:,}")
    ahead = round(won - fair, 6) > 0
    text(ui, words, upper, layout.BODY, palette.GOLD if ahead else palette.WASHI, "black")
    rate, share = percent(won / played), percent(fair / played)
    words = Reason("shinsengumi/statistics.share", rate=rate, fair=share)
    text(ui, words, lower, layout.SMALL, palette.MIST)
