"""A position, and what each seat may know of it."""

from collections.abc import Iterator, Sized
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.shinsengumi.cards.model import Card, CardSet, Effect, Kind
from game.shinsengumi.rules.match import Handicap
from game.shinsengumi.rules.setup import Seat

Zone = Literal["deck", "hand", "field", "discard", "scored", "pot", "resolving", "combat"]
Role = Literal["operating", "blocking", "raiding", "raided"]
Pick = Literal[
    "stun", "blast", "losses", "slip_home", "rally", "revive", "poach", "arrest", "recover"
]
Ask = Pick | Literal[
    "action", "send", "block", "opening", "retreat", "target", "trick", "fine", "by_hand"
]  # fmt: skip


class Piece(NamedTuple):
    """A card that has left its deck. `id` lasts all game, and tells only when it left."""

    id: int
    owner: int
    card: Card


Pile = tuple[Piece, ...]  # oldest first


class Secret(NamedTuple):
    """What everyone knows of a face-down card. It keeps its `id` when it is turned up."""

    id: int
    kind: Kind


class Held(NamedTuple):
    """A card in a hand, as one viewer sees it."""

    id: int
    kind: Kind
    card: Card | None  # None when it is hidden from the viewer
    secret: bool  # the other players have not seen it


class Place(NamedTuple):
    """In `pot` and `resolving`, `seat` is the card's owner; in `combat`, a seat of its side."""

    zone: Zone
    seat: int


class Society(NamedTuple):
    """The public side of one seat."""

    deck_size: int
    field: Pile = ()  # without the troops that are away in a combat
    hand: Pile = ()  # the cards that everyone has seen
    secrets: tuple[Secret, ...] = ()  # the rest of the hand
    discard: Pile = ()
    scored: Pile = ()
    bonus: int = 0  # points gained or paid apart from plots

    @property
    def points(self) -> int:
        return points_of(self.scored) + self.bonus


class Fighter(NamedTuple):
    """A troop in a combat."""

    piece: Piece
    home: int  # the seat that sent it
    stunned: bool = False
    off: tuple[int, ...] = ()  # the indices in `card.effects` that are switched off


class Side(NamedTuple):
    """One player or coalition in a combat."""

    role: Role
    seats: tuple[int, ...] = ()  # the captain first
    troops: tuple[Fighter, ...] = ()  # in the order sent, the stunned included
    plot: Piece | None = None  # this operation's; it lies in the pot
    treasure: Piece | None = None
    struck: bool = False  # it has been attacked, so its players may retreat
    by_hand: tuple[tuple[Piece, int], ...] = ()  # power from free-text effects, by their cards

    @property
    def standing(self) -> list[Fighter]:
        return [troop for troop in self.troops if not troop.stunned]

    def place_of(self, treasure: Piece) -> Place:
        """Return where the side's treasure lies. A looted one counts as the captain's."""
        return Place("combat", treasure.owner if treasure.owner in self.seats else self.seats[0])


class Combat(NamedTuple):
    """From the declaration to the end. Until someone blocks, the second side has no seats."""

    sides: tuple[Side, Side]  # the operator or raider, then the blockers or the raided
    pot_size: int
    striker: int | None = None  # the side that made the latest strike

    def with_side(self, index: int, side: Side) -> "Combat":
        sides = (self.sides[0], side) if index else (side, self.sides[1])
        return Combat(sides, self.pot_size, self.striker)

    def senders(self, pieces: Pile) -> tuple[int, ...]:
        """A poached troop is sent by a seat that does not own it."""
        homes = {troop.piece.id: troop.home for side in self.sides for troop in side.troops}
        return tuple(homes[piece.id] for piece in pieces)

    def side_of(self, seat: int) -> int:
        return 0 if seat in self.sides[0].seats else 1


class Question(NamedTuple):
    """What must be decided now. It depends on public facts only. Numbers in moves are ids.

    action    `draw`; `raid SEAT` (one of `seats`); `operate PLOT TROOP...` (one of `plots`,
              any of `troops`); `use CARD` (one of `treasures` or `abilities`); `pass`
    send      `operate PLOT TROOP...`, with the one plot that has been turned up
    block     `block TROOP...` (one or more of `troops`); `decline`
    opening   `play TREASURE` (one of `treasures`); `fight`
    trick     the same, just after a side has been struck for the first time
    fine      `pay` (`effect.fine` points, to `payee`); `decline` (and lose `effect.n` shishi)
    retreat   `fight`; `retreat SEAT` (one of `seats`: a computer, or all of a side's people)
    target    `target SEAT` (one of `seats`)
    by_hand   the moves of `by_hand`, for the free text of `effect`; `done`
    any Pick  `pick TROOP...` (exactly `n` of `troops`, which for `recover` are treasures)

    `reveal PLOT` may come before `operate`: it turns the plot up, and commits the turn to it.
    Being only half of an answer, it is not among the `verbs`.

    With any of these, `off TROOP` and `on TROOP` switch the effects of one of `switches`, and
    the question stays. A further number switches only that index of the card's effects.

    `treasures` lists every secret treasure, usable or not, and so `use`, `play` and `pass` may
    be offered and yet refused. `legal.playable` tells the holder which really work.
    """

    kind: Ask
    seat: int
    verbs: tuple[str, ...]  # the moves on offer, by their first words, `on` and `off` apart
    troops: Pile = ()
    n: int = 0
    seats: tuple[int, ...] = ()
    plots: tuple[int, ...] = ()
    treasures: tuple[int, ...] = ()
    switches: tuple[int, ...] = ()
    source: Piece | None = None  # the card whose effect asks
    victim: int | None = None  # whose field a `poach` takes from
    abilities: tuple[int, ...] = ()  # the troops on the field that have a main action
    effect: Effect | None = None  # the one that asks for a `target` or a `fine`
    payee: int | None = None  # who gets a `fine`; if that is the payer, nobody does


