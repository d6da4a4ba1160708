"""How a sensible player rates launching each plot with each number of its troops."""

from collections.abc import Iterator

from game.shinsengumi.bots.judgement import (
    TREASURE,
    VICTORY,
    Guesses,
    Judge,
    Rated,
    force,
    likeliest,
    sizes,
)
from game.shinsengumi.bots.quick_fight import Ranks, Units, ranks, stops
from game.shinsengumi.bots.race import Race
from game.shinsengumi.bots.values import prize
from game.shinsengumi.rules.legal import write
from game.shinsengumi.rules.state import Piece, around

_KEPT = 0.45  # of a plot's points, while it is still in hand
_MARGIN = 0.15  # of each troop in an operation that wins the game; more than a whim
_BAIT = 0.35  # the chance that a stronger rival collects a plot that we leave in the pot
_SOCIETY_BAIT = 0.2
_USUAL = 2  # points on a plot
_PLOTS = 4  # kinds of plot that are tried
_RALLYING = 0.8  # of a troop's worth, that deters a blocker whose society will soon rally it
_TEMPTING = 0.25  # of a captain's reward, that tempts a rival to win and not merely to last
_KEEN = 0.85  # the chance of a block by a rival who can win it alone, and be paid for it
_SAFE = 0.11  # a chance of failure against which a society spends no further troop


def rate_operations(judge: Judge, race: Race, peril: float) -> Iterator[Rated]:
    field, rivals = judge.question.troops, _Rivals(judge)
    ours = judge.units("operating", len(judge.view.pot) + 1)
    ranked = judge.ranked(field, ours)
    troops = tuple([ours[troop.card.key] for troop in ranked])
    arms: list[Units] = judge.book.arms(judge.weapons(), ours) or [()]
    if judge.book.societies:  # its hands and fields are larger, so fewer cases can be tried
        arms = [max(arms)]
    costs = []
    for n in sizes(len(field)):
        earned = prize(judge, ranked[:n], "operating", judge.seat, None)
        costs.append((n, judge.cost(ranked[:n], len(field)), earned))
    for plot in _plots(judge):
        stake = judge.stake(judge.seat, plot.card.points)
        spoils = prize(judge, (plot,), "operating", judge.seat, None)
        baits = _baits(judge, plot, rivals.seats)
        kept = judge.scale * _KEPT * judge.share * judge.point * plot.card.points
        attempts = [ranks(troops, (ours[plot.card.key], *one)) for one in arms]
        needs = [1] * len(rivals.guesses)  # a larger operation never takes fewer blockers
        close, final = race.is_close(plot.card.points), judge.wary and stake >= VICTORY
        safe = False
        for n, cost, earned in costs:
            if n and cost > stake:
                break
            if safe and n < len(field):
                continue
            value, failure = -kept - cost, 0.0
            for at, (chance, _) in enumerate(rivals.guesses):
                needs[at] = needs[at] and rivals.needed(attempts, n, at, needs[at])
                blocked, toll = rivals.answer(attempts, n, at, needs[at], stake)
                value += chance * (blocked * toll + (1 - blocked) * (stake + spoils + earned))
                failure += chance * blocked
            value -= failure * max([bait for size, bait in baits if size >= len(field) - n] or [0])
            if close and (peril or value > 0):  # or else it is a poor move whatever follows
                home = {judge.seat: ranked[n:]}
                value += peril - (
                    0 if final or failure == 1 else (1 - failure) * race.peril(home, ())
                )
                if failure:
                    home |= rivals.after_block(max(needs))
                    value -= failure * race.peril(home, (*judge.view.pot, plot))
            if final:  # a spare troop costs nothing once the game is won, and covers a surprise
                value += (1 - failure) * (cost + kept + _MARGIN * n)
            yield value, write("operate", plot.id, *[troop.id for troop in ranked[:n]])
            safe = not failure or (judge.book.societies and failure < _SAFE and not final)
            if safe and not final:
                break


