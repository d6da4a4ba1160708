"""Each seat's chance of winning, as a turn begins. `tools/fit_shinsengumi.py` finds the weights."""

from math import exp, tanh

from game.shinsengumi.bots.handbook import handbook_of
from game.shinsengumi.rules.state import State, points_of

# What `features` measures, and its weight between two players and among more.
WEIGHTS = {
    "points": (3.612, 0.988),
    "points_squared": (0.788, 0.309),
    "core": (-0.074, 0.020),
    "field": (0.123, 0.049),
    "talent": (0.344, 0.023),
    "edge": (0.031, -0.001),
    "weapons": (0.423, 0.240),
    "treasures": (0.237, 0.177),
    "plots": (0.000, 0.077),
    "promise": (1.662, 0.031),
    "promise_with_edge": (-0.082, -0.026),
    "enough": (0.257, 0.137),
    "lethal": (0.891, 0.280),
    "lethal_with_edge": (1.072, 0.316),
    "lethal_to_move": (0.899, 0.277),
    "pot": (2.238, 1.127),
    "pot_with_edge": (1.522, 0.604),
    "to_move": (0.164, 0.030),
    "plots_to_come": (-0.715, 0.197),
    "troops_to_come": (0.728, 0.697),
    "dawn_lead": (1.049, 0.305),
}

# The same, at a table of societies.
SOCIETY_WEIGHTS = {
    "points": (2.265, 1.940),
    "points_squared": (1.838, 2.954),
    "core": (-0.066, -0.075),
    "field": (0.113, 0.100),
    "talent": (0.318, 0.217),
    "edge": (0.299, 0.111),
    "weapons": (0.205, 0.140),
    "treasures": (0.213, 0.187),
    "plots": (0.046, 0.085),
    "promise": (0.606, 0.390),
    "promise_with_edge": (-0.277, 0.065),
    "enough": (0.274, 0.030),
    "lethal": (0.355, -0.040),
    "lethal_with_edge": (0.592, 0.084),
    "lethal_to_move": (0.945, 0.266),
    "pot": (0.261, 0.627),
    "pot_with_edge": (1.202, 0.496),
    "to_move": (0.207, 0.140),
    "plots_to_come": (0.261, -0.024),
    "troops_to_come": (0.460, -0.108),
    "dawn_lead": (0.537, 1.382),
}


def features(state: State) -> list[list[float]]:
    """Return each seat's measures, in the order of `WEIGHTS`."""
    book, goal, pot = handbook_of(state), state.goal, points_of(state.pot)
    hands = [
        society.hand + own for society, own in zip(state.societies, state.secrets, strict=True)
    ]
    weapons = [sum([piece.card.key in book.weapons for piece in hand]) for hand in hands]
    worths = [sum([book.worth[troop.card.key] for troop in one.field]) for one in state.societies]
    mights = [worth + 1.5 * min(n, 1) for worth, n in zip(worths, weapons, strict=True)]
    scores = [society.points for society in state.societies]
    lateness = 1 / (1 + min(map(len, state.decks)))
    rows = []
    for seat, (society, hand, deck) in enumerate(
        zip(state.societies, hands, state.decks, strict=True)
    ):
        plots = [piece.card.points for piece in hand if piece.card.kind == "plot"]
        points, size, to_move = scores[seat], len(society.field), seat == state.turn
        edge = tanh((mights[seat] - max(mights[:seat] + mights[seat + 1 :]) + to_move) / 3)
        promise = min(sum(plots), goal - points) / goal
        lethal = bool(plots) and points + pot + max(plots) >= goal
        in_reach = bool(plots) * min(pot, goal - points) / goal
        rows.append([
            points / goal,
            (points / goal) ** 2,
            min(size, state.cards_of(seat).rally_below),
            min(size, 10),
            min(worths[seat] - size, 5),
            edge,
            min(weapons[seat], 3),
            min(len(hand) - len(plots) - weapons[seat], 3),
            min(len(plots), 3),
            promise,
            promise * edge,
            points + pot + sum(plots) >= goal,
            lethal,
            lethal * edge,
            lethal * to_move * (1 + edge),
            in_reach,
            in_reach * edge,
            to_move,
            sum([card.points for card in deck]) / (len(deck) + 4),
            sum([card.is_troop for card in deck]) / (len(deck) + 4),
            lateness * tanh(points - max(scores[:seat] + scores[seat + 1 :])),
        ])  # fmt: skip
    return rows


def chance(state: State, seat: int) -> float:
    if state.winner is not None:
        return state.winner == seat
    table = SOCIETY_WEIGHTS if handbook_of(state).societies else WEIGHTS
    weights = [pair[len(state.seats) > 2] for pair in table.values()]
    odds = [
        exp(sum([weight * measure for weight, measure in zip(weights, row, strict=True)]))
        for row in features(state)
    ]
    return odds[seat] / sum(odds)
