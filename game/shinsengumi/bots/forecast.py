"""A quick reckoning of a whole combat, in which each side loses its least useful troops first.

Cards are boiled down to what they do in this combat, so that most forecasts are remembered ones.
"""

from functools import lru_cache
from typing import Literal, NamedTuple, assert_never, cast

from game.shinsengumi.cards import Card, CombatVerb, Condition, Effect, Verb
from game.shinsengumi.state import Role

_REMEMBERED = 20_000
_PRIZE = 3  # the use of a troop that earns something if it lives to see the combat won


class Trick(NamedTuple):
    """An effect that cannot be settled before the combat."""

    do: Verb  # one of a combat's
    n: int
    per_foe: bool
    condition: Condition | Literal[""]  # never None, which could not be sorted
    per_hime: bool = False


class Unit(NamedTuple):
    """A card in one role. The more useful of two troops is the greater."""

    use: int
    power: int
    outnumbered: int  # further power
    with_hime: int
    hime: bool
    tricks: tuple[Trick, ...]  # first strikes, stuns and blasts
    boosts: tuple[Trick, ...] = ()  # any other power
    treasure: bool = False


Units = tuple[Unit, ...]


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


def unit(card: Card, role: Role, big_pot: bool) -> Unit:
    powers = {"": 0, "outnumbered": 0, "with_hime": 0}
    tricks, boosts, use = [], [], 0
    for effect in card.effects:
        condition = _open_condition(effect, role, big_pot)
        if effect.when == "won" and condition is not None:
            use += _PRIZE
        if effect.when != "combat" or condition is None:
            continue
        match do := cast(CombatVerb, effect.do):
            case "first_strike" | "stun" | "blast":
                tricks.append(Trick(do, effect.n, effect.per_foe, condition))
            case "power" if effect.n < 0 and card.is_troop:
                pass  # a troop's handicap gets switched off
            case "power" if condition in powers and not (effect.per_hime or effect.per_foe):
                powers[condition] += effect.n
            case "power":
                boosts.append(Trick(do, effect.n, effect.per_foe, condition, effect.per_hime))
            case _:
                assert_never(do)
    power, outnumbered, with_hime = powers.values()
    hime = card.kind == "hime"
    use += 4 * power + 2 * outnumbered + with_hime + hime
    use += sum(2 * trick.n for trick in tricks)
    use += sum((4 if boost.per_foe or boost.per_hime else 2) * boost.n for boost in boosts)
    treasure = card.kind == "treasure"
    return Unit(use, power, outnumbered, with_hime, hime, tuple(tricks), tuple(boosts), treasure)


def _open_condition(effect: Effect, role: Role, big_pot: bool) -> Condition | Literal[""] | None:
    """Return what is left of a condition in this combat: nothing, or None if it cannot hold."""
    match effect.condition:
        case None:
            return ""
        case "operating" | "blocking" | "raiding":
            return "" if effect.condition == role else None
        case "big_pot":
            return "" if big_pot else None
        case "outnumbered" | "with_hime" | "armed" | "fresh" | "struck":
            return effect.condition
        case _:
            assert_never(effect.condition)


@lru_cache(_REMEMBERED)
def forecast(challengers: Force, defenders: Force, striker: int | None = None) -> Forecast:
    """Work a combat out from its opening, or else from a strike by the side `striker`."""
    if not (challengers.troops and defenders.troops):
        return Forecast(int(bool(defenders.troops)), (0, 0), (0, 0))
    sides = (_Side(challengers), _Side(defenders))
    if striker is None:
        sides[1].shoot(sides[0])
        sides[0].shoot(sides[1])
        quick = sides[0].is_quick(sides[1]), sides[1].is_quick(sides[0])
        smaller = len(sides[1].troops) < len(sides[0].troops)
        striker = int(smaller if quick[0] == quick[1] else quick[1])
    tallies = []
    first = striker
    while True:
        own, enemy = sides[striker], sides[1 - striker]
        losses = len(enemy.troops)
        if losses > 1:
            losses = min(max(1, own.power(enemy) - enemy.power(own)), losses)
        del enemy.troops[-losses:]
        enemy.lost += losses
        if enemy.troops and not enemy.struck:
            enemy.struck = True
            enemy.shoot(own)
        tallies.append((sides[0].lost, sides[1].lost))
        if not enemy.troops:
            break
        striker = 1 - striker
    opening, exchange = tallies[0], tallies[:2][-1]
    blows = (opening[0], exchange[1]) if first else (exchange[0], opening[1])
    return Forecast(striker, exchange, blows, first, tuple(tallies))


class _Side:
    """A `Force` as a forecast wears it down."""

    __slots__ = ("extras", "lost", "seats", "struck", "tricky", "troops")

    def __init__(self, force: Force) -> None:
        self.troops, self.lost = list(force.troops), 0
        self.extras, self.seats, self.struck = force.extras, force.seats, force.struck
        self.tricky = [card for card in force.extras + force.troops if card.tricks]

    def power(self, enemy: "_Side") -> int:
        own = self.troops
        total = len(own)
        for _, power, outnumbered, with_hime, hime, _, boosts, _ in (*own, *self.extras):
            total += power
            if outnumbered and len(own) < len(enemy.troops):
                total += outnumbered
            if with_hime and any(troop.hime for troop in own):
                total += with_hime
            for _, n, per_foe, condition, per_hime in boosts:
                if not condition or self._holds(condition, enemy):
                    n *= enemy.seats if per_foe else 1
                    total += n * (sum([troop.hime for troop in own]) - hime) if per_hime else n
        return total if total > 0 else 0

    def shoot(self, enemy: "_Side") -> None:
        """Stun and blast, at the opening or on being first struck."""
        own, extras = self.troops, len(self.extras)
        for at, card in enumerate((*self.extras, *own)) if self.tricky else ():
            for do, n, per_foe, condition, _ in card.tricks:
                spends = do == "blast" and at >= extras
                if do == "first_strike" or (spends and len(own) == 1):
                    continue
                n = min(n * (enemy.seats if per_foe else 1), len(enemy.troops) - 1)
                if n and self.struck == (condition == "struck") and self._holds(condition, enemy):
                    del enemy.troops[-n:]
                    enemy.lost += n * (do == "blast")
                    if spends:
                        own.remove(card)
                        self.lost += 1
                        break

    def is_quick(self, enemy: "_Side") -> bool:
        for card in (*self.troops, *self.extras) if self.tricky else ():
            for trick in card.tricks:
                if trick.do == "first_strike" and self._holds(trick.condition, enemy):
                    return True
        return False

    def _holds(self, condition: str, enemy: "_Side") -> bool:
        if condition == "outnumbered":
            return len(self.troops) < len(enemy.troops)
        if condition == "with_hime":
            return any(troop.hime for troop in self.troops)
        if condition == "armed":
            return any(extra.treasure for extra in self.extras)
        return not condition or self.struck == (condition == "struck")