class _Rivals:
    """Those who could block, with their troops pooled, and the treasures that they might play."""

    def __init__(self, judge: Judge) -> None:
        self.judge, view = judge, judge.view
        units = judge.units("blocking", len(view.pot) + 1)
        self.seats = [at for at in around(view.seats, judge.seat)[1:] if view.societies[at].field]
        fields = [view.societies[rival].field for rival in self.seats]
        self.pool = force([troop for one in fields for troop in one], units).troops
        self.largest = max(map(len, fields), default=0)
        self.guesses: Guesses = judge.guesses(self.seats[0], units) if fields else [(1.0, ())]
        if judge.book.societies:
            self.guesses = likeliest(self.guesses, len(view.seats))
        self.blockers = [ranks(self.pool, weapon) for _, weapon in self.guesses]
        # Each rival whose cards pay for a winning block: the pay, and its own field.
        self.keen: list[tuple[float, Ranks]] = []
        for rival, field in zip(self.seats, fields, strict=True) if judge.book.societies else ():
            if any(_pays_for_blocks(troop) for troop in field):
                pay = prize(judge, field, "blocking", rival, judge.seat) or judge.point
                weapon = likeliest(judge.guesses(rival, units), 3)[0][1]
                self.keen.append((pay, ranks(force(field, units).troops, weapon)))

    def needed(self, attempts: list[Ranks], sent: int, guess: int, least: int) -> int:
        """Return how few of the pool, from `least` up, stop every attempt; or 0 if none do."""
        for n in range(least, min(len(self.pool), 2 * sent + 6) + 1):
            for attempt in attempts:
                if not stops(attempt, sent, self.blockers[guess], n, -(-n // self.largest)):
                    break
            else:
                return n
        return 0

    def after_block(self, need: int) -> dict[int, list[Piece]]:
        """Return the fields of those who, in turn, find `need` troops and stop us."""
        view, fields = self.judge.view, {}
        units = self.judge.units("blocking", len(view.pot) + 1)
        for rival in self.seats:
            if need > 0:
                ranked = self.judge.ranked(view.societies[rival].field, units)
                saved = view.cards.rulings.survivors
                fields[rival] = ranked[:saved] + ranked[max(saved, need) :]
                need -= len(ranked)
        return fields

    def answer(
        self, attempts: list[Ranks], sent: int, guess: int, need: int, stake: float
    ) -> tuple[float, float]:
        """Return the chance that we are stopped, and how much of what it costs them is our gain."""
        if not need:
            return 0, 0
        judge, rulings = self.judge, self.judge.view.cards.rulings
        allies = -(-need // self.largest) if rulings.each_ally else 1
        caught: float = max(need - rulings.survivors * allies, min(need - 1, 1))
        caught -= _TEMPTING * judge.card * rulings.reward(len(judge.view.seats))
        toll = judge.share * judge.scale * (caught + TREASURE * bool(self.guesses[guess][1]) / 2)
        chance = self._willing(need, stake, caught)
        for pay, own in self.keen:
            if all(stops(attempt, sent, own, len(own.troops), 1) for attempt in attempts):
                return max(chance, _KEEN), toll - judge.share * pay
        return chance, toll

    def _willing(self, need: int, stake: float, price: float) -> float:
        """Return the chance that rivals find `need` blockers, at this price in troops."""
        judge = self.judge
        if stake >= VICTORY or need == 1 or judge.view.turns_left == 0:
            return 1
        price *= _RALLYING if judge.book.societies else 1
        reluctance = judge.scale * price / max(0.1, stake * judge.spite)
        return min(1.0, max(0.1, 1.5 - reluctance)) * (1 if need <= self.largest else 0.85)


def _pays_for_blocks(troop: Piece) -> bool:
    return any(one.when == "won" and one.condition == "blocking" for one in troop.card.effects)


def _plots(judge: Judge) -> list[Piece]:
    plots = {piece.card.key: piece for piece in judge.hand if piece.id in judge.question.plots}
    return sorted(plots.values(), key=lambda plot: -plot.card.points)[:_PLOTS]


def _baits(judge: Judge, plot: Piece, rivals: list[int]) -> list[tuple[int, float]]:
    """Return each rival's field size, and the harm if they add a plot and collect this one too."""
    baits = []
    for rival in rivals:
        gift = judge.stake(rival, plot.card.points + _USUAL) - judge.stake(rival, _USUAL)
        baits.append(
            (
                len(judge.view.societies[rival].field),
                (_SOCIETY_BAIT if judge.book.societies else _BAIT) * min(gift, VICTORY / 3),
            )
        )
    return baits
