"""Why a fight goes as it does, in words. Each is read off the rules' own arithmetic."""

from collections.abc import Sequence
from itertools import dropwhile

from assets.wording.shinsengumi_log import log_line
from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.analysis.forecast import Forecast
from game.shinsengumi.rules import events as happened
from game.shinsengumi.rules import fight_maths
from game.shinsengumi.rules.events import Event
from game.shinsengumi.rules.state import Combat, Piece, Question

Names = Sequence[Wordable]
_OF_A_FIGHT = (
    happened.Raided, happened.Operated, happened.Blocked, happened.Declined, happened.Opened,
    happened.Fired, happened.Befell, happened.Retreated, happened.Decided, happened.Handled,
)  # fmt: skip


def side_name(fight: Combat, side: int, names: Names) -> Wordable:
    seats = fight.sides[side].seats
    if len(seats) == 1:
        return names[seats[0]]
    if seats:
        return Reason("shinsengumi/fight.side", name=names[seats[0]])
    return Reason("shinsengumi/fight.nobody")


def why_first(fight: Combat) -> Reason:
    """Say why a side has the first strike (rules 25 and 26)."""
    side = fight_maths.next_strike(fight).side
    own, other = (fight_maths.quickest(fight, one) for one in (side, 1 - side))
    if own and not other:
        return Reason("shinsengumi/fight.order.card", card=own.card.name)
    if len(fight.sides[0].standing) == len(fight.sides[1].standing):
        return Reason("shinsengumi/fight.order.tie")
    return Reason("shinsengumi/fight.order.fewer")


def why_won(outcome: Forecast) -> Reason:
    """Name the one thing that most decides a fight which comes to blows."""
    assert outcome.at_strike
    winner, strikes = outcome.winner, outcome.strikes
    if len(strikes) == 1:
        return Reason("shinsengumi/fight.why.one_blow")
    own, other = (len(outcome.at_strike.sides[side].standing) for side in (winner, 1 - winner))
    best = max((one for one in strikes if one.side == winner), key=lambda one: one.losses)
    worst = max(one.losses for one in strikes if one.side != winner)
    if best.losses > 1 and (best.losses > worst or own <= other):
        when = ("next", "reply", "later")[min(strikes.index(best), 2)]
        return Reason(f"shinsengumi/fight.why.gap.{when}", n=best.losses)
    if own > other:
        return Reason("shinsengumi/fight.why.heads", n=own, other=other)
    if own == other and strikes[0].side == winner:
        return Reason("shinsengumi/fight.why.first")
    return Reason("shinsengumi/fight.why.shots")


def idle_power(outcome: Forecast, names: Names) -> list[Reason]:
    """Say so if the loser shows the greater power, and yet no strike of theirs gains by it."""
    loser, powers = 1 - outcome.winner, outcome.strikes[0].powers
    losses = {one.losses for one in outcome.strikes if one.side == loser}
    if powers[loser].total <= powers[outcome.winner].total or losses != {1}:
        return []
    name = side_name(outcome.ended, loser, names)
    return [Reason("shinsengumi/fight.note.idle_power", name=name)]


def spared(fight: Combat, opening: int, firing: Question | None = None) -> list[Reason]:
    """Say so if a stun or a blast to come would take more but for the last troop (rule 37).

    The second side opens before the first. `firing` asks for the victims of one of its shots.
    """
    sides = range(opening, -1, -1) if fight.striker is None else ()
    shots = [(side, *shot) for side in sides for shot in fight_maths.shots(fight, side)]
    if firing:
        now = (firing.source, firing.kind)
        shots = list(dropwhile(lambda one: (one[1], one[2].do) != now, shots))
    for side, _, shot in shots:
        enemy = fight.sides[1 - side]
        wanted = shot.n * (len(enemy.seats) if shot.per_foe else 1)
        if 0 < len(enemy.standing) <= wanted and fight_maths.holds(shot.condition, fight, side):
            return [Reason(f"shinsengumi/fight.note.spared.{shot.do}")]
    return []


def news(event: Event | None, names: Names) -> Reason | None:
    """Tell an event, if it is part of a fight."""
    match event:
        case happened.Struck(fight, (side, powers, n)):
            own, other = powers[side].total, powers[1 - side].total
            kind = "all" if n == powers[1 - side].troops else "gap" if own > other else "least"
            name = side_name(fight, side, names)
            return Reason(f"shinsengumi/fight.news.{kind}", name=name, own=own, other=other, n=n)
        case happened.Fired(_, Piece(card=card), effect) if effect.do in ("stun", "blast"):
            return Reason(f"shinsengumi/fight.news.{effect.do}", card=card.name)
    line = log_line(event, names) if isinstance(event, _OF_A_FIGHT) else None
    return line.words if line else None
