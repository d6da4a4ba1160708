"""The book of death poems, a game to a page."""

from functools import partial

from game.reason import Reason
from saves.shinsengumi import poems
from saves.shinsengumi.poems import Page, Poem
from scenes.manager import Manager
from scenes.scene import Scene
from scenes.shinsengumi.ceremony import parts, poem_picture, poem_slips
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.buttons import label
from scenes.ui.widgets.dialog import Answer


class PoemBook(Scene):
    """It opens at the newest page."""

    keys = (("PgUp  PgDn", Reason("shinsengumi/poems.book.keys")),)

    def __init__(self, app: Manager) -> None:
        super().__init__(app)
        self._files = poems.pages()
        self._at = len(self._files) - 1
        self._page: Page | None = None
        self._turn(0)

    def key(self, name: str) -> None:
        self._turn({"page up": -1, "page down": 1}.get(name, 0))

    def draw(self, ui: Canvas) -> None:
        close = Answer("close", Reason("common/ui.close"), self.close)
        if not (page := self._page):
            parts.proclaim(ui, Reason("common/title.poems"), Reason("shinsengumi/poems.book.empty"))
            poem_slips.draw_screen(ui)
            poem_slips.slip(
                ui,
                Poem(
                    ui.say(Reason("shinsengumi/poems.book.nobody")),
                    1,
                    ui.say(Reason("shinsengumi/poems.book.blank")).split("\n"),
                ),
                (960, 556),
            )
            parts.offer(ui, [close])
            return
        day = Reason(
            "shinsengumi/poems.book.day",
            name=page.king,
            y=page.day.year,
            m=page.day.month,
            d=page.day.day,
        )
        parts.proclaim(ui, Reason("shinsengumi/poems.poem.theme", theme=page.theme), day)
        poem_slips.hang(ui, page, self._at, partial(poem_picture.save, self.app, page))
        label(
            ui,
            (1640, 1020),
            Reason("shinsengumi/poems.book.page", n=self._at + 1, of=len(self._files)),
            size=26,
        )
        turns = [
            Answer(
                name,
                Reason(f"shinsengumi/poems.book.{name}"),
                partial(self._turn, way),
                why=Reason("shinsengumi/poems.book.end") if end else None,
            )
            for name, way, end in (
                ("older", -1, not self._at),
                ("newer", 1, self._at == len(self._files) - 1),
            )
        ]
        parts.offer(ui, [*turns, close], 250)

    def _turn(self, way: int) -> None:
        """A page that cannot be read is reported, and left out."""
        self._page = None
        while self._files and not self._page:
            self._at = max(0, min(self._at + way, len(self._files) - 1))
            if not (page := poems.read(self._files[self._at], self.app.notices)):
                del self._files[self._at]
                way = min(way, 0)
            self._page = page
