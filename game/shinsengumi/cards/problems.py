"""Everything that is wrong with a set being edited, each at its field.

`card_file` stops at the first fault of a file. An editor's controls keep single values in range,
so what is left to find here is what is missing, and what disagrees with something else.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.reason import Reason, Text
from game.shinsengumi.cards import verbs
from game.shinsengumi.cards.card_file import MAX_CARDS
from game.shinsengumi.cards.model import SEAT_COUNTS, Card, CardSet

TABLE = ""  # in place of a card's id


class Problem(NamedTuple):
    """A fault, which stops the set being played, or a warning, which does not."""

    card: str
    field: str  # such as `name`, `effect:0`, `opening_hand:plot` or `goal`
    why: Reason
    fault: bool = True


def problems(cards: CardSet) -> list[Problem]:
    found = [problem for card in cards.cards for problem in _of_card(cards, card)]
    return [*found, *_of_table(cards), *warnings(cards)]


def has_free_text(cards: CardSet) -> bool:
    return any(effect.do == "by_hand" for card in cards.cards for effect in card.effects)


def points_in(cards: CardSet) -> int:
    """Return what one deck's plots and scoring effects are worth, each used once."""
    return sum(
        card.copies * (card.points + sum(one.n for one in card.effects if one.do == "score"))
        for card in cards.cards
    )


def warnings(cards: CardSet) -> Iterator[Problem]:
    """Yield what is allowed, but will make a poor game."""
    points, goal = points_in(cards), max(map(cards.goal, SEAT_COUNTS))
    if cards.cards and points < goal:
        why = Reason(
            "shinsengumi/card_set.problem.few_points"
            if points
            else "shinsengumi/card_set.problem.no_points",
            n=points,
            goal=goal,
        )
        yield Problem(TABLE, "goal", why, fault=False)
    if cards.cards and not any(card.is_troop for card in cards.cards):
        yield Problem(TABLE, "deck", Reason("shinsengumi/card_set.problem.no_troops"), fault=False)


def _of_card(cards: CardSet, card: Card) -> Iterator[Problem]:
    if _is_blank(card.name):
        yield Problem(card.id, "name", Reason("shinsengumi/card_set.problem.no_name"))
    if (wanted := cards.opening_field.count(card.id)) > card.copies:
        yield Problem(
            card.id,
            "copies",
            Reason("shinsengumi/card_set.problem.field_too_many", wanted=wanted, n=card.copies),
        )
    for at, effect in enumerate(card.effects):
        if effect.do not in verbs.verbs(card.kind, effect.when):
            why = Reason(
                "shinsengumi/card_set.problem.wrong_time",
                kind=Reason(f"shinsengumi/game.kind.{card.kind}"),
            )
        elif card.kind == "treasure" and effect.when != card.effects[0].when:
            why = Reason("shinsengumi/card_set.problem.mixed_treasure")
        elif effect.do == "by_hand" and _is_blank(effect.text):
            why = Reason("shinsengumi/card_set.problem.no_text")
        else:
            continue
        yield Problem(card.id, f"effect:{at}", why)


def _of_table(cards: CardSet) -> Iterator[Problem]:
    dealt = len(cards.opening_field) + sum(n for _, n in cards.opening_hand)
    if not cards.cards:
        yield Problem(TABLE, "deck", Reason("shinsengumi/card_set.problem.no_cards"))
    elif cards.size > MAX_CARDS:
        yield Problem(
            TABLE,
            "deck",
            Reason("shinsengumi/card_set.problem.too_big", n=cards.size, most=MAX_CARDS),
        )
    elif dealt >= cards.size:
        yield Problem(TABLE, "deck", Reason("shinsengumi/card_set.problem.nothing_left"))
    for kind, wanted in cards.opening_hand:
        if wanted > (there := sum(card.copies for card in cards.cards if card.kind == kind)):
            why = Reason(f"shinsengumi/card_set.problem.hand_too_many.{kind}", n=there)
            yield Problem(TABLE, f"opening_hand:{kind}", why)


def _is_blank(words: Text) -> bool:
    return not (words.ja + words.en).strip()
