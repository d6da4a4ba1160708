"""The tab: the library, or the one set that is open."""

import contextlib
from pathlib import Path

from assets.zips import set_zip
from game.reason import FudayaError, Reason
from saves.card_sets import set_file
from saves.card_sets.draft import Draft
from saves.disk import pictures
from scenes.ui.frame.canvas import Canvas
from scenes.workshop.editor_tab.editor import Editor
from scenes.workshop.editor_tab.library import Library
from scenes.workshop.tab import Host, Tab


class EditorTab(Tab):
    """Making Gyōsatsu Shinsengumi cards."""

    name = "editor"
    follows_deck = False

    def __init__(self, host: Host) -> None:
        self._host = host
        self.library = Library(host.app, self._open)
        self.editor: Editor | None = None

    def draw(self, ui: Canvas) -> None:
        (self.editor or self.library).draw(ui)

    def left(self) -> None:
        """The other tabs go on with the open set, if it can be played."""
        if self.editor:
            with contextlib.suppress(FudayaError):
                self._host.use_set(*self.editor.finished())

    def stop(self) -> None:
        if self.editor:
            self.editor.close()
        self.editor = None
        self.library.forget()

    def dropped(self, paths: list[Path]) -> bool:
        """While a set is open, a picture goes to the card in hand, and never into an art pack."""
        name = paths[0].name.lower() if len(paths) == 1 else ""
        if name.endswith(set_file.SUFFIXES):
            self.library.take(paths[0])
        elif not self.editor or name.endswith(set_zip.SUFFIX):
            return False
        elif name.endswith(pictures.SUFFIXES) and self.editor.edit.card:
            self.editor.preview.take(paths[0])
        else:
            self._host.app.refuse(Reason("workshop/editor.picture.one_at_a_time"))
        return True

    def _open(self, draft: Draft) -> None:
        app = self._host.app
        if not (self.editor and self.editor.edit.draft.folder == draft.folder):
            self.stop()
            try:
                self.editor = Editor(self._host, draft, self.stop)
            except FudayaError as error:
                app.refuse(error.reason)
        self._host.reveal("shinsengumi", self.name)
        if self.editor and (card := self.editor.edit.card) and not any(card.name):
            app.ui.focus = "name"
