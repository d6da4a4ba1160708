"""Why to block, to play a treasure, to fight on or to retreat."""

from game.reason import Reason
from game.shinsengumi.adviser.reasons.blocks_needed import needed
from game.shinsengumi.adviser.reasons.sentences import (
    arms,
    decider,
    distinct,
    doubt,
    joined,
    own_left,
    prize,
    weapons,
)
from game.shinsengumi.analysis.forecast import Forecast, forecast
from game.shinsengumi.rules import legal
from game.shinsengumi.rules.state import Combat, View, around, points_of


def block(view: View, move: str) -> Reason | None:
    seat, bare = decider(view), _end(view, move)
    sent = [one for one in view.societies[seat].field if one.id in legal.parse(move)[1]]
    if _end(view, "decline").winner:
        return prize(sent, "blocking") if bare.winner else None
    stops = Reason("shinsengumi/adviser.block.stops")
    if bare.winner:
        return joined(stake(view), stops, doubt(view, bare))
    for weapon in weapons(view):
        if (end := _end(view, move, weapon.id)).winner:
            fact = Reason("shinsengumi/adviser.with_treasure", card=weapon.card.name, fact=stops)
            return joined(stake(view), fact, doubt(view, end))
    order = around(view.seats, view.turn)
    for ally in order[order.index(seat) + 1 :]:
        if (helped := forecast(view, move, [ally])) and helped.winner:
            fact = Reason("shinsengumi/adviser.block.with_help", name=view.seats[ally].name)
            return joined(stake(view), fact, doubt(view, helped))
    reward = min(view.cards.rulings.reward(len(view.seats)), view.societies[seat].deck_size)
    if reward and not (_fight(view).sides[1].seats or _is_decisive(view)):
        return Reason("shinsengumi/adviser.block.reward", n=reward)
    return joined(stake(view), Reason("shinsengumi/adviser.block.falls_short"))


def decline(view: View) -> Reason | None:
    seat, without = decider(view), _end(view, "decline")
    if without.winner:
        return joined(Reason("shinsengumi/adviser.decline.enough"), doubt(view, without))
    tries = [needed(view, None, [seat], [arm]) for arm in arms(view)]
    if not (bare := tries[0]):
        return _affordable(view)
    if all(need and need.n is None for need in tries):
        if without.may_join:
            return Reason("shinsengumi/adviser.decline.hopeless_unhelped")
        return Reason("shinsengumi/adviser.decline.hopeless")
    if bare.n is None:
        return joined(Reason("shinsengumi/adviser.decline.needs_treasure"), _affordable(view))
    kept = view.cards.rulings.survivors
    if bare.n > kept:
        price = Reason("shinsengumi/adviser.decline.costly", n=bare.n, kept=kept)
        return joined(price, _affordable(view))
    return joined(_affordable(view), doubt(view, *bare.ends) and _armed(view))


def treasure(view: View, move: str) -> Reason | None:
    seat, side = decider(view), _side(view)
    bare, armed = _end(view, "fight"), _end(view, move)
    if armed.winner == side != bare.winner:
        return joined(Reason("shinsengumi/adviser.play.turns"), doubt(view, bare, armed))
    saved = len(armed.ended.sides[side].troops) - len(bare.ended.sides[side].troops)
    slain = len(bare.ended.sides[1 - side].troops) - len(armed.ended.sides[1 - side].troops)
    if saved > 0 and _fight(view).sides[side].role in ("raiding", "raided"):
        return joined(Reason("shinsengumi/adviser.play.saves", n=saved), doubt(view, bare, armed))
    foes = _fight(view).sides[1 - side].seats
    if armed.winner == side and (rivals := bare.may_arm.intersection(foes) - {seat}):
        return Reason("shinsengumi/adviser.play.insures", name=view.seats[min(rivals)].name)
    if slain > 0:
        return joined(Reason("shinsengumi/adviser.play.hurts", n=slain), doubt(view, bare, armed))
    return None


def no_treasure(view: View) -> Reason | None:
    side, bare = _side(view), _end(view, "fight")
    if not (held := distinct(legal.playable(view))):
        return Reason("shinsengumi/adviser.hold.none")
    if bare.winner == side:
        return joined(Reason("shinsengumi/adviser.hold.wins"), doubt(view, bare))
    if all(_end(view, legal.write("play", one.id)).winner != side for one in held):
        return Reason("shinsengumi/adviser.hold.hopeless")
    if not _fight(view).sides[0].plot:
        return Reason("shinsengumi/adviser.hold.raid")
    return _affordable(view) if side else None


def fight_on(view: View) -> Reason | None:
    fight, side, end = _fight(view), _side(view), _end(view, "fight")
    if end.winner == side:
        return joined(Reason("shinsengumi/adviser.fight.wins"), doubt(view, end))
    if fight.sides[side].role == "operating":
        return Reason("shinsengumi/adviser.fight.spent")
    if fight.sides[side].role == "blocking" and _is_decisive(view):
        return stake(view)
    if len(end.strikes) > 1 and end.strikes[0].side == side:
        return Reason("shinsengumi/adviser.fight.next", n=end.strikes[0].losses)
    return None


def retreat(view: View) -> Reason | None:
    seat, side, end = decider(view), _side(view), _end(view, "fight")
    own = _fight(view).sides[side]
    here = sum(troop.home == seat for troop in own.troops)
    if own.role == "operating":
        return None
    if end.winner != side:
        lost = here - own_left(end, seat)
        fact = Reason("shinsengumi/adviser.retreat.loses", n=lost)
        return joined(fact, doubt(view, end)) if lost else None
    kept = view.cards.rulings.survivors
    if own.role == "blocking" and here > kept:
        return Reason("shinsengumi/adviser.retreat.caught", n=here, kept=kept)
    lost = here - own_left(end, seat)
    return Reason("shinsengumi/adviser.retreat.dear", n=lost) if lost else None


def stake(view: View) -> Reason:
    """Say what the operation on the table would bring its player."""
    name, n = view.seats[view.turn].name, points_of(view.pot)
    if _is_decisive(view):
        return Reason("shinsengumi/adviser.block.goal", name=name)
    total = view.societies[view.turn].points + n
    return Reason("shinsengumi/adviser.block.stake", name=name, total=total)


def _affordable(view: View) -> Reason | None:
    """It is said only where no card of the operation could add to the pot's points."""
    side = _fight(view).sides[0]
    cards = [piece.card for piece in (side.plot, *(one.piece for one in side.troops)) if piece]
    adds = any(one.do in ("score", "by_hand") for card in cards for one in card.effects)
    short = view.goal - view.societies[view.turn].points - points_of(view.pot)
    if adds or short <= 0:
        return None
    return Reason("shinsengumi/adviser.decline.short", name=view.seats[view.turn].name, n=short)


def _armed(view: View) -> Reason | None:
    if not any(held.kind == "treasure" for held in view.hand(view.turn)):
        return None
    return Reason("shinsengumi/adviser.decline.armed", name=view.seats[view.turn].name)


def _is_decisive(view: View) -> bool:
    return view.societies[view.turn].points + points_of(view.pot) >= view.goal


def _fight(view: View) -> Combat:
    assert view.combat
    return view.combat


def _side(view: View) -> int:
    return _fight(view).side_of(decider(view))


def _end(view: View, move: str, treasure: int | None = None) -> Forecast:
    end = forecast(view, move, treasure=treasure)
    assert end
    return end
