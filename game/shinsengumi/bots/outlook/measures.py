"""What the network is told of each seat: the traits of its cards, its standing, and its fights."""

from collections.abc import Sequence
from math import tanh
from typing import NamedTuple

import numpy as np

from game.shinsengumi.bots.handbook import Handbook, handbook_of
from game.shinsengumi.bots.judgement import armed, force
from game.shinsengumi.bots.outlook.traits import NAMES, traits
from game.shinsengumi.bots.quick_fight import Force, Unit, Units, forecast
from game.shinsengumi.cards.model import CardSet
from game.shinsengumi.rules.state import Pile, Position, points_of
from game.weights import Floats

_FIELD, _HAND, _DISCARD, _SEEN = _ZONES = range(4)
_PLOT, _TREASURE, _POINTS, _EARNS = map(NAMES.index, ("plot", "treasure", "points", "main points"))
_OF_DISCARDS = NAMES.index("per_foe")  # the traits before this one are told of the discards too
_LIMIT = 6
_SCALES = np.array([0.4, 0.4, 0.15, 3], np.float32)[:, None]  # the deck's is of a mean, not a sum


class _Table(NamedTuple):
    """Every kind of card at a table."""

    book: Handbook
    decks: tuple[CardSet, ...]
    places: dict[str, int]  # by key
    traits: Floats
    copies: Floats  # by seat


_latest: list[_Table] = []


def measure(position: Position, secrets: Sequence[Pile | None]) -> Floats:
    """Return a row for each seat. Where its `secrets` are None, they count as their average."""
    table, seats = _table_of(position), len(secrets)
    hands = [one.hand + (own or ()) for one, own in zip(position.societies, secrets, strict=True)]
    counts = _counts(position, table, hands)
    deck = counts[:, _SEEN] = table.copies - counts[:, _SEEN]
    for kind, trait in (("plot", _PLOT), ("treasure", _TREASURE)):
        backs = [
            sum([back.kind == kind for back in one.secrets]) if own is None else 0
            for one, own in zip(position.societies, secrets, strict=True)
        ]
        pool = deck * table.traits[:, trait]
        pool *= (backs / np.maximum(pool.sum(axis=1), 1))[:, None]
        counts[:, _HAND] += pool
        deck -= pool
    counts[:, _SEEN] = deck / (deck.sum(axis=1, keepdims=True) + 2)
    sums = counts @ table.traits
    needs = np.array([position.goal - one.points for one in position.societies])
    pot = points_of(position.pot)
    deciding = table.traits[:, _PLOT] * (2 * table.traits[:, _POINTS] >= needs[:, None] - pot)
    lethal = np.minimum(1, (counts[:, _HAND] * deciding).sum(axis=1)).tolist()
    to_come = (counts[:, _SEEN] * deciding).sum(axis=1).tolist()
    earned = np.clip(2 * (sums[:, _FIELD, _EARNS] + sums[:, _HAND, _EARNS]) - needs + 2, 0, 2)
    sums *= _SCALES
    others = []
    for seat, margins in enumerate(_margins(position, table.book, hands)):
        soon = [float(seat == position.turn), 1.0]
        threats = [lethal[seat], earned[seat] / 2, *(lethal[seat] * (one > 0) for one in margins)]
        others.append(
            [
                *_standing(position, seat, pot),
                *margins,
                *(threat * when for threat in threats for when in soon),
                3 * to_come[seat],
                secrets[seat] is not None,
            ]
        )
    cards = sums[:, (_FIELD, _HAND, _SEEN)].reshape(seats, -1)
    rows = np.hstack([cards, sums[:, _DISCARD, :_OF_DISCARDS], others], dtype=np.float32)
    return rows.clip(-_LIMIT, _LIMIT)


def _table_of(position: Position) -> _Table:
    book = handbook_of(position)
    for table in _latest[-1:]:
        if (
            table.book is book
            and table.decks is position.card_sets
            and len(table.copies) == len(position.seats)
        ):
            return table
    decks = [position.cards_of(seat).cards for seat in range(len(position.seats))]
    cards = {card.key: card for deck in decks for card in deck}
    places = {key: place for place, key in enumerate(cards)}
    copies = np.zeros((len(decks), len(cards)), np.float32)
    for seat, deck in enumerate(decks):
        for card in deck:
            copies[seat, places[card.key]] = card.copies
    rows = np.array([traits(card) for card in cards.values()], np.float32)
    _latest[:] = [table := _Table(book, position.card_sets, places, rows, copies)]
    return table


