"""`draft.json`: a set as it stands in the editor, and every step of Undo."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any

import msgspec

from game import document
from game.reason import Reason, RecordError
from game.shinsengumi.cards.file_card import MAX_ZOOM, MIN_ZOOM
from game.shinsengumi.cards.model import HELD, SEAT_COUNTS, Card, CardSet
from saves.card_sets import set_file

VERSION = 2
DRAFT_FILE = "draft.json"


@dataclass
class Work:
    """All that is kept of a draft."""

    steps: list[CardSet]
    at: int = 0
    text: str = ""  # of the TOML as last read or written; before that, what it starts from
    files: dict[str, str] = field(default_factory=dict)  # the kept pictures' names in the folder
    owed_text: str | None = None  # what the TOML becomes once the disk takes it

    @property
    def cards(self) -> CardSet:
        return self.steps[self.at]

    def leads_to(self, other: "Work") -> bool:
        return self.cards in other.steps[: other.at + 1]

    def knows(self, text: str | None) -> bool:
        """Tell whether a TOML file with this text has nothing new in it."""
        return text in (None, self.text, self.owed_text)


class _Step(msgspec.Struct):
    """A set without its cards, and their places in `_Stored.cards`."""

    table: CardSet
    cards: list[Annotated[int, msgspec.Meta(ge=0)]]


class _Stored(msgspec.Struct, omit_defaults=True):
    """The file's keys. Steps share most of their cards, so each is stored once."""

    version: int
    cards: list[Card]
    steps: Annotated[list[_Step], msgspec.Meta(min_length=1)]
    at: Annotated[int, msgspec.Meta(ge=0)]
    text: str
    files: dict[str, str]
    owed_text: str | None = None


def to_data(work: Work) -> object:
    cards = {id(card): card for step in work.steps for card in step.cards}
    places_of = {key: at for at, key in enumerate(cards)}
    steps = [
        _Step(replace(step, cards=()), [places_of[id(card)] for card in step.cards])
        for step in work.steps
    ]
    return _Stored(
        VERSION, list(cards.values()), steps, work.at, work.text, work.files, work.owed_text
    )


def parse(data: dict[str, Any]) -> Work:
    document.check_version(data, VERSION)
    stored = document.convert(data, _Stored)
    sound = {
        "at": stored.at < len(stored.steps),
        "cards": all(map(_is_sound, stored.cards)),
        "steps": all(_is_whole(step, stored.cards) for step in stored.steps),
        "files": all(map(set_file.stays_inside, stored.files.values())),
    }
    for name, is_sound in sound.items():
        if not is_sound:
            raise RecordError(Reason("common/document.bad_field", field=name))
    steps = [
        replace(step.table, cards=tuple(stored.cards[at] for at in step.cards))
        for step in stored.steps
    ]
    return Work(steps, stored.at, stored.text, stored.files, stored.owed_text)


def _is_sound(card: Card) -> bool:
    zoom, x, y = card.crop
    return MIN_ZOOM <= zoom <= MAX_ZOOM and 0 <= x <= 100 and 0 <= y <= 100


def _is_whole(step: _Step, cards: list[Card]) -> bool:
    table, ids = step.table, {cards[at].id for at in step.cards if at < len(cards)}
    return (
        len(ids) == len(step.cards)
        and ids.issuperset(table.opening_field)
        and table.leader in ("", *table.opening_field)
        and len(table.points_to_win) == len(SEAT_COUNTS)
        and tuple(kind for kind, _ in table.opening_hand) == HELD
    )
