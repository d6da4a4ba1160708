"""How a sensible player rates blocking an operation with each number of its troops."""

from collections.abc import Iterator

from game.shinsengumi.bots import fights
from game.shinsengumi.bots.judgement import TREASURE, VICTORY, Judge, Rated, armed, force, sizes
from game.shinsengumi.bots.quick_fight import Force, Units, forecast
from game.shinsengumi.bots.race import Race
from game.shinsengumi.bots.values import exposed, prize
from game.shinsengumi.cards.model import Kind
from game.shinsengumi.rules.legal import write
from game.shinsengumi.rules.state import Piece, Pile, around

_MISSED: dict[Kind | None, float] = {"plot": 2.0, "treasure": TREASURE}  # a shishi soon rallies
_FREE_CARD = 1.8  # one that costs no turn
_HELP = 0.3  # the chance that later players make up a block that falls short
_DESPERATE_HELP = 0.6  # and when the game hangs on it


def rate_block(judge: Judge) -> Iterator[Rated]:
    block = _Block(judge)
    for n in sizes(len(block.ranked)):
        value, certain = block.rate(n)
        yield value, write("block", *[troop.id for troop in block.ranked[:n]]) if n else "decline"
        if certain and (n or (block.allies.seats and not block.saved)):
            break


class _Block:
    """What the decider knows as it is asked to block."""

    def __init__(self, judge: Judge) -> None:
        view, rulings = judge.view, judge.view.cards.rulings
        self.judge, self.allies = judge, fights.current(judge).sides[1]
        self.operators, self.units = fights.force_of(judge, 0), fights.units_of(judge, 1)
        self.ranked = judge.ranked(judge.question.troops, self.units)
        self.sent = [troop.piece for troop in self.allies.troops]
        rivals = around(view.societies, view.turn)
        following = rivals[rivals.index(judge.seat) + 1 :]
        self.later = [troop for seat in following for troop in view.societies[seat].field]
        self.race = Race(judge) if rivals[1] == judge.seat else None
        self.threat = fights.threat(judge)
        self.guesses = judge.guesses(view.turn, fights.units_of(judge, 0))
        self.hope = 0.0 if not self.later else _DESPERATE_HELP if self.threat >= VICTORY else _HELP
        captain = not self.allies.seats
        self.saved = rulings.survivors if captain or rulings.each_ally else 0
        self.reward = judge.scale * _FREE_CARD * rulings.reward(len(view.seats)) * captain
        self.forfeit = _forfeit(judge) if judge.book.societies else 0
        self.weapons: list[Units] = [()]
        if captain or rulings.ally_treasure:
            self.weapons += judge.book.arms(judge.weapons(), self.units)

    def rate(self, n: int) -> tuple[float, bool]:
        """Return the worth of blocking with `n` troops, and whether the block is sure to win."""
        judge, own = self.judge, self.ranked[:n]
        blockers = force(self.sent + own, self.units, len(self.allies.seats) + bool(n))
        price = self._cost(self.saved, n)
        price -= prize(judge, own, "blocking", judge.seat, judge.view.turn)
        value, certain = 0.0, True
        home = self.ranked[: min(n, self.saved)] + self.ranked[n:]
        for chance, enemy_weapon in self.guesses:
            enemy = armed(self.operators, enemy_weapon)
            for weapon in self.weapons if n else self.weapons[:1]:
                if (ahead := forecast(enemy, armed(blockers, weapon))).winner:
                    value -= chance * (price + (judge.scale * TREASURE if weapon else 0))
                    value += chance * self._promise(home, judge.view.pot)
                    if judge.book.societies and n and ahead.tallies:
                        left = len(blockers.troops) - ahead.tallies[-1][1]
                        value += chance * (self.reward - self._cost(left, min(n, self.saved)))
                    break
            else:
                rescue = self._rescue(n, blockers, enemy)
                value -= chance * (rescue * price + (1 - rescue) * self._beaten(n, blockers, enemy))
                lost = forecast(enemy, blockers).first_blow[1] if n else 0
                value += chance * self._promise(own[: max(0, n - lost)] + self.ranked[n:], ())
                certain = False
        return value, certain

    def _promise(self, field: list[Piece], pot: Pile) -> float:
        """Return the worth of what is left to win with, if our turn is the next."""
        return self.race.promise({self.judge.seat: field}, pot) if self.race else 0

    def _cost(self, first: int, last: int) -> float:
        return self.judge.cost(self.ranked[first:last], len(self.ranked))

    def _rescue(self, n: int, blockers: Force, enemy: Force) -> float:
        """Return the chance that later players turn a block that falls short."""
        if not self.hope:
            return 0
        helped = force(self.sent + self.ranked[:n] + self.later, self.units, blockers.seats + 1)
        rescue = self.hope if forecast(enemy, helped).winner else 0
        return rescue + rescue * (1 - rescue) * len(blockers.troops) / (len(enemy.troops) + 2)

    def _beaten(self, n: int, blockers: Force, enemy: Force) -> float:
        """Return the cost of a block that loses, and retreats as soon as it may."""
        judge = self.judge
        lost = min(n, forecast(enemy, blockers).first_blow[1])
        cost = self.threat + self._cost(n - lost, n)
        if judge.book.societies and n:
            cost -= self.reward * (lost < n)
            if enemy != self.operators and forecast(self.operators, blockers).winner:
                cost -= judge.spite * judge.scale * TREASURE  # it has to be spent on us
            cost += self.forfeit
        return cost


def _forfeit(judge: Judge) -> float:
    """Return what the operation's cards would take from a blocker whom they beat."""
    side = fights.current(judge).sides[0]
    cards = [troop.piece for troop in side.troops] + ([side.plot] if side.plot else [])
    aimed = [
        effect
        for piece in cards
        for effect in piece.card.effects
        if effect.who == "foe" and effect.condition in (None, "operating")
    ]
    return judge.scale * sum(
        [exposed(judge, effect, judge.seat) * _MISSED.get(effect.of, 0.6) for effect in aimed]
    )
