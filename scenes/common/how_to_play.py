"""How to play: each game's pages, from `scenes/<game>/guide.py`."""

from collections.abc import Sequence

from pygame import FRect

from game.reason import Reason
from scenes.manager import Manager
from scenes.navigation import Page as Page
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.buttons import button, choice
from scenes.ui.widgets.dialog import Dialog


class HowToPlay(Dialog):
    """A tab for each page, and a switch between the games."""

    def __init__(self, app: Manager, game: str, pages: Sequence[Page] = ()) -> None:
        """`pages` replace the game's usual ones, as for a table with its own card set."""
        super().__init__(app)
        self._books = {game: pages} if pages else {}
        self._open(game)

    def draw(self, ui: Canvas) -> None:
        box, room = self.frame(ui, Reason("common/title.how_to_play"), 1800, 1030, light=True)
        pages = self._books[self._game]
        tabs = [(page.id, page.label) for page in pages]
        choice(ui, "page", FRect(room.topleft, (room.width, 60)), tabs, self._page, self._turn, 28)
        paper = FRect(room.left, room.top + 82, room.width, room.height - 72)
        next(page for page in pages if page.id == self._page).draw(ui, paper)
        foot = FRect(room.left, box.bottom - 92, 720, 62)
        games = [(game.id, Reason(f"{game.id}/game.name")) for game in self.app.screens.games]
        choice(ui, "game", foot, games, self._game, self._open)
        foot = FRect(room.right - 250, foot.top, 250, foot.height)
        button(ui, "close", foot, Reason("common/ui.close"), self.close)

    def _open(self, game: str) -> None:
        if game not in self._books:
            self._books[game] = self.app.screens.game(game).pages()
        self._game, self._page = game, self._books[game][0].id

    def _turn(self, page: str) -> None:
        self._page = page
