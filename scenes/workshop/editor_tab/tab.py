"""The tab: the library, or the one set that is open."""

from pathlib import Path

from game.reason import FudayaError
from saves import pictures
from saves.set_draft import Draft
from scenes.ui.canvas import Canvas
from scenes.workshop.editor_tab.editor import Editor
from scenes.workshop.editor_tab.library import SUFFIXES, Library
from scenes.workshop.editor_tab.parts import says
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

    def stop(self) -> None:
        if self.editor:
            self.editor.close()
        self.editor = None
        self.library.forget()

    def dropped(self, paths: list[Path]) -> bool:
        """While a set is open, a picture goes to the card in hand, and never into an art pack."""
        suffix = paths[0].suffix.lower() if len(paths) == 1 else ""
        if suffix == SUFFIXES[0]:
            self.library.take(paths[0])
        elif not self.editor or suffix in SUFFIXES:
            return False
        elif suffix in pictures.SUFFIXES and self.editor.edit.card:
            self.editor.preview.take(paths[0])
        else:
            self._host.app.refuse(says("picture.one_at_a_time"))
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
