"""A quick reckoning of a whole combat, in which each side loses its least useful troops first."""

from functools import lru_cache
from typing import NamedTuple

from game.shinsengumi.bots.units import Trick, Unit, Units, unit

__all__ = [
    "Force",
    "Forecast",
    "Ranks",
    "Trick",
    "Unit",
    "Units",
    "forecast",
    "ranks",
    "stops",
    "unit",
]

_REMEMBERED = 10_000


class Force(NamedTuple):
    """One side of a combat."""

    troops: Units  # the most useful first
    extras: Units = ()  # the plot and the treasure
    seats: int = 1
    struck: bool = False


class Forecast(NamedTuple):
    """How a combat goes."""

    winner: int  # if nobody retreats
    exchange: tuple[int, int]  # each side's losses once both have struck
    first_blow: tuple[int, int]  # each side's losses by the time that it may retreat
    first: int = 0  # the side that strikes first
    tallies: tuple[tuple[int, int], ...] = ()  # each side's losses after each strike


class Ranks:
    """A force's power with any number of its troops left, worked out once."""

    __slots__ = ("armed", "extras", "first_hime", "powers", "quick", "shots", "troops")

    def __init__(self, troops: Units, extras: Units) -> None:
        self.troops, self.extras = troops, extras
        self.armed = any(extra.treasure for extra in extras)
        self.first_hime = next((at for at, one in enumerate(troops) if one.hime), len(troops))
        # Each is (its troop's place, or less than 0 for an extra, the trick).
        self.quick: list[tuple[int, Trick]] = []
        self.shots: list[tuple[int, Trick]] = []
        # By the troops left: power, further power if outnumbered, and what else may add to it.
        self.powers: list[tuple[int, int, tuple[tuple[Trick, bool], ...], int]] = []
        power = outnumbered = with_hime = himes = 0
        boosts: tuple[tuple[Trick, bool], ...] = ()
        for at, card in enumerate(extras + troops, -len(extras)):
            if at == 0:
                self.powers.append((0, 0, (), 0))
            power, outnumbered = power + card.power, outnumbered + card.outnumbered
            with_hime, himes = with_hime + card.with_hime, himes + card.hime
            for trick in card.tricks:
                (self.quick if trick.do == "first_strike" else self.shots).append((at, trick))
            for boost in card.boosts:
                boosts += ((boost, card.hime),)
            if at >= 0:
                steady = at + 1 + power + (with_hime if himes else 0)
                self.powers.append((steady, outnumbered, boosts, himes))


ranks = lru_cache(_REMEMBERED // 10)(Ranks)


@lru_cache(_REMEMBERED)
def forecast(challengers: Force, defenders: Force, striker: int | None = None) -> Forecast:
    """Work a combat out from its opening, or else from a strike by the side `striker`."""
    if not (challengers.troops and defenders.troops):
        return Forecast(int(bool(defenders.troops)), (0, 0), (0, 0))
    first, second = (
        _Side(ranks(troops, extras), len(troops), seats, struck)
        for troops, extras, seats, struck in (challengers, defenders)
    )
    tallies: list[tuple[int, int]] = []
    winner = _fight((first, second), striker, tallies)
    striker = (winner + len(tallies) + 1) % 2
    opening, exchange = tallies[0], tallies[:2][-1]
    blows = (opening[0], exchange[1]) if striker else (exchange[0], opening[1])
    return Forecast(winner, exchange, blows, striker, tuple(tallies))


@lru_cache(_REMEMBERED // 5)
def stops(operators: Ranks, sent: int, blockers: Ranks, n: int, seats: int) -> bool:
    """Tell whether the first `n` blockers, of so many players, beat the first `sent` operators."""
    if not sent:
        return True
    sides = (_Side(operators, sent, 1, False), _Side(blockers, n, seats, False))
    return bool(_fight(sides, None, []))


def _fight(
    sides: tuple["_Side", "_Side"], striker: int | None, tallies: list[tuple[int, int]]
) -> int:
    """Return the winner, and note both sides' losses after each strike."""
    first, second = sides
    if striker is None:
        second.shoot(first)
        first.shoot(second)
        quick = second.is_quick(first)
        striker = int(second.n < first.n if first.is_quick(second) == quick else quick)
    while True:
        own, enemy = sides[striker], sides[1 - striker]
        losses = 1
        if enemy.n > 1 and (lead := own.power(enemy) - enemy.power(own)) > 1:
            losses = lead if lead < enemy.n else enemy.n
        enemy.n -= losses
        enemy.lost += losses
        if enemy.n and not enemy.struck:
            enemy.struck = True
            enemy.shoot(own)
        tallies.append((first.lost, second.lost))
        if not enemy.n:
            return striker
        striker = 1 - striker


class _Side:
    """The first `n` troops of some `Ranks`, as a forecast wears them down."""

    __slots__ = ("lost", "n", "ranks", "seats", "struck")

    def __init__(self, own: Ranks, n: int, seats: int, struck: bool) -> None:
        self.ranks, self.n, self.seats, self.struck, self.lost = own, n, seats, struck, 0

    def power(self, enemy: "_Side") -> int:
        total, outnumbered, boosts, himes = self.ranks.powers[self.n]
        if self.n < enemy.n:
            total += outnumbered
        for (_, n, per_foe, condition, per_hime), hime in boosts:
            if not condition or self._holds(condition, enemy):
                total += n * (enemy.seats if per_foe else 1) * (himes - hime if per_hime else 1)
        return total if total > 0 else 0

    def shoot(self, enemy: "_Side") -> None:
        """Stun and blast, at the opening or on being first struck."""
        own, present, spent = self.ranks, self.n, -1
        for at, (do, n, per_foe, condition, _) in own.shots:
            spends = do == "blast" and at >= 0
            if at >= present or (at == spent >= 0) or (spends and self.n == 1):
                continue
            n = min(n * (enemy.seats if per_foe else 1), enemy.n - 1)
            if n and self.struck == (condition == "struck") and self._holds(condition, enemy):
                enemy.n -= n
                enemy.lost += n * (do == "blast")
                if spends:
                    rest = list(self.ranks.troops)
                    rest.remove(own.troops[at])
                    self.ranks = ranks(tuple(rest), own.extras)
                    self.n, self.lost, spent = self.n - 1, self.lost + 1, at

    def is_quick(self, enemy: "_Side") -> bool:
        for at, trick in self.ranks.quick:
            if at < self.n and self._holds(trick.condition, enemy):
                return True
        return False

    def _holds(self, condition: str, enemy: "_Side") -> bool:
        if condition == "outnumbered":
            return self.n < enemy.n
        if condition == "with_hime":
            return self.ranks.first_hime < self.n
        if condition == "armed":
            return self.ranks.armed
        return not condition or self.struck == (condition == "struck")