def _counts(position: Position, table: _Table, hands: Sequence[Pile]) -> Floats:
    """Count each kind of card by seat and zone. The last zone has all that its owner has shown."""
    places, kinds = table.places, len(table.places)
    found: list[int] = []
    shown = [*position.pot, *position.resolving]
    for seat, (society, hand) in enumerate(zip(position.societies, hands, strict=True)):
        for zone, pile in enumerate((society.field, hand, society.discard)):
            first = (seat * len(_ZONES) + zone) * kinds
            found += [first + places[piece.card.key] for piece in pile]
            shown += pile
        shown += society.scored
    found += [(one.owner * len(_ZONES) + _SEEN) * kinds + places[one.card.key] for one in shown]
    counts = np.bincount(np.array(found, np.intp), minlength=len(hands) * len(_ZONES) * kinds)
    return counts.reshape(len(hands), len(_ZONES), kinds).astype(np.float32)


def _standing(position: Position, seat: int, pot: int) -> list[float]:
    own, seats = position.societies[seat], len(position.seats)
    rivals = position.societies[:seat] + position.societies[seat + 1 :]
    cards, rulings = position.cards_of(seat), position.cards.rulings
    need, size, sizes = position.goal - own.points, len(own.field), [len(r.field) for r in rivals]
    lead = own.points - max([one.points for one in rivals])
    wait, left = (seat - position.turn) % seats, position.turns_left
    night = 1 / (1 + min([one.deck_size for one in position.societies]))
    fallen = [piece.card.id for piece in own.discard if piece.card.is_troop]
    return [
        *(own.points / position.goal, min(need, 15) / 5),
        *(2 / (1 + need), 2 / (1 + max(need - pot, 0))),
        *(pot / 3, len(position.pot) > 0, tanh(lead / 3), night * 2, 2 * night * tanh(lead)),
        *(own.deck_size / 20, left is not None, left is not None and wait <= left),
        tanh(lead + (size - max(sizes)) / 20) if left is not None else 0,
        *(wait == 0, wait == 1, wait / seats, 1 / (seats - 1), seats / 4),
        *(min(size, 3) / 2, tanh((size - max(sizes)) / 3), tanh((size - sum(sizes)) / 5)),
        max(0, min(rulings.rallied, cards.rally_below - size, len(fallen))) / 2,
        *(cards.rally_below / 4, cards.leader in fallen),
        any(troop.card.id == cards.leader and troop.owner == seat for troop in own.field),
        *(rulings.survivors / 2, rulings.each_ally, rulings.reward(seats)),
    ]  # fmt: skip


def _margins(position: Position, book: Handbook, hands: Sequence[Pile]) -> list[list[float]]:
    """Tell how each seat's whole field would fare against the largest rival, and against all."""
    big = bool(position.pot)
    operating, blocking = book.units["operating", big], book.units["blocking", big]
    fields, found = [one.field for one in position.societies], []
    for seat, hand in enumerate(hands):
        plots = [operating[piece.card.key] for piece in hand if piece.card.kind == "plot"]
        extras = (*sorted(plots)[-1:], *_best_weapon(book, hand, operating))
        ours = armed(force(fields[seat], operating), extras)
        rivals = [at for at, field in enumerate(fields) if at != seat and field] or [seat - 1]
        largest = max(rivals, key=lambda at: len(fields[at]))
        weapon = _best_weapon(book, position.societies[largest].hand, blocking)
        alone = _margin(ours, armed(force(fields[largest], blocking), weapon))
        pool = force([troop for at in rivals for troop in fields[at]], blocking, len(rivals))
        found.append([alone, _margin(ours, armed(pool, weapon)) if len(rivals) > 1 else alone])
    return found


def _best_weapon(book: Handbook, hand: Pile, units: dict[str, Unit]) -> Units:
    return max(book.arms(hand, units), default=())


def _margin(operators: Force, blockers: Force) -> float:
    """Return the share of the winner's troops that is left, below 0 if the blockers win."""
    ahead = forecast(operators, blockers)
    troops = len((operators, blockers)[ahead.winner].troops)
    left = 1 - ahead.tallies[-1][ahead.winner] / (troops + 1) if ahead.tallies else 1
    return -left if ahead.winner else left
