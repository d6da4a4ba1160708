"""When each side of a raid does best to retreat, given what winning it would bring them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.shinsengumi.bots.judgement import TREASURE, VICTORY, Judge, Rated, armed, force, likeliest
from game.shinsengumi.bots.quick_fight import Forecast, forecast
from game.shinsengumi.bots.race import Race
from game.shinsengumi.bots.values import prize
from game.shinsengumi.rules.legal import write
from game.shinsengumi.rules.state import Piece, Role


class Stakes(NamedTuple):
    """What one side of a raid stands to lose and to win."""

    costs: list[float]  # of losing none of its troops, one, two and so on
    prizes: list[float]  # for winning with those losses
    menace: float  # how much of its loss is the enemy's gain


def stakes(judge: Judge, seat: int, foe: int, role: Role, troops: Sequence[Piece]) -> Stakes:
    ranked = judge.ranked(troops, judge.units(role, len(judge.view.pot)))
    size = len(ranked)
    costs, prizes = [0.0], [0.0]
    for lost, troop in enumerate(reversed(ranked)):
        costs.append(costs[-1] + judge.cost((troop,), size - lost))
    for troop in ranked:
        earns = "won" in troop.card.times
        prizes.append(prizes[-1] + (prize(judge, (troop,), role, seat, foe) if earns else 0))
    return Stakes(costs, prizes[::-1], judge.menace(seat, foe))


def worth(
    ahead: Forecast, both: tuple[Stakes, Stakes], struck: Sequence[bool] = (False, False)
) -> tuple[float, float]:
    """Return what a raid is worth to each side, when each retreats at its best moment."""
    tallies = ahead.tallies or ((0, 0),)
    values = ending(both, tallies[-1], ahead.winner)
    for at in range(len(tallies) - 2, -1, -1):
        striker = (ahead.first + at) % 2
        # The side that was struck decides first, and so is reckoned with last.
        for side in (striker, 1 - striker) if at or struck[striker] else (1 - striker,):
            if (fled := ending(both, tallies[at], 1 - side))[side] > values[side]:
                values = fled
    return values


def ending(both: tuple[Stakes, Stakes], lost: tuple[int, int], winner: int) -> tuple[float, float]:
    """Return what it is worth to each side that a raid ends with these losses."""
    nets = [-both[0].costs[lost[0]], -both[1].costs[lost[1]]]
    won = both[winner].prizes[lost[winner]]
    if won >= VICTORY:
        return (-VICTORY, VICTORY) if winner else (VICTORY, -VICTORY)
    nets[winner] += won
    return nets[0] - both[1].menace * nets[1], nets[1] - both[0].menace * nets[0]


def rate_raids(judge: Judge, race: Race, peril: float) -> Iterator[Rated]:
    """Rate each raid at a table where cards may reward the winner."""
    view, field = judge.view, judge.question.troops
    ours, theirs = (judge.units(role, len(view.pot)) for role in ("raiding", "raided"))
    raiders = force(field, ours)
    weapon = max([ours[piece.card.key] for piece in judge.weapons()], default=None)
    hopeful = peril or any(_rewards_raids(troop) for troop in field)
    for rival in judge.question.seats:
        victims = view.societies[rival].field
        raided = force(victims, theirs)
        lost, slain = forecast(raiders, raided).exchange
        futile = slain * min(1, 2 * judge.menace(rival, judge.seat)) <= lost
        if futile and not hopeful and view.societies[judge.seat].deck_size:
            continue
        both = (
            stakes(judge, judge.seat, rival, "raiding", field),
            stakes(judge, rival, judge.seat, "raided", victims),
        )
        value, spent = 0.0, judge.scale * TREASURE
        for chance, guess in likeliest(judge.guesses(rival, theirs), len(view.seats)):
            replies = []
            for defence in (guess, ()) if guess else (guess,):
                enemy = armed(raided, defence)
                best = worth(forecast(raiders, enemy), both)
                if weapon:
                    gained, harmed = worth(forecast(armed(raiders, (weapon,)), enemy), both)
                    best = max(best, (gained - spent, harmed))
                used = spent if defence else 0
                replies.append((best[1] - used, best[0] + both[1].menace * used))
            value += chance * max(replies)[1]
            if peril:  # the rival keeps its troops for its own turn, and retreats when it may
                ahead = forecast(raiders, armed(raided, guess))
                lost, slain = ahead.exchange if ahead.first else (0, ahead.first_blow[1])
                left = {
                    judge.seat: judge.ranked(field, ours)[: len(field) - lost],
                    rival: judge.ranked(victims, theirs)[: len(victims) - slain],
                }
                value += chance * (peril - race.peril(left, view.pot))
        yield value, write("raid", rival)


def _rewards_raids(troop: Piece) -> bool:
    return any(
        one.when == "won" and one.condition in (None, "raiding") for one in troop.card.effects
    )
