"""The library: the ways to start a set, and the sets that the player has."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from assets.cards.pixels import CardArt
from assets.cards.shinsengumi_face import shinsengumi_face
from assets.packs.sources import title
from assets.sharing import any_file
from game.reason import FudayaError, Reason, Text
from game.shinsengumi.cards import card_file, editing, societies
from game.shinsengumi.cards.model import Card, CardSet
from saves.card_sets import set_library
from saves.card_sets.draft import Draft
from saves.card_sets.set_file import Source
from saves.card_sets.set_library import LibrarySet
from saves.disk import file_names, viewer
from scenes.manager import Manager
from scenes.shinsengumi.faces import Faces
from scenes.ui.draw import palette
from scenes.ui.draw.cards import card, fan
from scenes.ui.draw.layout import BODY, HEADING, SMALL, column, cut_left, cut_right, cut_top, inset
from scenes.ui.draw.panels import Style, panel
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Spot
from scenes.ui.widgets.buttons import button
from scenes.ui.widgets.dialog import Answer, Menu, confirm
from scenes.ui.widgets.file_list import FileList
from scenes.ui.widgets.scroll import Scroll
from scenes.workshop.editor_tab.parts import GAP, LINE
from scenes.workshop.layout import columns, titled_panel
from scenes.workshop.progress import Busy
from scenes.workshop.reason_list import ReasonList

_ROW, _FAN, _SHOWN = 178, 104, 5


class Library:
    """Its sets are the spots `set:<folder>`. `edit` is given the draft that is to be opened."""

    def __init__(self, app: Manager, edit: Callable[[Draft], object]) -> None:
        self._app, self._edit = app, edit
        self._scroll = Scroll("sets")
        self._entries: list[LibrarySet] | None = None
        self._asked, self._faces = False, Faces()

    def forget(self) -> None:
        """Read the sets again when they are next drawn."""
        self._asked = False

    def take(self, path: Path) -> None:
        """Copy a file's set into the library, unless it is there, and open it."""

        notes: list[Reason] = []

        def copy(_: object) -> Draft:
            notices = self._app.notices
            if own := set_library.folder_of(path):
                return set_library.opened(own, notices)
            source = any_file.read(path, notices, guesses=notes)
            if any_file.is_sheet(path) and not any(source.cards.name):
                name = title(path.with_suffix(""))[: card_file.MAX_NAME]
                source = source._replace(cards=set_library.named(source.cards, Text(name, name)))
            twin = (one for one in set_library.entries(notices) if one.playable == source.cards)
            if found := next(twin, None):
                return set_library.opened(found.folder, notices)
            name = self._app.ui.say(source.cards.name) or path.stem
            return set_library.add(source, name, notices)

        def show(draft: Draft) -> None:
            self._edit(draft)
            if notes:
                heading, lead = (
                    Reason(f"workshop/editor.sheet.{one}") for one in ("notes", "check")
                )
                self._app.push(ReasonList(self._app, heading, lead, notes))

        self._app.push(Busy(self._app, "set", copy, show))

    def draw(self, ui: Canvas) -> None:
        if not self._asked:
            self._asked, self._faces = True, Faces()
            self._app.files.start(
                lambda _: set_library.entries(self._app.notices), partial(setattr, self, "_entries")
            )
        left, right = columns(560)
        self._draw_starts(ui, titled_panel(ui, left, Reason("workshop/editor.library.new")))
        room, entries = (
            titled_panel(ui, right, Reason("workshop/editor.library.title")),
            self._entries or [],
        )
        if self._entries == []:
            self._draw_welcome(ui, room)
        for number, line in self._scroll.rows(ui, room, len(entries), _ROW):
            self._draw_entry(ui, inset(line, 0, 5), entries[number])

    def _draw_starts(self, ui: Canvas, room: FRect) -> None:
        starts: dict[str, Action] = {
            "nothing": partial(
                self._start, editing.empty(), Reason("workshop/editor.library.first_name")
            ),
            "classic": partial(self._start_from, societies.CLASSIC),
            "society": self._choose_society,
            "file": self._choose_file,
        }
        for name, start in starts.items():
            first, box = name == "nothing", cut_top(room, 76, 8)
            style: Style = "vermilion" if first else "lacquer"
            button(
                ui,
                f"start:{name}",
                box,
                Reason(f"workshop/editor.start.{name}"),
                start,
                style,
                default=first,
            )
            about = cut_top(room, 72, 2 * GAP)
            paragraph(
                ui,
                Reason(f"workshop/editor.start.about.{name}"),
                about,
                SMALL - 1,
                palette.MIST,
                align="centre",
            )

    def _draw_welcome(self, ui: Canvas, room: FRect) -> None:
        kinds = {one.kind: one for one in societies.load(societies.CLASSIC).cards}
        spread = fan(len(kinds), inset(cut_top(room, 470), 130, 0), 230, tilt=7)
        for one, pose in zip(kinds.values(), spread, strict=True):
            card(ui, shinsengumi_face(one, ui.language), pose)
        paragraph(
            ui,
            Reason("workshop/editor.library.empty"),
            inset(room, 100, 10),
            BODY + 1,
            align="centre",
        )

    def _draw_entry(self, ui: Canvas, box: FRect, entry: LibrarySet) -> None:
        key, room = entry.folder.name, inset(box, 24, 0)
        hot = ui.add(Spot(f"set:{key}", box, partial(self.open, entry.folder), why=entry.trouble))
        panel(ui, box, "crimson" if hot else "dull")
        shown = entry.cards.cards[:_SHOWN] if entry.cards else ()
        for one, pose in zip(shown, fan(len(shown), cut_left(room, 380, 24), _FAN), strict=True):
            card(ui, self._front(ui, entry, one), pose)
        actions: dict[str, Action] = {
            "copy": partial(self._copy, entry.folder),
            "folder": partial(self._show_folder, entry.folder),
            "delete": partial(self._ask_to_delete, entry),
        }
        side = column(inset(cut_right(room, 190, GAP), 0, 10), len(actions), 5)
        for (name, action), cell in zip(actions.items(), side, strict=True):
            words = Reason(f"workshop/editor.library.{name}")
            why = entry.trouble if name == "copy" else None
            button(ui, f"{name}:{key}", cell, words, action, size=SMALL - 1, why=why)
        room = inset(room, 0, 22)
        text(ui, entry.name, cut_top(room, LINE), HEADING, palette.PALE_GOLD, "black", "left")
        about = Reason("workshop/editor.library.unreadable")
        if entry.ambiguous:
            about = Reason("common/text.question.waiting")
        elif entry.cards:
            state = Reason(
                "workshop/editor.library.ready"
                if entry.playable
                else "workshop/editor.library.unfinished"
            )
            about = Reason(
                "workshop/editor.library.about",
                n=entry.cards.size,
                kinds=len(entry.cards.cards),
                state=state,
            )
            if entry.cards.credit:
                about = Reason("workshop/editor.credited", words=about, credit=entry.cards.credit)
        paragraph(ui, about, room, SMALL + 1, middle=True)

    def _front(self, ui: Canvas, entry: LibrarySet, one: Card) -> CardArt:
        faces = self._faces.of(entry.playable) if entry.playable else self._faces
        return faces.front(ui, editing.filled(one))

    def _start(self, cards: CardSet, wish: Reason) -> None:
        app, say = self._app, self._app.ui.say
        name = file_names.unused(set_library.folder() / say(wish)).name
        start = Source(set_library.named(cards, Text(name, name)), "", {})
        app.push(Busy(app, "set", lambda _: set_library.add(start, name, app.notices), self._edit))

    def _start_from(self, deck_id: str) -> None:
        deck = societies.load(deck_id)
        self._start(
            deck,
            Reason(
                "workshop/editor.library.own",
                name=deck.name if deck.id else Reason("workshop/packs.classic"),
            ),
        )

    def _choose_society(self) -> None:
        answers = [
            Answer(f"society:{one}", societies.load(one).name, partial(self._start_from, one))
            for one in societies.IDS
        ]
        self._app.push(Menu(self._app, Reason("workshop/editor.start.which"), answers))

    def _choose_file(self) -> None:
        heading = Reason("workshop/workshop.set.choose")
        self._app.push(FileList(self._app, heading, any_file.SUFFIXES, self.take))

    def open(self, folder: Path) -> None:
        app = self._app
        app.push(Busy(app, "set", lambda _: set_library.opened(folder, app.notices), self._edit))

    def _copy(self, folder: Path) -> None:
        app = self._app
        app.push(Busy(app, "set", lambda _: set_library.copied(folder, app.notices), self._edit))

    def _show_folder(self, folder: Path) -> None:
        if not viewer.show(folder):
            self._app.toast(str(folder))

    def _ask_to_delete(self, entry: LibrarySet) -> None:
        def delete() -> None:
            try:
                set_library.delete(entry.folder)
            except FudayaError as error:
                self._app.refuse(error.reason)
            self.forget()

        heading, body = (
            Reason("workshop/editor.library.delete_title"),
            Reason("workshop/editor.library.delete_body", name=entry.name),
        )
        confirm(self._app, heading, body, Reason("workshop/editor.library.delete"), delete)
