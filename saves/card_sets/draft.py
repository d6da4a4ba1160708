"""A card set being edited: a folder with its TOML, its pictures, and every step of Undo.

`draft.json` is written at each change, so a kill loses nothing, even of a set that cannot be played
yet. `set.toml` is written when the editor is left, if the set can be played.
"""

import contextlib
from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import msgspec

from game import document
from game.reason import FudayaError, Reason, RecordError
from game.shinsengumi.cards import editing
from game.shinsengumi.cards.file_card import MAX_ZOOM
from game.shinsengumi.cards.file_fields import CardSetError
from game.shinsengumi.cards.model import HELD, SEAT_COUNTS, Card, CardSet
from saves.card_sets import set_file
from saves.card_sets.set_file import SET_FILE, Source
from saves.disk import file_names, unsaved
from saves.disk.ambiguous_text import AmbiguousError, settled
from saves.disk.documents import Document
from saves.disk.files import read_bytes, write_atomically

VERSION = 1
MOST_STEPS = 100
DRAFT_FILE, _PICTURES = "draft.json", "pictures"


class _Step(msgspec.Struct):
    """A set without its cards, and their places in `_Stored.cards`."""

    table: CardSet
    cards: list[Annotated[int, msgspec.Meta(ge=0)]]


class _Stored(msgspec.Struct):
    """The keys of `draft.json`. Steps share most of their cards, so each is stored once."""

    version: int
    cards: list[Card]
    steps: Annotated[list[_Step], msgspec.Meta(min_length=1)]
    at: Annotated[int, msgspec.Meta(ge=0)]
    text: str
    files: dict[str, str]


