"""What Jōbutsu-kun's cards and rules say, with the numbers of a variant."""

from typing import Literal

from game.jobutsu.cards import CARDS
from game.jobutsu.differences import Difference
from game.jobutsu.variant import Variant
from game.reason import Reason

Form = Literal["game.rules", "table.gist", "guide.card"]  # on the face, beneath it, and in full


def rule(form: Form, card_id: str, variant: Variant) -> Reason:
    card = variant.cards[card_id]
    return Reason(
        f"jobutsu/{form}.{_effect(form, card_id, variant)}",
        n=card.merit,
        cost=card.cost,
        reach=card.reach,
        draws=variant.draws,
        back=variant.puts_back,
    )


def _effect(form: Form, card_id: str, variant: Variant) -> str:
    card = variant.cards[card_id]
    if card.pays:
        return "merit"
    if card_id == "in" and not variant.puts_back:
        return "in_draws"
    if card_id == "kizuki" and card.merit:
        return "kizuki_merit"
    reached = any(one.copies and card.cost <= one.reach for one in variant.kinds)
    if form == "guide.card" and card_id == "shikiyoku" and reached:
        return "zaiyoku"
    return card_id


def difference(one: Difference) -> Reason:
    what = Reason(f"jobutsu/game.number.{one.name}", card=CARDS[one.card].name if one.card else "")
    return Reason("jobutsu/game.difference", what=what, before=one.before, after=one.after)
