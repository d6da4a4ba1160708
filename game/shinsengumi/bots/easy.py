"""What `easy` decides by a rule of thumb, where a random error would look absurd."""

from game.shinsengumi.rules.fight_maths import next_strike
from game.shinsengumi.rules.legal import write
from game.shinsengumi.rules.state import View


def plain_retreat(view: View) -> str:
    """Look one strike ahead: retreat only from a stronger enemy who is about to strike."""
    assert view.combat and view.seat is not None
    side, strike = view.combat.side_of(view.seat), next_strike(view.combat)
    behind = strike.powers[side].total < strike.powers[1 - side].total
    spent = view.combat.sides[side].role == "operating"  # its troops are lost either way
    return write("retreat", view.seat) if behind and strike.side != side and not spent else "fight"
