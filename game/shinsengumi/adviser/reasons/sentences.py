"""What the facts of every question share."""

from collections.abc import Iterable, Sequence
from functools import reduce

from game.reason import Reason
from game.shinsengumi.analysis.forecast import Forecast
from game.shinsengumi.cards.model import Effect
from game.shinsengumi.rules.state import Piece, Role, View


def decider(view: View) -> int:
    assert view.question
    return view.question.seat


def hand(view: View) -> tuple[Piece, ...]:
    return view.societies[decider(view)].hand + view.secrets


def distinct(pieces: Iterable[Piece]) -> list[Piece]:
    return list({piece.card.key: piece for piece in pieces}.values())


def weapons(view: View) -> list[Piece]:
    """Return one of each of the decider's combat treasures."""
    held = hand(view)
    return distinct(one for one in held if one.card.kind == "treasure" and one.card.works("combat"))


def known_weapons(view: View, seat: int) -> list[Piece]:
    held = view.societies[seat].hand
    return distinct(one for one in held if one.card.kind == "treasure" and one.card.works("combat"))


def arms(view: View) -> list[int | None]:
    """Return the ids of `weapons`, after None for fighting without one."""
    return [None, *(weapon.id for weapon in weapons(view))]


def joined(*sentences: Reason | None) -> Reason | None:
    said = [sentence for sentence in sentences if sentence]
    if not said:
        return None
    return reduce(lambda a, b: Reason("shinsengumi/adviser.both", first=a, second=b), said)


def doubt(view: View, *ends: Forecast) -> Reason | None:
    """Admit what these forecasts passed over, other than the decider's own treasures."""
    seats = {seat for end in ends for seat in end.doubts} - {decider(view)}
    if None in seats:
        return Reason("shinsengumi/adviser.doubt.free_text")
    if len(seats) == 1 and (seat := seats.pop()) is not None:
        name, known = view.seats[seat].name, known_weapons(view, seat)
        if known:
            return Reason("shinsengumi/adviser.doubt.known", name=name, card=known[0].card.name)
        return Reason("shinsengumi/adviser.doubt.named", name=name)
    return Reason("shinsengumi/adviser.doubt.treasure") if seats else None


def rewards(piece: Piece, role: Role) -> list[Effect]:
    """Return the effects that a win in this role sets off."""
    effects = piece.card.effects
    return [one for one in effects if one.when == "won" and one.condition in (None, role)]


def prize(pieces: Sequence[Piece], role: Role) -> Reason | None:
    """Name a card among these with a reward, and first one that scores."""
    for piece in pieces:
        if n := sum(one.n for one in rewards(piece, role) if one.do == "score"):
            return Reason("shinsengumi/adviser.prize_points", card=piece.card.name, n=n)
    # An effect that aims at somebody may find nothing left to take.
    sure = (piece for piece in pieces if any(not one.who for one in rewards(piece, role)))
    rewarding = next(sure, None)
    return rewarding and Reason("shinsengumi/adviser.prize", card=rewarding.card.name)


def own_left(end: Forecast, seat: int) -> int:
    """Count the troops that a seat sent and that are still there at the end."""
    return sum(troop.home == seat for side in end.ended.sides for troop in side.troops)
