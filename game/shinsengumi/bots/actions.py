"""How a sensible player rates each main action, looking one action ahead."""

from collections.abc import Iterator

from game.shinsengumi.bots.forecast import Force, forecast
from game.shinsengumi.bots.judgement import TREASURE, VICTORY, Judge, armed, force
from game.shinsengumi.cards import Effect
from game.shinsengumi.effects import targets
from game.shinsengumi.legal import playable, write
from game.shinsengumi.state import Piece, around

Rated = tuple[float, str]

_CARD = 0.9  # an unknown card from the deck
_RALLY = 0.5
_KEPT = 0.45  # of a plot's points, while it is still in hand
_PATIENCE = 1.0  # a treasure may do more good later
_RESOLVE = 0.8  # the chance that several rivals find every troop that the game hangs on
_BAIT = 0.35  # the chance that a stronger rival collects a plot that we leave in the pot
_USUAL = 2  # points on a plot
_PLOTS = 4  # kinds of plot that are tried
_SIZES = 8  # an operation of every size up to this is tried, and then the whole field


def rate_actions(judge: Judge) -> Iterator[Rated]:
    view, verbs = judge.view, judge.question.verbs
    own = view.societies[judge.seat]
    if "draw" in verbs:
        rallies = len(own.field) < view.cards.rally_below and own.discard
        yield judge.scale * (_CARD + (_RALLY if rallies else 0)), "draw"
    treasures = playable(view)
    for treasure in {piece.card.id: piece for piece in treasures}.values():
        gain = sum([_gain(judge, effect) for effect in treasure.card.effects])
        yield judge.scale * (gain - _PATIENCE), write("use", treasure.id)
    if "raid" in verbs:
        yield from _raids(judge)
    if "operate" in verbs:
        yield from _operations(judge)
    if "pass" in verbs and not treasures:
        yield 0, "pass"


def sizes(most: int) -> list[int]:
    return list(range(most + 1)) if most <= _SIZES else [*range(_SIZES + 1), most]


def harm(judge: Judge, effect: Effect, target: int) -> float:
    """Return our gain when an `arrest`, `poach` or `seize` hits one seat."""
    society = judge.view.societies[target]
    if effect.do == "seize":
        n = sum([held.kind == effect.of for held in judge.view.hand(target)])
    else:
        n = sum([troop.card.kind == "shishi" for troop in society.field])
    n = min(n, effect.n)
    if target == judge.seat:
        return 0 if effect.do == "poach" else -n
    return n * (_menace(judge, target) + (1.2 if effect.do == "poach" else 0))


def _menace(judge: Judge, rival: int) -> float:
    """Return how much of a rival's loss is our gain: more, the nearer they are to winning."""
    weights = judge.weights
    return weights[rival] / (sum(weights) - weights[judge.seat])


def _gain(judge: Judge, effect: Effect) -> float:
    view, own = judge.view, judge.view.societies[judge.seat]
    if effect.do in ("draw", "search"):
        return _CARD * min(effect.n, own.deck_size)
    if effect.do == "revive":
        return min(effect.n, sum([piece.card.is_troop for piece in own.discard]))
    hit = [harm(judge, effect, seat) for seat in targets(view.societies, judge.seat, effect.who)]
    return max(hit) if effect.who == "chosen" else sum(hit)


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
        weakest, menace, value = judge.ranked(victims, theirs)[::-1], _menace(judge, rival), 0.0
        for chance, weapon in judge.guesses(rival, theirs):
            lost, slain = forecast(raiders, armed(raided, weapon)).exchange
            gain = menace * judge.cost(weakest[:slain], len(victims))
            value += chance * (gain - judge.cost(expendable[:lost], len(field)))
        yield value, write("raid", rival)


def _operations(judge: Judge) -> Iterator[Rated]:
    view, field = judge.view, judge.question.troops
    ours, theirs = (judge.units(role, len(view.pot) + 1) for role in ("operating", "blocking"))
    ranked = judge.ranked(field, ours)
    troops = tuple([ours[troop.card.id] for troop in ranked])
    weapons = tuple([ours[piece.card.id] for piece in judge.weapons()])
    rivals = [seat for seat in around(view.seats, judge.seat)[1:] if view.societies[seat].field]
    fields = [view.societies[rival].field for rival in rivals]
    pool = force([troop for one in fields for troop in one], theirs).troops
    largest = max(map(len, fields), default=0)
    guesses = judge.guesses(rivals[0], theirs) if rivals else [(1.0, ())]
    costs = [(n, judge.cost(ranked[:n], len(field))) for n in sizes(len(field))]
    for plot in _plots(judge):
        stake = judge.stake(judge.seat, plot.card.points)
        baits = _baits(judge, plot, rivals)
        kept = judge.scale * _KEPT * judge.share * judge.point * plot.card.points
        needs = [1] * len(guesses)  # a larger operation never takes fewer blockers
        for n, cost in costs:
            if n and cost > stake:
                break
            operators = Force(troops[:n], (ours[plot.card.id],))
            attempts = [armed(operators, (one,)) for one in weapons] or [operators]
            value, failure = -kept - cost, 0.0
            for at, (chance, weapon) in enumerate(guesses):
                blockers = Force(pool[: 2 * n + 6], weapon)
                need = needs[at] = needs[at] and _needed(attempts, blockers, needs[at], largest)
                blocked = _willing(judge, need, stake, largest, len(pool))
                toll = judge.share * judge.scale * (need - 1 + TREASURE * bool(weapon) / 2)
                value += chance * (blocked * toll + (1 - blocked) * stake)
                failure += chance * blocked
            value -= failure * max([bait for size, bait in baits if size >= len(field) - n] or [0])
            yield value, write("operate", plot.id, *[troop.id for troop in ranked[:n]])
            if not failure:
                break


def _plots(judge: Judge) -> list[Piece]:
    plots = {piece.card.id: piece for piece in judge.hand if piece.card.kind == "plot"}
    return sorted(plots.values(), key=lambda plot: -plot.card.points)[:_PLOTS]


def _needed(attempts: list[Force], pool: Force, least: int, largest: int) -> int:
    """Return how few of `pool`, from `least` up, stop every attempt; or 0 if none do."""
    for n in range(least, len(pool.troops) + 1):
        blockers = Force(pool.troops[:n], pool.extras, -(-n // largest))
        for attempt in attempts:
            if not forecast(attempt, blockers).winner:
                break
        else:
            return n
    return 0


def _willing(judge: Judge, need: int, stake: float, largest: int, pool: int) -> float:
    """Return the chance that rivals find `need` blockers."""
    if not need:
        return 0
    if stake >= VICTORY or need == 1:
        return 1 if judge.share == 1 or need == 1 else _RESOLVE ** (need / pool)
    reluctance = judge.scale * (need - 1) / max(0.1, stake * judge.share**0.5)
    return min(1.0, max(0.1, 1.5 - reluctance)) * (1 if need <= largest else 0.85)


def _baits(judge: Judge, plot: Piece, rivals: list[int]) -> list[tuple[int, float]]:
    """Return each rival's field size, and the harm if they add a plot and collect this one too."""
    baits = []
    for rival in rivals:
        gain = judge.stake(rival, plot.card.points + _USUAL) - judge.stake(rival, _USUAL)
        baits.append((len(judge.view.societies[rival].field), _BAIT * min(gain, VICTORY / 3)))
    return baits
