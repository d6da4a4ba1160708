"""Who would face whom, while a player is still picking troops."""

from collections.abc import Sequence

from game.shinsengumi.rules import fight_maths
from game.shinsengumi.rules.legal import parse
from game.shinsengumi.rules.state import Combat, Role, Side, View, around


def lined_up(view: View, move: str, against: Sequence[int] | None) -> Combat:
    """Return the two sides that `move` would bring together, before any stun or blast."""
    assert view.question
    seat, societies = view.question.seat, view.societies
    verb, numbers = parse(move)
    own = {piece.id: piece for piece in societies[seat].field + societies[seat].hand + view.secrets}
    if view.combat:
        return fight_maths.joined(view.combat, 1, seat, [own[troop] for troop in numbers])
    if verb == "raid":
        fight = Combat((Side("raiding"), Side("raided")), len(view.pot))
        sent, against = list(societies[seat].field), numbers
    else:
        sides = (Side("operating", plot=own.get(numbers[0])), Side("blocking"))
        fight = Combat(sides, len(view.pot) + 1)
        sent = [own[troop] for troop in numbers[1:]]
    for rival in around(societies, seat)[1:]:
        if societies[rival].field and (against is None or rival in against):
            fight = fight_maths.joined(fight, 1, rival, societies[rival].field)
    return fight_maths.joined(fight, 0, seat, sent)


def field_power(view: View, seat: int, role: Role) -> int:
    """Return the power that a seat's whole field would start with, against no more than itself."""
    fight = Combat((Side(role), Side("raided")), len(view.pot) + (role != "raiding"))
    return fight_maths.power(
        fight_maths.joined(fight, 0, seat, view.societies[seat].field), 0
    ).total
