"""How a sensible player rates each main action, looking one action ahead."""

from collections.abc import Iterator

from game.shinsengumi.bots.forecast import Ranks, Units, forecast, ranks, stops
from game.shinsengumi.bots.judgement import (
    TREASURE,
    VICTORY,
    Guesses,
    Judge,
    Rated,
    armed,
    force,
    likeliest,
)
from game.shinsengumi.bots.raids import rate_raids
from game.shinsengumi.bots.values import gain, harm, prize
from game.shinsengumi.legal import playable, write
from game.shinsengumi.state import Piece, around

__all__ = ["Rated", "harm", "rate_actions", "sizes"]

_RALLY = 0.5
_SOCIETY_RALLY = 0.7  # for each troop
_KEPT = 0.45  # of a plot's points, while it is still in hand
_PATIENCE = 1.0  # a treasure may do more good later
_SOCIETY_PATIENCE = 0.4  # but a society's games are short
_RESOLVE = 0.8  # the chance that several rivals find every troop that the game hangs on
_BAIT = 0.35  # the chance that a stronger rival collects a plot that we leave in the pot
_USUAL = 2  # points on a plot
_RALLYING = 0.45  # of a troop's worth, that deters a blocker whose society will soon rally it
_SAFE = 0.11  # a chance of failure against which no further troop is spent
_PLOTS = 4  # kinds of plot that are tried
_SIZES = 8  # an operation of every size up to this is tried, and then the whole field


def rate_actions(judge: Judge) -> Iterator[Rated]:
    view, verbs = judge.view, judge.question.verbs
    if "draw" in verbs:
        yield judge.scale * (judge.card + _rally(judge)), "draw"
    treasures = playable(view)
    for treasure in {piece.card.key: piece for piece in treasures}.values():
        yield _use(judge, treasure), write("use", treasure.id)
    if "raid" in verbs:
        yield from rate_raids(judge) if judge.book.societies else _raids(judge)
    if "operate" in verbs:
        yield from _operations(judge)
    if "pass" in verbs and not treasures:
        yield 0, "pass"


def sizes(most: int) -> list[int]:
    return list(range(most + 1)) if most <= _SIZES else [*range(_SIZES + 1), most]


def _rally(judge: Judge) -> float:
    own, table = judge.view.societies[judge.seat], judge.view.cards
    short = judge.view.cards_of(judge.seat).rally_below - len(own.field)
    if not judge.book.societies:
        return _RALLY if short > 0 and own.discard else 0
    fallen = sum([piece.card.is_troop for piece in own.discard])
    return _SOCIETY_RALLY * max(0, min(short - 0.5, fallen, table.rulings.rallied))


def _use(judge: Judge, piece: Piece) -> float:
    effects = [effect for effect in piece.card.effects if effect.when == "main"]
    value = sum([gain(judge, effect, judge.seat) for effect in effects])
    if piece.card.is_troop:
        return judge.scale * value - judge.cost((piece,), len(judge.question.troops))
    return judge.scale * (value - (_SOCIETY_PATIENCE if judge.book.societies else _PATIENCE))


def _raids(judge: Judge) -> Iterator[Rated]:
    """Between sensible players a raid is one strike each, and then somebody retreats."""
    view, field = judge.view, judge.question.troops
    ours, theirs = (judge.units(role, len(view.pot)) for role in ("raiding", "raided"))
    raiders, expendable = force(field, ours), judge.ranked(field, ours)[::-1]
    for rival in judge.question.seats:
        victims = view.societies[rival].field
        raided = force(victims, theirs)
        lost, slain = forecast(raiders, raided).exchange
        if slain <= lost and view.societies[judge.seat].deck_size:
            continue
        weakest, value = judge.ranked(victims, theirs)[::-1], 0.0
        menace = judge.menace(rival, judge.seat)
        for chance, weapon in judge.guesses(rival, theirs):
            lost, slain = forecast(raiders, armed(raided, weapon)).exchange
            harmed = menace * judge.cost(weakest[:slain], len(victims))
            value += chance * (harmed - judge.cost(expendable[:lost], len(field)))
        yield value, write("raid", rival)


