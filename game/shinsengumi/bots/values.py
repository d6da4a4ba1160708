"""What an effect outside a combat is worth, in this position, to the seat that carries it out."""

from collections.abc import Iterable
from typing import assert_never

from game.shinsengumi.bots.judgement import VICTORY, Judge
from game.shinsengumi.cards.model import Effect
from game.shinsengumi.rules.effects import targets
from game.shinsengumi.rules.state import Piece, Role

_POACHED = 1.2
_PLOT = 1.4  # one that is looted
_COLLECTED = 0.35  # the chance of being the one to score a planted plot, above a rival's
_USUAL = 2  # points on a plot


def gain(judge: Judge, effect: Effect, seat: int, foe: int | None = None) -> float:
    """Return an effect's worth to `seat`, which has just beaten `foe` if that is given."""
    view = judge.view
    own = view.societies[seat]
    match effect.do:
        case "draw":
            return judge.card * min(effect.n, own.deck_size)
        case "search" | "stash":
            return judge.card * min(effect.n, judge.in_deck(seat, effect.of or "plot"))
        case "revive":
            fallen = sum([piece.card.is_troop for piece in own.discard])
            return effect.n if effect.when == "won" else min(effect.n, fallen)
        case "recover":
            spent = sum([piece.card.kind == "treasure" for piece in own.discard])
            return 1.2 * min(effect.n, spent)
        case "return":
            return 1
        case "plant":
            return _planting(judge, seat) * min(effect.n, judge.in_deck(seat, "plot"))
        case "score":
            return judge.points(seat, effect.n) / judge.scale
        case "skim":
            cheapest = sorted([plot.card.points for plot in view.pot])[: effect.n]
            return judge.points(seat, sum(cheapest)) / judge.scale
        case "poach" | "arrest" | "seize" | "loot":
            seats = targets(view.societies, seat, effect.who, () if foe is None else (foe,))
            hit = [harm(judge, effect, target, seat) for target in seats]
            return max(hit) if effect.who == "chosen" else sum(hit)
        case "power" | "first_strike" | "stun" | "blast" | "by_hand":
            return 0
        case _:
            assert_never(effect.do)


def exposed(judge: Judge, effect: Effect, target: int) -> int:
    """Return how many cards an aimed effect would cost one seat."""
    society = judge.view.societies[target]
    if effect.of:
        n = sum([one.kind == effect.of for one in society.secrets])
        n += sum([one.card.kind == effect.of for one in society.hand])
    else:
        n = sum([troop.card.kind == "shishi" for troop in society.field])
    return min(n, effect.n)


def harm(judge: Judge, effect: Effect, target: int, seat: int | None = None) -> float:
    """Return the gain of `seat`, or else of the decider, when an aimed effect hits one seat."""
    seat = judge.seat if seat is None else seat
    society = judge.view.societies[target]
    n, takes = exposed(judge, effect, target), effect.do in ("poach", "loot")
    if target == seat:
        return 0 if takes else -n
    menace = judge.menace(target, seat)
    if effect.do == "poach":
        shishi = [troop.card.key for troop in society.field if troop.card.kind == "shishi"]
        ransom = max([judge.book.ransom.get(key, 0) for key in shishi], default=0)
        return n * (menace + _POACHED) + ransom
    if takes:
        return n * (menace + (_PLOT if effect.of == "plot" else _POACHED))
    if n and 0 < effect.fine <= society.points and fine_cost(judge, effect, target, seat) < n:
        paid = judge.points(seat, effect.fine) + menace * judge.points(target, -effect.fine)
        return paid / judge.scale
    return n * menace


def fine_cost(judge: Judge, effect: Effect, payer: int, payee: int) -> float:
    """Return what paying a fine costs: the points, and what the payee does with them."""
    cost = judge.points(payer, -effect.fine)
    if payee != payer:
        theirs = judge.points(payee, effect.fine)
        cost += theirs if theirs >= VICTORY else theirs * judge.menace(payee, payer)
    return cost / judge.scale


def prize(judge: Judge, cards: Iterable[Piece], role: Role, seat: int, foe: int | None) -> float:
    """Return what these cards' `won` effects would bring a seat."""
    total = 0.0
    for piece in cards:
        if "won" in piece.card.times:
            if (key := (piece.card.key, role, seat, foe)) not in judge.prizes:
                judge.prizes[key] = sum(
                    gain(judge, effect, seat, foe)
                    for effect in piece.card.effects
                    if effect.when == "won" and effect.condition in (None, role)
                )
            total += judge.prizes[key]
    return min(VICTORY, total * judge.scale)


def _planting(judge: Judge, seat: int) -> float:
    """A plot in the pot is a gift to whoever can launch the next strong operation."""
    view = judge.view
    if not any(held.kind == "plot" for held in view.hand(seat)):
        return -judge.share * judge.point
    rivals = [len(one.field) for at, one in enumerate(view.societies) if at != seat]
    lead = len(view.societies[seat].field) - max(rivals)
    return _USUAL * judge.point * max(-0.5, min(0.7, _COLLECTED + 0.1 * lead))
