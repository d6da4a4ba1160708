"""What both games' statistics share: a sheet of figures from the index, over its notes."""

from typing import Generic, TypeVar

from pygame import FRect

from game.progress import Progress
from game.reason import Reason
from saves.past_games import queries
from scenes.common import sharing
from scenes.common.index_reader import IndexReader
from scenes.common.past_games import PastGames
from scenes.manager import Manager
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import cut_bottom
from scenes.ui.draw.text import paragraph, paragraph_size
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.dialog import Answer, Dialog, footer

T = TypeVar("T")
NONE = "−"  # in place of a figure that there is nothing to work out from


class StatisticsSheet(Dialog, Generic[T]):
    """A game gives its words, counts its `tallies` and draws them."""

    opens_pasted_records = True
    game: str
    size: tuple[float, float]
    title: Reason
    notes: Reason

    def __init__(self, app: Manager) -> None:
        super().__init__(app)
        self.tallies: T | None = None
        self._unread = 0
        self._reader = IndexReader(app, self.shown)

    def count(self, progress: Progress) -> T:
        """Ask the index. It runs in the worker."""
        raise NotImplementedError

    def draw_table(self, ui: Canvas, box: FRect, tallies: T) -> None:
        raise NotImplementedError

    def answers(self) -> list[Answer]:
        """Return the buttons between Past games and Close."""
        return [sharing.paste_button(self.app)]

    def shown(self) -> None:
        def take(counted: tuple[T, int]) -> None:
            self.tallies, self._unread = counted

        self._reader.ask(lambda at: (self.count(at), queries.unreadable(self.game)), take)

    def closed(self) -> None:
        self._reader.close()

    def draw(self, ui: Canvas) -> None:
        box, room = self.frame(ui, self.title, *self.size, light=True)
        notes = self.notes
        if self._unread:
            notes = Reason("common/statistics.unread", notes=notes, n=self._unread)
        height = paragraph_size(ui, notes, room.width, layout.SMALL)[1]
        foot = cut_bottom(room, max(108, height), 14)
        paragraph(ui, notes, foot, layout.SMALL, palette.MIST, middle=True)
        if self.tallies is None:
            self._reader.draw_progress(ui, room)
        else:
            self.draw_table(ui, room, self.tallies)
        games = Answer("past_games", Reason("common/past_games.title"), self._past_games)
        footer(ui, box, [games, *self.answers(), self.close_button()], "close")

    def _past_games(self) -> None:
        self.close()
        if isinstance(self.app.top, PastGames):
            self.app.top.close()
        self.app.push(PastGames(self.app, self.game))
