"""The answers that the table gives for people, so that they are asked only real questions."""

from itertools import takewhile

from game.shinsengumi.analysis.forecast import Pledges, forecast, natural_pick
from game.shinsengumi.analysis.muster import likeness
from game.shinsengumi.rules import fight_maths, legal
from game.shinsengumi.rules.state import Combat, View
from scenes.shinsengumi.table.asking.decision import deciders, yet_to_answer

_IN_A_FIGHT = ("stun", "blast", "losses", "slip_home")


def foregone(view: View, *, stopping: bool = False) -> str | None:
    """Return the answer to a question that is not worth asking, judged from the screen's view.

    That holds no secret where several people play, so being asked gives nothing away.
    """
    question, fight = view.question, view.combat
    if not question or view.seats[question.seat].level:
        return legal.foregone(view)
    if "pick" in question.verbs:
        alike = len({likeness(view, troop) for troop in question.troops}) == 1
        return legal.write("pick", *natural_pick(view)) if alike and not stopping else None
    if question.kind in ("opening", "trick"):
        # One person alone has nobody to hide a useless treasure from.
        armed = legal.playable(view) if view.seat == question.seat else question.treasures
        return None if armed or (stopping and question.switches) else "fight"
    if fight and question.kind == "retreat":
        return None if stopping or _may_gain_by_retreat(view, fight, question.seat) else "fight"
    return legal.foregone(view)


def block_moves(view: View, pledges: Pledges) -> list[str]:
    """Return the people's answers in turn order, as far as the next computer's."""
    seats = takewhile(pledges.__contains__, yet_to_answer(view))
    return [legal.write("block", *pledges[seat]) if pledges[seat] else "decline" for seat in seats]


class AutoAnswers:
    """Beside the foregone ones, it gives those that people have left with it.

    "Auto-fight" gives up the cheapest troops. It stops for a treasure that could be played,
    and for good once a combat that was being won is being lost.
    """

    def __init__(self) -> None:
        self.stopping = False  # for the rest of this combat, people are asked at every step
        self.turned = False  # fighting to the end has just stopped, because the outlook turned
        self.pledges: Pledges = {}  # the blockers' answers that wait for a computer's
        self._blockers: set[int] = set()  # those that they were given in the knowledge of
        self._winning: dict[int, bool] = {}  # by seat, as the forecast last stood
        self._fighting = False

    def pledge(self, view: View, pledges: Pledges) -> None:
        assert view.combat
        self.pledges = pledges
        self._blockers = {*view.combat.sides[1].seats, *pledges}

    def fight_to_the_end(self, view: View, move: str) -> None:
        assert view.question
        self._winning[view.question.seat] = _is_winning(view, view.question.seat, move)

    def fights_for(self, seat: int) -> bool:
        return seat in self._winning

    def stop_at_every_step(self, on: bool) -> None:
        self.stopping = on
        self._winning.clear()

    def forget(self) -> None:
        self._winning.clear()
        self.pledges, self.turned = {}, False

    def answer(self, view: View) -> str | None:
        """Call it at every position."""
        question, fight, self.turned = view.question, view.combat, False
        self.stopping &= bool(fight) or not self._fighting
        self._fighting = bool(fight)
        if not (question and fight):
            self.forget()
            return foregone(view)
        if plain := foregone(view, stopping=self.stopping):
            return plain
        if question.kind != "block":
            return self._to_the_end(view, fight)
        # A computer that has blocked meanwhile may change their minds.
        if question.seat in self.pledges and self._blockers.issuperset(fight.sides[1].seats):
            return block_moves(view, self.pledges)[0]
        return None

    def _to_the_end(self, view: View, fight: Combat) -> str | None:
        question = view.question
        assert question
        allies = next((side.seats for side in fight.sides if question.seat in side.seats), ())
        leaving_it = [seat for seat in allies if seat in self._winning]
        if not leaving_it or view.seats[question.seat].level:
            return None
        # The side hears at its very next question, or its own answer would seem to be the cause.
        if question.kind != "slip_home":
            winning = _is_winning(view, question.seat, None)
            self.turned = not winning and any(self._winning[seat] for seat in leaving_it)
            for seat in leaving_it:
                self._winning[seat] = winning
                if self.turned:
                    del self._winning[seat]
        if question.treasures or not self._winning.keys() & deciders(question):
            return None
        if question.kind in _IN_A_FIGHT:
            return legal.write("pick", *natural_pick(view))
        return "fight" if "fight" in question.verbs else None


def _may_gain_by_retreat(view: View, fight: Combat, seat: int) -> bool:
    side, outcome = fight.side_of(seat), forecast(view)
    if not outcome or None in outcome.doubts:
        return True  # free text could do anything
    if outcome.winner == side or fight.sides[side].role == "operating":
        return False  # an operation's troops are discarded either way
    # Before its own strike a side can wait, since it is asked again before it is next struck.
    return fight.striker == side or _may_hit_back(view, fight, 1 - side)


def _may_hit_back(view: View, fight: Combat, side: int) -> bool:
    """Tell whether a side's first losses could set off a trick, a stun or a blast."""
    own = fight.sides[side]
    tricks = (legal.offered_tricks(view.societies[seat], view.cards_of(seat)) for seat in own.seats)
    shots = (effect.condition == "struck" for _, effect in fight_maths.shots(fight, side))
    return not own.struck and (any(tricks) or any(shots))


def _is_winning(view: View, seat: int, move: str | None) -> bool:
    outcome = forecast(view, move)
    return bool(outcome and outcome.winner == outcome.ended.side_of(seat))
