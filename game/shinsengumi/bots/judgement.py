"""What things are worth to a computer player, in plain troops, and what rivals may be hiding."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from game.shinsengumi.bots.handbook import Handbook, handbook, handbook_of
from game.shinsengumi.bots.quick_fight import Force, Unit, Units
from game.shinsengumi.cards.model import Card, Kind
from game.shinsengumi.rules.state import Piece, Pile, Role, View, points_of

__all__ = ["Handbook", "Judge", "armed", "force", "handbook", "unseen"]

POINT = 2.0  # between two players
CROWD = 0.4  # points are harder to come by among more rivals, and dearer by this power
VICTORY = 40.0
CARD = 0.9  # an unknown card from the deck
SOCIETY_CARD = 1.6  # and from a society's, where many bring another
SOCIETY_GOAL = 20.0  # all the points that win, between two players
SOCIETY_CROWD = 0.72
SPITE, SOCIETY_SPITE = 0.5, 1.3  # the power of `share` by which a rival's score is our loss
TREASURE = 1.2
RALLIED = 0.6  # what is left of a troop's worth when a rally will replace it
SOCIETY_RALLIED = 0.7  # a society rallies more, but has no turns to spare for it
SPARE = 0.6  # and on a field of more than `_PLENTY`
LAST_ROUND = 0.15  # and when dawn is about to end the game
_PLENTY = 5
_SIZES = 8  # a force of every size up to this is tried, and then the whole field
_GUESSES = 2  # kinds of secret treasure that are reckoned with

Rated = tuple[float, str]  # a move, and its worth
Guesses = list[tuple[float, Units]]  # a chance, and the treasure that would be played, if any


def unseen(view: View, seat: int, kind: Kind | None = None) -> list[Card]:
    """Return a seat's cards that the viewer has not seen: its deck, and perhaps its secrets."""
    piles: list[Iterable[Piece]] = [view.secrets]
    if kind == "treasure":  # they stray only by being looted, and this is asked often
        piles += [view.resolving, view.societies[seat].discard]
        piles += [society.hand for society in view.societies]
        sides = view.combat.sides if view.combat else ()
        piles.append([side.treasure for side in sides if side.treasure])
    else:
        piles.append([piece for piece, _ in view.face_up()])
    seen = [piece.card.id for pile in piles for piece in pile if piece.owner == seat]
    cards = [card for card in view.cards_of(seat).cards if kind is None or kind == card.kind]
    return [card for card in cards for _ in range(card.copies - seen.count(card.id))]


