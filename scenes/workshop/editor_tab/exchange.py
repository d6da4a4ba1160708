"""The open set on its way out, as a zip or a spreadsheet, and a spreadsheet on its way in."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from assets.sharing import any_file, set_zip, sheet_reading, sheet_writing
from game.reason import Reason
from game.shinsengumi.cards.problems import TABLE
from saves.card_sets import set_library
from saves.card_sets.set_file import Source
from saves.disk import folders
from scenes.ui.frame.spot import Action
from scenes.ui.widgets.dialog import Answer, Menu, Question
from scenes.ui.widgets.file_list import FileList
from scenes.ui.widgets.save_list import SaveList
from scenes.workshop.editor_tab.edit import Edit
from scenes.workshop.progress import Busy
from scenes.workshop.reason_list import ReasonList

_DONE = {"share": "workshop/editor.share.done", "sheet": "workshop/editor.sheet.done"}


class Exchange:
    """`if_sound` does an action unless the set has a fault."""

    def __init__(self, edit: Edit, if_sound: Callable[[Action], object]) -> None:
        self._edit, self._app, self._if_sound = edit, edit.app, if_sound
        self._folder = folders.documents()

    def share(self) -> None:
        self._save("share", set_zip.SUFFIX, set_zip.write)

    def offer_spreadsheet(self) -> None:
        def write(path: Path, source: Source) -> None:
            sheet_writing.write(path, source.cards, self._app.ui.language)

        save = partial(self._if_sound, partial(self._save, "sheet", ".csv", write))
        answers = [
            Answer("save", Reason("workshop/editor.sheet.save"), save),
            Answer("read", Reason("workshop/editor.sheet.read"), self._choose_sheet),
        ]
        self._app.push(Menu(self._app, Reason("workshop/editor.use.sheet"), answers))

    def ask_how_to_take(self, path: Path, as_new: Action) -> None:
        answers = [
            Answer("cancel", Reason("common/ui.cancel")),
            Answer("new", Reason("workshop/editor.sheet.as_new"), as_new),
            Answer("into", Reason("workshop/editor.sheet.into"), partial(self._read, path)),
        ]
        body = Reason("workshop/editor.sheet.how", name=path.name)
        self._app.push(Question(self._app, Reason("workshop/editor.use.sheet"), body, answers))

    def _save(self, what: str, suffix: str, write: Callable[[Path, Source], None]) -> None:
        app, draft = self._app, self._edit.draft

        def save(path: Path) -> None:
            self._folder, tell = path.parent, partial(self._saved, what, path.name)
            work = partial(write, path)
            app.push(Busy(app, what, lambda _: work(draft.source()), tell, can_stop=False))

        name, title = (
            app.ui.say(set_library.name_of(draft)),
            Reason(f"workshop/editor.{what}.title"),
        )
        app.push(SaveList(app, title, name + suffix, save, start=self._folder))

    def _saved(self, what: str, name: str, _: None) -> None:
        done = Reason(_DONE[what], name=name)
        if what == "share" and (pack := self._edit.outfit.pack):
            without = Reason("workshop/editor.share.without_pack", name=pack.name)
            body = Reason("workshop/workshop.both", first=done, second=without)
            self._app.push(Question(self._app, name, body))
        else:
            self._app.toast(done)

    def _choose_sheet(self) -> None:
        title = Reason("workshop/editor.sheet.choose")
        self._app.push(FileList(self._app, title, any_file.SHEETS, self._read, start=self._folder))

    def _read(self, path: Path) -> None:
        app, self._folder = self._app, path.parent
        read = partial(sheet_reading.read, path, app.notices, like=self._edit.cards)
        app.push(Busy(app, "set", lambda _: read(), self._take))

    def _take(self, found: tuple[Source, list[Reason]]) -> None:
        """The set keeps its name, and what else the spreadsheet leaves out."""
        (source, notes), edit = found, self._edit
        new, old = source.cards, edit.cards
        for picture, name in source.files.items():
            edit.draft.name_picture(picture, name)
        new = replace(new, credit=new.credit or old.credit, back=new.back or old.back)
        new = replace(new, motto=new.motto if any(new.motto) else old.motto)
        edit.change(set_library.named(new, old.name if any(old.name) else new.name))
        edit.selected = edit.selected if edit.card else TABLE
        told = Reason("workshop/editor.sheet.taken", n=len(new.cards))
        if notes:
            self._app.push(
                ReasonList(self._app, Reason("workshop/editor.sheet.notes"), told, notes)
            )
        else:
            self._app.toast(told)