class Task(NamedTuple):
    """A step of the rules that is still to come, as plain data."""

    step: str  # a key of `rules.STEPS`
    arguments: tuple[object, ...]


class Act(NamedTuple):
    """A card that asks a person for a real act, under party rules."""

    seat: int
    piece: Piece


class Party(NamedTuple):
    """How far the party rules have come."""

    waiting: Act | None = None
    asked: tuple[tuple[int, str], ...] = ()  # a seat and a card's id: each asks only once
    done: tuple[int, ...] = ()  # a seat for each act that the table has confirmed


@dataclass(frozen=True, slots=True)
class Position:
    """Everything that lies face up."""

    cards: CardSet  # the table's rulings, and the deck of every seat unless `card_sets` is given
    seats: tuple[Seat, ...]
    goal: int  # the points that win
    first: int  # who won the lot
    turn: int  # whose turn it is; `question.seat` is who must decide
    turn_number: int  # from 1, counting every seat's turns
    societies: tuple[Society, ...]
    pot: Pile
    resolving: Pile  # used treasures and Shinsengumi cards that are still taking effect
    combat: Combat | None
    question: Question | None  # None once the game is over
    agenda: tuple[Task, ...]  # the next step last
    turns_left: int | None  # once dawn is coming, the turns that follow this one
    winner: int | None
    card_sets: tuple[CardSet, ...] = field(default=(), kw_only=True)  # see `cards_of`
    open_hands: bool = field(default=False, kw_only=True)
    last_round_anyway: bool = field(default=False, kw_only=True)  # see `Setup`
    handicap: Handicap | None = field(default=None, kw_only=True)  # in a match
    fallen: tuple[int, ...] = field(default=(), kw_only=True)  # rule 47: once a turn
    party: Party | None = field(default=None, kw_only=True)  # None without party rules

    def cards_of(self, seat: int) -> CardSet:
        """Return the deck that a seat brought."""
        return self.card_sets[seat] if self.card_sets else self.cards

    def face_up(self) -> Iterator[tuple[Piece, Place]]:
        """Yield every card that all can see, and where it is."""
        zones: tuple[Zone, ...] = ("field", "hand", "discard", "scored")
        for seat, society in enumerate(self.societies):
            for zone in zones:
                yield from ((piece, Place(zone, seat)) for piece in getattr(society, zone))
        yield from ((piece, Place("pot", piece.owner)) for piece in self.pot)
        yield from ((piece, Place("resolving", piece.owner)) for piece in self.resolving)
        for side in self.combat.sides if self.combat else ():
            yield from ((troop.piece, Place("combat", troop.home)) for troop in side.troops)
            if side.treasure:
                yield side.treasure, side.place_of(side.treasure)


@dataclass(frozen=True, slots=True)
class State(Position):
    """The whole truth. Scenes and computer players get a `View` instead."""

    deal: int
    rolls: int  # how often chance has been consulted since the deal
    decks: tuple[tuple[Card, ...], ...]  # the top card last
    secrets: tuple[Pile, ...]


@dataclass(frozen=True, slots=True)
class View(Position):
    """The position as `seat` knows it, or as everyone does if that is None."""

    seat: int | None
    secrets: Pile  # the viewer's own

    def hand(self, seat: int) -> tuple[Held, ...]:
        """Return a whole hand: its secret cards, plots first, and then the known ones."""
        society = self.societies[seat]
        own = {piece.id: piece.card for piece in self.secrets}
        return (
            *(Held(secret.id, secret.kind, own.get(secret.id), True) for secret in society.secrets),
            *(Held(piece.id, piece.card.kind, piece.card, False) for piece in society.hand),
        )


def around(seats: Sized, seat: int) -> list[int]:
    """Return every seat counter-clockwise, starting with this one."""
    return [*range(seat, len(seats)), *range(seat)]


def points_of(plots: Pile) -> int:
    return sum([plot.card.points for plot in plots])


def piece_id(seat: int, number: int) -> int:
    """Return the id of the `number`th card to leave a seat's deck."""
    return 1000 * seat + number


def owner_of(id: int) -> int:
    """Return the seat whose deck a piece came from."""
    return id // 1000