class Judge:
    """The decider's opinions about one position. A `wary` one sees the end of the game coming."""

    def __init__(self, view: View, *, wary: bool = True) -> None:
        assert view.question
        self.wary = wary
        self.view, self.question, self.seat = view, view.question, view.question.seat
        self.book = handbook_of(view)
        self.hand = view.societies[self.seat].hand + view.secrets
        self.share = 1 / (len(view.societies) - 1)  # of one rival's loss, that is our gain
        point, self.card, spite, crowd = POINT, CARD, SPITE, CROWD
        if self.book.societies:
            point, self.card = SOCIETY_GOAL / view.goal, SOCIETY_CARD
            spite, crowd = SOCIETY_SPITE, SOCIETY_CROWD
        self.point: float = point / self.share**crowd
        self.spite: float = self.share**spite
        self.pot, self.scores = points_of(view.pot), [one.points for one in view.societies]
        night = min([society.deck_size for society in view.societies])
        self.scale = min(1.0, LAST_ROUND + night / 10)  # troops matter less as dawn nears
        self.prizes: dict[tuple[str, Role, int, int | None], float] = {}  # `values.prize` fills it

    @cached_property
    def weights(self) -> list[int]:
        """How dangerous each seat looks."""
        societies = enumerate(self.view.societies)
        return [2 + self.scores[seat] + len(society.field) for seat, society in societies]

    def menace(self, rival: int, seat: int) -> float:
        """Return how much of a rival's loss is a seat's gain: more, if they are dangerous."""
        weights = self.weights
        return weights[rival] / (sum(weights) - weights[seat])

    def in_deck(self, seat: int, kind: Kind) -> int:
        """Return how many cards of a kind a deck may be expected to hold."""
        society = self.view.societies[seat]
        if not self.book.societies:
            return society.deck_size
        hidden = [one for one in society.secrets if one.kind == kind and seat != self.view.seat]
        return len(unseen(self.view, seat, kind)) - len(hidden)

    def units(self, role: Role, pot_size: int) -> dict[str, Unit]:
        return self.book.units[role, pot_size >= 2]

    def ranked(self, troops: Iterable[Piece], units: dict[str, Unit]) -> list[Piece]:
        """Put the most useful first, and of equals the one that would be missed least."""
        price = self.book.price
        return sorted(
            troops, key=lambda troop: (units[troop.card.key], -price[troop.card.key]), reverse=True
        )

    def cost(self, troops: Iterable[Piece], field_size: int) -> float:
        """Return the price of losing these troops from a field of this size."""
        total, worth, rally_below = 0.0, self.book.price, self.view.cards_of(self.seat).rally_below
        rallied, plenty = RALLIED, _PLENTY - 1
        if self.book.societies:
            rallied, plenty = SOCIETY_RALLIED, max(plenty, rally_below + 1)
        for troop in troops:
            field_size -= 1
            rate = rallied if field_size < rally_below else SPARE if field_size > plenty else 1
            total += worth[troop.card.key] * rate
        return total * self.scale

    def stake(self, seat: int, added: int = 0) -> float:
        """Return what it is worth to a seat to score the pot and `added` points more."""
        return self.points(seat, self.pot + added)

    def points(self, seat: int, points: int) -> float:
        """Return what it is worth to a seat to gain these points, or to keep them if negative."""
        view, total, points = self.view, self.scores[seat] + max(0, points), abs(points)
        if total >= view.goal:
            return VICTORY
        value = self.point * points * (0.7 + 0.6 * total / view.goal)
        if view.turns_left is not None:
            best = max(self.scores[:seat] + self.scores[seat + 1 :])
            value += VICTORY / 3 * (total - points <= best <= total)
        return value

    def weapons(self) -> Pile:
        """Return one of each combat treasure in the decider's hand."""
        held = {piece.card.key: piece for piece in reversed(self.hand)}
        return tuple(piece for key, piece in held.items() if key in self.book.weapons)

    def guesses(
        self, seat: int, units: dict[str, Unit], among: frozenset[str] | None = None
    ) -> Guesses:
        """Return the treasures that a rival might play, of all weapons or of those `among`."""
        society, weapons = self.view.societies[seat], self.book.weapons if among is None else among
        if known := [units[piece.card.key] for piece in society.hand if piece.card.key in weapons]:
            return [(1.0, (max(known),))]
        secrets = sum([secret.kind == "treasure" for secret in society.secrets])
        if not (secrets and weapons):
            return [(1.0, ())]
        pool = unseen(self.view, seat, "treasure")
        counts = Counter([units[card.key] for card in pool if card.key in weapons])
        unarmed = 1.0
        for dealt in range(secrets):
            unarmed *= max(0, len(pool) - counts.total() - dealt) / (len(pool) - dealt)
        likely = counts.most_common(_GUESSES)
        copies = sum([n for _, n in likely])
        guesses: Guesses = [((1 - unarmed) * n / copies, (weapon,)) for weapon, n in likely]
        return [*guesses, (unarmed, ())] if unarmed else guesses


def sizes(most: int) -> list[int]:
    """Return the numbers of troops that are worth trying, of a field of `most`."""
    return list(range(most + 1)) if most <= _SIZES else [*range(_SIZES + 1), most]


def likeliest(guesses: Guesses, seats: int) -> Guesses:
    """Boil guesses down to armed or not, and among several rivals to the likelier of the two."""
    armed_chance = sum([chance for chance, weapon in guesses if weapon])
    both: Guesses = [(armed_chance, guesses[0][1]), (1 - armed_chance, ())]
    return [(1.0, max(both)[1])] if seats > 2 else [guess for guess in both if guess[0] > 0.01]


def force(troops: Iterable[Piece], units: dict[str, Unit], seats: int = 1) -> Force:
    return Force(
        tuple(sorted([units[troop.card.key] for troop in troops], reverse=True)), (), seats
    )


def armed(side: Force, extras: Units) -> Force:
    return Force(side.troops, side.extras + extras, side.seats, side.struck) if extras else side
