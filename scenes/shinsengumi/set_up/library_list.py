"""Choosing one of the sets that the player has made in the card editor."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from assets.sharing import any_file
from game.reason import Reason
from saves.card_sets import set_library
from saves.card_sets.set_library import LibrarySet
from scenes.manager import Manager
from scenes.ui.draw.layout import BODY, inset
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action
from scenes.ui.widgets.buttons import button
from scenes.ui.widgets.dialog import FOOTER, HEADING, Answer, Dialog, footer
from scenes.ui.widgets.file_list import FileList
from scenes.ui.widgets.scroll import Scroll

_ROW, _MOST_ROWS = 78, 8


def choose_set(
    app: Manager, choose: Callable[[LibrarySet], object], load: Callable[[Path], object]
) -> None:
    """Offer the card editor's library, or else a file."""
    front = app.top

    def open_file() -> None:
        app.push(FileList(app, Reason("shinsengumi/set_up.cards"), any_file.SUFFIXES, load))

    def listed(entries: list[LibrarySet]) -> None:
        if app.top is front and entries:
            app.push(LibraryList(app, entries, choose, open_file))
        elif app.top is front:
            open_file()

    app.files.start(lambda _: set_library.entries(app.notices), listed)


class LibraryList(Dialog):
    """Its sets are the spots `set:<folder>`. One that is not finished says so."""

    def __init__(
        self,
        app: Manager,
        entries: Sequence[LibrarySet],
        choose: Callable[[LibrarySet], object],
        open_file: Action,
    ) -> None:
        super().__init__(app)
        self._entries, self._choose, self._open_file = entries, choose, open_file
        self._scroll = Scroll("sets")

    def draw(self, ui: Canvas) -> None:
        height = HEADING + _ROW * min(len(self._entries), _MOST_ROWS) + FOOTER + 8
        box, room = self.frame(ui, Reason("shinsengumi/set_up.deck.own"), 940, height, light=True)
        for number, line in self._scroll.rows(ui, room, len(self._entries), _ROW):
            entry = self._entries[number]
            words = (
                Reason("shinsengumi/set_up.set", name=entry.name, n=entry.cards.size)
                if entry.cards
                else entry.name
            )
            why = (
                None
                if entry.playable or entry.ambiguous
                else entry.trouble or Reason("shinsengumi/set_up.unfinished")
            )
            spot_id = f"set:{entry.folder.name}"
            take = partial(self.take, Answer(spot_id, words, partial(self._choose, entry)))
            button(ui, spot_id, inset(line, 0, 6), words, take, size=BODY + 2, why=why)
        file = Answer("file", Reason("shinsengumi/set_up.open_file"), self._open_file)
        footer(ui, box, [self.close_button(), self.closing(file)])