class Draft:
    """One set of the library. Trouble with its files goes to `notices`."""

    def __init__(self, folder: Path, notices: list[Reason], start: Source | None = None) -> None:
        """Open a folder's set, or begin one there from `start`. Raise if it holds none."""
        self.folder, self.path, self._notices = folder, folder / SET_FILE, notices
        self._document = Document(folder / DRAFT_FILE, _parse, notices)
        self._typing: Hashable = None
        self._steps: list[CardSet] = []
        self._at = 0
        self._text = ""  # of the TOML as last read or written; before that, what it starts from
        self._files: dict[str, str] = {}  # the kept pictures' names in the folder
        if start:
            self._steps, self._text = [start.cards], start.text
            for picture, name in start.files.items():
                self.name_picture(picture, name)
            self._keep()
            return
        if stored := self._document.load():
            self._steps = [
                replace(step.table, cards=tuple(stored.cards[at] for at in step.cards))
                for step in stored.steps
            ]
            self._at, self._text, self._files = stored.at, stored.text, stored.files
        self._take_in_file()

    @property
    def cards(self) -> CardSet:
        return self._steps[self._at]

    @property
    def can_undo(self) -> bool:
        return self._at > 0

    @property
    def can_redo(self) -> bool:
        return self._at + 1 < len(self._steps)

    def change(self, cards: CardSet, typing: Hashable = None) -> None:
        """Take a step. Changes in a row with the same `typing`, such as a field, are one step."""
        if cards != self.cards:
            kept = self._at + (typing is None or typing != self._typing)
            self._steps = [*self._steps[:kept], cards][-MOST_STEPS:]
            self._at, self._typing = len(self._steps) - 1, typing
            self._keep()

    def undo(self) -> None:
        self._go(self._at - self.can_undo)

    def redo(self) -> None:
        self._go(self._at + self.can_redo)

    def name_picture(self, picture: str, name: str) -> None:
        """Choose a kept picture's name in the set's folder, after the file that it came from."""
        if picture not in self._files:
            last = Path(
                file_names.file_name(name.replace("\\", "/").rpartition("/")[2]) or "picture"
            )
            taken = {one.casefold() for one in self._files.values()}
            wish = f"{_PICTURES}/{last}"
            if wish.casefold() in taken or (self.folder / wish).exists():
                wish = f"{_PICTURES}/{last.stem}-{picture[:8]}{last.suffix}"
            self._files[picture] = wish

    def text(self) -> str:
        """Return the set as TOML. Raise `CardSetError` if it has a fault."""
        from saves.card_sets import set_text

        cards = editing.finished(self.cards)
        for card in cards.cards:
            if card.picture:
                self.name_picture(card.picture, card.id)
        named = (replace(card, picture=self._files.get(card.picture, "")) for card in cards.cards)
        return set_text.written(replace(cards, cards=tuple(named)), self._text)

    def pictures(self) -> dict[str, Path]:
        """Return the kept pictures that the set shows, by their names in `text`."""
        kept = {card.picture: set_file.picture(card) for card in self.cards.cards}
        return {self._files[one]: path for one, path in kept.items() if path and one in self._files}

    def write(self) -> None:
        """Bring the TOML and its pictures up to date, unless the set has a fault."""
        try:
            text = self.text()
        except CardSetError:
            return
        unsaved.save(self.path, partial(self._write, text, self.pictures()), self._notices)

    def _write(self, text: str, pictures: dict[str, Path]) -> None:
        for name, kept in pictures.items():
            path = self.folder / name.replace("\\", "/")
            if not path.exists():
                write_atomically(path, read_bytes(kept, set_file.PICTURE_LIMIT))
        found = self._on_disk()
        if found not in (None, text, self._text):  # someone has edited it meanwhile
            aside = file_names.unused(self.folder / "edited-outside.toml")
            write_atomically(aside, read_bytes(self.path, 32 * set_file.SIZE_LIMIT))
            self._notices.append(Reason("shinsengumi/card_set.edited_outside", path=aside))
        if found != text:
            write_atomically(self.path, text.encode())
        self._text, self._typing = text, None
        self._keep()

    def _on_disk(self) -> str | None:
        with contextlib.suppress(FudayaError):
            return settled(read_bytes(self.path, set_file.SIZE_LIMIT), str(self.path)).text
        return "" if self.path.exists() else None

    def _take_in_file(self) -> None:
        """What was typed into the TOML becomes the latest step, so Undo still has the rest."""
        edited = not self._steps or self._on_disk() not in (None, self._text)
        if not (edited or any(map(_lacks_picture, self.cards.cards))):
            return
        try:
            source = set_file.read(self.path)
        except FudayaError as error:
            if not self._steps or isinstance(error, AmbiguousError):
                raise
            self._notices.append(error.reason)
            return
        self._files |= source.files
        if edited:
            self._text = source.text
            self._steps = self._steps or [source.cards]
            self.change(source.cards)

    def _go(self, at: int) -> None:
        self._at, self._typing = at, None
        self._keep()

    def _keep(self) -> None:
        cards = {id(card): card for step in self._steps for card in step.cards}
        places_of = {key: at for at, key in enumerate(cards)}
        steps = [
            _Step(replace(step, cards=()), [places_of[id(card)] for card in step.cards])
            for step in self._steps
        ]
        stored = _Stored(VERSION, list(cards.values()), steps, self._at, self._text, self._files)
        self._document.save(stored, durable=self._typing is None)  # no letter waits for the disk


def _parse(data: dict[str, Any]) -> _Stored:
    document.check_version(data, VERSION)
    stored = document.convert(data, _Stored)
    sound = {
        "at": stored.at < len(stored.steps),
        "cards": all(map(_is_sound, stored.cards)),
        "steps": all(_is_whole(step, stored.cards) for step in stored.steps),
        "files": all(map(set_file.stays_inside, stored.files.values())),
    }
    for field, is_sound in sound.items():
        if not is_sound:
            raise RecordError(Reason("common/document.bad_field", field=field))
    return stored


def _lacks_picture(card: Card) -> bool:
    """Its set's folder has come from another computer."""
    return bool(card.picture) and not set_file.picture(card)


def _is_sound(card: Card) -> bool:
    zoom, x, y = card.crop
    return 100 <= zoom <= MAX_ZOOM and 0 <= x <= 100 and 0 <= y <= 100


def _is_whole(step: _Step, cards: list[Card]) -> bool:
    table, ids = step.table, {cards[at].id for at in step.cards if at < len(cards)}
    return (
        len(ids) == len(step.cards)
        and ids.issuperset(table.opening_field)
        and table.leader in ("", *table.opening_field)
        and len(table.points_to_win) == len(SEAT_COUNTS)
        and tuple(kind for kind, _ in table.opening_hand) == HELD
    )
