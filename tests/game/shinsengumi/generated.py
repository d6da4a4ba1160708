"""Card sets drawn at random from the whole vocabulary, as the data of a file."""

from random import Random
from typing import get_args

from game.shinsengumi.cards import card_file, verbs
from game.shinsengumi.cards.model import CombatVerb, Kind

COMBAT_VERBS = get_args(CombatVerb)
# The vocabulary of version 1, whose generated sets stay the same.
VERBS = [*COMBAT_VERBS, "draw", "search", "revive", "poach", "arrest", "seize"]
CONDITIONS = ["operating", "blocking", "raiding", "outnumbered", "with_hime", "big_pot"]
WHO = ["self", "all", "rivals", "chosen", "leader", "biggest"]
TIMES = {
    "shishi": ["combat", "drawn"],
    "hime": ["combat", "drawn"],
    "plot": ["combat"],
    "shinsengumi": ["drawn"],
    "treasure": ["combat", "main"],
}


def effect(random, when):
    do = random.choice([do for do in VERBS if (do in COMBAT_VERBS) == (when == "combat")])
    data = {"when": when, "do": do}
    if do != "first_strike":
        data["n"] = random.choice([-3, -1, 1, 2, 4] if do == "power" else [1, 1, 2, 3, 99])
    if when == "combat" and random.random() < 0.5:
        data["if"] = random.choice(CONDITIONS)
    if do in ("stun", "blast"):
        data["per_foe"] = random.random() < 0.3
    if do in ("poach", "arrest", "seize"):
        data["who"] = random.choice(WHO)
    if do in ("search", "seize"):
        data["of"] = random.choice(get_args(Kind) if do == "search" else ["plot", "treasure"])
    return data


def any_effect(random, kind, when):
    """Fill an effect in from the verbs' own definitions, as a form would."""
    do = random.choice(
        [do for do in verbs.verbs(kind, when) if verbs.define(do).fields or random.random() < 0.7]
    )
    data = {"when": when, "do": do}
    for field in verbs.fields(when, do):
        if field.shape == "number":
            data[field.name] = random.choice(
                [n for n in (-2, 0, 1, 1, 1, 2, 3) if n in field.values]
            )
        elif field.shape == "text":
            data[field.name] = "Bow to the player on your left."
        elif field.required or random.random() < 0.4:
            data[field.name] = random.choice(field.values)
    return data


def card_set(seed, later=False):
    """With `later`, the set may use all of today's vocabulary and rulings."""
    random = Random(seed)
    kinds = [random.choice([*TIMES, "shishi", "plot"]) for _ in range(random.randint(1, 10))]
    cards = []
    for number, kind in enumerate(kinds):
        times = verbs.times(kind) if later else TIMES[kind]
        times = [random.choice(times)] if kind == "treasure" else times
        whens = (random.choice(times) for _ in range(random.randint(0, 3)))
        effects = [
            any_effect(random, kind, when) if later else effect(random, when) for when in whens
        ]
        card = {"id": f"c{number}", "name": f"札{number}", "kind": kind, "effects": effects}
        points = random.randint(0, 3) if kind == "plot" else 0
        cards.append(card | {"copies": random.randint(2, 3), "points": points})
    table = {
        "opening_field": [card["id"] for card in cards if card["kind"] in ("shishi", "hime")][:4],
        "opening_hand": {kind: min(2, kinds.count(kind)) for kind in ("plot", "treasure")},
        "rally_below": random.randint(0, 4),
        "points_to_win": random.randint(2, 9),
    }
    society = {}
    if later:
        table |= {"survivors": random.randint(1, 3), "captain_draws": random.randint(0, 2)}
        table |= {"each_ally": random.random() < 0.5, "ally_treasure": random.random() < 0.5}
        table |= {"rallied": random.randint(1, 3), "draws_up_to": random.randint(2, 6)}
        society = {"leader": next(iter(table["opening_field"]), "")}
    return card_file.from_data({"table": table, "card": cards, "society": society})
