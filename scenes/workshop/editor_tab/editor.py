"""The screen for one set: its cards, the form, the card itself, and what can be done with it."""

from functools import partial

from game.reason import FudayaError, Reason, Text
from game.shinsengumi.cards import card_file, editing
from game.shinsengumi.cards.model import Card, CardSet
from game.shinsengumi.cards.problems import TABLE
from saves.card_sets import set_library
from saves.card_sets.draft import Draft
from scenes.manager import Manager
from scenes.ui.draw.layout import BODY as BODY_TEXT
from scenes.ui.draw.layout import cut_left, cut_right, row
from scenes.ui.draw.panels import Style
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action
from scenes.ui.widgets.buttons import button
from scenes.ui.widgets.dialog import Answer
from scenes.ui.widgets.text_area import BoundField
from scenes.workshop.editor_tab import borrowing, table_form
from scenes.workshop.editor_tab.card_form import CardForm
from scenes.workshop.editor_tab.card_list import CardList
from scenes.workshop.editor_tab.edit import Edit
from scenes.workshop.editor_tab.exchange import Exchange
from scenes.workshop.editor_tab.parts import GAP
from scenes.workshop.editor_tab.preview import Preview
from scenes.workshop.editor_tab.trial import TrialDialog
from scenes.workshop.layout import BODY, FOOT, HEAD
from scenes.workshop.progress import Busy

_LIST, _PREVIEW, _GUTTER = 430, 460, 18
_SIDE, _LIBRARY, _BACK = 680, 210, 214  # along the head and the foot


class Editor:
    """It holds the set's lock until `close`. `leave` goes back to the library."""

    def __init__(self, app: Manager, draft: Draft, leave: Action) -> None:
        self._claim = set_library.claim(draft.folder)
        self._app, self._leave = app, leave
        self.edit = edit = Edit(app, draft)
        self.preview, self.exchange = Preview(edit), Exchange(edit, self.if_sound)
        self._list, self._form = CardList(edit), CardForm(edit)
        self._name = BoundField("set_name", "", card_file.MAX_NAME, self._rename)

    def close(self) -> None:
        if typist := self._app.controls.typist:
            typist.leave()
        self.edit.stop()
        self.preview.stop()
        self.edit.draft.write()
        set_library.release(self._claim, self.edit.draft.folder, self._app.notices)

    def finished(self) -> tuple[str, CardSet]:
        """Return the set's name, and its cards as they will load. Raise if it has a fault."""
        name = self._app.ui.say(set_library.name_of(self.edit.draft))
        return name, editing.finished(self.edit.cards)

    def draw(self, ui: Canvas) -> None:
        edit, room = self.edit, BODY.copy()
        edit.check()
        self._draw_head(ui)
        self._list.draw(ui, cut_left(room, _LIST, _GUTTER))
        beside = cut_right(room, _PREVIEW, _GUTTER)
        if card := edit.card:
            self._form.draw(ui, room, card)
            self.preview.draw(ui, beside, card)
        else:
            table_form.draw(ui, edit, room)
            table_form.draw_summary(ui, edit, beside)
        self._draw_foot(ui)

    def _draw_head(self, ui: Canvas) -> None:
        head = cut_left(HEAD.copy(), _SIDE)
        leave, words = partial(self._written, self._leave), Reason("workshop/editor.library.back")
        button(ui, "library", cut_left(head, _LIBRARY, GAP), words, leave, size=BODY_TEXT)
        self._name.follow(self.edit.cards.name.of(ui.language))
        self._name.draw(ui, head, set_library.name_of(self.edit.draft))

    def _draw_foot(self, ui: Canvas) -> None:
        edit, draft, card, foot = self.edit, self.edit.draft, self.edit.card, FOOT.copy()
        cut_left(foot, _BACK)
        small = partial(button, ui, size=BODY_TEXT - 1)
        undo, redo, copy, delete = row(cut_left(foot, 740, 50), 4, 10)
        for name, box, step, can, key in (
            ("undo", undo, draft.undo, draft.can_undo, "ctrl+z"),
            ("redo", redo, draft.redo, draft.can_redo, "ctrl+y"),
        ):
            why = None if can else Reason(f"workshop/editor.{name}_why")
            small(
                name,
                box,
                Reason(f"workshop/editor.{name}"),
                partial(edit.step, step),
                why=why,
                keys=(key,),
            )
        if card:
            full = len(edit.cards.cards) >= card_file.MAX_CARDS
            why = Reason("workshop/editor.full", n=card_file.MAX_CARDS) if full else None
            small(
                "copy",
                copy,
                Reason("workshop/editor.copy"),
                lambda: edit.add(borrowing.twin(edit, card)),
                why=why,
            )
            small(
                "delete",
                delete,
                Reason("workshop/editor.delete"),
                partial(self._delete, card),
                committing=True,
            )
        sound = {"share": self.exchange.share, "try": self._try, "play": self._play}
        uses: dict[str, Action] = {"sheet": self.exchange.offer_spreadsheet}
        uses |= {name: partial(self.if_sound, action) for name, action in sound.items()}
        for (name, action), box in zip(uses.items(), row(foot, len(uses), 10), strict=True):
            style: Style = "vermilion" if name == "play" else "lacquer"
            button(ui, name, box, Reason(f"workshop/editor.use.{name}"), action, style)

    def _rename(self, typed: str) -> None:
        self.edit.change(set_library.named(self.edit.cards, Text(typed, typed)), "set_name")

    def _delete(self, card: Card) -> None:
        edit = self.edit
        ids = [one.id for one in edit.cards.cards]
        at = ids.index(card.id)
        edit.selected = next(iter(ids[at + 1 :] or ids[:at][-1:]), TABLE)
        edit.change(editing.without(edit.cards, card.id))

    def if_sound(self, action: Action) -> bool:
        """Do `action`, or else go to the first fault and return False."""
        self.edit.check()
        if faults := [problem for problem in self.edit.problems if problem.fault]:
            self.edit.selected = faults[0].card
            self._app.refuse(Reason("workshop/editor.mend_first", n=len(faults), why=faults[0].why))
            return False
        try:
            editing.finished(self.edit.cards)  # the draft's own file may have been meddled with
        except FudayaError as error:
            self._app.refuse(error.reason)
            return False
        action()
        return True

    def _written(self, then: Action) -> None:
        work = self.edit.draft.write
        self._app.push(
            Busy(self._app, "save_set", lambda _: work(), lambda _: then(), can_stop=False)
        )

    def _play(self) -> None:
        self._written(partial(self._app.screens.play_set, self.edit.draft.path, self.finished()[1]))

    def _try(self) -> None:
        steps = [Answer("play", Reason("workshop/editor.use.play"), self._play, "vermilion")]
        self._app.push(TrialDialog(self._app, self.finished()[1], steps))
