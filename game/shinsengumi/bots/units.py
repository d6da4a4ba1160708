"""Cards boiled down to what they do in one combat, which is all that a forecast needs."""

from typing import Literal, NamedTuple, assert_never, cast

from game.shinsengumi.cards.model import Card, CombatVerb, Condition, Effect, Verb
from game.shinsengumi.rules.state import Role

_PRIZE = 5  # the use of a troop that earns something if it lives to see the combat won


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


def unit(card: Card, role: Role, big_pot: bool) -> Unit:
    powers = {"": 0, "outnumbered": 0, "with_hime": 0}
    tricks, boosts, use = [], [], 0
    for effect in card.effects:
        if effect.do == "by_hand":
            continue  # free text is blank to a computer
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
