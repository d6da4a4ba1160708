"""The combat in progress, as a computer player sizes it up."""

from game.shinsengumi.bots import raids
from game.shinsengumi.bots.judgement import VICTORY, Guesses, Judge, force
from game.shinsengumi.bots.quick_fight import Force, Unit, Units, forecast
from game.shinsengumi.rules.state import Combat

_DENIED = 0.8  # of a stake; a plot that is stopped still lies in the pot


def current(judge: Judge) -> Combat:
    assert judge.view.combat
    return judge.view.combat


def units_of(judge: Judge, side: int) -> dict[str, Unit]:
    fight = current(judge)
    return judge.units(fight.sides[side].role, fight.pot_size)


def force_of(judge: Judge, side: int) -> Force:
    own, units = current(judge).sides[side], units_of(judge, side)
    extras = tuple([units[piece.card.key] for piece in (own.plot, own.treasure) if piece])
    troops = force([troop.piece for troop in own.standing], units).troops
    return Force(troops, extras, len(own.seats), own.struck)


def stakes_of(judge: Judge) -> tuple[raids.Stakes, raids.Stakes]:
    raiders, raided = current(judge).sides
    first, second = (
        raids.stakes(
            judge, own.seats[0], foe.seats[0], own.role, [one.piece for one in own.standing]
        )
        for own, foe in ((raiders, raided), (raided, raiders))
    )
    return first, second


def steady(card: Unit) -> Unit:
    """Return a card without the stuns and blasts of its opening."""
    if not card.tricks:
        return card
    later = tuple(
        one for one in card.tricks if one.do == "first_strike" or one.condition == "struck"
    )
    use = card.use - sum(2 * trick.n for trick in card.tricks if trick not in later)
    return card._replace(use=use, tricks=later)


def steadied(cards: Units) -> Units:
    return tuple(sorted(map(steady, cards), reverse=True))


def opened(judge: Judge, side: int) -> Force:
    """Return a side that has had its opening, so that only its steady effects remain."""
    own = force_of(judge, side)
    return own._replace(troops=steadied(own.troops), extras=steadied(own.extras))


def tricked(enemy: Force, trick: Unit) -> Force:
    """Return what is left of a side after the stuns and blasts of a trick."""
    out = sum([one.n for one in trick.tricks if one.do != "first_strike"])
    return enemy._replace(troops=enemy.troops[: max(1, len(enemy.troops) - out)])


def tricks_of(judge: Judge, side: int) -> Guesses:
    """Return the tricks that a side which has had its opening might yet play."""
    own = current(judge).sides[side]
    if judge.wary and not (own.treasure or own.struck):
        for seat in own.seats if judge.view.cards.rulings.ally_treasure else own.seats[:1]:
            guesses = judge.guesses(seat, units_of(judge, side), judge.book.tricks)
            if guesses[0][1]:
                return guesses
    return [(1.0, ())]


def threat(judge: Judge) -> float:
    """Return what it is worth to the decider that this operation fails."""
    stake = judge.stake(judge.view.turn)
    return stake if stake >= VICTORY else _DENIED * stake * judge.spite


def prospect(
    judge: Judge, side: int, own: Force, enemy: Force, striker: int | None = None
) -> float:
    ahead = forecast(enemy, own, striker) if side else forecast(own, enemy, striker)
    if not current(judge).sides[0].plot and judge.book.societies:
        struck = [one.struck for one in current(judge).sides]
        return raids.worth(ahead, stakes_of(judge), struck)[side]
    if not current(judge).sides[0].plot:
        return judge.scale * (judge.share * ahead.exchange[1 - side] - ahead.exchange[side])
    if ahead.winner != side:
        return 0
    return threat(judge) if side else judge.stake(judge.seat)
