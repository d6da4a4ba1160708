"""How a combat would open, while a player is still picking troops."""

from collections.abc import Sequence
from typing import NamedTuple

from game.shinsengumi import combat
from game.shinsengumi.combat import Strike
from game.shinsengumi.legal import parse
from game.shinsengumi.state import Combat, Piece, Role, Side, View, around


class Preview(NamedTuple):
    """The opening of a combat. `forecast` plays out the whole of one."""

    combat: Combat  # after the stuns and blasts
    strike: Strike


def preview(view: View, move: str, against: Sequence[int] | None = None) -> Preview | None:
    """Return the first strike after a legal `raid`, `operate` or `block`, or None if there is none.

    It assumes no treasure and no further blocker, and that each side gives up its least useful
    troops to stuns and blasts. A plot that `view` hides has no effect. An operation meets the
    whole fields of the seats `against`: by default, every rival's.
    """
    fight = lined_up(view, move, against)
    if not all(side.troops for side in fight.sides):
        return None
    for side in (1, 0):
        for source, effect in combat.shots(fight, side):
            if n := combat.reach(fight, side, source, effect):
                victims = _least_useful(fight, 1 - side)[:n]
                hit = combat.stunned if effect.do == "stun" else combat.without
                fight = hit(fight, 1 - side, victims)
                if effect.do == "blast":
                    fight = combat.without(fight, side, [source])
    return Preview(fight, combat.next_strike(fight))


def lined_up(view: View, move: str, against: Sequence[int] | None) -> Combat:
    """Return the two sides that `move` would bring together, before any stun or blast."""
    assert view.question
    seat, societies = view.question.seat, view.societies
    verb, numbers = parse(move)
    own = {piece.id: piece for piece in societies[seat].field + societies[seat].hand + view.secrets}
    if view.combat:
        return combat.joined(view.combat, 1, seat, [own[troop] for troop in numbers])
    if verb == "raid":
        fight = Combat((Side("raiding"), Side("raided")), len(view.pot))
        sent, against = list(societies[seat].field), numbers
    else:
        sides = (Side("operating", plot=own.get(numbers[0])), Side("blocking"))
        fight = Combat(sides, len(view.pot) + 1)
        sent = [own[troop] for troop in numbers[1:]]
    for rival in around(societies, seat)[1:]:
        if societies[rival].field and (against is None or rival in against):
            fight = combat.joined(fight, 1, rival, societies[rival].field)
    return combat.joined(fight, 0, seat, sent)


def field_power(view: View, seat: int, role: Role) -> int:
    """Return the power that a seat's whole field would start with, against no more than itself."""
    fight = Combat((Side(role), Side("raided")), len(view.pot) + (role != "raiding"))
    return combat.power(combat.joined(fight, 0, seat, view.societies[seat].field), 0).total


def _least_useful(fight: Combat, side: int) -> list[Piece]:
    def missed(piece: Piece) -> tuple[int, bool]:
        rest = combat.power(combat.without(fight, side, [piece]), side)
        return -rest.total, piece.card.works("combat")

    return sorted((troop.piece for troop in fight.sides[side].standing), key=missed)
