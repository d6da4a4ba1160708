"""Whether the game could end with a fight."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.shinsengumi.rules.state import Combat, Piece, Position, points_of

# Winning it reaches the goal; or it wins the game if the troops that score are left standing; or
# dawn follows an operation, whose success would give the sole lead, or would not.
Why = Literal["goal", "troops", "lead", "dawn"]


class Finale(NamedTuple):
    """One way in which it could."""

    why: Why
    side: int  # that has to win the fight
    seat: int
    troops: tuple[Piece, ...] = ()  # whose points it takes


def stake(position: Position, fight: Combat) -> int:
    """Return what an operation would score: the pot, with a plot that is yet to be laid."""
    plot = fight.sides[0].plot
    return points_of(position.pot) + (plot.card.points if plot and not position.combat else 0)


def finales(position: Position, fight: Combat) -> list[Finale]:
    """Return them all, the most telling first."""
    found = [*_by_winning(position, fight, 0), *_by_winning(position, fight, 1)]
    operators = fight.sides[0]
    if operators.role == "operating" and position.turns_left == 0:
        seat, points = operators.seats[0], [society.points for society in position.societies]
        points[seat] += stake(position, fight)
        found.append(Finale("lead" if _leads(points, seat) else "dawn", 0, seat))
    return found


def _by_winning(position: Position, fight: Combat, side: int) -> Iterator[Finale]:
    """Count the points in the order that a win gives them: the pot, the plot's, the troops'."""
    own, before = fight.sides[side], [society.points for society in position.societies]
    points, plot = before.copy(), fight.sides[0].plot
    unlaid = [plot] if plot and not position.combat else []
    pot = sorted(one.card.points for one in (*position.pot, *unlaid))

    def earned(piece: Piece) -> int:
        total = 0
        for effect in piece.card.effects:
            if effect.when == "won" and effect.condition in (None, own.role):
                if effect.do == "score":
                    total += effect.n
                elif effect.do == "skim":
                    total += sum(pot[: effect.n])
                    del pot[: effect.n]
        return total

    if own.role == "operating":
        seat, pot = own.seats[0], []
        points[seat] += stake(position, fight) + (earned(plot) if plot else 0)
        if points[seat] >= position.goal:
            yield Finale("goal", side, seat)
            return
    scorers: dict[int, tuple[Piece, ...]] = {}
    for piece, seat, *_ in own.standing:
        if n := earned(piece):
            points[seat] += n
            scorers[seat] = (*scorers.get(seat, ()), piece)
            if points[seat] >= position.goal:
                yield Finale("troops", side, seat, scorers[seat])
                return
    for seat, troops in scorers.items() if position.turns_left == 0 else ():
        if _leads(points, seat) and not _leads(before, seat):
            yield Finale("troops", side, seat, troops)


def _leads(points: list[int], seat: int) -> bool:
    return all(points[seat] > other for at, other in enumerate(points) if at != seat)
