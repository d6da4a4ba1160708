"""The tab: the library, or the one set that is open."""

from functools import partial
from pathlib import Path

from assets.sharing import any_file, set_zip
from game.reason import FudayaError, Reason
from saves.card_sets.draft import Draft
from saves.disk import pictures
from scenes.shinsengumi.pack_question import ask_if_in_doubt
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

    def refresh(self) -> None:
        if self.editor:
            self.editor.edit.forget_art()

    def may_leave(self) -> bool:
        """The other tabs go on with the open set, and so wait until it can be played."""
        if editor := self.editor:
            return editor.if_sound(lambda: self._host.use_set(*editor.finished()))
        return True

    def stop(self) -> None:
        if self.editor:
            self.editor.close()
        self.editor = None
        self.library.forget()

    def dropped(self, paths: list[Path]) -> bool:
        """While a set is open, a picture goes to the card in hand or the back, never to a pack."""
        name = paths[0].name.lower() if len(paths) == 1 else ""
        if self.editor and name.endswith(any_file.SHEETS):
            self.editor.exchange.ask_how_to_take(paths[0], partial(self.library.take, paths[0]))
        elif name.endswith(any_file.PLAIN):
            self.library.take(paths[0])
        elif not self.editor or name.endswith(set_zip.SUFFIX):
            return False
        elif name.endswith(pictures.SUFFIXES):
            self.editor.edit.take_picture(paths[0])
        else:
            self._host.app.refuse(Reason("workshop/editor.picture.one_at_a_time"))
        return True

    def _open(self, draft: Draft) -> None:
        app = self._host.app
        if not (self.editor and self.editor.edit.draft.folder == draft.folder):
            self.stop()
            try:
                self.editor = Editor(app, draft, self.stop)
            except FudayaError as error:
                app.refuse(error.reason)
        self._host.reveal("shinsengumi", self.name)
        if self.editor and (card := self.editor.edit.card) and not any(card.name):
            app.ui.focus = "name"
        elif self.editor:
            ask_if_in_doubt(app, [self.editor.edit.deck()])
