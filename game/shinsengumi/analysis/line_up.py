"""Who would face whom, while a player is still picking troops."""

from collections.abc import Sequence

from game.shinsengumi.analysis.forecast import Pledges
from game.shinsengumi.cards.model import Card
from game.shinsengumi.rules import fight_maths
from game.shinsengumi.rules.legal import parse
from game.shinsengumi.rules.state import Combat, Position, Role, Side, View, around, points_of


def lined_up(
    view: View, move: str | None, against: Sequence[int], pledges: Pledges | None = None
) -> Combat:
    """Return the two sides that `move` or `pledges` would bring together, before the opening."""
    assert view.question
    seat, societies = view.question.seat, view.societies
    if fight := view.combat:
        for ally in around(societies, view.turn):
            field = {piece.id: piece for piece in societies[ally].field}
            if pledges and (sent := [field[troop] for troop in pledges.get(ally, ())]):
                fight = fight_maths.joined(fight, 1, ally, sent)
        return fight
    assert move
    verb, numbers = parse(move)
    own = {piece.id: piece for piece in societies[seat].field + societies[seat].hand + view.secrets}
    if verb == "raid":
        fight = Combat((Side("raiding"), Side("raided")), len(view.pot))
        sent, against = list(societies[seat].field), numbers
    else:
        sides = (Side("operating", plot=own.get(numbers[0])), Side("blocking"))
        fight = Combat(sides, len(view.pot) + 1)
        sent = [own[troop] for troop in numbers[1:]]
    for rival in around(societies, seat)[1:]:
        if societies[rival].field and rival in against:
            fight = fight_maths.joined(fight, 1, rival, societies[rival].field)
    return fight_maths.joined(fight, 0, seat, sent)


def is_within_reach(position: Position, seat: int) -> bool:
    """Tell whether all can see that one plot or one card would take a seat to the goal.

    A secret plot counts as the cheapest in its deck.
    """
    own = position.societies[seat]
    plots = [piece.card.points for piece in own.hand if piece.card.kind == "plot"]
    if any(secret.kind == "plot" for secret in own.secrets):
        plots.append(min(c.points for c in position.cards_of(seat).cards if c.kind == "plot"))
    if plots and own.points + points_of(position.pot) + max(plots) >= position.goal:
        return True
    return any(wins_by_using(position, piece.card, seat) for piece in (*own.hand, *own.field))


def wins_by_using(position: Position, card: Card, seat: int | None = None) -> bool:
    """Tell whether using a card is sure to reach the goal, for `seat` or on this turn."""
    points = position.societies[position.turn if seat is None else seat].points
    pot = sorted(plot.card.points for plot in position.pot)
    for effect in (one for one in card.effects if one.when == "main"):
        if effect.fine or effect.do in ("draw", "search", "plant", "by_hand"):
            break  # from here on, the points turn on a hidden card or on someone's answer
        if effect.do == "score":
            points += effect.n
        elif effect.do == "skim":
            points, pot = points + sum(pot[: effect.n]), pot[effect.n :]
    return points >= position.goal


def field_power(view: View, seat: int, role: Role) -> int:
    """Return the power that a seat's whole field would start with, against no more than itself."""
    fight = Combat((Side(role), Side("raided")), len(view.pot) + (role != "raiding"))
    return fight_maths.power(
        fight_maths.joined(fight, 0, seat, view.societies[seat].field), 0
    ).total
