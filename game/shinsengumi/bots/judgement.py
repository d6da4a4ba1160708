"""What things are worth to a computer player, in plain troops, and what rivals may be hiding."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple, get_args

from game.shinsengumi.bots.forecast import Force, Unit, Units, unit
from game.shinsengumi.cards import Card, CardSet, Kind
from game.shinsengumi.state import Piece, Pile, Role, View, points_of

POINT = 2.0  # between two players
CROWD = 0.4  # points are harder to come by among more rivals, and dearer by this power
VICTORY = 40.0
TREASURE = 1.2
RALLIED = 0.6  # what is left of a troop's worth when a rally will replace it
SPARE = 0.6  # and on a field of more than `_PLENTY`
LAST_ROUND = 0.15  # and when dawn is about to end the game
_PLENTY = 5
_GUESSES = 2  # kinds of secret treasure that are reckoned with

Guesses = list[tuple[float, Units]]  # a chance, and the treasure that would be played, if any


class Handbook(NamedTuple):
    """What a card set's cards do, by their ids."""

    units: dict[tuple[Role, bool], dict[str, Unit]]  # by role, and whether the pot is big
    worth: dict[str, float]
    weapons: frozenset[str]  # the treasures that work in combat


@lru_cache(8)
def handbook(cards: CardSet) -> Handbook:
    units = {
        (role, big_pot): {card.id: unit(card, role, big_pot) for card in cards.cards}
        for role in get_args(Role)
        for big_pot in (False, True)
    }
    worth = {
        card.id: 1 + sum(table[card.id].use for table in units.values()) / (12 * len(units))
        for card in cards.cards
    }
    weapons = (card.id for card in cards.cards if card.kind == "treasure" and card.works("combat"))
    return Handbook(units, worth, frozenset(weapons))


def unseen(view: View, seat: int, kind: Kind | None = None) -> list[Card]:
    """Return a seat's cards that the viewer has not seen: its deck, and perhaps its secrets."""
    piles = [view.pot, view.resolving, view.secrets]
    if kind == "treasure":  # they never stray, and this is asked often
        piles += [view.societies[seat].hand, view.societies[seat].discard]
        sides = view.combat.sides if view.combat else ()
        piles.append(tuple(side.treasure for side in sides if side.treasure))
    else:
        piles = [view.secrets, tuple(piece for piece, _ in view.face_up())]
    seen = Counter([piece.card.id for pile in piles for piece in pile if piece.owner == seat])
    cards = [card for card in view.cards.cards if kind in (None, card.kind)]
    return [card for card in cards for _ in range(card.copies - seen.get(card.id, 0))]


class Judge:
    """The decider's opinions about one position."""

    def __init__(self, view: View) -> None:
        assert view.question
        self.view, self.question, self.seat = view, view.question, view.question.seat
        self.book = handbook(view.cards)
        self.hand = view.societies[self.seat].hand + view.secrets
        self.share = 1 / (len(view.societies) - 1)  # of one rival's loss, that is our gain
        self.point: float = POINT / self.share**CROWD
        self.pot, self.scores = points_of(view.pot), [one.points for one in view.societies]
        night = min([society.deck_size for society in view.societies])
        self.scale = min(1.0, LAST_ROUND + night / 10)  # troops matter less as dawn nears

    @cached_property
    def weights(self) -> list[int]:
        """How dangerous each seat looks."""
        societies = enumerate(self.view.societies)
        return [2 + self.scores[seat] + len(society.field) for seat, society in societies]

    def units(self, role: Role, pot_size: int) -> dict[str, Unit]:
        return self.book.units[role, pot_size >= 2]

    def ranked(self, troops: Iterable[Piece], units: dict[str, Unit]) -> list[Piece]:
        """Put the most useful first, and of equals the one that would be missed least."""
        worth = self.book.worth
        return sorted(
            troops, key=lambda troop: (units[troop.card.id], -worth[troop.card.id]), reverse=True
        )

    def cost(self, troops: Iterable[Piece], field_size: int) -> float:
        """Return the price of losing these troops from a field of this size."""
        total, worth, rally_below = 0.0, self.book.worth, self.view.cards.rally_below
        for troop in troops:
            field_size -= 1
            rate = RALLIED if field_size < rally_below else SPARE if field_size >= _PLENTY else 1
            total += worth[troop.card.id] * rate
        return total * self.scale

    def stake(self, seat: int, added: int = 0) -> float:
        """Return what it is worth to a seat to score the pot and `added` points more."""
        view, points = self.view, self.pot + added
        total = self.scores[seat] + points
        if total >= view.goal:
            return VICTORY
        value = self.point * points * (0.7 + 0.6 * total / view.goal)
        if view.turns_left is not None:
            best = max(self.scores[:seat] + self.scores[seat + 1 :])
            value += VICTORY / 3 * (total - points <= best <= total)
        return value

    def weapons(self) -> Pile:
        """Return one of each combat treasure in the decider's hand."""
        held = {piece.card.id: piece for piece in reversed(self.hand)}
        return tuple(piece for card_id, piece in held.items() if card_id in self.book.weapons)

    def guesses(self, seat: int, units: dict[str, Unit]) -> Guesses:
        """Return the treasures that a rival might play."""
        society, weapons = self.view.societies[seat], self.book.weapons
        if known := [units[piece.card.id] for piece in society.hand if piece.card.id in weapons]:
            return [(1.0, (max(known),))]
        secrets = sum([secret.kind == "treasure" for secret in society.secrets])
        if not secrets:
            return [(1.0, ())]
        pool = unseen(self.view, seat, "treasure")
        counts = Counter([units[card.id] for card in pool if card.id in weapons])
        unarmed = 1.0
        for dealt in range(secrets):
            unarmed *= max(0, len(pool) - counts.total() - dealt) / (len(pool) - dealt)
        likely = counts.most_common(_GUESSES)
        among = sum([n for _, n in likely])
        guesses: Guesses = [((1 - unarmed) * n / among, (weapon,)) for weapon, n in likely]
        return [*guesses, (unarmed, ())] if unarmed else guesses


def force(troops: Iterable[Piece], units: dict[str, Unit], seats: int = 1) -> Force:
    return Force(tuple(sorted([units[troop.card.id] for troop in troops], reverse=True)), (), seats)


def armed(side: Force, extras: Units) -> Force:
    return Force(side.troops, side.extras + extras, side.seats) if extras else side
