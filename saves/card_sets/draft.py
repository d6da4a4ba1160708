"""A card set being edited: a folder with its TOML, its pictures, and every step of Undo.

`draft.json` is written at each change, so a kill loses nothing, even of a set that cannot be played
yet. `set.toml` is written when the editor is left, if the set can be played. Merely opening a draft
changes neither unless it is damaged, so any window or command may look at one.
"""

import contextlib
from collections.abc import Hashable
from pathlib import Path

from game.reason import FudayaError, Reason
from game.shinsengumi.cards import card_file, editing
from game.shinsengumi.cards.file_fields import CardSetError, folded
from game.shinsengumi.cards.model import CardSet
from saves.card_sets import draft_file, set_file
from saves.card_sets.draft_file import DRAFT_FILE, Work
from saves.card_sets.set_file import SET_FILE, SIZE_LIMIT, Source
from saves.disk import documents, file_names, recency, store
from saves.disk.ambiguous_text import AmbiguousError, settled
from saves.disk.files import MB
from saves.disk.text import Decoder

MOST_STEPS = 100
_PICTURES = "pictures"


class Draft:
    """One set of the library. Trouble with its files goes to `notices`."""

    def __init__(
        self,
        folder: Path,
        notices: list[Reason],
        start: Source | None = None,
        decoder: Decoder = settled,
    ) -> None:
        """Open a folder's set, or begin one there from `start`. Raise if it holds none."""
        self.folder, self.path, self._notices = folder, folder / SET_FILE, notices
        self.trouble: Reason | None = None  # with the TOML or a picture, when it was opened
        self.displaced: Source | None = None  # work that an edit of the TOML has pushed into Undo
        self._document = documents.Document(folder / DRAFT_FILE, draft_file.parse, notices)
        self._typing: Hashable = None
        self._encoding, self._touched = "utf-8", False
        self._seen = self._stored()
        if start:
            self._work = Work([start.cards], text=start.text)
            for picture, name in start.files.items():
                self.name_picture(picture, name)
            self.keep()
        elif stored := self._document.load():
            self._work = stored
            self._take_in_file(decoder)
            self._take_in_pictures()
        else:
            source = set_file.read(self.path, notices, decoder=decoder)
            self._work = Work([source.cards], text=source.text, files=source.files)
            self._encoding = source.encoding

    @property
    def cards(self) -> CardSet:
        return self._work.cards

    @property
    def steps(self) -> list[CardSet]:
        return self._work.steps

    @property
    def can_undo(self) -> bool:
        return self._work.at > 0

    @property
    def can_redo(self) -> bool:
        return self._work.at + 1 < len(self.steps)

    def change(self, cards: CardSet, typing: Hashable = None) -> None:
        """Take a step. Changes in a row with the same `typing`, such as a field, are one step."""
        if cards != self.cards:
            self._step(cards, typing)
            self.keep()

    def undo(self) -> None:
        self._go(self._work.at - self.can_undo)

    def redo(self) -> None:
        self._go(self._work.at + self.can_redo)

    def keep(self) -> None:
        """Store the draft. No typed letter waits for the disk."""
        if (found := self._stored()) and found != self._seen:  # a sync tool has replaced it
            copy = file_names.unused(self.folder / f"{Path(DRAFT_FILE).stem} (synced).json")
            store.write(copy, found, self._notices)
        self._document.save(draft_file.to_data(self._work), durable=self._typing is None)
        self._seen = self._stored()
        if not self._touched:
            self._touched = True
            recency.touch(self.folder)

    def _stored(self) -> bytes | None:
        with contextlib.suppress(FudayaError):
            return store.read(self._document.path, documents.SIZE_LIMIT)
        return None

    def name_picture(self, picture: str, name: str) -> None:
        """Choose a kept picture's name in the set's folder, after the file that it came from."""
        files = self._work.files
        if picture not in files:
            last = Path(
                file_names.file_name(name.replace("\\", "/").rpartition("/")[2]) or "picture"
            )
            taken = {folded(one) for one in files.values()}
            wish = f"{_PICTURES}/{last}"
            if folded(wish) in taken or store.exists(self.folder / wish):
                wish = f"{_PICTURES}/{last.stem}-{picture[:8]}{last.suffix}"
            files[picture] = wish

    # The set as a file

    def source(self) -> Source:
        """Return the set as it is played and printed. Raise if it cannot be."""
        if self.trouble:
            raise CardSetError(self.trouble)
        try:
            cards = editing.finished(self.cards)
            if why := self.too_large(cards):
                raise CardSetError(why)
        except CardSetError as error:
            reason = Reason("shinsengumi/card_set.unfinished", path=self.path, why=error.reason)
            raise CardSetError(reason) from error
        return Source(cards, self._work.text, self._shown(), self._encoding)

    def as_it_stands(self) -> Source:
        return Source(self.cards, self._work.text, self._shown())

    def text(self) -> str:
        """Return the set as TOML. Raise `CardSetError` if it has a fault."""
        self._name_pictures()
        text = self._toml(self.cards)
        if why := _over_limit(text):
            raise CardSetError(why)
        return text

    def may_be_too_large(self, cards: CardSet) -> bool:
        """Tell quickly. A set's JSON spells out more than its TOML does."""
        names = [self._work.files.get(card.picture) for card in cards.cards]
        return len(documents.encode([self._work.text, names, cards])) > 0.8 * SIZE_LIMIT

    def too_large(self, cards: CardSet) -> Reason | None:
        """Say if the TOML of a set without other faults would be refused. It can take seconds."""
        with contextlib.suppress(CardSetError):
            return _over_limit(self._toml(cards)) if self.may_be_too_large(cards) else None
        return None

    def write(self) -> None:
        """Bring the pictures up to date, and the TOML too unless the set has a fault."""
        self._name_pictures()
        for picture, name in self._shown().items():
            if not store.exists(place := self._place_of(name)) and (kept := set_file.kept(picture)):
                self._copy(kept, place, set_file.PICTURE_LIMIT)
        with contextlib.suppress(CardSetError):
            self._write_text(self.text())
        self._typing = None
        self.keep()

    def _write_text(self, text: str) -> None:
        work, found = self._work, set_file.stored_text(self.path)
        self._note_arrival(found)
        if found != text and not work.knows(found):  # someone has edited it meanwhile
            aside = file_names.unused(self.folder / "edited-outside.toml")
            if not self._copy(self.path, aside, 32 * SIZE_LIMIT):
                return
            self._notices.append(Reason("shinsengumi/card_set.edited_outside", path=aside))
        if found != text:
            store.write(self.path, text.encode(), self._notices)
        work.owed_text, self.trouble = text, None
        self._note_arrival(text)

    def _note_arrival(self, found: str | None) -> None:
        """Until the disk takes the new TOML, the old one must not pass for someone's edit."""
        if found is not None and found == self._work.owed_text and store.owed(self.path) is None:
            self._work.text, self._work.owed_text = found, None

    def _copy(self, source: Path, target: Path, limit: int) -> bool:
        try:
            return store.write(target, store.read(source, limit), self._notices)
        except FudayaError as error:
            self._notices.append(error.reason)
            return False

    def _toml(self, cards: CardSet) -> str:
        from saves.card_sets import set_text

        return set_text.written(self._as_in_file(cards), self._work.text)

    def _as_in_file(self, cards: CardSet) -> CardSet:
        return editing.finished(cards).with_pictures(lambda one: self._work.files.get(one, ""))

    def _name_pictures(self) -> None:
        for card in self.cards.cards:
            if card.picture:
                self.name_picture(card.picture, card.id)
        if self.cards.back:
            self.name_picture(self.cards.back, "back")

    def _shown(self) -> dict[str, str]:
        files = self._work.files
        return {picture: files[picture] for picture in self.cards.pictures if picture in files}

    def _place_of(self, name: str) -> Path:
        return self.folder / name.replace("\\", "/")

    # What was changed by hand becomes the latest step, so Undo still has the rest.

    def _take_in_file(self, decoder: Decoder) -> None:
        work = self._work
        if not store.exists(self.path):
            return
        try:
            reading = decoder(store.read(self.path, SIZE_LIMIT), str(self.path))
            self._encoding = reading.encoding
            self._note_arrival(reading.text)
            if not reading.text:
                self._replace_emptied_file()
            if work.knows(reading.text or None):
                return
            source = set_file.with_pictures(reading, self.path, self._notices)
        except AmbiguousError:
            raise
        except FudayaError as error:
            self.trouble = error.reason
            return
        if self._has_work_beyond(source.text):
            self.displaced = self.as_it_stands()
        work.text, work.owed_text = source.text, None
        self._rename_pictures(source.files)
        self._step(source.cards)

    def _replace_emptied_file(self) -> None:
        with contextlib.suppress(OSError):
            documents.set_aside(self.path)
            store.write(self.path, self._work.text.encode(), self._notices)
            self._notices.append(Reason("shinsengumi/card_set.emptied", path=self.path))

    def _has_work_beyond(self, new_text: str) -> bool:
        """Tell whether the draft holds what neither the TOML nor its edited version does."""
        from saves.card_sets import set_text

        for text in (self._work.text, new_text):
            with contextlib.suppress(FudayaError):
                if set_text.same(self._as_in_file(self.cards), card_file.parse(text)):
                    return False
        return True

    def _take_in_pictures(self) -> None:
        """A picture may have been painted over, or the folder may come from another computer."""
        now: dict[str, str] = {}
        for picture, name in self._shown().items():
            try:
                now[picture] = set_file.take_again(picture, self.folder, name, self._notices)
            except FudayaError as error:
                if not set_file.kept(picture):
                    self.trouble = self.trouble or error.reason
            else:
                self._rename_pictures({now[picture]: name})
        self._step(self.cards.with_pictures(lambda picture: now.get(picture, picture)))

    def _rename_pictures(self, files: dict[str, str]) -> None:
        """A picture whose name now means another gets a new one, should Undo bring it back."""
        taken = set(files.values())
        ours = {picture: name for picture, name in self._work.files.items() if name not in taken}
        self._work.files = ours | files

    def _step(self, cards: CardSet, typing: Hashable = None) -> None:
        work = self._work
        if cards != work.cards:
            kept = work.at + (typing is None or typing != self._typing)
            work.steps = [*work.steps[:kept], cards][-MOST_STEPS:]
            work.at, self._typing = len(work.steps) - 1, typing

    def _go(self, at: int) -> None:
        self._work.at, self._typing = at, None
        self.keep()


def _over_limit(text: str) -> Reason | None:
    if (over := len(text.encode()) - SIZE_LIMIT) <= 0:
        return None
    return Reason(
        "shinsengumi/card_set.problem.too_large", limit=SIZE_LIMIT // MB, over=f"{over:,}"
    )
