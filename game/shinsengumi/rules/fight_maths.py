"""The arithmetic of a combat: conditions, power and strikes. `side` is an index of `sides`."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, assert_never

from game.shinsengumi.cards.model import Condition, Effect
from game.shinsengumi.cards.verbs import ROLES
from game.shinsengumi.rules.state import Combat, Fighter, Piece


class Modifier(NamedTuple):
    """What one effect adds to a side's power."""

    source: Piece
    amount: int


class Power(NamedTuple):
    """A side's power, in its parts."""

    troops: int
    modifiers: tuple[Modifier, ...]

    @property
    def total(self) -> int:
        return max(0, self.troops + sum(modifier.amount for modifier in self.modifiers))


class Strike(NamedTuple):
    """One blow, and what it costs."""

    side: int  # the one that strikes
    powers: tuple[Power, Power]  # in the order of `Combat.sides`
    losses: int  # of the other side


def holds(condition: Condition | None, combat: Combat, side: int) -> bool:
    own = combat.sides[side]
    match condition:
        case None:
            return True
        case "operating" | "blocking" | "raiding":
            return condition == own.role
        case "outnumbered":
            return len(own.standing) < len(combat.sides[1 - side].standing)
        case "with_hime":
            return any(troop.piece.card.kind == "hime" for troop in own.standing)
        case "big_pot":
            return combat.pot_size >= 2
        case "armed":
            return own.treasure is not None
        case "fresh" | "struck":
            return own.struck == (condition == "struck")
        case _:
            assert_never(condition)


def effects(combat: Combat, side: int) -> Iterator[tuple[Piece, Effect]]:
    """Yield a side's combat effects that are switched on: plot, treasure, then troops."""
    own = combat.sides[side]
    for piece in (own.plot, own.treasure):
        if piece:
            for effect in piece.card.effects:
                if effect.when == "combat":
                    yield piece, effect
    for troop in own.standing:
        for index, effect in enumerate(troop.piece.card.effects):
            if effect.when == "combat" and index not in troop.off:
                yield troop.piece, effect


def switches(combat: Combat, side: int) -> tuple[int, ...]:
    """Return the troops with an effect that could work in this combat."""
    own = combat.sides[side]
    return tuple(
        troop.piece.id
        for troop in own.standing
        if any(
            effect.when == "combat"
            and (effect.condition == own.role or effect.condition not in ROLES)
            for effect in troop.piece.card.effects
        )
    )


def amount(combat: Combat, side: int, source: Piece, effect: Effect) -> int:
    """Return what a `power` effect adds while its condition holds."""
    n = effect.n * (max(1, len(combat.sides[1 - side].seats)) if effect.per_foe else 1)
    if not effect.per_hime:
        return n
    troops = (troop.piece for troop in combat.sides[side].standing)
    return n * sum(piece.card.kind == "hime" and piece.id != source.id for piece in troops)


def power(combat: Combat, side: int) -> Power:
    modifiers = tuple(
        Modifier(piece, amount(combat, side, piece, effect))
        for piece, effect in effects(combat, side)
        if effect.do == "power" and holds(effect.condition, combat, side)
    )
    own = combat.sides[side]
    if own.by_hand:
        modifiers += tuple(Modifier(*change) for change in own.by_hand)
    return Power(len(own.standing), modifiers)


def next_strike(combat: Combat) -> Strike:
    """Return the strike that would come next if nothing changed."""
    side = _first_striker(combat) if combat.striker is None else 1 - combat.striker
    powers = (power(combat, 0), power(combat, 1))
    lead = powers[side].total - powers[1 - side].total
    return Strike(side, powers, min(max(1, lead), powers[1 - side].troops))


def quickest(combat: Combat, side: int) -> Piece | None:
    """Return a card of the side whose `first_strike` works."""
    for piece, effect in effects(combat, side):
        if effect.do == "first_strike" and holds(effect.condition, combat, side):
            return piece
    return None


def _first_striker(combat: Combat) -> int:
    quick = [quickest(combat, side) is not None for side in (0, 1)]
    if quick[0] != quick[1]:
        return quick.index(True)
    return int(len(combat.sides[1].standing) < len(combat.sides[0].standing))


def shots(combat: Combat, side: int) -> list[tuple[Piece, Effect]]:
    """Return a side's stuns and blasts, in the order that its opening tries them.

    Those whose condition is `struck` wait until the side has first been struck.
    """
    return [shot for shot in effects(combat, side) if shot[1].do in ("stun", "blast")]


def reach(combat: Combat, side: int, source: Piece, effect: Effect) -> int:
    """Return how many of the enemy a stun or blast would take at this moment (rule 37)."""
    own, enemy = combat.sides[side].standing, combat.sides[1 - side]
    if source.card.is_troop:
        here = any(troop.piece.id == source.id for troop in own)
        if not here or (effect.do == "blast" and len(own) == 1):
            return 0
    if not holds(effect.condition, combat, side):
        return 0
    wanted = effect.n * (len(enemy.seats) if effect.per_foe else 1)
    return min(wanted, len(enemy.standing) - 1)


def stunned(combat: Combat, side: int, victims: Sequence[Piece]) -> Combat:
    own = combat.sides[side]
    troops = (
        troop._replace(stunned=True) if troop.piece in victims else troop for troop in own.troops
    )
    return combat.with_side(side, own._replace(troops=tuple(troops)))


def without(combat: Combat, side: int, victims: Sequence[Piece]) -> Combat:
    own = combat.sides[side]
    troops = tuple(troop for troop in own.troops if troop.piece not in victims)
    return combat.with_side(side, own._replace(troops=troops))


def joined(combat: Combat, side: int, seat: int, troops: Sequence[Piece]) -> Combat:
    own = combat.sides[side]
    fighters = own.troops + tuple(Fighter(troop, seat) for troop in troops)
    return combat.with_side(side, own._replace(seats=(*own.seats, seat), troops=fighters))
