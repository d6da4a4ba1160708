"""A pack in the making: pictures paired with cards, and those still waiting."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

import msgspec

from assets.cards.deck import BACK, Deck
from assets.packs import store
from assets.packs.framing import AS_IT_IS, Framing
from assets.packs.matching import Matcher
from assets.packs.picture import Picture, read_picture
from assets.packs.sources import Haul, Progress, gather, natural_order, title, unwatched
from assets.packs.store import Manifest, Pack, StoredImage
from assets.zips import limits
from game.reason import Reason
from saves.disk.files import read_bytes

NAME_LENGTH = 60


class Arrangement(NamedTuple):
    """A draft at one moment."""

    paired: dict[str, tuple[Picture, ...]]
    spare: tuple[Picture, ...]
    skipped: tuple[Reason, ...]
    framing: Framing


@dataclass
class Draft:
    """A pack as the player arranges it. Nothing is stored until `accept`."""

    deck: Deck
    name: str
    paired: dict[str, list[Picture]] = field(default_factory=dict)  # by card id, or `BACK`
    spare: list[Picture] = field(default_factory=list)
    skipped: list[Reason] = field(default_factory=list)
    pack: Pack | None = None  # the stored pack that this will replace
    framing: Framing = AS_IT_IS  # for every paired picture

    def arrangement(self) -> Arrangement:
        """Return all that the player can change, for `restore`."""
        paired = {card: tuple(pictures) for card, pictures in self.paired.items()}
        return Arrangement(paired, tuple(self.spare), tuple(self.skipped), self.framing)

    def restore(self, earlier: Arrangement) -> None:
        self.paired = {card: list(pictures) for card, pictures in earlier.paired.items()}
        self.spare, self.skipped = list(earlier.spare), list(earlier.skipped)
        self.framing = earlier.framing

    def gather(self, paths: Sequence[Path], progress: Progress) -> Haul:
        """Read more files, for `add`."""
        return gather(paths, Matcher(self.deck).recognises, progress)

    def add(self, haul: Haul) -> None:
        """Take in new pictures, pairing those whose names say which card they show."""
        self.skipped += haul.skipped
        self.spare += haul.pictures
        cards = Matcher(self.deck).match([picture.name for picture in haul.pictures])
        for picture, card in zip(haul.pictures, cards, strict=True):
            if card and self.has_room(card):
                self.pair(picture, card)

    def has_room(self, card: str) -> bool:
        return len(self.paired.get(card, ())) < self.deck.copies(card)

    def pair(self, picture: Picture, card: str) -> None:
        """Give a spare picture to a card. If every copy has one, the oldest becomes spare."""
        self.spare.remove(picture)
        if not self.has_room(card):
            self.spare.append(self.paired[card].pop(0))
        self.paired.setdefault(card, []).append(picture)

    def unpair(self, card: str) -> None:
        self.spare += self.paired.pop(card, [])
        self.spare.sort(key=lambda picture: natural_order(picture.name))

    def deck_order(self) -> list[str] | None:
        """Return the bare cards in order, if the spare pictures number one each or one a copy."""
        bare = [card for card in self.deck.cards if card.id not in self.paired]
        orders = [[c.id for c in bare], [c.id for c in bare for _ in range(c.copies)]]
        if BACK not in self.paired:
            orders += [[*order, BACK] for order in orders]
        return next((order for order in orders if 1 < len(order) == len(self.spare)), None)

    def pair_in_order(self) -> None:
        for picture, card in zip(list(self.spare), self.deck_order() or (), strict=False):
            self.pair(picture, card)

    def replace(self, picture: Picture, pieces: Sequence[Picture]) -> None:
        place = self.spare.index(picture)
        self.spare[place : place + 1] = pieces

    def covered(self) -> int:
        return sum(card.id in self.paired for card in self.deck.cards)

    def accept(self, notices: list[Reason]) -> Pack:
        """Store the pack. It goes on the table unless it has nothing to show there."""
        files: dict[str, bytes] = {}

        def entries(pictures: Iterable[Picture]) -> list[StoredImage]:
            named = [(p.digest + p.suffix, p) for p in pictures]
            files.update((file, picture.data) for file, picture in named)
            return [StoredImage(file, picture.name) for file, picture in named]

        cards = {
            card: entries(face.as_face(self.framing) for face in faces)
            for card, faces in self.paired.items()
        }
        back = cards.pop(BACK, [None])[0]
        spare = entries(self.spare)
        manifest = Manifest(
            game=self.deck.game, name=self.name, cards=cards, back=back, spare=spare
        )
        with store.storing():
            stored = store.packs(self.deck.game)
            same = next((pack for pack in stored if self._replaces(pack, manifest)), None)
            manifest.name = store.free_name(self.name, [one for one in stored if one is not same])
            self.pack = store.save(manifest, files, same)
        if self.paired:
            store.activate(self.deck.game, self.pack, notices)
        return self.pack

    def _replaces(self, stored: Pack, new: Manifest) -> bool:
        """A pack that has changed since it was opened, as by a sync, stays beside the new one."""
        if self.pack:
            return (stored.id, stored.manifest) == (self.pack.id, self.pack.manifest)
        return _alike(stored.manifest, new)  # importing the same files again mends their pack


def from_files(decks: Sequence[Deck], paths: Sequence[Path], progress: Progress) -> Draft:
    """Start a pack for whichever of `decks` has the most cards named. A tie goes to the first."""
    matchers = [Matcher(deck) for deck in decks]
    haul = gather(paths, lambda name: any(m.recognises(name) for m in matchers), progress)
    drafts = [Draft(deck, _name_for(paths)) for deck in decks]
    for draft in drafts:
        draft.add(haul)
    return max(drafts, key=Draft.covered)


def from_pack(deck: Deck, pack: Pack, progress: Progress = unwatched) -> Draft:
    """Open a stored pack again, to change its pairs."""

    def pictures(entries: list[StoredImage]) -> list[Picture]:
        paths = [(entry.name, pack.path(entry)) for entry in entries]
        return [read_picture(n, read_bytes(p, limits.IMAGE_BYTES)) for n, p in paths if p]

    pack = store.find(pack.game, pack.id) or pack  # another window may have changed it
    manifest = pack.manifest
    draft = Draft(deck, pack.name, spare=pictures(manifest.spare), pack=pack)
    stored = manifest.cards | ({BACK: [manifest.back]} if manifest.back else {})
    for done, (card, entries) in enumerate(stored.items(), 1):
        if found := pictures(entries):
            # A stored face is already as the player wants it.
            draft.paired[card] = [replace(face, bleed=(0, 0), turns=0) for face in found]
        progress(done, len(stored))
    return draft


def _alike(stored: Manifest, new: Manifest) -> bool:
    """The stored one may have been numbered, to tell it from a namesake."""
    same_name = re.fullmatch(rf"{re.escape(new.name)}( \d+)?", stored.name)
    return bool(same_name) and msgspec.structs.replace(stored, name=new.name) == new


def _name_for(paths: Sequence[Path]) -> str:
    first = paths[0].resolve()
    named = first.parent if len(paths) > 1 else first
    name = title(named if named.is_dir() else named.with_suffix(""))
    return name.strip()[:NAME_LENGTH] or "?"
