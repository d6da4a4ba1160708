"""The guided round's deal, what each turn is for, and how its computer plays along.

The pupil has two seats, since one person alone neither peeks nor blocks together.
"""

from collections.abc import Sequence
from dataclasses import replace

from game.reason import Reason
from game.shinsengumi.cards import societies
from game.shinsengumi.rules import legal
from game.shinsengumi.rules.setup import Seat, Setup
from game.shinsengumi.rules.state import Position, View

FIRST, SECOND, RIVAL = range(3)
TASKS = ("draw", "operate", "dawn", "raid", "rally", "block")  # one a turn
ACTIONS = {"draw": "draw", "operate": "operate", "raid": "raid", "rally": "draw"}  # by task
LEAST_SENT = 2  # with fewer, the field would not be thin enough to rally
_DEAL = 18157  # the first seat starts, and has a weapon
# Its opening field and hand, and one Ronin to draw, which brings on the dawn.
_RIVALS_CARDS = {
    "boar_boss": 1,
    "ronin": 3,
    "wrong_house": 1,
    "battering_ram": 1,
    "ox_cart": 2,
    "war_drum": 2,
}


def setup(names: Sequence[str]) -> Setup:
    whole = societies.load("headlong")
    cards = tuple(replace(whole.card(id), copies=n) for id, n in _RIVALS_CARDS.items())
    decks = (societies.load("tea_circle"), societies.load("clockwork"), replace(whole, cards=cards))
    seats = (Seat(names[FIRST], 1), Seat(names[SECOND], 2), Seat(names[RIVAL], 3, "easy"))
    return Setup(seats, _DEAL, cards=decks[FIRST], decks=decks)


def task(position: Position) -> str:
    return TASKS[position.turn_number - 1]


def objection(position: Position, move: str) -> Reason | None:
    """Say why a legal move of the pupil's would leave the course."""
    (verb, numbers), now = legal.parse(move), task(position)
    if verb in ("draw", "raid", "use", "reveal", "operate"):
        if ("operate" if verb == "reveal" else verb) != ACTIONS.get(now):
            return Reason("shinsengumi/lesson.not_now.later")
        if verb == "raid" and numbers != [RIVAL]:
            return Reason("shinsengumi/lesson.not_now.raid", name=position.seats[RIVAL].name)
        if verb == "operate" and len(numbers[1:]) < LEAST_SENT:
            return Reason("shinsengumi/lesson.not_now.send", n=LEAST_SENT)
    elif verb == "block" and now != "block":
        return Reason("shinsengumi/lesson.not_now.later")
    elif verb == "decline" and now == "block":
        return Reason("shinsengumi/lesson.not_now.block")
    return None


def rivals_move(view: View) -> str | None:
    """Return None for a pick, which a computer player makes as it likes."""
    question, fight = view.question, view.combat
    assert question
    if question.kind == "action" and task(view) == "block":
        sent = sorted(question.troops, key=lambda troop: len(troop.card.effects))[:2]
        return legal.write("operate", question.plots[0], *(troop.id for troop in sent))
    if fight and question.kind == "retreat" and task(view) == "raid" and fight.sides[0].struck:
        return legal.write("retreat", RIVAL)  # it needs troops for its operation
    return next((verb for verb in question.verbs if verb in ("draw", "fight", "decline")), None)
