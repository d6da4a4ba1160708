"""What to print, and how."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from assets.cards.deck import Deck, DeckCard, load_deck
from assets.packs.framing import CARD_MM, JAPANESE_MM, POKER_MM
from assets.packs.store import Pack
from game.reason import FudayaError, Language, Reason, Text
from game.shinsengumi.cards import societies

Paper = Literal["a4", "letter"]
Backs = Literal["none", "long-edge", "short-edge", "fold"]
Crests = Literal["auto", "all", "none"]  # `auto` leaves a pack's faces uncovered
Size = tuple[float, float]  # mm across and down

PAPERS: dict[Paper, Size] = {"a4": (210, 297), "letter": (215.9, 279.4)}
BACKS: tuple[Backs, ...] = ("none", "long-edge", "short-edge", "fold")
CRESTS: tuple[Crests, ...] = ("auto", "all", "none")
SIZES: dict[str, Size] = {"standard": CARD_MM, "japanese": JAPANESE_MM, "poker": POKER_MM}
SIDES = (25, 200)  # mm, the least and most for a card
MOST_PLAYERS = 6
MOST_BLEED = 5
MOST_OFFSET = 10
MOST_COPIES = 99
SERVICE_BLEED = 3  # mm, which print services ask for


@dataclass(frozen=True)
class Options:
    """One print job."""

    deck: Deck
    language: Language
    pack: Pack | None = None
    paper: Paper = "a4"
    players: int = 1
    backs: Backs = "none"
    back_offset: tuple[float, float] = (0, 0)  # mm right and down, as seen from the back
    bleed: float | None = None  # mm round each card; None lets the cards touch and share cuts
    ink_saver: bool = False
    rules: bool = False
    calibrate: bool = False  # the test page, in place of the cards
    size: Size = CARD_MM
    cut_lines: bool = False  # right across the page, in place of crop marks
    split: bool = False  # fronts and backs go to separate files
    only: tuple[tuple[str, int | None], ...] | None = None  # ids and copies; None is the deck's
    extra: tuple[tuple[str, int], ...] = ()  # ids, and how many more copies
    singles: tuple[tuple[str, int, int], ...] = ()  # further copies: an id, which copy, how many
    others: tuple[Deck, ...] = ()  # different decks for the second player and the rest
    crests: Crests = "auto"
    first_seat: int = 1  # whose crest the first deck bears

    @property
    def decks(self) -> tuple[Deck, ...]:
        if self.others:
            return (self.deck, *self.others)
        return (self.deck,) * (self.players if self.deck.one_each else 1)

    @property
    def flip(self) -> Backs:
        """How the sheet is turned for its back. A test page and a file of backs always need one."""
        if self.backs in ("long-edge", "short-edge"):
            return self.backs
        return "long-edge" if self.calibrate or (self.split and not self.folds) else "none"

    @property
    def folds(self) -> bool:
        return self.backs == "fold" and not self.calibrate

    @property
    def two_files(self) -> bool:
        return self.split and not self.folds

    def cards(self) -> list[DeckCard]:
        """Return each kind of card that any of the decks has."""
        return list({card.id: card for deck in self.decks for card in deck.cards}.values())

    def printed(self, card: DeckCard) -> list[int]:
        """Return which copies of a deck's card are printed, from 0. A pack may tell them apart."""
        asked = card.copies if self.only is None else dict(self.only).get(card.id, 0)
        count = (card.copies if asked is None else asked) + dict(self.extra).get(card.id, 0)
        singles = (copy for id, copy, n in self.singles if id == card.id for _ in range(n))
        return [*range(count), *singles]

    @property
    def title(self) -> Text | Reason:
        """What the pages are of."""
        cards = self.deck.card_set
        named = cards and self.deck.is_own and cards.name.ja
        return cards.name if cards and named else Reason(f"{self.deck.game}/game.name")

    @property
    def credit(self) -> str:
        return self.deck.card_set.credit if self.deck.card_set else ""


def with_societies(options: Options, ids: Sequence[str]) -> Options:
    """Print built-in societies, if any are named. Alone, each has its own crest."""
    if not ids:
        return options
    first, *others = (load_deck("shinsengumi", societies.load(one)) for one in ids)
    seat = societies.IDS.index(ids[0]) + 1 if ids[0] in societies.IDS and not others else 1
    return replace(options, deck=first, others=tuple(others), first_seat=seat)


def card_size(text: str) -> Size:
    """Read one of `SIZES`, or millimetres such as `59x86`. The shorter side is the width."""
    typed = unicodedata.normalize("NFKC", text[:40]).casefold().replace("mm", "").strip()
    if typed in SIZES:
        return SIZES[typed]
    if found := re.fullmatch(r"([0-9]+(?:[.,][0-9]+)?) *[x×*] *([0-9]+(?:[.,][0-9]+)?)", typed):
        across, down = sorted(float(side.replace(",", ".")) for side in found.groups())
        if SIDES[0] <= across and down <= SIDES[1]:
            return across, down
    raise FudayaError(
        Reason("workshop/printing.bad_size", text=text, least=SIDES[0], most=SIDES[1])
    )
