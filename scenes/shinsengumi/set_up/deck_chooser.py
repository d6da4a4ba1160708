"""One seat's choice of deck: by lot, a society, or a set of the player's own."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.cards import societies
from saves.card_sets.set_file import called
from saves.shinsengumi.company import BY_LOT
from scenes.manager import Manager
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.set_up.deck_pages import DeckPage, draw_societies, draw_tabs
from scenes.shinsengumi.set_up.own_sets import OwnSets, card_file_among
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BODY, BUTTON, SMALL, cut_top
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.dialog import Answer, Dialog, footer

_OWN = "own"


class DeckChooser(Dialog):
    """Decks are named as in `Company.decks`. `others` has the names of those who chose each."""

    def __init__(
        self,
        app: Manager,
        name: str,
        chosen: str,
        others: Mapping[str, Sequence[str]],
        sets: OwnSets,
        choose: Callable[[str], object],
    ) -> None:
        super().__init__(app)
        self._name, self._others, self._sets, self._choose = name, others, sets, choose
        self._faces = Faces()
        self._pages = {one: DeckPage(self._faces, societies.load(one)) for one in societies.IDS}
        self._file = ""
        if file := chosen if chosen in sets.cards else next(reversed(sets.cards), ""):
            self._opened(file)
        self._tab = _OWN if chosen in sets.cards else chosen

    def dropped(self, paths: list[Path]) -> bool:
        if path := card_file_among(paths):
            self._sets.load(path, self._opened)
        return path is not None

    def draw(self, ui: Canvas) -> None:
        box, room = self.frame(
            ui, Reason("shinsengumi/set_up.deck.title", name=self._name), 1800, 1044
        )
        tabs: list[tuple[str, Wordable]] = [(one, self._pages[one].title) for one in societies.IDS]
        tabs = [
            (BY_LOT, Reason("shinsengumi/set_up.deck.lot")),
            *tabs,
            (_OWN, Reason("shinsengumi/set_up.deck.own")),
        ]
        draw_tabs(ui, cut_top(room, 76, 14), tabs, self._tab, self._look)
        room.height += 10
        if self._tab == BY_LOT:
            text(ui, Reason("shinsengumi/set_up.deck.lot_words"), cut_top(room, 70, 16), BUTTON)
            draw_societies(ui, room.inflate(0, -20), self._faces, self._look)
        elif page := self._pages.get(self._tab):
            page.draw(ui, room)
        else:
            words = Reason(
                "shinsengumi/set_up.loading"
                if self._sets.loading
                else "shinsengumi/set_up.deck.own_words"
            )
            paragraph(ui, words, room, BODY + 4, align="centre", middle=True)
        self._draw_answers(ui, box)

    def _draw_answers(self, ui: Canvas, box: FRect) -> None:
        key, answers = self._tab, [Answer("cancel", Reason("common/ui.cancel"), self.close)]
        words, why = (
            Reason(
                "shinsengumi/set_up.deck.take_lot"
                if key == BY_LOT
                else "shinsengumi/set_up.deck.take"
            ),
            None,
        )
        if key == _OWN:
            answers.append(
                Answer(
                    "load",
                    Reason("shinsengumi/set_up.load"),
                    partial(self._sets.browse, self._opened),
                )
            )
            key, words = self._file, Reason("shinsengumi/set_up.deck.take_own")
            why = None if key else Reason("shinsengumi/set_up.deck.own_missing")
        take = Answer("take", words, partial(self._choose, key), "vermilion", why)
        footer(ui, box, [*answers, self.closing(take)], "take")
        if key and (names := self._others.get(key)):
            corner = FRect(box.right - 456, box.bottom - 100, 400, 68)
            words = Reason("shinsengumi/set_up.deck.also", name=names)
            paragraph(ui, words, corner, SMALL, palette.PINK, align="right", middle=True)

    def _look(self, tab: str) -> None:
        self._tab = tab

    def _opened(self, file: str) -> None:
        self._file, self._tab = file, _OWN
        self._pages[_OWN] = DeckPage(self._faces, self._sets.cards[file], called(Path(file)))
