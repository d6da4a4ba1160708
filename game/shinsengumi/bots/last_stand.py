"""In an operation that would end the game, nothing counts but the chance of winning the fight."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, islice, product
from math import comb

from game.shinsengumi.bots import fights
from game.shinsengumi.bots.judgement import Judge, armed, force, unseen
from game.shinsengumi.bots.quick_fight import Force, Unit, forecast
from game.shinsengumi.rules.finale import finales
from game.shinsengumi.rules.legal import foregone, write
from game.shinsengumi.rules.state import Piece, View, around

_BLOCKS = 150  # the most that are tried, beyond the best troops in each number


def is_due(view: View) -> bool:
    """Tell whether the decider is in an operation after which, if it works, the game is over."""
    fight = view.combat
    if not (view.question and fight and fight.sides[0].plot):
        return False
    return any(one.side == 0 for one in finales(view, fight))


def answer(judge: Judge) -> str | None:
    """Return the block, opening or refusal to retreat that gives the best chance."""
    if judge.seat == judge.view.turn:
        return _last_push(judge) if judge.question.kind in ("opening", "trick") else None
    match judge.question.kind:
        case "block":
            return foregone(judge.view) or _block(judge)
        case "opening":
            return _opening(judge)
        case "retreat":
            return "fight"
    return None


class _Operators:
    """The operation, with each treasure that its player has or may have."""

    def __init__(self, judge: Judge) -> None:
        view, units = judge.view, fights.units_of(judge, 0)
        society = view.societies[view.turn]
        self._force = fights.force_of(judge, 0)
        self._known = {(), *judge.book.arms(society.hand, units)}
        self._secrets = sum([secret.kind == "treasure" for secret in society.secrets])
        pool = unseen(view, view.turn, "treasure") if self._secrets else []
        self._pool = len(pool)
        self._maybe = Counter((units[c.key],) for c in pool if c.key in judge.book.weapons)

    def stopped_by(self, blockers: Force) -> float:
        """Return the chance that no treasure in the hand wins. Its player opens last."""
        if not all(forecast(armed(self._force, one), blockers).winner for one in self._known):
            return 0
        wins = (
            copies
            for weapon, copies in self._maybe.items()
            if not forecast(armed(self._force, weapon), blockers).winner
        )
        return comb(self._pool - sum(wins), self._secrets) / comb(self._pool, self._secrets)


def _block(judge: Judge) -> str:
    view, units, operators = judge.view, fights.units_of(judge, 1), _Operators(judge)
    allies, ranked = fights.current(judge).sides[1], judge.ranked(judge.question.troops, units)
    rivals = around(view.societies, view.turn)
    later = [seat for seat in rivals[rivals.index(judge.seat) + 1 :] if view.societies[seat].field]

    def chance(own: Sequence[Piece], helpers: Sequence[int]) -> float:
        seats = [*allies.seats, *[judge.seat] * bool(own), *helpers]
        troops = [*(troop.piece for troop in allies.troops), *own]
        troops += [troop for seat in helpers for troop in view.societies[seat].field]
        arming = seats if view.cards.rulings.ally_treasure else seats[:1]
        hands = [judge.hand if seat == judge.seat else view.societies[seat].hand for seat in arming]
        arms = {(), *(one for hand in hands for one in judge.book.arms(hand, units))}
        blockers = force(troops, units, len(seats))
        return max(operators.stopped_by(armed(blockers, one)) for one in arms)

    best: tuple[tuple[float, ...], Sequence[Piece]] = ((-1,), ())
    for own in _blocks(ranked, units):
        alone = chance(own, ())
        helped = max(
            [alone, *(chance(own, later[: n + 1]) for n in range(len(later)) if alone < 1)]
        )
        # With no hope, every troop goes: the operator may yet slip.
        thrift = -judge.cost(own, len(ranked)) if helped else len(own)
        if (rating := (helped, alone, bool(own), thrift)) > best[0]:
            best = rating, own
        if alone == 1 and own:
            break
    return write("block", *[troop.id for troop in best[1]]) if best[1] else "decline"


def _blocks(ranked: list[Piece], units: dict[str, Unit]) -> Iterator[list[Piece]]:
    """Yield the best troops in each number, and then other mixtures of them."""
    yield from (ranked[:n] for n in range(len(ranked) + 1))
    alike = [list(group) for _, group in groupby(ranked, lambda troop: units[troop.card.key])]
    for counts in islice(product(*(range(len(group), -1, -1) for group in alike)), _BLOCKS):
        yield [troop for group, n in zip(alike, counts, strict=True) for troop in group[:n]]


def _opening(judge: Judge) -> str:
    operators, blockers = _Operators(judge), fights.force_of(judge, 1)
    units, bare = fights.units_of(judge, 1), operators.stopped_by(blockers)
    rated = [
        (operators.stopped_by(armed(blockers, (units[one.card.key],))), units[one.card.key], one)
        for one in judge.weapons()
    ]
    if not rated or bare == 1:
        return "fight"
    chance, _, weapon = max(rated, key=lambda row: row[:2])
    kept = weapon.card.is_trick or chance < bare or chance == bare > 0
    return "fight" if kept else write("play", weapon.id)


def _last_push(judge: Judge) -> str:
    """Play the treasure that beats most of the blockers' tricks. It is no use after the game."""
    opening, units = judge.question.kind == "opening", fights.units_of(judge, 0)
    own = fights.force_of(judge, 0) if opening else fights.opened(judge, 0)
    blockers, tricks = fights.opened(judge, 1), fights.tricks_of(judge, 1)

    def rating(weapon: Piece | None) -> tuple[float, int]:
        extras = (units[weapon.card.key],) if weapon else ()
        ours, theirs = armed(own, extras), blockers
        if weapon and not opening:
            theirs = fights.tricked(blockers, units[weapon.card.key])
        chance = sum(
            chance
            for chance, trick in tricks
            if not forecast(ours, armed(theirs, trick), None if opening else 0).winner
        )
        return chance, sum([one.use for one in extras])

    weapons = [one for one in judge.weapons() if opening or one.card.is_trick]
    best = max([None, *weapons], key=rating)
    if not best or (opening and best.card.is_trick) or not rating(best)[0]:
        return "fight"
    return write("play", best.id)
