"""A card as a row of numbers. Only its effects count, so a user's own card has one too."""

from typing import assert_never, get_args

from game.shinsengumi.cards.model import Card, Effect, Kind
from game.shinsengumi.rules.state import Role

_TIMES = ("drawn", "main", "discarded", "operating", "blocking", "raiding")  # the last, if it wins
_GAINS = ("cards", "troops", "points", "harm", "price")
_CONDITIONS = ("outnumbered", "with_hime", "armed", "struck", "fresh", "big_pot")
NAMES = (
    *get_args(Kind),
    "points",
    *(f"power {role}" for role in get_args(Role)),
    *_CONDITIONS,
    *("per_foe", "first_strike", "shots"),
    *(f"{time} {gain}" for time in _TIMES for gain in _GAINS),
)
_MOST = 5  # of any amount; the network has met no larger


def traits(card: Card) -> list[float]:
    found = dict.fromkeys(NAMES, 0.0) | {card.kind: 1.0, "points": min(card.points, _MOST) / 2}
    for effect in card.effects:
        n = max(-_MOST, min(effect.n, _MOST))
        if effect.when == "combat":
            names = _in_combat(effect) if n > 0 or not card.is_troop else []
        else:
            won = [effect.condition] if effect.condition else _TIMES[3:]
            times = won if effect.when == "won" else [effect.when]
            names = [f"{time} {gain}" for time in times for gain in _gains(effect)]
        for name in names:
            found[name] += n / 2
    return list(found.values())


def _in_combat(effect: Effect) -> list[str]:
    if effect.do != "power":
        return {"first_strike": ["first_strike"], "by_hand": []}.get(effect.do, ["shots"])
    names = ["per_foe"] * effect.per_foe
    if effect.per_hime:
        return [*names, "with_hime"]
    if effect.condition in _CONDITIONS:
        return [*names, effect.condition]
    return [
        *names,
        *(f"power {role}" for role in get_args(Role) if effect.condition in (None, role)),
    ]


def _gains(effect: Effect) -> list[str]:
    hurts = {"self": ["price"], "all": ["price", "harm"]}.get(effect.who or "", ["harm"])
    match effect.do:
        case "draw" | "search" | "stash" | "recover" | "plant":
            return ["cards"]
        case "revive" | "return":
            return ["troops"]
        case "score":
            return ["points"]
        case "skim":
            return ["points"] * 2
        case "poach" | "loot":
            taken = "troops" if effect.do == "poach" else "cards"
            return [] if effect.who == "self" else [taken, "harm"]
        case "arrest" | "seize":
            return hurts
        case "power" | "first_strike" | "stun" | "blast" | "by_hand":
            return []
        case _:
            assert_never(effect.do)
