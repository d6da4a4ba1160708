"""What a card set is made of. `verbs` says which effects are valid, and `card_file` reads a set."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple
from zlib import crc32

from game.reason import Text

Kind = Literal["shishi", "hime", "plot", "shinsengumi", "treasure"]
When = Literal["combat", "drawn", "main", "won", "discarded"]
CombatVerb = Literal["power", "first_strike", "stun", "blast"]
OwnVerb = Literal[
    "draw", "search", "revive", "recover", "stash", "plant", "score", "skim", "return"
]
AimedVerb = Literal["poach", "arrest", "seize", "loot"]  # those that take `who`
Verb = Literal[CombatVerb, OwnVerb, AimedVerb, "by_hand"]
Condition = Literal[
    "operating", "blocking", "raiding", "outnumbered", "with_hime", "big_pot",
    "armed", "fresh", "struck",
]  # fmt: skip
Who = Literal["self", "all", "rivals", "chosen", "leader", "biggest", "ahead", "foe"]

TROOPS: tuple[Kind, ...] = ("shishi", "hime")
HELD: tuple[Kind, ...] = ("plot", "treasure")
SEAT_COUNTS = range(2, 7)
NO_WORDS = Text("", "")


class Crop(NamedTuple):
    """Which part of a user's picture a card shows, all in per cent."""

    zoom: int = 100  # at 100 the picture just fills its window, and below that paper shows
    x: int = 50  # 0 shows its left edge, and 100 its right
    y: int = 50


UNCROPPED = Crop()


@dataclass(frozen=True, slots=True)
class Effect:
    """One thing that a card does. `verbs.fields` says which of the fields a verb takes."""

    when: When
    do: Verb
    n: int = 1
    per_foe: bool = False
    condition: Condition | None = None  # `if` in a file
    who: Who | None = None
    of: Kind | None = None
    per_hime: bool = False
    fine: int = 0  # the points for which an arrest is waived
    text: Text = NO_WORDS  # what the players carry out `by_hand`


@dataclass(frozen=True, slots=True)
class Card:
    """A kind of card. Its `id` is unique in its set; `key` tells it from other sets' cards too."""

    id: str
    kind: Kind
    copies: int
    name: Text
    flavour: Text
    effects: tuple[Effect, ...] = ()
    points: int = 0
    picture: str = ""  # a user's picture: its name in the file, then its name in the user's folder
    crop: Crop = UNCROPPED
    key: str = field(init=False, compare=False, repr=False)
    times: tuple[When, ...] = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        picture = (self.picture, self.crop)
        face = ascii((self.kind, self.name, self.flavour, self.effects, self.points, picture))
        object.__setattr__(self, "key", f"{self.id}-{crc32(face.encode()):08x}")
        object.__setattr__(self, "times", tuple(effect.when for effect in self.effects))

    @property
    def is_troop(self) -> bool:
        return self.kind in TROOPS

    @property
    def is_trick(self) -> bool:
        """A treasure that works only once its side is struck is played then, not at the opening."""
        if self.kind != "treasure" or not self.effects:
            return False
        return all(effect.condition == "struck" for effect in self.effects)

    def works(self, when: When) -> bool:
        """Tell whether any of the card's effects has this time."""
        return when in self.times


class Rulings(NamedTuple):
    """How a table blocks and rallies. The defaults are Classic's."""

    survivors: int = 1  # of a block that wins, how many slip home
    each_ally: bool = False  # every blocker saves that many of their own, not just the captain
    ally_treasure: bool = False  # if the captain plays no treasure, an ally may
    captain_draws: int = 0  # cards for a captain with a troop left when the fight ends
    draws_up_to: int = SEAT_COUNTS[-1]  # the largest table at which the captain draws them
    rallied: int = 1  # the most troops that one rally brings back

    def reward(self, seats: int) -> int:
        """Return the cards that a captain draws at a table of this size."""
        return self.captain_draws if seats <= self.draws_up_to else 0


CLASSIC_RULINGS = Rulings()


@dataclass(frozen=True, slots=True)
class CardSet:
    """One seat's deck, and the settings of a table that plays by this set."""

    cards: tuple[Card, ...] = field(hash=False)  # computer players look a set up at every move
    opening_field: tuple[str, ...]
    opening_hand: tuple[tuple[Kind, int], ...]
    rally_below: int
    points_to_win: tuple[int, ...]  # for two seats, then three, and so on
    rulings: Rulings = CLASSIC_RULINGS
    id: str = ""  # this and the rest describe a society, and are empty for Classic
    name: Text = NO_WORDS
    motto: Text = NO_WORDS  # how it wins, in a sentence
    leader: str = ""  # the id of the troop that is the first to rally
    credit: str = ""  # who made it
    back: str = ""  # a picture, named as a card's is

    @property
    def size(self) -> int:
        """The cards in one deck, counting copies."""
        return sum([card.copies for card in self.cards])

    @property
    def pictures(self) -> list[str]:
        """The user's pictures that it shows, each once."""
        return list(filter(None, dict.fromkeys([*(one.picture for one in self.cards), self.back])))

    def with_pictures(self, renamed: Callable[[str], str]) -> "CardSet":
        cards = (replace(one, picture=one.picture and renamed(one.picture)) for one in self.cards)
        return replace(self, cards=tuple(cards), back=self.back and renamed(self.back))

    def card(self, card_id: str) -> Card:
        return next(card for card in self.cards if card.id == card_id)

    def goal(self, seats: int) -> int:
        """Return the points that win a game of the usual length."""
        return self.points_to_win[seats - SEAT_COUNTS.start]