def _operations(judge: Judge) -> Iterator[Rated]:
    view, field = judge.view, judge.question.troops
    ours, theirs = (judge.units(role, len(view.pot) + 1) for role in ("operating", "blocking"))
    ranked = judge.ranked(field, ours)
    troops = tuple([ours[troop.card.key] for troop in ranked])
    weapons = tuple([ours[piece.card.key] for piece in judge.weapons()])
    rivals = [seat for seat in around(view.seats, judge.seat)[1:] if view.societies[seat].field]
    fields = [view.societies[rival].field for rival in rivals]
    pool = force([troop for one in fields for troop in one], theirs).troops
    largest = max(map(len, fields), default=0)
    guesses: Guesses = judge.guesses(rivals[0], theirs) if rivals else [(1.0, ())]
    if judge.book.societies:  # its hands and fields are larger, so fewer cases can be tried
        weapons = tuple(sorted(weapons)[-1:])
        guesses = likeliest(guesses, len(view.seats))
    blockers = [ranks(pool, weapon) for _, weapon in guesses]
    costs = [(n, judge.cost(ranked[:n], len(field))) for n in sizes(len(field))]
    rulings = view.cards.rulings
    reward = judge.card * rulings.reward(len(view.seats))
    # What the first rival's troops would earn by stopping us, such as a share of the pot.
    forfeit = prize(judge, fields[0], "blocking", rivals[0], judge.seat) if rivals else 0
    for plot in _plots(judge):
        stake = judge.stake(judge.seat, plot.card.points)
        spoils = prize(judge, (plot,), "operating", judge.seat, None)
        baits = _baits(judge, plot, rivals)
        kept = judge.scale * _KEPT * judge.share * judge.point * plot.card.points
        arms: list[Units] = [(one,) for one in weapons] or [()]
        attempts = [ranks(troops, (ours[plot.card.key], *one)) for one in arms]
        needs = [1] * len(guesses)  # a larger operation never takes fewer blockers
        for n, cost in costs:
            if n and cost > stake:
                break
            value, failure = -kept - cost, 0.0
            for at, (chance, weapon) in enumerate(guesses):
                need = needs[at] = needs[at] and _needed(
                    attempts, n, blockers[at], needs[at], largest
                )
                allies = -(-need // largest) if rulings.each_ally and need else 1
                caught = max(need - rulings.survivors * allies, min(need - 1, 1)) - reward
                blocked = _willing(judge, need, stake + forfeit, largest, len(pool), caught)
                toll = judge.share * judge.scale * (caught + TREASURE * bool(weapon) / 2)
                toll -= judge.share * forfeit
                value += chance * (blocked * toll + (1 - blocked) * (stake + spoils))
                failure += chance * blocked
            value -= failure * max([bait for size, bait in baits if size >= len(field) - n] or [0])
            yield value, write("operate", plot.id, *[troop.id for troop in ranked[:n]])
            if not failure or (judge.book.societies and failure < _SAFE):
                break


def _plots(judge: Judge) -> list[Piece]:
    plots = {piece.card.key: piece for piece in judge.hand if piece.card.kind == "plot"}
    return sorted(plots.values(), key=lambda plot: -plot.card.points)[:_PLOTS]


def _needed(attempts: list[Ranks], sent: int, pool: Ranks, least: int, largest: int) -> int:
    """Return how few of `pool`, from `least` up, stop every attempt; or 0 if none do."""
    for n in range(least, min(len(pool.troops), 2 * sent + 6) + 1):
        for attempt in attempts:
            if not stops(attempt, sent, pool, n, -(-n // largest)):
                break
        else:
            return n
    return 0


def _willing(judge: Judge, need: int, stake: float, largest: int, pool: int, price: float) -> float:
    """Return the chance that rivals find `need` blockers, at this price in troops."""
    if not need:
        return 0
    if stake >= VICTORY or need == 1:
        return 1 if judge.share == 1 or need == 1 else _RESOLVE ** (need / pool)
    price *= _RALLYING if judge.book.societies else 1
    reluctance = judge.scale * price / max(0.1, stake * judge.spite)
    return min(1.0, max(0.1, 1.5 - reluctance)) * (1 if need <= largest else 0.85)


def _baits(judge: Judge, plot: Piece, rivals: list[int]) -> list[tuple[int, float]]:
    """Return each rival's field size, and the harm if they add a plot and collect this one too."""
    baits = []
    for rival in rivals:
        gift = judge.stake(rival, plot.card.points + _USUAL) - judge.stake(rival, _USUAL)
        baits.append((len(judge.view.societies[rival].field), _BAIT * min(gift, VICTORY / 3)))
    return baits
