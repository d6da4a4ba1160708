"""Asking, once, whether a pack from an earlier Fudaya is for a player's own card set."""

from collections.abc import Iterable
from functools import partial

from assets.cards.deck import Deck
from assets.packs import belonging
from assets.packs.store import Pack
from game.reason import FudayaError, Reason
from scenes.manager import Manager
from scenes.ui.widgets.dialog import Answer, Question


class PackQuestion(Question):
    """Esc leaves it for another time."""

    def __init__(self, app: Manager, pack: Pack, deck: Deck) -> None:
        self._pack, self._deck = pack, deck
        no, yes = (Reason(f"workshop/packs.doubt.{word}") for word in ("no", "yes"))
        answers = [
            Answer("no", no, partial(self._settle, wears=False)),
            Answer("yes", yes, partial(self._settle, wears=True), "vermilion"),
        ]
        body = Reason("workshop/packs.doubt.body", name=pack.name, set=deck.name)
        super().__init__(app, Reason("workshop/packs.doubt.title"), body, answers)

    def take(self, answer: Answer) -> None:
        """The scene beneath looks its art up again as this closes."""
        assert answer.action
        answer.action()
        self.close()

    def escape(self) -> None:
        self.close()

    def _settle(self, *, wears: bool) -> None:
        try:
            belonging.settle(self._pack, self._deck, wears=wears)
        except FudayaError as error:
            self.app.refuse(error.reason)


def ask_if_in_doubt(app: Manager, decks: Iterable[Deck]) -> None:
    for deck in decks:
        if pack := belonging.in_doubt(deck):
            app.push(PackQuestion(app, pack, deck))
            return
