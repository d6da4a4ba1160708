"""A comic award for each player of a finished game, for something that they really did."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import events as happened
from game.shinsengumi.rules import party, seating
from game.shinsengumi.rules.state import State

# For each deed, the least that earns its award, and how many make it worth telling.
DEEDS = {
    "raids": (2, 3),
    "raids_lost": (1, 1),
    "raided": (2, 2.5),
    "blocks": (2, 4),
    "let_pass": (3, 7),
    "retreats": (1, 2.5),
    "foiled": (2, 2),
    "unescorted": (1, 1),
    "unopposed": (2, 3),
    "crowd": (5, 7),
    "haul": (4, 6),
    "fallen": (4, 14),
    "arrested": (2, 6),
    "police": (2, 1.8),
    "draws": (4, 11),
    "treasures": (3, 5),
    "thefts": (2, 4),
    "robbed": (2, 3),
    "fines": (1, 1.5),
    "comebacks": (4, 14),
    "secrets": (2, 4),
    "acts": (1, 2),
}
# These go to one who never did a thing, in a game long enough to have had the chance.
NEVER = {"never_raided": "raids", "never_blocked": "blocks", "never_operated": "operations"}
ATTENDANCE = "turns"  # anyone may have this one
_LONG_ENOUGH = 6  # turns
_NEVER_WORTH = 0.75
_BESTS = ("crowd", "haul")  # the largest, where the rest are sums


class Player(NamedTuple):
    """Whoever sat in a seat under one name. One who comes back to it is the same player."""

    seat: int
    name: str
    is_person: bool


class Award(NamedTuple):
    """`n` is how often or how much: for one of `NEVER`, the turns that went by."""

    deed: str
    n: int
    name: str  # of the player who earned it, who may since have left the seat


Tallies = dict[Player, Counter[str]]


def awards(history: ShinsengumiHistory) -> list[Award]:
    """Return each seat's award. The most striking are given first, and none but the last twice."""
    tallies = deeds(history)
    given: dict[int, Award] = {}
    for _, seat, award in sorted(_claims(tallies), key=lambda claim: -claim[0]):
        if seat not in given and all(award.deed != other.deed for other in given.values()):
            given[seat] = award
    for player, tally in sorted(tallies.items(), key=lambda item: -item[1][ATTENDANCE]):
        given.setdefault(player.seat, Award(ATTENDANCE, tally[ATTENDANCE], player.name))
    return [given[seat] for seat in sorted(given)]


def deeds(history: ShinsengumiHistory) -> Tallies:
    """Count what each player did. A turn is theirs who made its first move."""
    tallies: Tallies = defaultdict(Counter)
    turn = 0
    for state, move, events in zip(history.states, history.played, history.events, strict=False):
        if move not in party.MOVES and not seating.parse(move):
            tally = tallies[_player(state, state.turn)]
            tally[ATTENDANCE] += state.turn_number > turn
            tally["draws"] += move == "draw"
            turn = state.turn_number
        for seat, deed, n in chain.from_iterable(map(_deeds_in, events)):
            tally = tallies[_player(state, seat)]
            tally[deed] = max(tally[deed], n) if deed in _BESTS else tally[deed] + n
    for seat, secrets in enumerate(history.state.secrets):
        tallies[_player(history.state, seat)]["secrets"] = len(secrets)
    return dict(tallies)


def _player(state: State, seat: int) -> Player:
    return Player(seat, state.seats[seat].name, state.seats[seat].level is None)


def _claims(tallies: Tallies) -> Iterator[tuple[float, int, Award]]:
    """Yield how striking each possible award is. One who was outdone has no claim."""
    for (seat, name, _), tally in sorted(tallies.items()):
        for deed, (least, notable) in DEEDS.items():
            if least <= (n := tally[deed]) == max(other[deed] for other in tallies.values()):
                yield n / notable, seat, Award(deed, n, name)
        for never, deed in NEVER.items():
            if not tally[deed] and tally[ATTENDANCE] >= _LONG_ENOUGH:
                alike = sum(not other[deed] for other in tallies.values())
                yield _NEVER_WORTH + 0.5 / alike**2, seat, Award(never, tally[ATTENDANCE], name)


def _deeds_in(event: happened.Event) -> Iterator[tuple[int, str, int]]:
    match event:
        case happened.Raided(seat, target):
            yield from ((seat, "raids", 1), (target, "raided", 1))
        case happened.Operated(seat, _, troops):
            yield from ((seat, "operations", 1), (seat, "crowd", len(troops)))
            yield seat, "unescorted", not troops
        case happened.Blocked(seat):
            yield seat, "blocks", 1
        case happened.Declined(seat):
            yield seat, "let_pass", 1
        case happened.Retreated(seat):
            yield seat, "retreats", 1
        case happened.Decided(combat, winner):
            challengers, defenders = combat.sides
            yield challengers.seats[0], "foiled" if challengers.plot else "raids_lost", winner
            yield challengers.seats[0], "unopposed", not defenders.seats
        case happened.Scored(seat, _, points):
            yield seat, "haul", points
        case happened.Drew(seat, piece):
            yield seat, "police", piece.card.kind == "shinsengumi"
        case happened.Used(seat, piece) | happened.Opened(seat, piece) if piece:
            yield seat, "treasures", piece.card.kind == "treasure"
        case happened.Gained(seat, points) if points < 0:
            yield seat, "fines", -points
        case happened.Performed(seat, _, done):
            yield seat, "acts", done
        case happened.Moved(piece, ("combat", seat), ("discard", _)) if piece.card.is_troop:
            yield seat, "fallen", 1
        case happened.Moved(_, ("discard", _), ("field", seat)):
            yield seat, "comebacks", 1
        case happened.Befell("arrest", seat, pieces) if not event.is_a_price:
            yield seat, "arrested", len(pieces)
        case happened.Befell("poach" | "loot", seat, pieces, _, victim) if victim is not None:
            yield from ((seat, "thefts", len(pieces)), (victim, "robbed", len(pieces)))
