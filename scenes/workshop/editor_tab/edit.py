"""The open set: its draft, the card in hand, its problems, and the fields being typed in."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from pygame import FRect

from assets.cards.card_warnings import text_warnings
from assets.cards.deck import Deck, load_deck
from assets.cards.shinsengumi_face import GAME, shinsengumi_face
from assets.packs import belonging
from assets.packs.outfit import Outfit
from game.reason import Language, Reason, Text
from game.shinsengumi.cards import editing, societies
from game.shinsengumi.cards.model import UNCROPPED, Card, CardSet
from game.shinsengumi.cards.problems import TABLE, Problem, problems
from saves.card_sets import set_file
from saves.card_sets.draft import Draft
from saves.disk import named_places, pictures
from scenes.manager import Manager
from scenes.ui.draw.layout import BODY
from scenes.ui.system.worker import Job, Progress
from scenes.ui.widgets.forms import NumberField
from scenes.ui.widgets.text_area import BoundField, TextArea
from scenes.workshop.picture_list import PictureList
from scenes.workshop.progress import Busy

_Misfits = dict[str, tuple[Hashable, list[Problem]]]  # by card: what was measured, and the result


class Edit:
    """Every change goes through here, and so is saved and can be undone."""

    def __init__(self, app: Manager, draft: Draft) -> None:
        self.app, self.draft = app, draft
        self.selected = next((card.id for card in draft.cards.cards), TABLE)
        self.language: Language = app.ui.language  # of the words on show
        self.problems: list[Problem] = []
        self._checked: tuple[CardSet | None, Language] = (None, self.language)
        self._misfits: _Misfits = {}
        self._measuring: Job | None = None
        self._weighing: Job | None = None
        self._weighed: tuple[CardSet | None, Reason | None] = (None, None)  # if it is too large
        self._texts: dict[Hashable, BoundField] = {}
        self._numbers: dict[Hashable, NumberField] = {}
        self._outfit: tuple[CardSet, Outfit] | None = None
        self._picture_folder = named_places.usual().get("pictures")

    @property
    def cards(self) -> CardSet:
        return self.draft.cards

    @property
    def card(self) -> Card | None:
        """The card in hand, or None while the table's settings are."""
        return self._find(self.selected)

    def change(self, cards: CardSet, typing: Hashable = None) -> None:
        self.draft.change(cards, typing)

    def alter(self, card_id: str, change: Callable[[Card], Card], typing: Hashable = None) -> None:
        """Change a card as it now stands, unless it has gone."""
        if card := self._find(card_id):
            self.change(editing.with_card(self.cards, change(card)), typing and (card_id, typing))

    def add(self, card: Card) -> None:
        self.change(editing.added(self.cards, card, after=self.selected))
        self.selected = card.id

    def step(self, undo_or_redo: Callable[[], None]) -> None:
        """Undo or redo, and show what that has changed."""
        before, shown = self.cards, self.selected
        undo_or_redo()
        changed = [card.id for card in self.cards.cards if card not in before.cards]
        if changed or not self.card:
            self.selected = next(iter(changed), TABLE)
        elif before.cards == self.cards.cards and before.opening_field == self.cards.opening_field:
            self.selected = TABLE if before.name == self.cards.name else self.selected
        if self.selected != shown:  # or the next letter would replace that card's text
            self.app.controls.leave_field()

    def stop(self) -> None:
        for job in filter(None, (self._measuring, self._weighing)):
            job.cancel()

    # Pictures

    def deck(self) -> Deck:
        """Return the set as it will load, as far as it has come."""
        cards = self.cards
        filled = tuple(map(editing.filled, cards.cards))
        return load_deck(GAME, replace(cards, cards=filled, name=editing.both(cards.name)))

    @property
    def outfit(self) -> Outfit:
        if not self._outfit or self._outfit[0] is not self.cards:
            self._outfit = self.cards, belonging.outfit(self.deck())
        return self._outfit[1]

    def forget_art(self) -> None:
        self._outfit = None

    def choose_picture(self) -> None:
        title = Reason(f"workshop/editor.picture.{'choose' if self.card else 'choose_back'}")
        take, start = self.take_picture, self._picture_folder
        self.app.push(PictureList(self.app, title, pictures.SUFFIXES, take, start=start))

    def take_picture(self, path: Path) -> None:
        """Give a file's picture to the card in hand, or else to the set's back."""
        app, card_id, self._picture_folder = self.app, self.selected, path.parent

        def put(picture: str) -> None:
            self.draft.name_picture(picture, path.name)
            if card_id == TABLE:
                self.change(replace(self.cards, back=picture))
            self.alter(card_id, lambda one: replace(one, picture=picture, crop=UNCROPPED))

        app.push(Busy(app, "import", lambda _: set_file.take_picture(path, app.notices), put))

    # Problems

    def check(self) -> None:
        """Bring `problems` up to date. Text is measured on a worker, and joins them later."""
        if self._checked[0] is self.cards and self._checked[1] == self.language:
            return
        self._checked = (self.cards, self.language)
        known = {card.id: self._misfits.get(card.id, (None, [])) for card in self.cards.cards}
        self.problems = problems(self.cards) + [one for _, own in known.values() for one in own]
        stale = [one for one in self.cards.cards if known[one.id][0] != (one.key, self.language)]
        if stale and not self._measuring:
            work = partial(_measure, stale, self.language)
            self._measuring = self.app.worker.start(work, self._measured)
        if self.draft.may_be_too_large(cards := self.cards):
            if why := self._weighed[1]:
                self.problems.append(Problem(TABLE, "deck", why))
            if self._weighed[0] is not cards and not self._weighing:
                self._weighing = self.app.worker.start(
                    lambda _: (cards, self.draft.too_large(cards)), self._found_weight
                )

    def problem(self, card_id: str, field: str = "") -> Problem | None:
        """Return the worst problem at a field, or anywhere on a card."""
        own = (one for one in self.problems if one.card == card_id and field in ("", one.field))
        return max(own, key=lambda one: one.fault, default=None)

    def _measured(self, misfits: _Misfits) -> None:
        self._misfits |= misfits
        self._measuring, self._checked = None, (None, self.language)

    def _found_weight(self, weighed: tuple[CardSet, Reason | None]) -> None:
        self._weighed, self._weighing, self._checked = weighed, None, (None, self.language)

    # Fields

    def words(
        self,
        spot_id: str,
        box: FRect,
        words: Text,
        limit: int,
        put: Callable[[Callable[[Text], Text], Hashable], object],
        hint: object = "",
    ) -> None:
        """Draw a field for one language of `words`. A tall one wraps its text.

        `put` is given a function that revises the words, and the key of this run of typing.
        """
        language, tall = self.language, box.height > 2.5 * BODY + 6
        key = (self.selected, spot_id, language)
        if key not in self._texts:

            def change(typed: str) -> None:
                put(partial(self._revised, typed, language), (key, self._texts[key].edits))

            kind = TextArea if tall else BoundField
            self._texts[key] = kind(spot_id, words.of(language), limit, change)
        self._texts[key].follow(words.of(language))
        hint = editing.both(words).of(language) or hint
        self._texts[key].draw(self.app.ui, box, hint, BODY - 2 if tall else BODY + 2)

    def number(
        self, spot_id: str, box: FRect, value: int, values: range, change: Callable[[int], object]
    ) -> None:
        field = self._numbers.setdefault((self.selected, spot_id), NumberField(spot_id))
        field.draw(self.app.ui, box, value, values, change)

    def _revised(self, typed: str, language: Language, words: Text) -> Text:
        """Typing in the player's language serves for both, until the other has its own words."""
        follows = words.ja == words.en or words in _built_in_words()
        if follows and language == self.app.ui.language:
            return Text(typed, typed)
        return words._replace(**{language: typed})

    def _find(self, card_id: str) -> Card | None:
        return next((card for card in self.cards.cards if card.id == card_id), None)


def _measure(cards: list[Card], language: Language, progress: Progress) -> _Misfits:
    found: _Misfits = {}
    for done, card in enumerate(cards):
        progress(done, len(cards))
        face = shinsengumi_face(replace(editing.filled(card), picture=""), language)
        own = [Problem(card.id, part, why, fault=False) for part, why in text_warnings(face)]
        found[card.id] = ((card.key, language), own)
    return found


@cache
def _built_in_words() -> frozenset[Text]:
    decks = [societies.load(one) for one in (societies.CLASSIC, *societies.IDS)]
    own = (words for deck in decks for card in deck.cards for words in (card.name, card.flavour))
    return frozenset((*own, *(deck.motto for deck in decks)))
