"""Card sets drawn at random from the whole vocabulary, as the data of a file."""

from random import Random
from typing import get_args

from game.shinsengumi import card_file
from game.shinsengumi.cards import COMBAT_VERBS, Condition, Kind, Verb, Who

TIMES = {
    "shishi": ["combat", "drawn"],
    "hime": ["combat", "drawn"],
    "plot": ["combat"],
    "shinsengumi": ["drawn"],
    "treasure": ["combat", "main"],
}


def effect(random, when):
    do = random.choice([do for do in get_args(Verb) if (do in COMBAT_VERBS) == (when == "combat")])
    data = {"when": when, "do": do}
    if do != "first_strike":
        data["n"] = random.choice([-3, -1, 1, 2, 4] if do == "power" else [1, 1, 2, 3, 99])
    if when == "combat" and random.random() < 0.5:
        data["if"] = random.choice(get_args(Condition))
    if do in ("stun", "blast"):
        data["per_foe"] = random.random() < 0.3
    if do in ("poach", "arrest", "seize"):
        data["who"] = random.choice(get_args(Who))
    if do in ("search", "seize"):
        data["of"] = random.choice(get_args(Kind) if do == "search" else ["plot", "treasure"])
    return data


def card_set(seed):
    random = Random(seed)
    kinds = [random.choice([*TIMES, "shishi", "plot"]) for _ in range(random.randint(1, 10))]
    cards = []
    for number, kind in enumerate(kinds):
        times = [random.choice(TIMES[kind])] if kind == "treasure" else TIMES[kind]
        effects = [effect(random, random.choice(times)) for _ in range(random.randint(0, 3))]
        card = {"id": f"c{number}", "name": f"札{number}", "kind": kind, "effects": effects}
        points = random.randint(0, 3) if kind == "plot" else 0
        cards.append(card | {"copies": random.randint(2, 3), "points": points})
    table = {
        "opening_field": [card["id"] for card in cards if card["kind"] in ("shishi", "hime")][:4],
        "opening_hand": {kind: min(2, kinds.count(kind)) for kind in ("plot", "treasure")},
        "rally_below": random.randint(0, 4),
        "points_to_win": random.randint(2, 9),
    }
    return card_file.from_data({"table": table, "card": cards})
