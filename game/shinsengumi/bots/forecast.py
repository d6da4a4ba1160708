"""A quick reckoning of a whole combat, in which each side loses its least useful troops first.

Cards are boiled down to what they do in this combat, so that most forecasts are remembered ones.
"""

from functools import lru_cache
from typing import NamedTuple

from game.shinsengumi.cards import Card, Condition, Verb
from game.shinsengumi.state import Role

_REMEMBERED = 20_000


class Trick(NamedTuple):
    do: Verb  # first_strike, stun or blast
    n: int
    per_foe: bool
    condition: Condition | None  # `outnumbered` or `with_hime`; the others are settled


class Unit(NamedTuple):
    """A card in one role. The more useful of two troops is the greater."""

    use: int
    power: int
    outnumbered: int  # further power
    with_hime: int
    hime: bool
    tricks: tuple[Trick, ...]


Units = tuple[Unit, ...]


class Force(NamedTuple):
    troops: Units  # the most useful first
    extras: Units = ()  # the plot and the treasure
    seats: int = 1


class Forecast(NamedTuple):
    winner: int  # if nobody retreats
    exchange: tuple[int, int]  # each side's losses once both have struck
    first_blow: tuple[int, int]  # each side's losses by the time that it may retreat


def unit(card: Card, role: Role, big_pot: bool) -> Unit:
    powers = {None: 0, "outnumbered": 0, "with_hime": 0}
    tricks = []
    for effect in card.effects:
        settled = effect.condition == role or (effect.condition == "big_pot" and big_pot)
        condition = None if settled else effect.condition
        if effect.when != "combat" or condition not in powers:
            continue
        if effect.do != "power":
            tricks.append(Trick(effect.do, effect.n, effect.per_foe, condition))
        elif effect.n > 0 or not card.is_troop:  # a troop's handicap gets switched off
            powers[condition] += effect.n
    power, outnumbered, with_hime = powers.values()
    hime = card.kind == "hime"
    use = 4 * power + 2 * outnumbered + with_hime + hime + sum(2 * trick.n for trick in tricks)
    return Unit(use, power, outnumbered, with_hime, hime, tuple(tricks))


@lru_cache(_REMEMBERED)
def forecast(challengers: Force, defenders: Force, striker: int | None = None) -> Forecast:
    """Work a combat out from its opening, or else from a strike by the side `striker`."""
    forces = (challengers, defenders)
    troops = [list(challengers.troops), list(defenders.troops)]
    lost = [0, 0]
    if not all(troops):
        return Forecast(int(bool(troops[1])), (0, 0), (0, 0))
    if striker is None:
        for side in (1, 0):
            _open(forces, troops, lost, side)
        striker = _first_striker(forces, troops)
    tallies = []
    first = striker
    while True:
        own, enemy = troops[striker], troops[1 - striker]
        lead = _power(own, forces[striker], enemy) - _power(enemy, forces[1 - striker], own)
        losses = min(max(1, lead), len(enemy))
        del enemy[-losses:]
        lost[1 - striker] += losses
        tallies.append((lost[0], lost[1]))
        if not enemy:
            break
        striker = 1 - striker
    opening, exchange = tallies[0], tallies[:2][-1]
    blows = (opening[0], exchange[1]) if first else (exchange[0], opening[1])
    return Forecast(striker, exchange, blows)


def _power(own: list[Unit], force: Force, enemy: list[Unit]) -> int:
    total = len(own)
    for _, power, outnumbered, with_hime, _, _ in (*own, *force.extras):
        total += power
        if outnumbered and len(own) < len(enemy):
            total += outnumbered
        if with_hime and any(troop.hime for troop in own):
            total += with_hime
    return max(0, total)


def _holds(trick: Trick, own: list[Unit], enemy: list[Unit]) -> bool:
    if trick.condition == "outnumbered":
        return len(own) < len(enemy)
    return trick.condition is None or any(troop.hime for troop in own)


def _open(
    forces: tuple[Force, Force], troops: list[list[Unit]], lost: list[int], side: int
) -> None:
    own, enemy, extras = troops[side], troops[1 - side], forces[side].extras
    for at, card in enumerate((*extras, *own)):
        for trick in card.tricks:
            spends = trick.do == "blast" and at >= len(extras)
            if trick.do == "first_strike" or (spends and len(own) == 1):
                continue
            n = min(trick.n * (forces[1 - side].seats if trick.per_foe else 1), len(enemy) - 1)
            if n and _holds(trick, own, enemy):
                del enemy[-n:]
                lost[1 - side] += n * (trick.do == "blast")
                if spends:
                    own.remove(card)
                    lost[side] += 1
                    break


def _first_striker(forces: tuple[Force, Force], troops: list[list[Unit]]) -> int:
    quick = [False, False]
    for side in (0, 1):
        for card in (*troops[side], *forces[side].extras):
            for trick in card.tricks:
                if trick.do == "first_strike" and _holds(trick, troops[side], troops[1 - side]):
                    quick[side] = True
    return quick.index(True) if quick[0] != quick[1] else int(len(troops[1]) < len(troops[0]))
