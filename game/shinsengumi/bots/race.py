"""Who could end the game with their next operation, and what a move does to that."""

from collections.abc import Mapping, Sequence

from game.shinsengumi.bots.judgement import Guesses, Judge, armed, force, likeliest
from game.shinsengumi.bots.quick_fight import forecast
from game.shinsengumi.cards.model import Card
from game.shinsengumi.rules.state import Piece, Pile, points_of

_PERIL = 12.0  # of letting a rival win on its next turn, in troops
_PROMISE = 10.0  # and of being able to win on ours
_HOPELESS = 3  # blockers beyond the operation's own number, against which no forecast is made

Fields = Mapping[int, Sequence[Piece]]  # those that would differ from the present ones


class Race:
    """The last step of the race to the goal, as the decider sees it."""

    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._arms: dict[tuple[int, bool, bool], Guesses] = {}
        self._plots: dict[tuple[int, int], tuple[float, Card | None]] = {}
        self._rivals = [seat for seat in range(len(judge.scores)) if seat != judge.seat]

    def is_close(self, added: int = 0) -> bool:
        """Tell whether one plot could take a rival to the goal, with `added` more in the pot."""
        return any(self._is_near(rival, self._judge.pot + added) for rival in self._rivals)

    def peril(self, fields: Fields, pot: Pile) -> float:
        """Return the cost of ending our turn with these fields and this pot."""
        points = points_of(pot)
        near = [rival for rival in self._rivals if self._is_near(rival, points)]
        return _PERIL * max(
            [self._finish(rival, fields, points, len(pot)) for rival in near] or [0]
        )

    def promise(self, fields: Fields, pot: Pile) -> float:
        """Return the worth of beginning our turn with them."""
        seat, points = self._judge.seat, points_of(pot)
        return (
            _PROMISE * self._finish(seat, fields, points, len(pot))
            if self._is_near(seat, points)
            else 0
        )

    def _is_near(self, seat: int, pot: int) -> bool:
        judge = self._judge
        return judge.wary and judge.scores[seat] + pot + judge.book.dearest >= judge.view.goal

    def _finish(self, seat: int, fields: Fields, pot: int, plots: int) -> float:
        """Return the chance that a seat has a plot that is enough, and that nobody can stop it."""
        judge, view = self._judge, self._judge.view
        if (key := (seat, view.goal - judge.scores[seat] - pot)) not in self._plots:
            self._plots[key] = self._plot(*key)
        held, plot = self._plots[key]
        if not plot:
            return 0
        own = fields.get(seat, view.societies[seat].field)
        others = [at for at in range(len(view.societies)) if at != seat]
        theirs = [fields.get(at, view.societies[at].field) for at in others]
        pooled = [troop for field in theirs for troop in field]
        if len(pooled) > len(own) + _HOPELESS:
            return 0
        if not pooled:
            return held
        operating, blocking = (judge.units(one, plots + 1) for one in ("operating", "blocking"))
        operators = armed(force(own, operating), (operating[plot.key],))
        blockers = force(pooled, blocking, sum(map(bool, theirs)))
        captain = judge.seat if seat != judge.seat else others[0]
        return held * sum(
            chance * other_chance
            for chance, weapon in self._weapons(seat, plots + 1, operating=True)
            for other_chance, other in self._weapons(captain, plots + 1, operating=False)
            if not forecast(armed(operators, weapon), armed(blockers, other)).winner
        )

    def _plot(self, seat: int, need: int) -> tuple[float, Card | None]:
        """Return the chance that a seat holds a plot of `need` points, and the likeliest one."""
        judge, society = self._judge, self._judge.view.societies[seat]
        hand = judge.hand if seat == judge.seat else society.hand
        known = [one.card for one in hand if one.card.kind == "plot" and one.card.points >= need]
        if known:
            units = judge.units("operating", len(judge.view.pot) + 1)
            return 1, max(known, key=lambda card: units[card.key])
        secrets = sum([one.kind == "plot" for one in society.secrets]) * (seat != judge.seat)
        plots = [card for card in judge.view.cards_of(seat).cards if card.kind == "plot"]
        enough = [card for card in plots if card.points >= need]
        if not (secrets and enough):
            return 0, None
        share = sum([card.copies for card in enough]) / sum([card.copies for card in plots])
        return 1 - (1 - share) ** secrets, max(enough, key=lambda card: card.copies)

    def _weapons(self, seat: int, pot_size: int, *, operating: bool) -> Guesses:
        judge, key = self._judge, (seat, pot_size >= 2, operating)
        if key not in self._arms:
            units = judge.units("operating" if operating else "blocking", pot_size)
            if seat == judge.seat:
                self._arms[key] = [(1.0, max(judge.book.arms(judge.hand, units), default=()))]
            else:
                self._arms[key] = likeliest(judge.guesses(seat, units), len(judge.scores))
        return self._arms[key]
