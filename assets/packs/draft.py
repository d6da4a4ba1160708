"""A pack in the making: pictures paired with cards, and those still waiting."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import prod
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from assets.cards.deck import BACK, Deck
from assets.packs.framing import AS_GUESSED, Framing
from assets.packs.matching import Matcher
from assets.packs.picture import Picture
from assets.packs.sources import Haul, Progress, gather, natural_order, title
from assets.packs.store import Pack
from game.reason import Reason

NAME_LENGTH = 60
_THUMBNAIL = 3  # a picture of a card with this many times fewer pixels than another is left out


class Arrangement(NamedTuple):
    """A draft at one moment."""

    paired: dict[str, tuple[Picture, ...]]
    spare: tuple[Picture, ...]
    skipped: tuple[Reason, ...]
    framing: Framing


@dataclass
class Draft:
    """A pack as the player arranges it. Nothing is stored until `keeping.accept`."""

    deck: Deck
    name: str
    paired: dict[str, list[Picture]] = field(default_factory=dict)  # by card id, or `BACK`
    spare: list[Picture] = field(default_factory=list)
    skipped: list[Reason] = field(default_factory=list)
    pack: Pack | None = None  # the stored pack that this will replace
    framing: Framing = AS_GUESSED  # for every paired picture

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
        cards = Matcher(self.deck).match([picture.name for picture in haul.pictures])
        named = list(zip(haul.pictures, cards, strict=True))
        largest = {card: max(prod(p.size) for p, its in named if its == card) for card in {*cards}}
        for picture, card in named:
            if card and prod(picture.size) * _THUMBNAIL <= largest[card]:
                self.skipped.append(Reason("workshop/packs.thumbnail", name=picture.name))
                continue
            self.spare.append(picture)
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
        """Return the bare cards in order, if the spare pictures number one each or one a copy.

        With one picture more, the back is the last, unless the first is numbered 0.
        """
        bare = [card for card in self.deck.cards if card.id not in self.paired]
        orders = [[c.id for c in bare], [c.id for c in bare for _ in range(c.copies)]]
        if BACK not in self.paired and self.spare:
            first = re.fullmatch(r"\D*0+", PurePosixPath(self.spare[0].name).stem)
            orders += [[BACK, *order] if first else [*order, BACK] for order in orders]
        return next((order for order in orders if 1 < len(order) == len(self.spare)), None)

    def why_no_order(self) -> Reason:
        bare = [card.copies for card in self.deck.cards if card.id not in self.paired]
        return Reason(
            "workshop/packs.no_order", n=len(self.spare), kinds=len(bare), copies=sum(bare)
        )

    def pair_in_order(self) -> None:
        for picture, card in zip(list(self.spare), self.deck_order() or (), strict=False):
            self.pair(picture, card)

    def faces(self) -> list[Picture]:
        """Return the paired pictures, in the deck's order."""
        return [picture for card, _ in self.deck.places() for picture in self.paired.get(card, ())]

    def shift(self, way: int) -> None:
        """Move every paired picture one place on, or back. The one at the end comes round."""
        faces = self.faces()
        moved = iter(faces[-way:] + faces[:-way])
        places = (card for card, _ in self.deck.places() if card in self.paired)
        self.paired = {card: [next(moved) for _ in self.paired[card]] for card in places}

    def replace(self, picture: Picture, pieces: Sequence[Picture]) -> None:
        place = self.spare.index(picture)
        self.spare[place : place + 1] = pieces

    def covered(self) -> int:
        return sum(card.id in self.paired for card in self.deck.cards)

    def framed(self) -> list[Reason]:
        """Say how the paired pictures are trimmed and turned."""
        return list(self.framing.report([picture.guess for picture in self.faces()]))


def from_files(decks: Sequence[Deck], paths: Sequence[Path], progress: Progress) -> Draft:
    """Start a pack for whichever of `decks` has the most cards named. A tie goes to the first."""
    matchers = [Matcher(deck) for deck in decks]
    haul = gather(paths, lambda name: any(m.recognises(name) for m in matchers), progress)
    drafts = [Draft(deck, _name_for(paths)) for deck in decks]
    for draft in drafts:
        draft.add(haul)
    return max(drafts, key=Draft.covered)


def _name_for(paths: Sequence[Path]) -> str:
    first = paths[0].resolve()
    named = first.parent if len(paths) > 1 else first
    name = title(named if named.is_dir() else named.with_suffix(""))
    return name.strip()[:NAME_LENGTH] or "?"
